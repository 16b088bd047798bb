//! A course site's download as it is, and the files that go back to Moodle.

use crate::support::{assert_has, folder_with, grader, put, read, script, zipped, Outcome};
use flate2::write::GzEncoder;
use std::fs::{self, File};
use std::io::{self, Cursor, Write};
use tempfile::TempDir;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

const ENGLISH: &str = "Identifier,\"Full name\",Grade,\"Maximum Grade\",\"Last modified (grade)\"";

fn grade(folder: &TempDir, arguments: &str) -> Outcome {
    let words = format!(
        "class bomberman {arguments} --out=out --only=runs,output-file,input-path -- sh run.sh"
    );
    grader(folder, &Vec::from_iter(words.split(' ')))
}

/// The name, the id and the score in each row of the table.
fn rows(folder: &TempDir) -> Vec<String> {
    let table = read(folder, "class.csv");
    let mut table = csv::Reader::from_reader(table.as_bytes());
    let headings = table.headers().unwrap().clone();
    let columns = ["student", "id", "score"].map(|name| headings.iter().position(|it| it == name));
    let rows = table.into_records().map(Result::unwrap);
    rows.map(|row| columns.map(|index| &row[index.unwrap()]).join("/")).collect()
}

fn tar_gz(name: &str, text: &str) -> Vec<u8> {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Default::default()));
    let mut header = tar::Header::new_gnu();
    header.set_size(text.len() as u64);
    archive.append_data(&mut header, name, text.as_bytes()).unwrap();
    archive.into_inner().unwrap().finish().unwrap()
}

/// A folder with Moodle's `download.zip`, in the forms of several versions.
fn moodle_class() -> TempDir {
    let (right, wrong) = (script(""), script("joins-whole-input"));
    let folder = folder_with(&[]);
    let download = zipped(&[
        ("/", Vec::new()),
        ("de la Cruz_7_assignsubmission_file/tp.tar.gz", tar_gz("./tp/run.sh", &right)),
        ("de la Cruz_7_assignsubmission_file/informe.pdf", Vec::new()),
        ("de la Cruz_7_assignsubmission_onlinetext/onlinetext.html", Vec::new()),
        ("Benítez_12_assignsubmission_file_/tp.zip", zipped(&[("tp/run.sh", &wrong)])),
        ("Benítez_3_assignsubmission_file_run.sh", ". ./more_code.sh".into()),
        ("Benítez_3_assignsubmission_file_more_code.sh", right.clone().into()),
        ("A\u{301}lvarez_40_assignsubmission_file/run.sh", right.into()),
        ("Muñoz_5_assignsubmission_onlinetext/onlinetext.html", Vec::new()),
        ("Munuera_6_assignsubmission_file_notes.pdf", Vec::new()),
    ]);
    put(&folder, "download.zip", &download);
    folder
}

#[test]
fn moodles_zip_gives_one_row_and_one_feedback_file_for_each_student() {
    let folder = moodle_class();
    grade(&folder, "download.zip");
    let expected = [
        "Álvarez/40/100",
        "Benítez/3/100",
        "Benítez/12/66.7",
        "de la Cruz/7/100",
        "Munuera/6/",
        "Muñoz/5/",
    ];
    assert_eq!(rows(&folder), expected);

    let edited = read(&folder, "Benítez (12).txt") + "See me";
    put(&folder, "out/Benítez (12).txt", edited.as_bytes());
    assert_eq!(grade(&folder, "download.zip").stdout.matches("(unchanged)").count(), 4);
    let mut feedback =
        ZipArchive::new(File::open(folder.path().join("out/feedback.zip")).unwrap()).unwrap();
    assert_eq!(feedback.len(), 6);
    let report = feedback.by_name("Benítez_12_assignsubmission_file_/feedback.txt").unwrap();
    assert_eq!(io::read_to_string(report).unwrap(), edited);
}

#[test]
fn canvas_names_give_one_row_for_each_student() {
    let (right, project) = (script(""), zipped(&[("run.sh", script("joins-whole-input"))]));
    let folder = folder_with(&[]);
    let download = zipped(&[
        ("submissions/ruizeva_LATE_20_901_tp_1_2.zip", project.clone()),
        ("submissions/ruizeva_LATE_20_902_informe.pdf", Vec::new()),
        ("submissions/ruizeva_21_903_run.sh", right.into()),
        ("submissions/pazana_22_link.html", Vec::new()),
    ]);
    put(&folder, "download.zip", &download);
    assert_has(
        &grade(&folder, "download.zip").stdout,
        &["look at ruizeva (20): the work was handed in late"],
    );
    assert_eq!(rows(&folder), ["pazana/22/", "ruizeva/20/66.7", "ruizeva/21/100"]);
    assert!(!folder.path().join("out/feedback.zip").exists());

    put(&folder, "plain/tp_1_2024_ana.zip", &project);
    put(&folder, "plain/tp_1_2024_beto.zip", &project);
    grade(&folder, "plain");
    assert_eq!(rows(&folder), ["tp_1_2024_ana//66.7", "tp_1_2024_beto//66.7"]);
    put(&folder, "plain/ana_2024_1_tp.zip", &project);
    put(&folder, "plain/beto_2024_1_tp.zip", &project);
    grade(&folder, "plain");
    assert_eq!(rows(&folder).len(), 4);
}

