//! How long the boards of a search take to play, in turns of all players together.
//!
//! One token's mean is quick to solve for, but a race has to be followed a round at a time. Where
//! that is too slow for every board, it is done now and then, and the boards in between are taken
//! to have the same ratio of the race to the mean.
//!
//! A race whose tokens bump is slower still. It is followed for only a few boards, and the rest are
//! taken to be lengthened by the same factor as the last of those.

use super::target::Target;
use crate::budget::Meter;
use crate::message::{Code, Result, Setting, phrase};
use crate::snakes::chain::MarkovChain;
use crate::snakes::model::{Game, Rules};
use crate::snakes::stats::{Distribution, FirstFinish, Seats, StatsOptions};

/// A race is followed until it has only this chance of going on, which is well inside the tolerance.
const UNFINISHED: f64 = 1e-5;
/// Every board's race is followed if its squares x rolls x rounds are at most this.
const QUICK_RACE: f64 = 2e5;
/// About how often a turn passes over the board, if it has extra rolls under house rules.
const PASSES_A_TURN: usize = 10;
/// Where races are slower than [`QUICK_RACE`], one is followed every so many steps of the search.
const SLOW_STRIDE: usize = 128;
/// The work allowed for one race with bumps, as [`StatsOptions::work`]. It comes to a few seconds.
const BUMP_WORK: u64 = 200_000_000;

pub(super) struct LengthEstimator {
    target: Target,
    /// The steps of the search from one measured board to the next.
    pub(super) stride: usize,
    /// For the last board measured, the mean moves of its race divided by one token's mean.
    ratio: f64,
    /// How many times as long a race is with bumps as without.
    bump_factor: f64,
}

impl LengthEstimator {
    pub(super) fn new(target: Target, squares: u32, rules: &Rules) -> Self {
        let has_slow_turns = !rules.has_plain_turns() && (rules.roll_again || rules.doubles);
        let rolls = rules.die.rolls().len() * if has_slow_turns { PASSES_A_TURN } else { 1 };
        // However short the target, the search meets races of a few dozen rounds.
        let work = f64::from(squares) * rolls as f64 * target.rounds().max(25.0);
        let is_quick = target.players() == 1 || work <= QUICK_RACE;
        Self {
            target,
            stride: if is_quick { 1 } else { SLOW_STRIDE },
            ratio: 1.0,
            bump_factor: 1.0,
        }
    }

    /// As [`LengthEstimator::measure`] if that is quick, and otherwise an estimate of it.
    pub(super) fn estimate(&mut self, game: &Game, meter: &mut Meter) -> Result<Option<f64>> {
        if self.stride == 1 {
            return self.measure(game, meter);
        }
        let mean = MarkovChain::new(game, meter)?.mean(meter)?;
        Ok(mean.map(|mean| self.ratio * mean.to_f64()))
    }

    /// The mean moves of a race whose tokens bump, or `None` if it may never end. Later estimates
    /// are scaled to agree with it.
    pub(super) fn calibrate(&mut self, game: &Game, meter: &mut Meter) -> Result<Option<f64>> {
        let players = Some(self.target.players());
        let options = StatsOptions { players, work: BUMP_WORK, ..StatsOptions::default() };
        let seats = Seats::of(game, &options)?.expect("there are players");
        let chain = MarkovChain::new(game, meter)?;
        let race = seats.race(&chain, &chain.moments(meter)?, None, meter).map_err(|error| {
            let remedy =
                phrase!["give fewer ", Setting::Players, ", or play without ", Setting::Bump];
            if error.is(Code::TooLarge) { error.with_remedy(remedy) } else { error }
        })?;
        let moves = race.and_then(|race| race.mean_moves());
        if let (Some(moves), Some(estimate)) = (moves, self.measure(game, meter)?) {
            self.bump_factor *= moves / estimate;
        }
        Ok(moves)
    }

    /// The mean moves until someone wins, or `None` if there is a trap. For a race that is far
    /// longer than the target, it is an upper bound.
    pub(super) fn measure(&mut self, game: &Game, meter: &mut Meter) -> Result<Option<f64>> {
        let chain = MarkovChain::new(game, meter)?;
        let Some(mean) = chain.mean(meter)? else { return Ok(None) };
        let mean = mean.to_f64();
        let players = self.target.players();
        if players == 1 || mean == 0.0 {
            return Ok(Some(mean));
        }
        let tail = libm::pow(UNFINISHED, 1.0 / f64::from(players));
        let most_rounds = 16 * self.target.rounds() as u64 + 100;
        self.ratio = match Distribution::down_to(tail, most_rounds, &chain, meter)? {
            Some(turns) => {
                let race = FirstFinish::of_separate(&vec![&turns; players as usize], meter)?;
                self.bump_factor * race.mean_moves().unwrap_or(f64::INFINITY) / mean
            }
            None => self.bump_factor * f64::from(players),
        };
        Ok(Some(self.ratio * mean))
    }
}
