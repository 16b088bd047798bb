//! The names that may not be used, since what they name can panic or end the process.
//!
//! Tokens are searched, so a macro's arguments are covered and comments and strings are not. A
//! method is known by its name alone: a harmless namesake has to be spelled some other way.

use super::Breach;
use proc_macro2::{TokenStream, TokenTree};

const ANYWHERE: &str =
    "unsafe unwrap unwrap_err expect expect_err exit abort panic_any resume_unwind";
/// `env::args` and `env::vars` panic on text that is not UTF-8.
const FUNCTIONS: &str = "args vars";
const MACROS: &str = "panic unreachable todo unimplemented print println eprint eprintln dbg";
const ASSERTIONS: &str = "assert assert_eq assert_ne debug_assert debug_assert_eq debug_assert_ne";
const METHODS: &str = "\
    abs borrow borrow_mut chunks chunks_exact chunks_exact_mut chunks_mut clamp clone_from_slice \
    copy_from_slice copy_within div_ceil div_euclid drain from_digit from_str_radix ilog ilog10 \
    ilog2 index_mut insert_str next_multiple_of next_power_of_two pow product rchunks rem_euclid \
    remove replace_range rotate_left rotate_right splice split_at split_at_mut split_off step_by \
    sum swap swap_remove swap_with_slice to_digit truncate windows wrapping_div wrapping_rem";
/// A vector's can panic, but the tests' maps and sets have one too.
const METHODS_OUTSIDE_TESTS: &str = "insert";

pub(super) fn check(tokens: TokenStream, is_test: &dyn Fn(usize) -> bool) -> Vec<Breach> {
    let mut breaches = Vec::new();
    let mut pending = vec![tokens];
    while let Some(stream) = pending.pop() {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        for (index, token) in tokens.iter().enumerate() {
            match token {
                TokenTree::Group(group) => pending.push(group.stream()),
                TokenTree::Ident(word) => {
                    let line = word.span().start().line;
                    let before = punctuation(index.checked_sub(1).map(|index| &tokens[index]));
                    let rule = broken_rule(
                        &word.to_string(),
                        before,
                        tokens.get(index + 1),
                        is_test(line),
                    );
                    breaches.extend(rule.map(|rule| (line, format!("{word} {rule}"))));
                }
                TokenTree::Punct(_) | TokenTree::Literal(_) => {}
            }
        }
    }
    breaches
}

fn punctuation(token: Option<&TokenTree>) -> Option<char> {
    let TokenTree::Punct(mark) = token? else { return None };
    Some(mark.as_char())
}

fn broken_rule(
    word: &str,
    before: Option<char>,
    after: Option<&TokenTree>,
    in_test: bool,
) -> Option<&'static str> {
    let among = |list: &str| list.split(' ').any(|name| name == word);
    let is_macro = punctuation(after) == Some('!');
    let is_call = matches!(after, Some(TokenTree::Group(_))) || punctuation(after) == Some(':');
    let is_method = before == Some(':') || (before == Some('.') && is_call);
    if word == "allow" && is_call {
        Some("hides a warning")
    } else if is_macro && !in_test && among(ASSERTIONS) {
        Some("can panic, and is for tests only")
    } else if (is_macro && among(MACROS))
        || (before != Some('.') && among(FUNCTIONS))
        || (is_method && (among(METHODS) || (!in_test && among(METHODS_OUTSIDE_TESTS))))
    {
        Some("can panic")
    } else {
        // `clippy::exit`, in a list of lints, is the one harmless use.
        (among(ANYWHERE) && (word != "exit" || is_call)).then_some("is not allowed")
    }
}
