//! The chance that the game ends on each turn, by moving the whole of the probability a turn at a time.

use super::occupancy::Occupancy;
use crate::budget::Meter;
use crate::message::english::grouped;
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::snakes::chain::{MarkovChain, Moments};

/// The chances for which [`quantiles`] gives a turn.
const QUANTILES: [f64; 5] = [0.1, 0.25, 0.75, 0.9, 0.99];
/// The distribution runs until less than this is still to end.
const TAIL: f64 = 1e-12;
/// Chances this near count as equal, so that rounding cannot decide a tie such as exactly one half.
const TIE: f64 = 1e-13;
/// A distribution is given up once it has taken this many times the work allowed.
const WORK_OVERRUN: u64 = 4;
/// The memory of the chain and of the chances that are moved.
const BYTES_A_SQUARE: usize = 64;

pub(crate) struct Distribution {
    /// The chance of ending on each turn, from 0.
    pub(super) chances: Vec<f64>,
    /// The chance of ending after the last turn in `chances`.
    pub(super) tail: f64,
    /// The chance of ending at all. It is 1 only if there is no trap.
    pub(super) finish_probability: f64,
}

impl Distribution {
    /// The whole distribution, or `None` if its work, as squares x rolls x turns, is over
    /// `most_work`.
    pub(super) fn within(
        most_work: u64,
        chain: &MarkovChain,
        moments: &Moments,
        meter: &mut Meter,
    ) -> Result<Option<Self>> {
        let turns = moments.mean.to_f64() + moments.tail_turns();
        let work_a_turn = u64::from(chain.last()) * chain.steps_a_square() as u64;
        if turns * work_a_turn as f64 > most_work as f64 {
            return Ok(None);
        }
        let most_turns = (most_work / work_a_turn).saturating_add(1).saturating_mul(WORK_OVERRUN);
        Self::follow(chain, Some(moments), most_turns, meter, |tail, peak, meter| {
            // The tail falls about geometrically, through 12 powers of ten.
            let tenths = (-10.0 * libm::log10(tail)).clamp(0.0, 120.0);
            meter.set_progress("distribution", tenths as usize, 120);
            // A game that seldom ends at all is followed until its likeliest turn is certain.
            tail < TAIL && tail <= peak
        })
    }

    /// The first turns of a game with no trap, until under `least_tail` is still to end. `None` if
    /// that takes over `most_turns`.
    pub(crate) fn down_to(
        least_tail: f64,
        most_turns: u64,
        chain: &MarkovChain,
        meter: &mut Meter,
    ) -> Result<Option<Self>> {
        Self::follow(chain, None, most_turns, meter, |tail, _, _| tail < least_tail)
    }

    /// Plays turns until the tail and the largest chance so far are `enough`. A game with traps
    /// needs its `moments`.
    fn follow(
        chain: &MarkovChain,
        moments: Option<&Moments>,
        most_turns: u64,
        meter: &mut Meter,
        enough: impl Fn(f64, f64, &mut Meter) -> bool,
    ) -> Result<Option<Self>> {
        let finish_chances = moments.and_then(|moments| moments.finish_chances.as_deref());
        let finish_probability = moments.map_or(1.0, |moments| chain.finish_probability(moments));
        let mut occupancy = Occupancy::at_start(chain, meter)?;
        let mut chances = Vec::new();
        let mut peak = 0f64;
        while chances.len() as u64 <= most_turns {
            let held = BYTES_A_SQUARE * chain.ends.len() + size_of_val(&chances[..]);
            meter.grow(&mut chances, 1, held)?;
            let ended = occupancy.take_finished();
            chances.push(ended);
            peak = peak.max(ended);
            let tail = occupancy.still_to_finish(finish_chances);
            if enough(tail, peak, meter) {
                return Ok(Some(Self { chances, tail, finish_probability }));
            }
            occupancy.play_turn(meter)?;
        }
        Ok(None)
    }

    /// The earliest of the likeliest turns.
    pub(super) fn mode(&self) -> Option<u64> {
        let peak = self.chances.iter().copied().fold(0.0, f64::max);
        self.chances.iter().position(|&chance| chance > peak * (1.0 - TIE)).map(|turn| turn as u64)
    }
}

/// The first turn by which the game has ended with at least this chance. `by_turn` has the chance
/// of ending on each.
pub(crate) fn quantile(by_turn: &[f64], chance: f64) -> Option<u64> {
    let mut so_far = 0.0;
    let is_reached = |&on_turn: &f64| {
        so_far += on_turn;
        so_far >= chance - TIE
    };
    by_turn.iter().position(is_reached).map(|turn| turn as u64)
}

pub(super) fn quantiles(by_turn: &[f64]) -> Vec<(f64, Option<u64>)> {
    QUANTILES.map(|chance| (chance, quantile(by_turn, chance))).into()
}

/// The error for a result that needs the distribution, when that is over `most_work`.
pub(crate) fn too_much_work(most_work: u64) -> Error {
    let problem = format!("the distribution's work is over {}", grouped(most_work));
    Error::new(Code::TooLarge, problem, phrase!["raise ", Setting::Work])
}
