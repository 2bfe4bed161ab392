//! The mine total of a board in a picture.

use super::raw_reading::{RawReading, standard_total};
use crate::budget::Budget;
use crate::message::english::counted;
use crate::message::{Code, Note, Result, Setting, phrase};
use crate::mines::model::{Position, Tile};

/// The total, if one fits `position`, and a note of where it came from.
pub(super) fn find(
    raw: &RawReading,
    position: &Position,
    budget: &Budget,
) -> Result<(Option<u64>, Note)> {
    let flags = raw.cells.tiles.iter().filter(|&&tile| tile == Tile::Flag).count();
    let by_counter = raw.counter.and_then(|left| u64::try_from(left + flags as i64).ok());
    let by_size = standard_total(raw.cells.grid.size());
    let fits = |total: u64| has_layout(&position.clone().with_total(Some(total)), budget);

    if let Some(total) = by_counter
        && fits(total)?
    {
        let remark = format!("took {} in all, from the counter and the flags", mines(total));
        return Ok((Some(total), Note::new(Code::Assumed, remark)));
    }
    if let Some(total) = by_size
        && fits(total)?
    {
        let remark = format!("took {} in all, as is usual for this size; ", mines(total));
        let remark = phrase![remark, "give another total with ", Setting::Mines];
        return Ok((Some(total), Note::new(Code::Assumed, remark)));
    }
    let remark = phrase!["found no mine total in the picture; give it with ", Setting::Mines];
    Ok((None, Note::warning(Code::TotalNeeded, remark)))
}

fn has_layout(position: &Position, budget: &Budget) -> Result<bool> {
    Ok(position.count(Some(Default::default()), budget)?.conflict().is_none())
}

fn mines(total: u64) -> String {
    counted(total, "mine")
}
