//! Turns what `--help` prints into a man page, so that the two cannot disagree.

use super::{DOCS, VERSION};

/// An option's line starts at most this far in. A line that starts further in continues the last.
const DEEPEST_OPTION: usize = 6;

pub(super) struct Help {
    pub subcommand: Option<String>,
    pub text: String,
}

/// The page in roff, with the `man` macros. `helps` starts with the help of the whole program.
pub(super) fn man_page(program: &str, summary: &str, helps: &[Help]) -> String {
    // The first line tells `man` the encoding, and the last two keep an option from being split.
    let mut page = format!(
        ".\\\" -*- coding: UTF-8 -*-\n.TH {} 1 \"\" \"grid-tools {VERSION}\"\n.nh\n.ad l\n",
        program.to_uppercase()
    );
    page += &format!(".SH NAME\n{program} \\- {}\n", escape(summary));
    for help in helps {
        let is_usage = |block: &&str| block.to_lowercase().starts_with("usage:");
        let (usages, rest): (Vec<_>, Vec<_>) = help.text.split("\n\n").partition(is_usage);
        let synopsis: String = usages.into_iter().map(synopsis).collect();
        page += &match &help.subcommand {
            Some(name) => format!(".SH \"{program} {name}\"\n{synopsis}"),
            None => format!(".SH SYNOPSIS\n{synopsis}.SH DESCRIPTION\n"),
        };
        page.extend(rest.into_iter().map(paragraph));
    }
    page + &format!(".SH \"SEE ALSO\"\nThe manuals are in {}.\n", escape(DOCS))
}

fn synopsis(usage: &str) -> String {
    let lines = usage["usage:".len()..].lines();
    lines.map(|line| format!("{}\n.br\n", escape(line.trim()))).collect()
}

/// A block of the help, whose lines are prose, headings, options or examples.
fn paragraph(block: &str) -> String {
    // A block that starts deep in belongs to the option before it.
    let is_continuation = block.len() - block.trim_start_matches(' ').len() > DEEPEST_OPTION;
    let mut roff = String::from(if is_continuation { ".IP\n" } else { ".PP\n" });
    for line in block.lines() {
        let text = line.trim();
        let indent = line.len() - line.trim_start().len();
        let is_heading = text.ends_with(':') && text.split(' ').count() <= 3;
        roff += &match (indent, text.split_once("  ")) {
            (0, _) if is_heading => format!(".SS {}\n", escape(text.trim_end_matches(':'))),
            (1..=DEEPEST_OPTION, Some((term, meaning))) => {
                format!(".TP\n\\fB{}\\fR\n{}\n", escape(term), escape(meaning.trim()))
            }
            (1..=DEEPEST_OPTION, None) => format!(".TP\n\\fB{}\\fR\n", escape(text)),
            // An option's values are a list, and each of them keeps its own line.
            _ if ["Possible values:", "- ", "["].iter().any(|start| text.starts_with(start)) => {
                format!(".br\n{}\n", escape(text))
            }
            _ if text.is_empty() => continue,
            _ => format!("{}\n", escape(text)),
        };
    }
    roff
}

/// Makes roff print `text` as it is. `\&` keeps a first full stop from starting a request.
fn escape(text: &str) -> String {
    let text = text.replace('\\', r"\e").replace('-', r"\-").replace('\'', r"\(aq");
    format!(r"\&{text}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn options_become_a_list_and_special_characters_stay_text() {
        let block = "Options:\n  -g      make a maze,\n          . | \\ and all\nThat's it.";
        let roff = [
            ".PP",
            r".SS \&Options",
            ".TP",
            r"\fB\&\-g\fR",
            r"\&make a maze,",
            r"\&. | \e and all",
            r"\&That\(aqs it.",
        ];
        assert_eq!(paragraph(block), roff.join("\n") + "\n");
        let values = paragraph("          Possible values:\n          - text\n          - json");
        assert!(values.starts_with(".IP") && values.matches(".br").count() == 3, "{values}");
    }
}
