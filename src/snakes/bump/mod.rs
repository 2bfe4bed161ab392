//! A race in which a token sends any other that it stops on to the start.
//!
//! Tokens then depend on each other, so the state is every token's place. The chance that the race
//! ends on exactly the next move, the one after, and so on, is worked out for all states at once.
//! [`turn_sums`] writes one player's turn as sums, [`table`] applies those to all the states, and
//! [`cost`] refuses a race that would be too large.
//!
//! Late in a race, the chances fall by nearly the same ratio each move. The greatest ratio of any
//! state bounds all later ones (Collatz and Wielandt), and so bounds each later chance from above.
//! Once those bounds add up to the chance that is left, the rest is known without playing it.

mod cost;
mod table;
mod turn_sums;

use self::cost::Cost;
use self::table::Table;
use self::turn_sums::TurnSums;
use crate::budget::Meter;
use crate::message::Result;
use crate::snakes::chain::Moments;
use crate::snakes::model::Game;

/// The most that all the chances together may be out by.
const ERROR: f64 = 5e-13;
/// Up to this size, a race's cost is found from the places that its tokens really come to.
const EXPLORED_SQUARES: u32 = 10_000;
/// The ratios are looked at once in so many moves.
const MOVES_A_CHECK: usize = 8;

pub(super) struct BumpRace {
    /// The chance that each move wins the race, from move 1. A lost turn is a move.
    pub(super) wins: Vec<f64>,
    pub(super) always_ends: bool,
}

impl BumpRace {
    /// Refuses a board that is too large for the race, before any work is spent on one token.
    pub(super) fn check_size(game: &Game, players: usize, work: u64, meter: &Meter) -> Result<()> {
        if game.board().squares() <= EXPLORED_SQUARES {
            return Ok(());
        }
        Cost::of_bare_board(game, players, work).check(meter)
    }

    /// The race of tokens that stand `at` these squares, in order of play. `moments` are one
    /// token's. Fails at once if it is too large for the `work` allowed or for the memory.
    pub(super) fn new(
        game: &Game,
        moments: &Moments,
        at: &[u32],
        work: u64,
        meter: &mut Meter,
    ) -> Result<Self> {
        let sums = TurnSums::new(game, at, meter)?;
        let cost = Cost::new(game, &sums, moments, at.len(), work);
        cost.check(meter)?;
        Play { table: Table::new(&sums, at), cost }.finish(meter)
    }
}

struct Play<'a> {
    table: Table<'a>,
    cost: Cost,
}

impl Play<'_> {
    fn finish(mut self, meter: &mut Meter) -> Result<BumpRace> {
        let live = self.live_states(meter)?;
        let always_ends = !self.may_stall(&live, meter)?;
        // Where the race may stall, the chance that is left to end is not known.
        let last_move = if always_ends { usize::MAX } else { self.moves_until_over(live, meter)? };
        let forecast = self.cost.passes() as usize;
        let mut chances = vec![0.0; self.table.states()];
        let mut earlier = vec![0.0; self.table.states()];
        let mut wins = Vec::new();
        let mut left = 1.0;
        while wins.len() < last_move && left > ERROR {
            meter.set_progress("the race", wins.len(), forecast.max(wins.len()));
            self.cost.check_overrun(wins.len())?;
            std::mem::swap(&mut chances, &mut earlier);
            self.table.step_back(&earlier, wins.is_empty(), &mut chances, meter)?;
            let latest = chances[self.table.first_state()];
            let held = 2 * size_of_val(&chances[..]) + size_of_val(&wins[..]);
            meter.grow(&mut wins, 1, held)?;
            wins.push(latest);
            left -= latest;
            if always_ends && wins.len().is_multiple_of(MOVES_A_CHECK) {
                // The ratio at which the later chances would add up to a little more than is left.
                let most = left + ERROR;
                if let Some(ratio) = greatest_ratio(&earlier, &chances, most / (most + latest)) {
                    extend(&mut wins, ratio, meter)?;
                    break;
                }
            }
        }
        Ok(BumpRace { wins, always_ends })
    }

    /// For each state, whether the race can still end from it.
    fn live_states(&mut self, meter: &mut Meter) -> Result<Vec<bool>> {
        self.able_to_reach(vec![0.0; self.table.states()], true, meter)
    }

    /// Whether the race can come to a state that is not `live`.
    fn may_stall(&mut self, live: &[bool], meter: &mut Meter) -> Result<bool> {
        if !live.contains(&false) {
            return Ok(false);
        }
        let dead = live.iter().map(|&is_live| f64::from(!is_live)).collect();
        Ok(self.able_to_reach(dead, false, meter)?[self.table.first_state()])
    }

    /// The states that can lead to one that is 1 in `marks`, or, with `or_win`, to a win.
    fn able_to_reach(
        &mut self,
        mut marks: Vec<f64>,
        or_win: bool,
        meter: &mut Meter,
    ) -> Result<Vec<bool>> {
        let mut before = vec![0.0; marks.len()];
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            self.table.step_back(&marks, or_win, &mut before, meter)?;
            for (mark, &chance) in marks.iter_mut().zip(&before) {
                has_grown |= chance > 0.0 && *mark == 0.0;
                *mark = mark.max(f64::from(chance > 0.0));
            }
        }
        Ok(marks.iter().map(|&mark| mark > 0.0).collect())
    }

    /// The moves after which the race is all but sure to have left the `live` states.
    fn moves_until_over(&mut self, live: Vec<bool>, meter: &mut Meter) -> Result<usize> {
        let mut goes_on: Vec<f64> = live.into_iter().map(f64::from).collect();
        let mut earlier = goes_on.clone();
        let mut moves = 0;
        while goes_on[self.table.first_state()] > ERROR {
            moves += 1;
            self.cost.check_overrun(moves)?;
            std::mem::swap(&mut goes_on, &mut earlier);
            self.table.step_back(&earlier, false, &mut goes_on, meter)?;
        }
        Ok(moves)
    }
}

/// The greatest ratio of a `later` chance to the `earlier`, if it is under `limit`.
fn greatest_ratio(earlier: &[f64], later: &[f64], limit: f64) -> Option<f64> {
    let mut greatest = 0.0;
    for (&earlier, &later) in earlier.iter().zip(later) {
        if later > greatest * earlier {
            greatest = later / earlier;
            if greatest >= limit {
                return None;
            }
        }
    }
    Some(greatest)
}

/// Adds chances that fall by `ratio`, until the rest of them do not matter.
fn extend(wins: &mut Vec<f64>, ratio: f64, meter: &mut Meter) -> Result<()> {
    let mut next = ratio * wins[wins.len() - 1];
    while next > 0.1 * ERROR * (1.0 - ratio) {
        meter.spend(5)?;
        meter.grow(wins, 1, size_of_val(&wins[..]))?;
        wins.push(next);
        next *= ratio;
    }
    Ok(())
}
