//! How long a game lasts: computed, never simulated.
//!
//! [`Game::stats`] takes the mean and the spread from the Markov chain. `distribution` plays out
//! the chance of ending on each turn, with `roll_again` for that rule. From it, `first_finish`
//! works out a `race` of several players, and `histogram` the bars of a chart. `detail` has the
//! figures for each square and jump, and `table` writes figures as CSV.

mod detail;
mod distribution;
mod first_finish;
mod histogram;
mod json;
mod race;
mod roll_again;
mod table;

use std::collections::BTreeMap;

pub(super) use self::detail::landings;
pub use self::detail::{Detail, JumpDetail, SquareDetail};
pub(super) use self::distribution::{Distribution, quantile, too_much_work};
pub(super) use self::first_finish::FirstFinish;
pub(super) use self::histogram::histogram;
pub use self::race::Race;
pub(super) use self::race::check_players;
pub use self::table::StatsTable;

use self::detail::finite;
use self::distribution::quantiles;
use crate::budget::{Budget, Meter};
use crate::limits;
use crate::message::english::grouped;
use crate::message::{Code, Note, Result, Setting, phrase};
use crate::number::Fraction;
use crate::snakes::chain::MarkovChain;
use crate::snakes::model::{Game, Overshoot, Rules, check_limit};

/// What to work out beyond the summary.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StatsOptions {
    /// Give the length of a race of this many, up to 100, and each seat's odds.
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
    /// `pmf` and the race's figures are then `None`, though they may exist.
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
    /// Each seat's chance of finishing first. Tokens do not interact.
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
    asked: StatsOptions,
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
        check(self, options)?;
        let meter = &mut budget.meter();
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
            asked: options.clone(),
            nulls: BTreeMap::new(),
        };
        if always_ends && mean.is_none() {
            let message =
                format!("the mean is {} turns, which is too large for a float", moments.mean);
            stats.notes.push(Note::warning(Code::LeftOut, message));
        }
        match Distribution::within(options.work, &chain, &moments, meter)? {
            Some(distribution) => stats.add_distribution(distribution, meter)?,
            None => {
                stats.partial = true;
                stats.notes.push(work_note(options.work));
            }
        }
        if options.exact && always_ends {
            stats.mean_exact = Some(chain.exact_mean(meter)?);
        }
        if options.detail {
            stats.detail = Some(Detail::new(&chain, &moments, meter)?);
        }
        stats.traps = chain.traps;
        stats.nulls = stats.unanswered().map(|key| (key, ())).collect();
        Ok(stats)
    }
}

impl Stats {
    /// The keys of the figures that were asked for and are `None`.
    fn unanswered(&self) -> impl Iterator<Item = &'static str> + use<> {
        let has_players = self.asked.players.is_some();
        let figures = [
            ("mean_exact", self.asked.exact && self.mean_exact.is_none()),
            ("pmf", self.asked.distribution && self.pmf.is_none()),
            ("pmf_tail", self.asked.distribution && self.pmf_tail.is_none()),
            ("race", has_players && self.race.is_none()),
            ("seat_odds", has_players && self.seat_odds.is_none()),
            ("mean_moves", has_players && self.mean_moves.is_none()),
        ];
        figures.into_iter().filter_map(|(key, is_missing)| is_missing.then_some(key))
    }

    /// Fills in the figures that come from the distribution.
    fn add_distribution(&mut self, distribution: Distribution, meter: &mut Meter) -> Result<()> {
        self.median = quantile(&distribution.chances, 0.5);
        self.mode = distribution.mode();
        self.quantiles = quantiles(&distribution.chances);
        if let Some(players) = self.asked.players {
            let mut first =
                FirstFinish::new(&distribution, players, self.finish_probability, meter)?;
            if players == 1 {
                // A lone player's figures are known in full, the distribution's tail included.
                first.seat_odds = vec![self.finish_probability];
                first.mean_moves = self.mean.unwrap_or(f64::INFINITY);
                first.mean_rounds = first.mean_moves;
                first.chances.clone_from(&distribution.chances);
            }
            self.seat_odds = Some(std::mem::take(&mut first.seat_odds));
            self.mean_moves = self.mean.and(Some(first.mean_moves));
            self.race = Some(Race::new(players, first, self));
        }
        if self.asked.distribution {
            self.pmf_tail = Some(distribution.tail);
            self.pmf = Some(distribution.chances);
        }
        Ok(())
    }
}

fn check(game: &Game, options: &StatsOptions) -> Result<()> {
    check_players(options.players)?;
    let squares = game.board().squares();
    if options.exact {
        check_limit(squares, limits::STUDIED_SQUARES, "an exact mean")
    } else if options.detail {
        check_limit(squares, limits::STUDIED_SQUARES, "the detail")
    } else {
        check_limit(squares, limits::STATS_SQUARES, "stats")
    }
}

fn work_note(most_work: u64) -> Note {
    let work = grouped(most_work);
    let remark =
        format!("left out the distribution and the figures that need it: its work is over {work}");
    Note::new(Code::LeftOut, phrase![remark, "; raise ", Setting::Work])
}

/// Names the rule for rolls past the end, if changing it would free the highest trap.
fn overshoot_note(chain: &MarkovChain) -> Option<Note> {
    let rules = chain.game.rules();
    let trap = *chain.traps.last()?;
    let is_waiting_to_enter = trap == 0 && rules.enter_on.is_some();
    let can_overshoot = trap + rules.die.highest() > chain.last() && !is_waiting_to_enter;
    let last_is_plain = chain.game.board().jump_from(chain.last()).is_none();
    if !(can_overshoot && last_is_plain) {
        return None;
    }
    let remark = format!("square {trap} is a trap because the game needs an exact roll to finish");
    let advice = phrase!["with ", Setting::Overshoot.set_to(Overshoot::Win), " it needs none"];
    Some(Note::new(Code::Trapped, phrase![remark, "; ", advice]))
}
