//! Standard error. All of it is printed here, so that no name or argument in a message can act on
//! the terminal.

use std::fmt::Display;
use std::io::Write;

use clap::builder::styling::{AnsiColor, Style};

const ERROR: Style = AnsiColor::Red.on_default().bold();
const WARNING: Style = AnsiColor::Yellow.on_default().bold();

pub(super) fn print_line(text: impl Display) {
    print("", text);
}

pub(super) fn print_error(text: impl Display) {
    print(format_args!("{ERROR}error:{ERROR:#} "), text);
}

pub(super) fn print_warning(text: impl Display) {
    print(format_args!("{WARNING}warning:{WARNING:#} "), text);
}

/// The label is in colour only where that is wanted. There is nowhere to report a failure to.
fn print(label: impl Display, text: impl Display) {
    let line = format!("{label}{}\n", escaped(&text.to_string()));
    let _ = anstream::stderr().write_all(line.as_bytes());
}

/// With each control character but the line break written as in JSON, so that JSON stays valid.
pub(super) fn escaped(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if needs_escape(c) {
            shown += &format!("\\u{:04x}", u32::from(c));
        } else {
            shown.push(c);
        }
    }
    shown
}

/// clap's messages mix its own colours with the user's arguments. Where an argument could be
/// taken for a colour, they are made without any, and escaped.
pub(crate) fn arguments_need_escapes() -> bool {
    std::env::args_os().any(|argument| argument.to_string_lossy().contains(needs_escape))
}

fn needs_escape(c: char) -> bool {
    c.is_control() && c != '\n'
}
