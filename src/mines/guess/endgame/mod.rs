//! The best play, by trying every strategy on a list of all the layouts.
//!
//! A strategy's worth is the number of layouts that it wins. Opening a cell splits the layouts by
//! the number that it shows. A cell that can show only one number is *dead*: it tells nothing, so
//! it can always wait until last. A safe cell that is not dead is opened at once, as it costs nothing.

mod search;

use self::search::{MINE, Search};
use crate::budget::Meter;
use crate::message::Result;
use crate::mines::logic::Knowledge;
use crate::mines::solve::grid::Analysis;

pub(super) const MOST_CELLS: usize = 128;

/// A first move, and the share of the layouts that the best play from it wins.
pub(super) struct SearchedGuess {
    pub(super) cell: usize,
    pub(super) win_chance: f64,
}

/// The best `wanted` guesses in order, or `None` if the search takes over `steps`.
pub(super) fn best_guesses(
    knowledge: &Knowledge,
    analysis: &Analysis,
    wanted: usize,
    steps: usize,
    meter: &mut Meter,
) -> Result<Option<Vec<SearchedGuess>>> {
    let (cells, search) = start(knowledge, analysis, steps, meter)?;
    let layouts = search.layout_count() as f64;
    let mut guesses = Vec::new();
    for (bit, wins) in search.best_cells(wanted)? {
        guesses.push(SearchedGuess { cell: cells[bit], win_chance: f64::from(wins) / layouts });
    }
    Ok(if guesses.is_empty() { None } else { Some(guesses) })
}

/// The share of the layouts that the best play from `cell` wins, or `None` if it takes over `steps`.
pub(super) fn win_chance(
    knowledge: &Knowledge,
    analysis: &Analysis,
    cell: usize,
    steps: usize,
    meter: &mut Meter,
) -> Result<Option<f64>> {
    let (cells, search) = start(knowledge, analysis, steps, meter)?;
    let layouts = search.layout_count() as f64;
    let wins = search.wins_from(cells.partition_point(|&other| other < cell))?;
    Ok(wins.map(|wins| f64::from(wins) / layouts))
}

/// The unknown cells, and a search that knows each by its place among them.
fn start<'a, 'b>(
    knowledge: &Knowledge,
    analysis: &Analysis,
    steps: usize,
    meter: &'a mut Meter<'b>,
) -> Result<(Vec<usize>, Search<'a, 'b>)> {
    let cells: Vec<usize> =
        (0..knowledge.length()).filter(|&cell| knowledge.state(cell).is_unknown()).collect();
    let layouts = analysis.layouts(knowledge, &cells, meter)?;
    let shown = (0..cells.len()).map(|bit| shown_at(bit, &cells, &layouts, knowledge)).collect();
    Ok((cells, Search::new(shown, layouts.len(), steps, meter)))
}

/// What `cells[bit]` shows in each of `layouts`, which are masks over `cells`. Known mines are
/// left out of the number, as they add the same to it in every layout.
fn shown_at(bit: usize, cells: &[usize], layouts: &[u128], knowledge: &Knowledge) -> Vec<u8> {
    let cell = cells[bit];
    let mut around = 0u128;
    for neighbour in knowledge.neighbours(cell, knowledge.unknown_neighbours(cell)) {
        around |= 1 << cells.partition_point(|&other| other < neighbour);
    }
    let shown = |mines: &u128| {
        if mines >> bit & 1 == 1 { MINE } else { (mines & around).count_ones() as u8 }
    };
    layouts.iter().map(shown).collect()
}
