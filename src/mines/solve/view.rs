//! The odds of a position that does not show all of its game, or that has a density.

use super::grid;
use super::odds_classes::OddsClasses;
use super::row::PinnedRow;
use crate::budget::Meter;
use crate::message::{Code, Result};
use crate::mines::model::{MineCount, Padded, Position};

/// Each cell's class, and log10 of the number of layouts, for a whole board with a total or none.
pub(super) fn whole_odds(
    position: &Position,
    is_exact: bool,
    meter: &mut Meter,
) -> Result<(OddsClasses, f64)> {
    match position.height() {
        1 => Ok(PinnedRow::new(position)?.odds(is_exact)),
        _ => grid::odds(position, is_exact, meter),
    }
}

/// Each cell's class. Without a density, only the chances 0 and 1 mean anything.
pub(super) fn odds(position: &Position, is_exact: bool, meter: &mut Meter) -> Result<OddsClasses> {
    position.check_total()?;
    let padded = Padded::new(position);
    let classes = padded.restated(match position.mine_count() {
        MineCount::Density(density) => {
            grid::odds_at_density(&padded.position, density, is_exact, meter)
        }
        MineCount::AtLeast(_) => certain_under_each_total(position, &padded.position, meter),
        _ => whole_odds(&padded.position, false, meter).map(|(classes, _)| classes),
    })?;
    let index = |cell| padded.position.index(padded.placed(cell)).expect("padding keeps each cell");
    Ok(classes.of_cells(position.cells().map(index)))
}

/// The cells on which all of the position's possible totals agree, leaving out those with no layout.
fn certain_under_each_total(
    position: &Position,
    whole: &Position,
    meter: &mut Meter,
) -> Result<OddsClasses> {
    let mut agreed: Option<OddsClasses> = None;
    let mut misfit = None;
    for total in position.totals().into_iter().flatten() {
        match whole_odds(&whole.clone().with_total(Some(total)), false, meter) {
            Ok((classes, _)) => {
                agreed = Some(agreed.as_ref().unwrap_or(&classes).certain_in_both(&classes));
            }
            Err(error) if error.is(Code::TotalConflict) => misfit = Some(error),
            Err(error) => return Err(error),
        }
    }
    agreed.ok_or_else(|| misfit.expect("some total was tried"))
}
