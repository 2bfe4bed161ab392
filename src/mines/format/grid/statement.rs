//! What a line outside a grid says about its size and its mines.
//!
//! A statement is a whole line in one of these forms. Any other line sets nothing.
//!
//! | Form | Examples |
//! |---|---|
//! | A header | `3x2x2` |
//! | Named numbers, one or several | `Mines: 2`, `2 mines`, `NUM_BOMBS = 2`, `Width: 3`, `3x2, 2 mines` |
//! | Up to three bare numbers | `2`, `n = 2`, `3x2`, `3 2`, `3 2 2` |
//! | A line of the [`View`] | `Cut: top`, `Mines: unknown` |

use super::block::{Block, Cells};
use super::view::View;
use crate::message::english::{counted, quoted};
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::text::{Location, is_year, words, words_near_numbers};

const LONGEST: usize = 200;
const MINES: [&str; 5] = ["mine", "mines", "bomb", "bombs", "total"];
const FILLERS: [&str; 14] = [
    "count", "number", "num", "of", "the", "there", "are", "with", "const", "let", "var", "int",
    "board", "grid",
];

pub(super) struct Statement {
    pub(super) at: Location,
    pub(super) form: Form,
    text: String,
    total: Option<u64>,
    pub(super) width: Option<u64>,
    pub(super) height: Option<u64>,
    /// Each is the width or the height.
    sides: Vec<u64>,
    pub(super) view: Option<View>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// `WxHxM`, which starts a grid.
    Header,
    Named,
    /// Numbers with no name for what they count.
    Bare,
    /// A title that may speak of the total, such as `Mines left: 2`.
    Unclear,
}

impl Statement {
    fn new(form: Form, text: &str, at: Location) -> Self {
        let text = quoted(text.trim());
        Self {
            at,
            form,
            text,
            total: None,
            width: None,
            height: None,
            sides: Vec::new(),
            view: None,
        }
    }

    pub(super) fn of_view(view: View, text: &str, at: Location) -> Self {
        Self { view: Some(view), ..Self::new(Form::Named, text, at) }
    }

    pub(super) fn header(text: &str, at: Location) -> Option<Self> {
        let mut parts = text.trim_matches([' ', '\t', ',', ';', '"', '`']).split(['x', 'X']);
        let mut number = || {
            let digits = parts.next()?.trim();
            digits.starts_with(|c: char| c.is_ascii_digit()).then(|| digits.parse().ok())?
        };
        let [width, height, total] = [Some(number()?), Some(number()?), Some(number()?)];
        let header = Self { width, height, total, ..Self::new(Form::Header, text, at) };
        parts.next().is_none().then_some(header)
    }

    pub(super) fn read(text: &str, at: Location) -> Option<Self> {
        let inner = text.trim_matches(['#', '*', ' ']).trim_end_matches('.');
        let is_written = |c: char| c.is_ascii_alphanumeric() || " \t_:=,;()\"*".contains(c);
        if text.len() > LONGEST || !inner.chars().all(is_written) {
            return None;
        }
        let all_words = words(inner);
        let mut words: Vec<&str> = all_words.iter().map(String::as_str).collect();
        words.retain(|word| !FILLERS.contains(word));
        Self::bare(text, &words, at).or_else(|| Self::named(text, &words, at))
    }

    /// A single letter before `=` is a variable, whose name tells nothing.
    fn bare(text: &str, words: &[&str], at: Location) -> Option<Self> {
        let is_numbers = |part: &str| {
            part.contains(|c: char| c.is_ascii_digit())
                && part.chars().all(|c| c.is_ascii_digit() || " \t,;\"".contains(c))
        };
        let is_bare = text.contains('=') || text.split('x').all(is_numbers);
        let is_letter = |word: &&&str| word.len() == 1 && number(word).is_none();
        let numbers = words.iter().filter(|word| !is_letter(word)).map(|word| number(word));
        let mut sides: Vec<u64> = numbers.collect::<Option<_>>().filter(|_| is_bare)?;
        let total = match sides.len() {
            1 | 3 => sides.pop(),
            2 => None,
            _ => return None,
        };
        Some(Self { total, sides, ..Self::new(Form::Bare, text, at) })
    }

    fn named(text: &str, mut words: &[&str], at: Location) -> Option<Self> {
        let mut statement = Self::new(Form::Named, text, at);
        let is_name = |word: &&str| word.len() > 1 && number(word).is_none();
        words.iter().find(|word| is_name(word))?;
        while let [first, second, rest @ ..] = words {
            words = match (*first, *second, rest) {
                ("total" | "n", next, _) | (next, "total", _) if MINES.contains(&next) => {
                    &words[1..]
                }
                ("size", _, ["x" | "by", ..]) => &words[1..],
                (_, "x" | "by", [other, rest @ ..]) => {
                    statement.sides.extend([number(first)?, number(other)?]);
                    rest
                }
                _ => {
                    let name = if is_name(first) { first } else { second };
                    statement.set(name, number(first).or(number(second))?)?;
                    rest
                }
            };
        }
        words.is_empty().then_some(statement)
    }

