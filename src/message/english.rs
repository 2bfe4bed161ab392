//! Small pieces of English for messages.

use std::fmt::Display;

/// `1 row`, `2 rows`.
pub(crate) fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    let plural = if count == N::from(1) { "" } else { "s" };
    format!("{count} {noun}{plural}")
}

/// The user's text in backquotes: short, and safe to print.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let kept: String = text.chars().take(LONGEST).map(printable).collect();
    let cut = if text.chars().nth(LONGEST).is_some() { "..." } else { "" };
    format!("`{kept}{cut}`")
}

/// A character in backquotes, with its code point where it may be hard to tell from another.
pub(crate) fn character(c: char) -> String {
    match c {
        _ if c.is_ascii_graphic() => format!("`{c}`"),
        _ if c.is_control() => format!("U+{:04X}", u32::from(c)),
        _ => format!("`{c}` (U+{:04X})", u32::from(c)),
    }
}

/// `100,000,000`.
pub(crate) fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `a, b and c`, cut short past a screenful.
pub(crate) fn listed(items: &[impl Display]) -> String {
    joined(items, "and")
}

/// `a, b or c`, likewise.
pub(crate) fn alternatives(items: &[impl Display]) -> String {
    joined(items, "or")
}

fn joined(items: &[impl Display], conjunction: &str) -> String {
    const LONGEST: usize = 40;
    let mut words: Vec<String> = items.iter().take(LONGEST).map(ToString::to_string).collect();
    if items.len() > LONGEST {
        words.push(format!("{} more", items.len() - LONGEST));
    }
    match words.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => words.concat(),
    }
}

/// A chance in per cent, which reads as 0% or 100% only if it is exactly that.
///
/// ```
/// assert_eq!(boardmath::percent(1.0 / 3.0, 1), "33.3%");
/// assert_eq!(boardmath::percent(0.9999, 0), ">99%");
/// ```
pub fn percent(chance: f64, decimals: usize) -> String {
    // A float has no more, and the formatter panics on very many.
    let decimals = decimals.min(15);
    let least = 0.1f64.powi(decimals as i32);
    match 100.0 * chance {
        certain @ (0.0 | 100.0) if chance == certain / 100.0 => format!("{certain}%"),
        low if low <= least / 2.0 => format!("<{least:.decimals$}%"),
        high if high >= 100.0 - least / 2.0 => format!(">{:.decimals$}%", 100.0 - least),
        percent => format!("{percent:.decimals$}%"),
    }
}

/// Keeps a file's control characters from reaching a terminal.
pub(crate) fn printable(c: char) -> char {
    match c {
        '\t' => ' ',
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    }
}
