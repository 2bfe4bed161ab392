//! Why a position has no layout.

use std::fmt;
use std::ops::RangeInclusive;

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::cell::Cell;
use crate::phrase::{alternatives, counted, listed};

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
}

impl Conflict {
    /// Writes the cells or totals at fault into a JSON object.
    pub(crate) fn serialize_data<M: SerializeMap>(&self, map: &mut M) -> Result<(), M::Error> {
        #[derive(serde::Serialize)]
        struct Run {
            from: u64,
            to: u64,
        }
        match self {
            Self::FirstClue(cell) => map.serialize_entry("cells", &[cell]),
            Self::Clues(cells) => map.serialize_entry("cells", cells),
            Self::Total { possible, .. } => {
                let runs: Vec<Run> =
                    possible.iter().map(|run| Run { from: *run.start(), to: *run.end() }).collect();
                map.serialize_entry("totals", &runs)
            }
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
        }
    }
}

impl Serialize for Conflict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("message", &format_args!("{self}"))?;
        self.serialize_data(&mut map)?;
        map.end()
    }
}
