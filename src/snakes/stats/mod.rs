//! How long a game lasts: computed, never simulated.

mod detail;
mod distribution;
mod histogram;
mod json;

pub(super) use self::detail::landings;
pub use self::detail::{Detail, JumpDetail, SquareDetail};

use self::detail::finite;
use self::distribution::Distribution;
use crate::budget::{Budget, Meter};
use crate::limits;
use crate::message::english::grouped;
use crate::message::{Code, Error, Note, Result, Setting, phrase};
use crate::number::Fraction;
use crate::snakes::chain::{Chain, Moments};
use crate::snakes::model::{Game, Rules};

/// The chances for which [`Stats::quantiles`] has a turn.
const QUANTILES: [f64; 5] = [0.1, 0.25, 0.75, 0.9, 0.99];
/// A distribution is given up once it has taken this many times the work allowed.
const PATIENCE: u64 = 4;

/// What to work out beyond the summary.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StatsOptions {
    /// Give each seat's odds in a race of this many, up to 100.
    pub players: Option<u32>,
    /// Give the mean as a fraction, on up to 2,500 squares.
    pub exact: bool,
    /// Give the chance of ending on each turn.
    pub distribution: bool,
    /// Give each square's and each jump's part, on up to 2,500 squares.
    pub detail: bool,
    /// The most work, as squares x rolls x turns, to start on the distribution. The default is 10^9.
    pub work: u64,
}

impl Default for StatsOptions {
    fn default() -> Self {
        Self {
            players: None,
            exact: false,
            distribution: false,
            detail: false,
            work: 1_000_000_000,
        }
    }
}

/// The length of a game, in turns.
///
/// Figures are within a relative 10^-9, and chances below 10^-3 within an absolute 10^-12.
/// Nothing is conditioned on the game's ending. A figure is `None` if it was not asked for, does
/// not exist because the game may not end, or was left out for a reason given in `notes`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stats {
    /// The rules in force.
    pub rules: Rules,
    /// The fewest turns that can finish.
    pub min: Option<u32>,
    /// The mean.
    pub mean: Option<f64>,
    /// The standard deviation.
    pub sd: Option<f64>,
    /// The logarithm of the mean, which is there even if the mean is too large for a float.
    pub mean_log10: Option<f64>,
    /// The first turn by which the game has ended with a chance of at least one half.
    pub median: Option<u64>,
    /// The likeliest turn; of several, the earliest.
    pub mode: Option<u64>,
    /// For the chances 0.1, 0.25, 0.75, 0.9 and 0.99, the first turn by which the game has ended
    /// with at least that chance.
    pub quantiles: Vec<(f64, Option<u64>)>,
    /// The chance that the game ends at all. It is 1 only if there is no trap.
    pub finish_probability: f64,
    /// The squares that a token can reach and never finish from.
    pub traps: Vec<u32>,
    /// The mean as a fraction.
    pub mean_exact: Option<Fraction>,
    /// The chance of ending on each turn, from turn 0, until under 10^-12 is still to end.
    pub pmf: Option<Vec<f64>>,
    /// The chance of ending after the last turn of `pmf`.
    pub pmf_tail: Option<f64>,
    /// Each seat's chance of finishing first. Tokens do not interact.
    pub seat_odds: Option<Vec<f64>>,
    /// The mean of all players' turns together until one wins.
    pub mean_moves: Option<f64>,
    /// Each square's and each jump's part.
    pub detail: Option<Detail>,
    /// Why figures were left out.
    pub notes: Vec<Note>,
    /// JSON has a key for each figure that was asked for, even if it is null.
    asked: StatsOptions,
}

