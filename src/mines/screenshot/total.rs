//! The mine total of a whole board in a picture, as far as the picture shows it.

use std::ops::RangeInclusive;

use super::raw_reading::{RawReading, standard_total};
use super::text::Number;
use crate::budget::Budget;
use crate::message::english::counted;
use crate::message::{Code, Note, Result, phrase};
use crate::mines::model::{Position, Tile};
use crate::mines::solve::grid::count_if_possible;

/// A red counter stops here, however many mines are left.
const FULL_COUNTERS: [i64; 2] = [-99, 999];

/// `position` with what the picture shows of its total, and a note of where that came from.
pub(super) fn find(
    raw: &RawReading,
    position: Position,
    budget: &Budget,
) -> Result<(Position, Note)> {
    let mut possible = Vec::new();
    let (totals, source) = shown(raw).unzip();
    for total in totals.clone().into_iter().flatten() {
        let whole = position.clone().with_total(Some(total));
        if count_if_possible(&whole, Some(Default::default()), &mut budget.meter())?.is_some() {
            possible.push(total);
        }
    }
    if let ([total], Some(source)) = (&possible[..], source) {
        let remark = format!("took {} in all, from {source}", counted(*total, "mine"));
        return Ok((position.with_total(Some(*total)), Note::new(Code::Assumed, remark)));
    }
    // A position's range has room only for the flags of its unsure cells, and not for any under paint.
    let cells = &raw.cells;
    let has_paint = cells.grid.indices().any(|it| cells.may_hide_flag[it] && !cells.is_unsure[it]);
    let (position, finding) = match totals.filter(|_| !possible.is_empty() && !has_paint) {
        Some(totals) => {
            let least = *totals.start();
            let most = least + position.unsure().len() as u64;
            let finding =
                format!("the total is from {least} to {most}, as an unsure cell may be a flag");
            (position.with_totals(least, most)?, finding)
        }
        None => (position.with_unknown_total(), "found no mine total in the picture".into()),
    };
    let remark = phrase![finding, "; for odds, ", position.odds_remedy()];
    Ok((position, Note::warning(Code::TotalNeeded, remark)))
}

/// The totals that the picture allows, and what shows them.
fn shown(raw: &RawReading) -> Option<(RangeInclusive<u64>, &'static str)> {
    let cells = &raw.cells;
    let is_flag = |&index: &usize| cells.tiles[index] == Tile::Flag && !cells.is_unsure[index];
    let sure = cells.grid.indices().filter(is_flag).count() as u64;
    let hidden = cells.may_hide_flag.iter().filter(|&&may| may).count() as u64;
    let with_flags = |left: i64| {
        let least = sure.checked_add_signed(left)?;
        Some((least..=least + hidden, "the counter and the flags"))
    };
    if let Some(left) = raw.counter {
        return with_flags(left).filter(|_| !FULL_COUNTERS.contains(&left));
    }
    // Ordinary digits could be a timer or anything else, so they count only where they agree with
    // the board.
    let usual = standard_total(cells.grid.size());
    let agreeing = |number: &Number| match *number {
        Number::Ratio(part, total) => {
            let is_flags = |count: u64| (sure..=sure + hidden).contains(&count);
            (part <= total && (is_flags(part) || is_flags(total - part)))
                .then_some((total..=total, "the counter"))
        }
        Number::Plain(left) => with_flags(left as i64)
            .filter(|(totals, _)| usual.is_some_and(|it| totals.contains(&it))),
    };
    let mut readings = raw.numbers.iter().filter_map(agreeing);
    readings.next().filter(|first| readings.all(|other| other.0 == first.0))
}
