//! The one reader of grids, for positions and layouts alike, in one pass over a stream.
//!
//! [`scan`] sorts the lines into rows, headers and statements, with [`row`] and [`literal`] reading
//! the cells and [`symbols`] giving them meaning. [`assemble`] then groups these into grids.

mod assemble;
mod block;
mod encoded;
mod header;
mod items;
mod line_of_rows;
mod line_start;
mod literal;
mod row;
mod scan;
mod statement;
mod symbols;

use std::io::Read;

pub(super) use self::assemble::Entry;
pub(super) use self::block::{Block, Cells};
pub(super) use self::encoded::{Encoded, Encoding};
pub(super) use self::symbols::{Purpose, Sign, Usage};
use super::options::ReadOptions;
use crate::message::{Parsed, Result};

/// Every grid in `input`, and every line in another program's encoding. There is at least one.
pub(super) fn read(
    input: &mut dyn Read,
    options: &ReadOptions,
    purpose: Purpose,
) -> Result<Parsed<Vec<Entry>>> {
    let Parsed { value: items, mut notes } = scan::scan(input, options, purpose)?;
    let entries = assemble::assemble(items, options, purpose, &mut notes)?;
    Ok(Parsed::with_notes(entries, notes))
}
