//! What a line outside a grid says about its size and its mines.

use super::block::{Block, Cells};
use crate::message::english::{counted, quoted};
use crate::message::{Code, Error, Note, Result, Setting, phrase};
use crate::text::{Location, words};

const LONGEST: usize = 200;
const MINES: [&str; 4] = ["mine", "mines", "bomb", "bombs"];
const SIDES: [&str; 7] = ["width", "height", "rows", "cols", "columns", "size", "by"];
const FILLERS: [&str; 15] = [
    "total", "count", "number", "num", "of", "the", "there", "are", "with", "const", "let", "var",
    "int", "board", "grid",
];

/// A line such as `Mines: 2`, `3x2`, `n = 3` or `3 3 2`.
pub(super) struct Statement {
    pub(super) at: Location,
    text: String,
    total: Option<u64>,
    /// Each is the width or the height.
    sides: Vec<u64>,
    form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// Numbers with no name for what they count.
    Bare,
    Named,
    /// A total among other words.
    Prose,
    /// Words about mines, and a number that may have nothing to do with them.
    Unclear,
    /// A number of mines that may leave out the flagged ones.
    Remaining,
}

impl Statement {
    pub(super) fn read(text: &str, at: Location) -> Option<Self> {
        if text.len() > LONGEST || text.contains(['[', '{']) {
            return None;
        }
        let all_words = words(text);
        let has = |known: &[&str]| all_words.iter().any(|word| known.contains(&word.as_str()));
        // A single letter is a variable's name, or the `x` between two sides.
        let is_filler =
            |word: &&str| FILLERS.contains(word) || (word.len() == 1 && number(word).is_none());
        let words: Vec<&str> =
            all_words.iter().map(String::as_str).filter(|word| !is_filler(word)).collect();
        let mut sides: Vec<u64> = words.iter().filter_map(|word| number(word)).collect();
        let is_prose = words
            .iter()
            .any(|word| number(word).is_none() && !MINES.contains(word) && !SIDES.contains(word));
        let is_assignment = text.contains('=') && !text.contains(['?', '*', '"', '\'']);
        let named_total = number_beside_mines(&words, text.contains([':', '=']));
        let bare_total = sides.last().copied().filter(|_| sides.len() != 2);
        let (form, total) = match named_total {
            _ if sides.is_empty() => return None,
            _ if has(&MINES) && has(&["left", "remaining", "flagged", "found"]) => {
                (Form::Remaining, None)
            }
            None if has(&MINES) => (Form::Unclear, None),
            Some(_) if is_prose => (Form::Prose, named_total),
            None if is_prose => return None,
            _ if has(&MINES) || has(&SIDES) => (Form::Named, named_total),
            _ if has(&["total"]) => (Form::Named, bare_total),
            _ if sides.len() <= 3 && (is_assignment || is_bare_numbers(text)) => {
                (Form::Bare, bare_total)
            }
            _ => return None,
        };
        if !matches!(form, Form::Bare | Form::Named) {
            sides.clear();
        } else if let Some(index) = sides.iter().rposition(|&side| Some(side) == total) {
            sides.remove(index);
        }
        Some(Self { at, text: quoted(text.trim()), total, sides, form })
    }

    pub(super) fn is_bare(&self) -> bool {
        self.form == Form::Bare
    }

    /// Whether it states two sides, and they are these.
    pub(super) fn has_size(&self, width: u64, height: u64) -> bool {
        self.sides == [width, height] || self.sides == [height, width]
    }