#[test]
fn a_class_is_never_taken_for_a_student_nor_a_student_for_a_class() {
    let folder = moodle_class();
    assert_has(&grade(&folder, ".").stderr, &["download.zip\" holds a whole class"]);
    put(&folder, "ana.zip", &zipped(&[("Cargo.toml", ""), ("src/main.rs", "")]));
    assert_has(&grade(&folder, "ana.zip").stderr, &["is one project"]);
}

#[test]
fn each_method_of_compression_is_read() {
    use CompressionMethod::{Bzip2, Ppmd, Stored, Xz, Zstd};
    let folder = folder_with(&[]);
    for method in [Bzip2, Ppmd, Stored, Xz, Zstd] {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        archive
            .start_file("run.sh", SimpleFileOptions::default().compression_method(method))
            .unwrap();
        archive.write_all(script("").as_bytes()).unwrap();
        put(&folder, &format!("class/{method}.zip"), &archive.finish().unwrap().into_inner());
    }
    put(&folder, "class/tar.tar.gz", &tar_gz("run.sh", &script("")));
    assert_has(&grade(&folder, "class").stdout, &["6 with no failure", "] tar: 3 ok"]);
}

#[test]
fn the_worksheet_gets_each_score_on_its_own_scale() {
    let spanish = "\u{feff}Identificador,Nombre completo,Calificación,Calificación máxima,\
                   Última modificación (calificación),Comentarios de retroalimentación\r\n\
                   Participante12,Benítez,A,\"10,00\",-,\"Uno,\ndos\"\r\n\
                   Participante3,Benítez,B,\"10,00\",-,\r\n\
                   Participante5,Muñoz,,\"10,00\",-,\r\n\
                   Participante99,Sin Entrega,\"1,00\",\"10,00\",-,\r\n";
    let folder = moodle_class();
    put(&folder, "es.csv", spanish.replace(",A,", ",,").replace(",B,", ",\"4,00\",").as_bytes());
    let stdout = grade(&folder, "download.zip --worksheet=es.csv").stdout;
    let filled = spanish.replace(",A,", ",\"6,67\",").replace(",B,", ",\"10,00\",");
    assert_eq!(read(&folder, "worksheet.csv"), filled);
    assert_has(&stdout, &["had 4,00 for Benítez (3), and now has 10,00", "no row for Álvarez"]);

    put(
        &folder,
        "en.csv",
        format!("{ENGLISH}\n\"Participant 12\",Benítez,,30.00,-\n").replace(',', ";").as_bytes(),
    );
    grade(&folder, "download.zip --worksheet=en.csv");
    assert!(
        read(&folder, "worksheet.csv").ends_with("\r\nParticipant 12,Benítez,20.01,30.00,-\r\n")
    );
    // Old marks must not lie ready for upload.
    grade(&folder, "download.zip");
    assert!(!folder.path().join("out/worksheet.csv").exists());
}

#[test]
fn a_worksheet_that_could_mislead_is_refused_before_any_run() {
    let folder = moodle_class();
    for (headings, row, cause) in [
        (ENGLISH.into(), "Participant 12,Eva Ruiz,,10,-", "\"Eva Ruiz\" there but \"Benítez\""),
        (ENGLISH.into(), "Participant 99,Benítez,,10,-", "none of these students"),
        (ENGLISH.into(), "Participant 12,Benítez,,ten,-", "line 2: the maximum grade \"ten\""),
        (ENGLISH.into(), "Benítez,Benítez,,10,-", "line 2: the identifier"),
        (ENGLISH.replace("Full name", "Group"), "Participant 12,A,,10,-", "by groups"),
        (ENGLISH.replace("Maximum Grade", "Scale"), "", "\"Maximum grade\""),
        (ENGLISH.replace("(grade)", ""), "", "\"Last modified (grade)\""),
    ] {
        fs::write(folder.path().join("grades.csv"), format!("{headings}\n{row}")).unwrap();
        let outcome = grade(&folder, "download.zip --worksheet=grades.csv");
        assert_eq!((outcome.status, outcome.stdout.as_str()), (2, ""));
        assert_has(&outcome.stderr, &[cause]);
    }
}
