//! Errors and notes, in words that name the page's controls rather than the command's flags.

use boardmath::{Error, ErrorKind, Note};
use serde_json::{Value, json};

pub type Result<T> = std::result::Result<T, Fault>;

const CONTROLS: [(&str, &str); 11] = [
    ("--chain", "“Follow jumps”"),
    ("--enter-on", "“Enter on”"),
    ("--format", "“Read as”"),
    ("--ladders", "ladders"),
    ("--legend", "“Symbols”"),
    ("--mean", "“Mean turns”"),
    ("--mines", "“Mines”"),
    ("--roll-again", "“Roll again”"),
    ("--snakes", "snakes"),
    ("--squares", "“Squares”"),
    ("--start", "“Start”"),
];

/// The JSON of a library's error, with `ambiguous` if the reader asks what was meant.
#[derive(Debug, serde::Serialize)]
pub struct Fault(Value);

impl Fault {
    pub fn input(message: String) -> Self {
        Self(json!({ "kind": ErrorKind::Input, "message": message }))
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        let mut fault = json!(error);
        fault["message"] = format!("{}; {}", error.problem(), for_the_page(error.remedy())).into();
        fault["ambiguous"] =
            ["--legend", "--format"].iter().any(|flag| error.remedy().contains(flag)).into();
        Self(fault)
    }
}

pub fn notes(notes: &[Note]) -> Vec<String> {
    let without_flags = |note: &str| for_the_page(note.split(" (--").next().unwrap_or(note));
    notes.iter().map(|note| without_flags(&note.to_string())).collect()
}

fn for_the_page(text: &str) -> String {
    let named =
        CONTROLS.iter().fold(text.to_owned(), |text, (flag, name)| text.replace(flag, name));
    named.replace(" --", " the boardmath command's --")
}
