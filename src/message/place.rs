//! Where in a text something was found.

use std::fmt;

use super::english::printable;

/// A place in a text input, as an editor shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    line: u64,
    column: u64,
    before: String,
    after: String,
}

impl Place {
    /// How many characters of the line are kept on each side of the place.
    pub(crate) const CONTEXT: usize = 30;

    /// `before` and `after` are the text on each side; only the nearest of the line is kept.
    pub(crate) fn new(line: u64, column: u64, before: &str, after: &str) -> Self {
        fn near(side: impl Iterator<Item = char>) -> Vec<char> {
            let in_line = side.take_while(|c| !matches!(c, '\n' | '\r'));
            in_line.take(Place::CONTEXT).map(printable).collect()
        }
        let before = near(before.chars().rev()).into_iter().rev().collect();
        Self { line, column, before, after: near(after.chars()).into_iter().collect() }
    }

    /// The line, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The column, in characters, from 1.
    pub fn column(&self) -> u64 {
        self.column
    }

    /// A little of the line before the place, and a little from the place on. Control characters
    /// are replaced, so both are safe to print. Both are empty where the text was not kept.
    pub fn excerpt(&self) -> (&str, &str) {
        (&self.before, &self.after)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}
