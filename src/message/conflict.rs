//! Why a Minesweeper position has no layout.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Serialize, Serializer};

use super::cell::Cell;
use super::english::{alternatives, counted, listed};

/// The reason that no layout fits a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "ConflictJson"))]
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

/// The keys that a conflict has in JSON, alone or in an error.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct ConflictKeys {
    /// The clues that cannot all hold.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cells: Vec<Cell>,
    /// The runs of mine totals that would work, if the clues can hold and it is quick to tell.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    totals: Vec<Totals>,
    /// Where that is not quick and the total is too low, a number that no layout has fewer than.
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<u64>,
    /// Where that is not quick and the total is too high, a number that no layout has more than.
    #[serde(skip_serializing_if = "Option::is_none")]
    at_most: Option<u64>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Totals {
    from: u64,
    to: u64,
}

impl From<&Conflict> for ConflictKeys {
    fn from(conflict: &Conflict) -> Self {
        let mut keys = Self::default();
        match conflict {
            Conflict::FirstClue(cell) => keys.cells.push(*cell),
            Conflict::Clues(cells) => keys.cells.clone_from(cells),
            Conflict::Total { possible, .. } => {
                let runs = possible.iter().map(|run| Totals { from: *run.start(), to: *run.end() });
                keys.totals = runs.collect();
            }
            Conflict::TooFewMines { at_least, .. } => keys.at_least = Some(*at_least),
            Conflict::TooManyMines { at_most, .. } => keys.at_most = Some(*at_most),
        }
        keys
    }
}

/// The reason that no layout fits a position.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct ConflictJson {
    /// The reason in words, whose cells count from 1.
    message: String,
    #[serde(flatten)]
    keys: ConflictKeys,
}

impl Serialize for Conflict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        ConflictJson { message: self.to_string(), keys: self.into() }.serialize(serializer)
    }
}
