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
        fault["message"] = format!("{}; {}", in_quotes(error.problem()), remedy(&error)).into();
        fault["ambiguous"] =
            ["--legend", "--format"].iter().any(|flag| error.remedy().contains(flag)).into();
        Self(fault)
    }
}

pub fn notes(notes: &[Note]) -> Vec<String> {
    let without_flags = |note: &str| for_the_page(note.split(" (--").next().unwrap_or(note));
    notes.iter().map(|note| without_flags(&note.to_string())).collect()
}

fn remedy(error: &Error) -> String {
    match error.remedy() {
        text if text.contains("--legend '") => {
            "say which under “Symbols”, as in .=0, .=covered or x=mine".into()
        }
        text if text.contains("`mines check`") => {
            "give what a player sees, with ? for each covered cell".into()
        }
        text => for_the_page(text),
    }
}

fn for_the_page(text: &str) -> String {
    let named =
        CONTROLS.iter().fold(in_quotes(text), |text, (flag, name)| text.replace(flag, name));
    named.replace(" --", " the boardmath command's --")
}

/// Backquotes are for a terminal.
fn in_quotes(text: &str) -> String {
    let mut quotes = ['“', '”'].into_iter().cycle();
    text.chars().filter_map(|c| if c == '`' { quotes.next() } else { Some(c) }).collect()
}