impl Game {
    /// How long the game lasts, on up to 10^7 squares.
    ///
    /// Fails past a limit, or where the figures cannot be certified within the budget.
    ///
    /// ```
    /// use boardmath::Budget;
    /// use boardmath::snakes::{Game, StatsOptions};
    ///
    /// let stats = "classic".parse::<Game>()?.stats(&StatsOptions::default(), &Budget::default())?;
    /// assert_eq!(stats.mean.map(|mean| format!("{mean:.6}")), Some("39.225122".into()));
    /// assert_eq!((stats.min, stats.median, stats.mode), (Some(7), Some(32), Some(22)));
    /// # Ok::<(), boardmath::Error>(())
    /// ```
    pub fn stats(&self, options: &StatsOptions, budget: &Budget) -> Result<Stats> {
        check(self, options)?;
        let meter = &mut budget.meter();
        let chain = Chain::new(self, meter)?;
        let moments = chain.moments(meter)?;
        let (min, always_ends) = (chain.fewest_turns(meter)?, chain.traps.is_empty());
        // With a trap the chance is under 1, and with a way out above 0, however near either.
        let least = if min.is_some() { f64::MIN_POSITIVE } else { 0.0 };
        let finish_probability = moments
            .finish_chances
            .as_ref()
            .map_or(1.0, |chances| chances[chain.start()].clamp(least, 1f64.next_down()));

        let mut notes = Vec::new();
        let mean = finite(moments.mean.to_f64()).filter(|_| always_ends);
        if always_ends && mean.is_none() {
            notes.push(Note::warning(
                Code::LeftOut,
                format!("the mean is {} turns, which is too large for a float", moments.mean),
            ));
        }
        let distribution = distribution(&chain, &moments, options.work, &mut notes, meter)?;
        let quantile = |chance| distribution.as_ref()?.quantile(chance);
        let race = options
            .players
            .zip(distribution.as_ref())
            .map(|(players, turns)| turns.race(players, 1.0 - finish_probability));
        Ok(Stats {
            rules: self.rules().clone(),
            min,
            mean,
            sd: finite(moments.variance.sqrt().to_f64()).filter(|_| always_ends),
            mean_log10: finite(moments.mean.log10()).filter(|_| always_ends),
            median: quantile(0.5),
            mode: distribution.as_ref().and_then(Distribution::mode),
            quantiles: QUANTILES.map(|chance| (chance, quantile(chance))).into(),
            finish_probability,
            mean_exact: (options.exact && always_ends)
                .then(|| chain.exact_mean(moments.mean, meter))
                .transpose()?,
            mean_moves: race.as_ref().map(|&(_, moves)| moves).filter(|_| always_ends),
            // A lone player wins whenever the game ends, the distribution's tail included.
            seat_odds: race
                .map(|(seats, _)| if seats.len() == 1 { vec![finish_probability] } else { seats }),
            detail: options
                .detail
                .then(|| Detail::new(&chain, mean, finish_probability, meter))
                .transpose()?,
            pmf_tail: distribution
                .as_ref()
                .map(|turns| turns.tail)
                .filter(|_| options.distribution),
            pmf: distribution.map(|turns| turns.chances).filter(|_| options.distribution),
            traps: chain.traps,
            notes,
            asked: options.clone(),
        })
    }
}

fn check(game: &Game, options: &StatsOptions) -> Result<()> {
    let squares = game.board().squares();
    match options.players {
        Some(0) => {
            return Err(Error::new(
                Code::BadValue,
                "a race cannot have 0 players",
                "give 1 or more",
            ));
        }
        Some(players) if players > limits::PLAYERS => {
            return Err(Error::new(
                Code::TooLarge,
                format!("{players} players is over the limit of {}", limits::PLAYERS),
                "give fewer",
            ));
        }
        _ => {}
    }
    match (options.exact, options.detail) {
        (true, _) => {
            crate::snakes::model::check_limit(squares, limits::STUDIED_SQUARES, "an exact mean")
        }
        (_, true) => {
            crate::snakes::model::check_limit(squares, limits::STUDIED_SQUARES, "the detail")
        }
        _ => crate::snakes::model::check_limit(squares, limits::STATS_SQUARES, "stats"),
    }
}

fn distribution(
    chain: &Chain,
    moments: &Moments,
    most_work: u64,
    notes: &mut Vec<Note>,
    meter: &mut Meter,
) -> Result<Option<Distribution>> {
    // A geometric tail falls to 10^-12 in 28 of its standard deviations.
    let turns = (moments.mean + moments.variance.sqrt() * 28.0.into()).to_f64();
    let work_a_turn = u64::from(chain.last()) * chain.rolls.len() as u64;
    let is_affordable = turns * work_a_turn as f64 <= most_work as f64;
    let most_turns = (most_work / work_a_turn + 1).saturating_mul(PATIENCE);
    let distribution = if is_affordable {
        Distribution::new(chain, moments.finish_chances.as_deref(), most_turns, meter)?
    } else {
        None
    };
    notes.extend(distribution.is_none().then(|| {
        let work = grouped(most_work);
        Note::new(Code::LeftOut,phrase![format!("left out the distribution and the figures that need it: its work is over {work}; raise "), Setting::Work])
    }));
    Ok(distribution)
}
