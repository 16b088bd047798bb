//! The Markdown tables that the benchmarks print.

/// Starts a table whose columns, but for the first, are numbers.
pub(super) fn print_header(columns: &[&str]) {
    println!("\n| {} |\n|---|{}", columns.join(" | "), "---:|".repeat(columns.len() - 1));
}
