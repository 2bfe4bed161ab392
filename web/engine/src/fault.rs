//! Errors and notes, with the page's own name for each setting.

use boardmath::{Error, ErrorKind, Note, Setting};
use serde_json::{Value, json};

pub type Result<T> = std::result::Result<T, Fault>;

/// The JSON of a library's error, with a message for the page.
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
        fault["message"] = format!("{}; {}", error.problem(), remedy(&error)).into();
        Self(fault)
    }
}

pub fn notes(notes: &[Note]) -> Value {
    let shown =
        |note: &Note| json!({ "message": note.message_naming(control), "setting": note.setting() });
    notes.iter().map(shown).collect()
}

/// The library's remedy, unless that is something that the page cannot do.
fn remedy(error: &Error) -> String {
    let own = match (error.code(), error.setting()) {
        ("layout_not_position", _) => "give what a player sees, with ? for each covered cell",
        ("position_not_layout", _) => "open it under “Analyse Minesweeper”",
        (_, Some(Setting::Lines)) => "give one grid with rows of the same length, or a single row",
        (_, Some(Setting::Logic)) => "try fewer mines, or a board that may need a guess",
        (_, Some(Setting::Exact | Setting::Memory | Setting::Timeout)) => {
            "try a smaller input, or the boardmath command"
        }
        _ => return error.remedy_naming(control),
    };
    own.into()
}

/// The label of the control for `setting`, and any value to give it.
fn control(setting: Setting, value: Option<&str>) -> String {
    let label = match setting {
        Setting::Chain => "Follow jumps",
        Setting::EnterOn => "Enter on",
        Setting::Format => "Read as",
        Setting::Ladders => "Ladders",
        Setting::Legend => "Symbols",
        Setting::Mean => "Mean turns",
        Setting::Mines => "Mines",
        Setting::Overshoot => "Past the end",
        Setting::RollAgain => "Roll again",
        Setting::Snakes => "Snakes",
        Setting::Squares => "Squares",
        Setting::Start => "Start",
        _ => return format!("the boardmath command's `{setting}` setting"),
    };
    match value {
        Some(value) => format!("“{label}” `{value}`"),
        None => format!("“{label}”"),
    }
}
