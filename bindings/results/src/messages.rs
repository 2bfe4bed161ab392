//! Errors and notes, with the settings that they mention left for each package to name.

use boardmath::{Error, ErrorKind, Note, Part};
use serde_json::json;

/// An error as `fields`, which are the command's, and the pieces that a package words its message from.
pub fn error_json(error: &Error) -> String {
    let excerpt = error.place().map(|place| place.excerpt().1);
    refusal(json!(error), error.problem(), error.remedy_parts(), excerpt)
}

/// The same for a bad argument, which a package finds before it calls the library.
pub fn bad_input_json(code: &str, problem: &str) -> String {
    let fields = json!({ "kind": ErrorKind::Input, "code": code, "message": problem });
    refusal(fields, problem, &[], None)
}

fn refusal(
    fields: serde_json::Value,
    problem: &str,
    remedy: &[Part],
    excerpt: Option<&str>,
) -> String {
    json!({ "fields": fields, "problem": problem, "remedy": remedy, "excerpt": excerpt })
        .to_string()
}

/// A list with each note's `fields`, and its message as `parts`.
pub fn notes_json(notes: &[Note]) -> String {
    let notes = notes.iter().map(|note| json!({ "fields": note, "parts": note.parts() }));
    notes.collect::<serde_json::Value>().to_string()
}