    /// Checks `grid` against the size, and gives it the total. `has_total` tells whether the caller
    /// has given one, which settles any doubt.
    pub(super) fn apply(&self, grid: &mut Block, has_total: bool) -> Result<Option<Note>> {
        self.check_size(grid)?;
        let text = &self.text;
        let is_lone = self.is_bare() && self.sides.is_empty();
        let is_width = is_lone && self.total == Some(grid.width);
        let is_height = is_lone && self.total == Some(grid.height);
        let total = match (self.total, self.form) {
            _ if has_total && (self.total.is_none() || is_width) => return Ok(None),
            (_, Form::Prose | Form::Unclear | Form::Remaining) if grid.total.is_some() => {
                return Ok(Some(self.skipped()));
            }
            (_, Form::Remaining) => {
                return Err(self.refuse("may or may not count the flagged mines"));
            }
            (_, Form::Unclear) => {
                let remark = format!(
                    "skipped {text}, which does not plainly give the mine total; give that with "
                );
                return Ok(Some(Note::warning(Code::Skipped, phrase![remark, Setting::Mines])));
            }
            (None, _) => return Ok(None),
            _ if is_width && grid.height == 1 => {
                return Ok(Some(Note::new(
                    Code::Assumed,
                    format!("took {text} for the length of the field"),
                )));
            }
            _ if is_width && is_height => {
                return Err(self.refuse("could be the size or the mine total"));
            }
            (Some(total), _) => total,
        };
        if grid.total.replace(total).is_some_and(|other| other != total) {
            return Err(self.refuse("is a second mine total"));
        }
        if matches!(grid.cells, Cells::Counted(_)) && self.at.line > grid.at.line && !has_total {
            return Err(self.refuse("comes too late for so long a row"));
        }
        let remark = format!("took {total} for the mine total, from {text}; give another with ");
        let remark = phrase![remark, Setting::Mines];
        Ok(match self.form {
            _ if has_total => None,
            Form::Bare if !is_width && !is_height => Some(Note::new(Code::Assumed, remark)),
            Form::Bare | Form::Prose => Some(Note::warning(Code::Assumed, remark)),
            _ => None,
        })
    }

    fn check_size(&self, &Block { width, height, .. }: &Block) -> Result<()> {
        let has_sides = match self.sides[..] {
            [_, _] => self.has_size(width, height),
            _ => self.sides.iter().all(|side| [width, height].contains(side)),
        };
        if has_sides && (!self.is_bare() || self.total <= Some(width * height)) {
            return Ok(());
        }
        let (rows, cells) = (counted(height, "row"), counted(width, "cell"));
        let problem = format!(
            "{} is not a row, the size or the mines of this grid, which has {rows} of {cells}",
            self.text
        );
        let remedy = "correct one of them, and check whether the input was cut off";
        Err(self.at.blame(Error::new(Code::BadShape, problem, remedy)))
    }

    /// For a grid whose own format gives the mines.
    pub(super) fn skipped(&self) -> Note {
        Note::new(Code::Skipped, format!("skipped line {} as a title: {}", self.at.line, self.text))
    }

    pub(super) fn without_a_grid(&self) -> Error {
        let problem = format!("found {}, and no grid", self.text);
        self.at.blame(Error::new(Code::NoData, problem, "give rows of cells, such as ?01???"))
    }

    pub(super) fn refuse(&self, why: &str) -> Error {
        let remedy = phrase!["remove it, and give the mine total with ", Setting::Mines];
        self.at.blame(Error::new(Code::Ambiguous, format!("{} {why}", self.text), remedy))
    }
}

fn number(word: &str) -> Option<u64> {
    word.parse().ok()
}

/// Of two numbers around the word, a label such as `Mines:` means the later.
fn number_beside_mines(words: &[&str], is_label: bool) -> Option<u64> {
    let index = words.iter().position(|word| MINES.contains(word))?;
    let before = words[..index].last().and_then(|word| number(word));
    let after = words.get(index + 1).and_then(|word| number(word));
    if is_label { after.or(before) } else { before.or(after) }
}

/// Whether `text` is numbers with separators or an `x` between them.
fn is_bare_numbers(text: &str) -> bool {
    let is_numbers = |part: &str| {
        part.contains(|c: char| c.is_ascii_digit())
            && part.chars().all(|c| c.is_ascii_digit() || " \t,;\"".contains(c))
    };
    text.split('x').all(is_numbers)
}
