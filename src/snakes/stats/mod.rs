//! How long a game lasts: computed, never simulated.
//!
//! [`Game::stats`] takes the mean and the spread from the Markov chain. `distribution` plays out
//! the chance of ending on each turn by moving an `occupancy`, with `roll_again` for that rule.
//! For a `race`, `seats` chooses the method and `first_finish` sums up who wins when. `histogram`
//! makes the bars of a chart, `detail` has the figures for each square and jump, from the `traffic`
//! on them, and `table` writes figures as CSV. `notes` has the remarks that go with them.

mod detail;
mod distribution;
mod first_finish;
mod histogram;
mod json;
mod notes;
mod occupancy;
mod options;
mod race;
mod roll_again;
mod seats;
mod table;
mod traffic;

use std::collections::BTreeMap;

pub use self::detail::{Detail, JumpDetail, SquareDetail};
pub(super) use self::distribution::{Distribution, quantile, too_much_work};
pub(super) use self::first_finish::FirstFinish;
pub(super) use self::histogram::histogram;
pub use self::options::StatsOptions;
pub use self::race::Race;
pub(super) use self::seats::Seats;
pub use self::table::StatsTable;
pub(super) use self::traffic::Traffic;

use self::detail::finite;
use self::distribution::quantiles;
use self::notes::{
    lone_bump_note, overshoot_note, stalled_race_note, untaken_jump_note, work_note,
};
use crate::budget::Budget;
use crate::limits;
use crate::message::{Code, Note, Result};
use crate::number::Fraction;
use crate::snakes::chain::MarkovChain;
use crate::snakes::model::{Game, Rules, check_limit};

/// The length of one token's game, in turns. That of several players' is in [`Stats::race`].
///
/// Figures are within a relative 10^-9, and chances below 10^-3 within an absolute 10^-12.
/// Nothing is conditioned on the game's ending. A figure is `None` if it was not asked for, does
/// not exist because the game may not end, or was left out for a reason given in `notes`.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Stats {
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
    #[serde(serialize_with = "json::by_chance")]
    #[cfg_attr(feature = "schema", schemars(with = "json::Quantiles"))]
    pub quantiles: Vec<(f64, Option<u64>)>,
    /// The chance that the game ends at all. It is 1 only if there is no trap.
    pub finish_probability: f64,
    /// The squares that a token can reach and never finish from.
    pub traps: Vec<u32>,
    /// The rules in force.
    pub rules: Rules,
    /// Whether the distribution was over [`StatsOptions::work`]. The median, the mode, the quantiles,
    /// `pmf` and the race's figures may then be `None`, though they may exist.
    pub partial: bool,
    /// The mean as a fraction.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mean_exact: Option<Fraction>,
    /// The chance of ending on each turn, from turn 0, until under 10^-12 is still to end.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<json::Pmf>"))]
    pub pmf: Option<Vec<f64>>,
    /// The chance of ending after the last turn of `pmf`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pmf_tail: Option<f64>,
    /// The round in which the first of the players finishes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub race: Option<Race>,
    /// Each seat's chance of finishing first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat_odds: Option<Vec<f64>>,
    /// The mean of all players' turns together until one wins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mean_moves: Option<f64>,
    /// Each square's and each jump's part.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub detail: Option<Detail>,
    /// Why figures were left out, and what would free a trap.
    #[serde(skip)]
    pub notes: Vec<Note>,
    #[serde(skip)]
    players: Option<u32>,
    /// The figures that were asked for and are `None`. JSON has null for these, and no key for one
    /// that was not asked for.
    #[serde(flatten)]
    #[cfg_attr(feature = "schema", schemars(skip))]
    nulls: BTreeMap<&'static str, ()>,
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
        let seats = Seats::of(self, options)?;
        check_size(self, options)?;
        let meter = &mut budget.meter();
        seats.iter().try_for_each(|seats| seats.check_size(self, meter))?;
        let chain = MarkovChain::new(self, meter)?;
        let moments = chain.moments(meter)?;
        let always_ends = chain.traps.is_empty();
        let if_it_ends = |figure: f64| finite(figure).filter(|_| always_ends);
        let mean = if_it_ends(moments.mean.to_f64());
        let mut stats = Stats {
            rules: self.rules().clone(),
            min: chain.fewest_turns(meter)?,
            mean,
            sd: if_it_ends(moments.variance.sqrt().to_f64()),
            mean_log10: if_it_ends(moments.mean.log10()),
            median: None,
            mode: None,
            quantiles: quantiles(&[]),
            finish_probability: chain.finish_probability(&moments),
            traps: Vec::new(),
            mean_exact: None,
            pmf: None,
            pmf_tail: None,
            race: None,
            seat_odds: None,
            mean_moves: None,
            detail: None,
            partial: false,
            notes: overshoot_note(&chain).into_iter().collect(),
            players: seats.as_ref().map(|seats| seats.at.len() as u32),
            nulls: BTreeMap::new(),
        };
        if always_ends && mean.is_none() {
            let message =
                format!("the mean is {} turns, which is too large for a float", moments.mean);
            stats.notes.push(Note::warning(Code::LeftOut, message));
        }
        let distribution = Distribution::within(options.work, &chain, &moments, meter)?;
        stats.partial = distribution.is_none();
        if let Some(seats) = &seats {
            match seats.race(&chain, &moments, distribution.as_ref(), meter)? {
                Some(first) => stats.add_race(seats, first, options),
                None => stats.partial = true,
            }
        }
        if let Some(distribution) = distribution {
            stats.add_distribution(distribution, options);
        }
        if stats.partial {
            stats.notes.push(work_note(options.work));
        }
        stats.notes.extend(lone_bump_note(self, stats.players));
        stats.notes.extend(untaken_jump_note(self, &options.at));
        stats.notes.extend(stats.race.as_ref().and_then(|race| stalled_race_note(&chain, race)));
        if options.exact && always_ends {
            stats.mean_exact = Some(chain.exact_mean(meter)?);
        }
        if options.detail {
            stats.detail = Some(Detail::new(&chain, &moments, meter)?);
        }
        stats.traps = chain.traps;
        stats.nulls = stats.unanswered(options).map(|key| (key, ())).collect();
        Ok(stats)
    }
}

