//! The library's results as both packages take them: as JSON.
//!
//! A result is declared once, by its serde type in the library, and most cross as they are. For the
//! others, [`mines`] and [`snakes`] add what a program wants and the command's JSON leaves out, such as
//! the sentence that a result prints as. Each type there flattens the library's, so it has any new field.
//! An added key that the library has too comes later in the JSON, and so takes its place.
//!
//! `generate.py` turns the schemas that `bin/schemas.rs` prints into each package's types, and into the
//! code that fills them from this JSON. [`messages`] has the errors and the notes.

pub mod messages;
pub mod mines;
pub mod snakes;

/// The JSON of a result, or of a value in its saved form.
pub fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("the library's values are plain data with string keys")
}
