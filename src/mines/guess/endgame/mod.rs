//! The best play, by trying every strategy on a list of all the layouts.
//!
//! A strategy's worth is the number of layouts that it wins. Opening a cell splits the layouts by
//! the number that it shows. A cell that can show only one number is *dead*: it tells nothing, so
//! it can always wait until last. A safe cell that is not dead is opened at once, as it costs nothing.
//!
//! With too many layouts for that, a narrow search still *plays out* a few first moves: it tries
//! only the safest one or two cells at each later move. Its chances are lower bounds on the best
//! play's.
//!
//! This file lists the layouts, [`table`] holds what each cell shows in each, and [`search`] tries
//! the moves.

mod search;
mod table;

use self::search::EndgameSearch;
pub(super) use self::search::SearchLimits;
use self::table::Table;
use super::situation::Situation;
use crate::budget::Meter;
use crate::message::Result;

const MOST_CELLS: usize = 128;
const STEPS_PER_LAYOUT: usize = 60;

/// A first move, and the share of the layouts that are won from it.
pub(super) struct SearchedGuess {
    pub(super) cell: usize,
    pub(super) win_chance: f64,
}

impl SearchLimits {
    /// Limits under which every strategy is tried, so that each chance is that of the best play.
    pub(super) fn in_full(steps: usize) -> Self {
        Self { breadth: usize::MAX, steps }
    }
}

pub(super) fn is_within(situation: &Situation, most_layouts: f64) -> bool {
    situation.knowledge.unknown_cells() <= MOST_CELLS
        && situation.analysis.chances.log10 <= libm::log10(most_layouts)
}

/// The best `wanted` guesses in order, of those `among` or else of all. There are fewer, or none, if
/// the steps run out.
pub(super) fn best_guesses(
    situation: &Situation,
    among: Option<&[usize]>,
    wanted: usize,
    limits: SearchLimits,
    meter: &mut Meter,
) -> Result<Vec<SearchedGuess>> {
    let cells: Vec<usize> = situation.unknown_cells().collect();
    let expected = libm::exp10(situation.analysis.chances.log10) as usize;
    meter.check_memory(EndgameSearch::bytes(cells.len(), expected) as u64)?;
    let layouts = situation.analysis.layouts(situation.knowledge, &cells, meter)?;
    meter.spend(STEPS_PER_LAYOUT * layouts.len())?;
    let mut search =
        EndgameSearch::new(Table::new(&cells, &layouts, situation.knowledge), limits, meter);

    let place = |&cell: &usize| cells.partition_point(|&other| other < cell);
    let first_moves =
        among.map_or_else(|| search.first_moves(), |among| among.iter().map(place).collect());
    let guess = |(place, wins): (usize, u32)| SearchedGuess {
        cell: cells[place],
        win_chance: f64::from(wins) / layouts.len() as f64,
    };
    Ok(search.rank(&first_moves, wanted)?.into_iter().map(guess).collect())
}
