//! Why a position has no layout.

use std::fmt;
use std::ops::RangeInclusive;

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Value, json};

use super::cell::Cell;
use crate::message::english::{alternatives, counted, listed};
use crate::message::{Code, Error, Evidence, Setting, phrase};

/// The reason that no layout fits a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Conflict {
    /// Reading a row from the left, the first clue that cannot hold with those before it.
    FirstClue(Cell),
    /// Clues that cannot all hold, though they can if any one is left out.
    Clues(Vec<Cell>),
    /// The clues can hold, but not with this many mines.
    Total {
        /// The position's total.
        given: u64,
        /// Every total that would work, in ascending runs.
        possible: Vec<RangeInclusive<u64>>,
    },
    /// The total is below a bound that the clues set. The position is too large to list the
    /// totals that work, and the bound itself may not be one of them.
    TooFewMines {
        /// The position's total.
        given: u64,
        /// No layout has fewer.
        at_least: u64,
    },
    /// The total is above a bound that the clues set, in a position too large to list the totals
    /// that work.
    TooManyMines {
        /// The position's total.
        given: u64,
        /// No layout has more.
        at_most: u64,
    },
}

impl Conflict {
    pub(crate) fn into_error(self) -> Error {
        let problem = format!("the position is impossible: {self}");
        let error = match self {
            Self::Total { .. } | Self::TooFewMines { .. } | Self::TooManyMines { .. } => {
                let remedy = phrase!["check the total, or give another with ", Setting::Mines];
                Error::new(Code::TotalConflict, problem, remedy)
            }
            _ => Error::new(Code::CluesConflict, problem, "check the position there"),
        };
        error.with_evidence(self)
    }
}

impl Error {
    /// The clues or totals at fault, for an impossible position.
    pub fn conflict(&self) -> Option<&Conflict> {
        self.evidence()
    }
}

impl Evidence for Conflict {
    fn json_entry(&self) -> (&'static str, Value) {
        match self {
            Self::FirstClue(cell) => ("cells", json!([cell])),
            Self::Clues(cells) => ("cells", json!(cells)),
            Self::Total { possible, .. } => {
                let runs = possible.iter().map(|run| json!({"from": run.start(), "to": run.end()}));
                ("totals", runs.collect())
            }
            Self::TooFewMines { at_least, .. } => ("at_least", json!(at_least)),
            Self::TooManyMines { at_most, .. } => ("at_most", json!(at_most)),
        }
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::FirstClue(cell) => write!(
                f,
                "the field first contradicts itself at the clue in column {}",
                cell.column.saturating_add(1)
            ),
            Self::Clues(cells) if cells.len() == 1 => {
                write!(f, "the clue at {} cannot hold", cells[0])
            }
            Self::Clues(cells) => write!(f, "the clues at {} cannot all hold", listed(cells)),
            Self::Total { given, possible } => {
                let run = |run: &RangeInclusive<u64>| match run.clone().into_inner() {
                    (from, to) if from == to => from.to_string(),
                    (from, to) => format!("{from} to {to}"),
                };
                let totals = alternatives(&possible.iter().map(run).collect::<Vec<_>>());
                write!(
                    f,
                    "no layout has {}, but a total of {totals} would work",
                    counted(*given, "mine")
                )
            }
            Self::TooFewMines { given, at_least } => {
                let mines = counted(*given, "mine");
                write!(f, "no layout has {mines}, as the position needs at least {at_least}")
            }
            Self::TooManyMines { given, at_most } => {
                let mines = counted(*given, "mine");
                write!(f, "no layout has {mines}, as the position has room for at most {at_most}")
            }
        }
    }
}

impl Serialize for Conflict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("message", &format_args!("{self}"))?;
        let (key, value) = self.json_entry();
        map.serialize_entry(key, &value)?;
        map.end()
    }
}
