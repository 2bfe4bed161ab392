//! How often a game rolls from each square, and lands on it.

use crate::budget::Meter;
use crate::message::Result;
use crate::snakes::chain::MarkovChain;
use crate::snakes::model::{Game, Jump};

/// Expectations over a whole game, by square. A count is infinite where a trapped token adds to it.
pub(crate) struct Traffic {
    pub(crate) rolls: Vec<f64>,
    /// This includes passing through along chained jumps.
    pub(crate) landings: Vec<f64>,
    pub(super) turns_left: Vec<f64>,
}

impl Traffic {
    pub(crate) fn new(chain: &MarkovChain, meter: &mut Meter) -> Result<Self> {
        let expectations = chain.expectations(meter)?;
        let mut rolls = vec![0.0; chain.ends.len()];
        let mut landings = rolls.clone();
        let live = chain.live.iter().map(|square| (square, expectations.visits[square as usize]));
        let trapped = chain.traps.iter().map(|&trap| (trap, f64::INFINITY));
        for (square, visits) in live.chain(trapped) {
            rolls[square as usize] += visits;
            chain.for_each_throw(square, meter, |turn, played, chance| {
                if turn.rolls > 0 {
                    rolls[turn.square as usize] += visits * chance;
                }
                if let Some(step) = played {
                    landings[step.land as usize] += visits * chance;
                }
            })?;
        }
        if chain.game.rules().chain {
            pass_along_chains(chain.game, &mut landings);
        }
        Ok(Self { rolls, landings, turns_left: expectations.turns_left })
    }
}

fn pass_along_chains(game: &Game, landings: &mut [f64]) {
    let direct = landings.to_vec();
    for Jump { from, to: mut passed } in game.board().jumps() {
        while let Some(onward) = game.board().jump_from(passed) {
            landings[passed as usize] += direct[from as usize];
            passed = onward;
        }
    }
}
