//! A report as JUnit's XML, with a test case for each rule.

use super::Marks;
use crate::judge::Verdict;
use crate::tool::Tool;

pub fn report(tool: Tool, marks: &Marks, opening: &str) -> String {
    let counted = marks.counted.judgements().iter().map(|judgement| (judgement, true));
    let uncounted = marks.uncounted.judgements().iter().map(|judgement| (judgement, false));
    let cases = counted.chain(uncounted).map(|(judgement, counts)| {
        let (cause, detail) = (judgement.cause(), judgement.detail.as_str());
        let outcome = match judgement.verdict {
            Verdict::Ok => Outcome::Passed(""),
            Verdict::Remark => Outcome::Passed(detail),
            Verdict::NotJudged => Outcome::Other("skipped", cause.into(), detail),
            Verdict::Failed if counts => Outcome::Other("failure", cause.into(), detail),
            // A failure would turn the whole suite red, for a rule that does not count.
            Verdict::Failed => {
                Outcome::Other("skipped", format!("failed, but has no points: {cause}"), detail)
            }
        };
        (judgement.rule.id, outcome)
    });
    suite(tool, &Vec::from_iter(cases), opening)
}

pub fn not_graded(tool: Tool, reason: &str, opening: &str) -> String {
    let cause = reason.lines().next().unwrap_or_default();
    suite(tool, &[("not-graded", Outcome::Other("error", cause.into(), reason))], opening)
}

enum Outcome<'a> {
    /// It holds what the case printed.
    Passed(&'a str),
    /// It holds the name of the XML element, a message and the details.
    Other(&'static str, String, &'a str),
}

fn suite(tool: Tool, cases: &[(&str, Outcome)], output: &str) -> String {
    let (tool, tests) = (tool.name(), cases.len());
    let [failures, errors, skipped] = ["failure", "error", "skipped"].map(|wanted| {
        cases
            .iter()
            .filter(|(_, it)| matches!(it, Outcome::Other(element, ..) if *element == wanted))
            .count()
    });
    let counts =
        format!(r#"tests="{tests}" failures="{failures}" errors="{errors}" skipped="{skipped}""#);
    let mut lines = vec![
        r#"<?xml version="1.0" encoding="UTF-8"?>"#.into(),
        format!(r#"<testsuite name="{tool}" {counts}>"#),
    ];
    for (id, outcome) in cases {
        let inside = match outcome {
            Outcome::Passed(output) => printed(output),
            Outcome::Other(element, message, detail) => {
                let (message, detail) = (escaped(message), escaped(detail));
                format!(r#"<{element} message="{message}">{detail}</{element}>"#)
            }
        };
        lines.push(format!(r#"  <testcase classname="{tool}" name="{id}">{inside}</testcase>"#));
    }
    format!("{}\n{}</testsuite>\n", lines.join("\n"), printed(output))
}

fn printed(output: &str) -> String {
    if output.is_empty() {
        String::new()
    } else {
        format!("<system-out>{}</system-out>", escaped(output))
    }
}

/// `text`, fit for an element or an attribute. XML has no way at all to write some characters, so
/// those are spelled out.
fn escaped(text: &str) -> String {
    let spell = |c: char| match c {
        '&' => "&amp;".into(),
        '<' => "&lt;".into(),
        '>' => "&gt;".into(),
        '"' => "&quot;".into(),
        '\0'..='\t' | '\u{b}'..='\u{1f}' | '\u{fffe}' | '\u{ffff}' => {
            c.escape_default().to_string()
        }
        _ => c.to_string(),
    };
    text.chars().map(spell).collect()
}