impl Stats {
    /// How many players the race is for, even if it was left out. `None` if there is none.
    pub fn players(&self) -> Option<u32> {
        self.players
    }

    /// The keys of the figures that were `asked` for and are `None`.
    fn unanswered(&self, asked: &StatsOptions) -> impl Iterator<Item = &'static str> + use<> {
        let has_players = self.players.is_some();
        let figures = [
            ("mean_exact", asked.exact && self.mean_exact.is_none()),
            ("pmf", asked.distribution && self.pmf.is_none()),
            ("pmf_tail", asked.distribution && self.pmf_tail.is_none()),
            ("race", has_players && self.race.is_none()),
            ("seat_odds", has_players && self.seat_odds.is_none()),
            ("mean_moves", has_players && self.mean_moves.is_none()),
        ];
        figures.into_iter().filter_map(|(key, is_missing)| is_missing.then_some(key))
    }

    /// Fills in the figures that come from the distribution.
    fn add_distribution(&mut self, distribution: Distribution, asked: &StatsOptions) {
        self.median = quantile(&distribution.chances, 0.5);
        self.mode = distribution.mode();
        self.quantiles = quantiles(&distribution.chances);
        if asked.distribution {
            self.pmf_tail = Some(distribution.tail);
            self.pmf = Some(distribution.chances);
        }
    }

    fn add_race(&mut self, seats: &Seats, mut first: FirstFinish, asked: &StatsOptions) {
        self.seat_odds = Some(std::mem::take(&mut first.seat_odds));
        self.mean_moves = first.mean_moves();
        self.race = Some(Race::new(seats, first, asked));
    }
}

fn check_size(game: &Game, options: &StatsOptions) -> Result<()> {
    let squares = game.board().squares();
    if options.exact {
        check_limit(squares, limits::STUDIED_SQUARES, "an exact mean")
    } else if options.detail {
        check_limit(squares, limits::STUDIED_SQUARES, "the detail")
    } else {
        check_limit(squares, limits::STATS_SQUARES, "stats")
    }
}
