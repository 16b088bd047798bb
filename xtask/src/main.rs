//! `cargo xtask`: reads the arguments, and hands over to a task.

use anyhow::{bail, Result};
use lexopt::prelude::*;
use std::process::ExitCode;
use xtask::{bench, ci, dist, grade, tidy, verify, workspace};

const HELP: &str = "\
usage: cargo xtask TASK

  ci                               format, clippy, docs, tidy, all tests, verify
  verify [--bless] [--fixtures DIR]
                                   compare the tools with their golden files, or rewrite those
  verify --cases DIR               run a folder of outside cases
  tidy                             check the tools' dependencies and source rules
  dist                             pack the five programs and their manuals into an archive
  bench [PROGRAM...]               measure speed and memory
  grade TOOL [OPTIONS] -- COMMAND...
                                   judge another laberinto or bomberman with the grader

Exit status: 0 when all holds, 1 when not, 2 when the task cannot run.";

fn main() -> ExitCode {
    match run(lexopt::Parser::from_env()) {
        Ok(all_holds) => ExitCode::from(u8::from(!all_holds)),
        Err(error) => {
            eprintln!("xtask: {error:#}");
            ExitCode::from(if limited_run::was_interrupted() { 130 } else { 2 })
        }
    }
}

fn run(mut parser: lexopt::Parser) -> Result<bool> {
    let mut own_words = std::env::args_os().skip(1).take_while(|word| word != "--");
    if own_words.any(|word| word == "--help") {
        println!("{HELP}");
        return Ok(true);
    }
    let task = match parser.next()? {
        Some(Value(task)) => task.string()?,
        _ => bail!("no task given\n{HELP}"),
    };
    match task.as_str() {
        "ci" => no_more(parser).and_then(|()| ci::run()),
        "tidy" => no_more(parser).and_then(|()| tidy::run()),
        "dist" => no_more(parser).and_then(|()| dist::run()),
        "verify" => verify::run(&verify_source(parser)?),
        "grade" => grade::run(parser.raw_args()?),
        "bench" => bench::run(&Vec::from_iter(parser.raw_args()?)),
        bench::PEAK_MEMORY_TASK => bench::report_peak_memory(parser.raw_args()?.collect()),
        _ => bail!("unknown task {task:?}\n{HELP}"),
    }
}

fn no_more(mut parser: lexopt::Parser) -> Result<()> {
    parser.next()?.map_or(Ok(()), |argument| bail!("{}\n{HELP}", argument.unexpected()))
}

fn verify_source(mut parser: lexopt::Parser) -> Result<verify::Source> {
    let (mut bless, mut fixtures, mut cases) = (false, None, None);
    while let Some(argument) = parser.next()? {
        match argument {
            Long("bless") => bless = true,
            Long("fixtures") => fixtures = Some(parser.value()?.into()),
            Long("cases") => cases = Some(parser.value()?.into()),
            other => bail!("{}\n{HELP}", other.unexpected()),
        }
    }
    match cases {
        Some(_) if bless || fixtures.is_some() => {
            bail!("--cases goes alone: the answers of outside cases are not ours to rewrite")
        }
        Some(folder) => Ok(verify::Source::Cases(folder)),
        None => {
            let folder = fixtures.unwrap_or_else(|| workspace::root().join("fixtures"));
            Ok(verify::Source::Fixtures { folder, bless })
        }
    }
}