    /// `None` for a name that is not known, or that has a number already.
    fn set(&mut self, name: &str, value: u64) -> Option<()> {
        let field = match name {
            _ if MINES.contains(&name) => &mut self.total,
            "width" | "columns" | "cols" => &mut self.width,
            "height" | "rows" => &mut self.height,
            "size" => {
                self.sides.push(value);
                return Some(());
            }
            _ => return None,
        };
        field.replace(value).is_none().then_some(())
    }

    /// For a title that has a number beside a word for mines, or a size with mines as `9x9x10` is.
    pub(super) fn unclear(title: &str, at: Location) -> Option<Self> {
        let words = words(title);
        let is_count = |word: &String| number(word).is_some() && !is_year(word);
        let has_size = words.windows(3).any(|three| {
            three[0] == "x" && is_count(&three[1]) && (three[2] == "x" || is_count(&three[2]))
        });
        let is_about_mines =
            |word| MINES.contains(&word) || ["flags", "left", "remaining"].contains(&word);
        let is_unclear = has_size || words_near_numbers(&words).any(is_about_mines);
        is_unclear.then(|| Self::new(Form::Unclear, title, at))
    }

    /// Whether it gives a total that could hold for more grids than one.
    pub(super) fn names_total(&self) -> bool {
        self.form == Form::Named && self.total.is_some()
    }

    pub(super) fn has_two_sides(&self) -> bool {
        self.sides.len() == 2
    }

    pub(super) fn fits(&self, &Block { width, height, .. }: &Block) -> bool {
        let has_sides = match self.sides[..] {
            [one, other] => [(one, other), (other, one)].contains(&(width, height)),
            _ => self.sides.iter().all(|side| [width, height].contains(side)),
        };
        has_sides
            && self.width.is_none_or(|stated| stated == width)
            && self.height.is_none_or(|stated| stated == height)
            && (self.form != Form::Bare || self.total <= Some(width * height))
    }

    pub(super) fn misfit(&self, &Block { width, height, .. }: &Block) -> Error {
        let found = format!("{} of {}", counted(height, "row"), counted(width, "cell"));
        let problem = match self.form {
            Form::Header => format!(
                "the header {} is width x height x mines, but has {found} under it",
                self.text
            ),
            _ => format!(
                "{} is not a row, the size or the mines of this grid, which has {found}",
                self.text
            ),
        };
        let remedy = "correct one of them, and check whether the input was cut off";
        self.at.blame(Error::new(Code::BadShape, problem, remedy))
    }

    pub(super) fn without_a_grid(&self) -> Error {
        let problem = format!("found {}, and no grid", self.text);
        let remedy = "give rows of cells, such as ?01???, and check whether the input was cut off";
        self.at.blame(Error::new(Code::NoData, problem, remedy))
    }

    /// The error for a line of the view that is in the wrong place.
    pub(super) fn misplaced(&self, why: &str) -> Error {
        let remedy = "write it once, just above the rows that it is about";
        self.at.blame(Error::new(Code::Ambiguous, format!("{} {why}", self.text), remedy))
    }

    pub(super) fn refuse(&self, why: &str) -> Error {
        let remedy = phrase!["remove it, and give any mine total with ", Setting::Mines];
        self.at.blame(Error::new(Code::Ambiguous, format!("{} {why}", self.text), remedy))
    }
}

/// Checks `grid` against `statements`, and gives it their total. A total that the caller has
/// `given` settles any doubt.
pub(super) fn apply(statements: &[Statement], grid: &mut Block, given: Option<u64>) -> Result<()> {
    let states_size = |statement: &Statement| {
        !statement.sides.is_empty() || statement.width.or(statement.height).is_some()
    };
    let knows_size = statements.iter().any(states_size);
    let mut doubt = None;
    for statement in statements {
        if !statement.fits(grid) {
            return Err(statement.misfit(grid));
        }
        if let Some(view) = &statement.view
            && !grid.view.get_or_insert_default().add(view)
        {
            return Err(statement.misplaced("contradicts an earlier line"));
        }
        let lone_number = statement.total.filter(|_| statement.form == Form::Bare && !knows_size);
        if statement.form == Form::Unclear {
            doubt.get_or_insert(statement.refuse("may or may not give the mine total"));
        } else if lone_number == Some(grid.width) && grid.height == 1 {
            // It is the length, since no game has a mine in every cell.
        } else if lone_number.is_some_and(|number| [grid.width, grid.height].contains(&number)) {
            doubt.get_or_insert(statement.refuse("could be the size or the mine total"));
        } else if let Some(total) = statement.total {
            if grid.total.replace(total).is_some_and(|other| other != total) {
                return Err(statement.refuse("is a second mine total"));
            }
            let is_late =
                matches!(grid.cells, Cells::Counted(_)) && statement.at.line > grid.at.line;
            if is_late && given.is_none() {
                return Err(statement.refuse("comes too late for so long a row"));
            }
        }
    }
    doubt.filter(|_| grid.total.or(given).is_none()).map_or(Ok(()), Err)
}

/// A leading 0 makes it a row instead.
fn number(word: &str) -> Option<u64> {
    word.parse().ok().filter(|_| word == "0" || !word.starts_with('0'))
}
