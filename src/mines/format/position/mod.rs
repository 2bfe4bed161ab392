//! Reading positions, in one pass over a stream.
//!
//! [`lines`] sorts the input into headers and blocks of rows, with [`row`] reading the cells and
//! [`legend`] giving them meaning; [`assemble`] then groups these into positions.

mod assemble;
mod legend;
mod lines;
mod literal;
mod outline;
mod row;

use std::io::Read;
use std::str::FromStr;

pub use self::legend::Legend;
use crate::budget::Budget;
use crate::message::{Error, Parsed, Result};
use crate::mines::model::{Position, too_many_cells};
use crate::mines::solve::Count;
use crate::mines::solve::row::{Kernel, RowSummary};
use crate::mines::solve::{Countable, Kept};
use crate::number::Modulus;

/// What the caller knows better than the input does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The number of mines in each position, in place of a header's.
    pub total: Option<u64>,
    /// Whether each line is a field of its own, rather than a row of a grid.
    pub lines: bool,
    /// Whether a flag is a known mine, rather than a player's claim.
    pub trust_flags: bool,
    /// Symbols with other meanings than the usual ones.
    pub legend: Legend,
}

/// Whether the cells of a single row are wanted, or only its count.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Keep,
    Count,
}

/// Reads every position in `input`, in any form and common encoding. There is at least one.
///
/// ```
/// use boardmath::mines::{ReadOptions, read};
///
/// let parsed = read("3x2x2\n1HH\nHHH\n\n2x1x1\nH1\n".as_bytes(), &ReadOptions::default())?;
/// assert_eq!(parsed.value.len(), 2);
/// assert_eq!(parsed.value[0].total(), Some(2));
/// # Ok::<(), boardmath::Error>(())
/// ```
pub fn read(input: impl Read, options: &ReadOptions) -> Result<Parsed<Vec<Position>>> {
    let Parsed { value, notes } = read_for(Purpose::Keep, input, options)?;
    let whole = |Countable(kept)| match kept {
        Kept::Whole(position) => Ok(position),
        Kept::Summary { .. } => Err(too_many_cells()),
    };
    Ok(Parsed { value: value.into_iter().map(whole).collect::<Result<_>>()?, notes })
}

/// Reads as [`read`] does, but for counting only. A single row may then be of any length: it is
/// counted as it streams past, in under 16 MiB.
///
/// ```
/// use std::io::Read;
///
/// use boardmath::{Budget, Modulus, mines};
///
/// let endless = std::io::repeat(b'?');
/// let fields = mines::scan(endless.take(1_000_000), &mines::ReadOptions::default())?.value;
/// let count = fields[0].count(Some(Modulus::default()), &Budget::default())?;
/// assert_eq!(count.to_string(), "235042059");
/// # Ok::<(), boardmath::Error>(())
/// ```
pub fn scan(input: impl Read, options: &ReadOptions) -> Result<Parsed<Vec<Countable>>> {
    read_for(Purpose::Count, input, options)
}

/// Counts the layouts of one field over `*?012` that is already in memory, without copying it:
/// modulo `modulus` or, for `None`, in full. Any other form of one position is read as by [`scan`].
pub fn count_field(field: &[u8], modulus: Option<Modulus>) -> Result<Count> {
    let cells = field.trim_ascii();
    if !cells.is_empty() && Kernel::best().plain_prefix(cells) == cells.len() {
        return RowSummary::of(cells, false).count(None, modulus);
    }
    scan(field, &ReadOptions::default())?.only("positions")?.count(modulus, &Budget::default())
}

fn read_for(
    purpose: Purpose,
    mut input: impl Read,
    options: &ReadOptions,
) -> Result<Parsed<Vec<Countable>>> {
    let Parsed { value: items, mut notes } = lines::read(&mut input, options, purpose)?;
    Ok(Parsed { value: assemble::positions(items, options, &mut notes)?, notes })
}

impl FromStr for Position {
    type Err = Error;

    /// Reads exactly one position as [`read`] does, and drops the notes.
    fn from_str(text: &str) -> Result<Self> {
        read(text.as_bytes(), &ReadOptions::default())?.only("positions")
    }
}
