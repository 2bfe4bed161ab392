//! The one reader of grids, for positions and layouts alike, in one pass over a stream.
//!
//! [`scan`] sorts the lines into [`items`]. Rows come from a [`line_of_rows`], a [`literal`] or a
//! [`table`], less any [`numbering`]. Each is read by [`row`] in the codes that [`symbols`] gives,
//! and they make a [`block`]. Other lines are a [`statement`], which may be of the [`view`], or are
//! [`encoded`] in another program's format.
//!
//! Three things can then be read in more than one way, and each is settled by the same rule: a
//! reading is taken only if it is the only one that the input and its clues allow. [`roles`] tells
//! whether a line of numbers or dashes is a row, [`assemble`] whether a gap starts another grid, and
//! [`meanings`] what an unusual symbol stands for.

mod assemble;
mod block;
mod encoded;
mod items;
mod line_of_rows;
mod literal;
mod meanings;
mod numbering;
mod roles;
mod row;
mod scan;
mod statement;
mod symbols;
mod table;
mod view;

use std::io::Read;

pub(super) use self::assemble::Entry;
pub(super) use self::block::{Block, Cells};
pub(super) use self::encoded::{Encoded, Encoding};
pub(super) use self::symbols::Purpose;
use self::symbols::Symbols;
use super::options::ReadOptions;
use crate::message::{Parsed, Result};

/// Every grid in `input`, and every line in another program's encoding. There is at least one.
pub(super) fn read(
    input: &mut dyn Read,
    options: &ReadOptions,
    purpose: Purpose,
) -> Result<Parsed<Vec<Entry>>> {
    let symbols = Symbols::new(options, purpose);
    let Parsed { value: examples, notes } = scan::scan(input, symbols.clone())?;
    let mut entries = Vec::new();
    for items in examples {
        entries.extend(assemble::assemble(roles::settle(items, &symbols)?, &symbols)?);
    }
    Ok(Parsed { value: entries, notes })
}
