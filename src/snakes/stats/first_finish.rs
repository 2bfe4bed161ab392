//! The first of several tokens to finish, from the distribution of one. Tokens do not interact.

use super::distribution::Distribution;
use crate::budget::Meter;
use crate::message::Result;

/// The outcome of a race. Its means count only the rounds that the distribution lists.
pub(crate) struct FirstFinish {
    /// Each seat's chance of finishing first.
    pub(super) seat_odds: Vec<f64>,
    /// The expected turns of all players together until one finishes.
    pub(crate) mean_moves: f64,
    /// The expected round in which the first player finishes.
    pub(super) mean_rounds: f64,
    /// The chance that the race is won in each round, from round 0.
    pub(super) chances: Vec<f64>,
}

impl FirstFinish {
    /// `turns` and `finish_probability` are those of one token.
    pub(crate) fn new(
        turns: &Distribution,
        players: u32,
        finish_probability: f64,
        meter: &mut Meter,
    ) -> Result<Self> {
        meter.check_memory(2 * size_of_val(&turns.chances[..]) as u64)?;
        let mut first = Self {
            seat_odds: vec![0.0; players as usize],
            mean_moves: 0.0,
            mean_rounds: 0.0,
            chances: vec![0.0; turns.chances.len()],
        };
        // From the last round back, so that the small chances of lasting are sums, not differences.
        let mut survives = (1.0 - finish_probability) + turns.tail;
        for (round, &ends) in turns.chances.iter().enumerate().rev() {
            meter.spend(20 * players as usize)?;
            let reaches = survives + ends;
            if reaches == 0.0 {
                continue;
            }
            // The chance that a seat's turn comes: those before it have lasted this round.
            let mut gets_turn = (0..players).fold(1.0, |product, _| product * reaches);
            if round > 0 {
                first.mean_rounds += gets_turn;
            }
            for odds in &mut first.seat_odds {
                let wins = gets_turn * ends / reaches;
                *odds += wins;
                first.chances[round] += wins;
                if round > 0 {
                    first.mean_moves += gets_turn;
                }
                gets_turn *= survives / reaches;
            }
            survives = reaches;
        }
        Ok(first)
    }
}
