use super::{Fault, Reading, Tally};

/// Records of version 1, which every later release must read alike.
const STORED: &str = "espejos records 1
solved 2024-02-27 easy-5-1 seconds 200 hints 0
solved 2024-02-28 easy-5-2 seconds 50 hints 1
solved 2024-02-29 easy-5-1 seconds 9 hints 0
solved 2024-03-01 file seconds 5 hints 0
gave-up 2024-03-02 hard-12-3 seconds 700 hints 0
solved 2024-03-03 hard-12-3 seconds 30 hints 0
solved 2024-03-04 random-1-4 seconds 2 hints 0
solved 2024-03-04 easy-8-5 seconds 120 hints 0
end
";

#[test]
fn a_best_time_has_no_hint_and_is_on_a_board_of_a_level_whose_answer_was_not_seen() {
    let summary = Reading::of(STORED).records.summary("2024-03-04".parse().unwrap());
    let tallies =
        [(4, Some(120)), (0, None), (1, None)].map(|(solved, best)| Tally { solved, best });
    assert_eq!((summary.levels, summary.others, summary.is_new_best), (tallies, 2, true));
}

#[test]
fn a_run_of_days_lasts_until_a_whole_day_passes_without_a_solved_game() {
    for (today, run) in [("2024-03-04", 2), ("2024-03-05", 2), ("2024-03-06", 0)] {
        let summary = Reading::of(STORED).records.summary(today.parse().unwrap());
        assert_eq!((summary.run, summary.longest_run), (run, 4), "{today}");
    }
}

#[test]
fn records_read_back_as_people_save_them() {
    for text in [
        STORED.into(),
        STORED.trim_end().into(),
        STORED.replace('\n', "\r\n"),
        STORED.replace('\n', "\r"),
        STORED.replace('\n', " \n\n\t"),
        format!("\u{feff}{STORED}"),
    ] {
        let Reading { records, fault } = Reading::of(&text);
        assert_eq!((records.to_string().as_str(), fault), (STORED, None), "{text:?}");
    }
}

#[test]
fn damage_is_named_by_its_line_and_loses_no_other() {
    assert!((0..STORED.len() - 1).all(|length| Reading::of(&STORED[..length]).fault.is_some()));
    for (good, bad, cause, games) in [
        ("2024-02-28", "2024-02-30", "line 3: this is not the record of a game", 7),
        ("espejos records 1\n", "", "line 1: this is not the title of the records", 8),
        ("end\n", "", "the file stops without its \"end\" line", 8),
    ] {
        let Reading { records, fault } = Reading::of(&STORED.replace(good, bad));
        assert_eq!((fault, records.0.len()), (Some(Fault::Damage(cause.into())), games));
    }
    assert_eq!(Reading::of("espejos records 2\n").fault, Some(Fault::LaterVersion));
}
