//! Errors and notes as data, with the settings that they mention left for the caller to name.

use std::cell::RefCell;

use boardmath::mines::Conflict;
use boardmath::{Error, ErrorKind, Note, Setting};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;

use crate::convert::{converted, give};
use crate::host;
use crate::mines::Cell;

pub type Result<T> = std::result::Result<T, Failure>;

pub enum Failure {
    Refusal(Box<ErrorData>),
    /// An exception from JavaScript, to pass on.
    Thrown(JsValue),
}

#[derive(Serialize, Tsify)]
pub struct ErrorData {
    #[tsify(type = r#""input" | "impossible" | "not_found" | "limit" | "cancelled""#)]
    kind: ErrorKind,
    code: &'static str,
    problem: String,
    remedy: Phrase,
    place: Option<Place>,
    cells: Vec<Cell>,
    totals: Vec<(u64, u64)>,
}

#[derive(Serialize, Tsify)]
pub struct Place {
    line: u64,
    column: u64,
    excerpt: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct NoteData {
    code: &'static str,
    is_warning: bool,
    phrase: Phrase,
}

/// A sentence in pieces, with a setting and any value for it between each two.
#[derive(Default, Serialize, Tsify)]
pub struct Phrase {
    pieces: Vec<String>,
    settings: Vec<(String, Option<String>)>,
}

impl Phrase {
    fn new(naming: impl FnOnce(&dyn Fn(Setting, Option<&str>) -> String) -> String) -> Self {
        // A message holds no control character, even where it quotes the user.
        const GAP: &str = "\0";
        let settings = RefCell::new(Vec::new());
        let text = naming(&|setting, value| {
            settings.borrow_mut().push((setting.to_string(), value.map(str::to_owned)));
            GAP.into()
        });
        Self { pieces: converted(text.split(GAP)), settings: settings.into_inner() }
    }
}

impl Failure {
    pub fn input(code: &'static str, problem: String) -> Self {
        Self::Refusal(Box::new(ErrorData {
            kind: ErrorKind::Input,
            code,
            problem,
            remedy: Phrase::default(),
            place: None,
            cells: Vec::new(),
            totals: Vec::new(),
        }))
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let mut cells = Vec::new();
        let mut totals = Vec::new();
        match error.conflict() {
            Some(Conflict::FirstClue(clue)) => cells.push(Cell::from(*clue)),
            Some(Conflict::Clues(clues)) => cells = converted(clues.iter().copied()),
            Some(Conflict::Total { possible, .. }) => {
                totals.extend(possible.iter().map(|run| (*run.start(), *run.end())));
            }
            _ => {}
        }
        Self::Refusal(Box::new(ErrorData {
            kind: error.kind(),
            code: error.code(),
            problem: error.problem().into(),
            remedy: Phrase::new(|name| error.remedy_naming(name)),
            place: error.place().map(|place| Place {
                line: place.line(),
                column: place.column(),
                excerpt: place.excerpt().1.into(),
            }),
            cells,
            totals,
        }))
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Refusal(data) => {
                give(*data).map_or_else(Self::from, |data| host::to_error(data.into()))
            }
            Failure::Thrown(exception) => exception,
        }
    }
}

impl From<Note> for NoteData {
    fn from(note: Note) -> Self {
        let phrase = Phrase::new(|name| note.message_naming(name));
        Self { code: note.code(), is_warning: note.is_warning(), phrase }
    }
}
