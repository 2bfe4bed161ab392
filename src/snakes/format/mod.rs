//! Reading boards: strip the packaging, [`detect`] the form, and hand over to that form's file.
//!
//! The forms are a [`table`] of cells, [`pairs`] of squares, [`columns`] under a header, [`counted`] lists,
//! an [`object`] and the input of [`practice_sites`]. [`streamed_matrix`] is the fast path for a large file.
//! No form imports another. Each gives drafts, which become games in one place.

mod columns;
mod counted;
mod detect;
mod object;
mod options;
mod pairs;
mod parts;
mod practice_sites;
mod streamed_matrix;
mod table;

use std::str::FromStr;

pub use self::options::{BoardFormat, ReadOptions};
use self::parts::Draft;
pub use self::streamed_matrix::scan_matrix;
use crate::message::{Code, Error, Parsed, Result, phrase};
use crate::snakes::model::{Game, check_squares};
use crate::text::{Document, check_held};

const FORMS: &str = "a board is a matrix such as [[-1,-1],[-1,3]], jumps such as 4 -> 14 or [[4,14],[16,6]], a judge's input, or a board file";

/// Reads every board in `input`, which may be in any [`BoardFormat`] and any common encoding, or be
/// the name of a [built-in board](crate::snakes::Board::built_in). There is at least one.
///
/// ```
/// use boardmath::snakes::{ReadOptions, read};
///
/// let parsed = read(b"Ladders: 2 -> 50, 41 -> 100\nSnakes: 51 -> 40", &ReadOptions::default())?;
/// assert_eq!(parsed.value[0].fewest_rolls(), Some(3));
/// assert_eq!(parsed.notes.len(), 1); // The size and the start are the defaults.
/// # Ok::<(), boardmath::Error>(())
/// ```
pub fn read(input: &[u8], options: &ReadOptions) -> Result<Parsed<Vec<Game>>> {
    let squares = options.squares.map(|squares| check_squares(squares.into())).transpose()?;
    let document = Document::decode(input)?;
    let mut parsed = Parsed::with_notes(Vec::new(), []);
    let mut held = 0;
    let mut take = |draft: Draft| {
        let (game, notes) = draft.into_game(squares, &options.rules)?;
        held += game.held_bytes();
        parsed.add_notes(notes);
        parsed.value.push(game);
        check_held(held)
    };
    let outcome = detect::read(&document, options.format, &mut take);
    outcome.map_err(|error| document.locate(with_forms(error)))?;
    Ok(parsed)
}

/// A word that was not expected may belong to a form that is not read, so say which are.
fn with_forms(error: Error) -> Error {
    if !error.is(Code::BadSyntax) {
        return error;
    }
    let remedy = phrase![error.remedy_parts(), "; ", FORMS];
    error.with_remedy(remedy)
}

impl FromStr for Game {
    type Err = Error;

    /// Reads exactly one board as [`read`] does, and drops the notes.
    fn from_str(text: &str) -> Result<Self> {
        Ok(read(text.as_bytes(), &ReadOptions::default())?.only("boards")?.value)
    }
}
