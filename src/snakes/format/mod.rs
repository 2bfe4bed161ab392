//! Reading boards: strip the packaging, tell the form, and hand over to that form's reader.
//!
//! Every form's reader gives [`Draft`]s, which become games in one place.

mod draft;
mod judge;
mod literal;
mod literal_matrix;
mod pair_lines;
mod stored;
mod syntax;
mod table;

use std::str::FromStr;

use self::draft::Draft;
use crate::message::{Error, Parsed, Result};
use crate::snakes::model::{Board, Game, RuleOverrides};
use crate::text::{Document, Packaging, check_held, keyword, lines, opens_comment, reads_as_prose};

/// A form that boards are written in. `docs/input.md` shows each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum BoardFormat {
    /// An n x n matrix, as a literal or a table.
    Matrix,
    /// A list of `from, to` pairs.
    Jumps,
    /// The stored format: a JSON object with the board and its rules.
    Board,
    /// The input of HackerRank's "Snakes and Ladders: The Quickest Way Up".
    HackerRank,
    /// The input of Baekjoon 16928.
    Baekjoon,
}

keyword!(BoardFormat, "a format");

/// What the caller knows better than the input does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The form of the input. By default it is told from the content.
    pub format: Option<BoardFormat>,
    /// The last square. A list of jumps has 100 by default, and a matrix has its own.
    pub squares: Option<u64>,
    /// Rules that replace the input's.
    pub rules: RuleOverrides,
}

/// Reads every board in `input`, which may be in any [`BoardFormat`] and any common encoding, or be
/// the name of a [built-in board](Board::built_in). There is at least one.
///
/// ```
/// use boardmath::snakes::{ReadOptions, read};
///
/// let parsed = read(b"Ladders: 2 -> 50, 41 -> 100\nSnakes: 51 -> 40", &ReadOptions::default())?;
/// assert_eq!(parsed.value[0].fewest_rolls(), Some(3));
/// assert_eq!(parsed.notes.len(), 1); // The size and the start were guessed.
/// # Ok::<(), boardmath::Error>(())
/// ```
pub fn read(input: &[u8], options: &ReadOptions) -> Result<Parsed<Vec<Game>>> {
    let squares = options
        .squares
        .map(|squares| crate::snakes::model::check_squares(squares.into()))
        .transpose()?;
    let document = Document::decode(input)?;
    let games =
        read_drafts(&document, options.format).and_then(|Parsed { value: drafts, mut notes }| {
            let (mut games, mut held) = (Vec::new(), 0);
            for draft in drafts {
                let game = draft.into_game(squares, &options.rules, &mut notes)?;
                held += game.held_bytes();
                check_held(held)?;
                games.push(game);
            }
            Ok(Parsed { value: games, notes })
        });
    games.map_err(|error| document.locate(error))
}

impl FromStr for Game {
    type Err = Error;

    /// Reads exactly one board as [`read`] does, and drops the notes.
    fn from_str(text: &str) -> Result<Self> {
        read(text.as_bytes(), &ReadOptions::default())?.only("boards")
    }
}

/// The data of an input: `text` ends where the data does, and offsets count from its start.
#[derive(Clone, Copy)]
struct Body<'a> {
    text: &'a str,
    start: usize,
}

impl<'a> Body<'a> {
    fn lines(self) -> impl Iterator<Item = Line<'a>> + Clone {
        lines(self.text, self.start)
            .map(move |(start, line)| Body { text: &self.text[..start + line.len()], start })
    }

    fn as_str(self) -> &'a str {
        &self.text[self.start..]
    }
}

/// One line of a body is a body too.
type Line<'a> = Body<'a>;

fn read_drafts(document: &Document, format: Option<BoardFormat>) -> Result<Parsed<Vec<Draft>>> {
    let mut frame = Packaging::new();
    let Some(range) = frame.find_data(document.text(), 1, is_title)? else {
        return Err(
            frame.no_data("board", "give a matrix, a list of jumps, a board file, or `classic`")
        );
    };
    let (body, mut notes) =
        (Body { text: &document.text()[..range.end], start: range.start }, frame.into_notes());
    let drafts = if let Some(board) = Board::built_in(body.as_str().trim()) {
        vec![Draft::built_in(&board, body.start)]
    } else if syntax::opens_literal(body) {
        literal::read(document, body, format, &mut notes)?
    } else {
        table::read(body, format, &mut notes)?
    };
    Ok(Parsed { value: drafts, notes })
}

fn is_title(line: &str) -> bool {
    const LONGEST_TITLE: usize = 1000;
    if line.starts_with('#') || line.starts_with("//") {
        return opens_comment(line);
    }
    let body = Body { text: line, start: 0 };
    let is_number = |piece: &str| piece.trim_end_matches(':').parse::<i64>().is_ok();
    line.len() <= LONGEST_TITLE
        && Board::built_in(line).is_none()
        && !line.starts_with("/*")
        && !syntax::opens_literal(body)
        && !pair_lines::resembles_jumps(body)
        && reads_as_prose(line, is_number)
}
