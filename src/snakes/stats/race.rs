//! How long a game of several players lasts.

use super::detail::finite;
use super::distribution::{quantile, quantiles};
use super::first_finish::FirstFinish;
use super::options::StatsOptions;
use super::seats::Seats;

/// The length of a race: the round in which someone first wins. In a round each player has one
/// turn, or loses it.
///
/// As in [`Stats`](super::Stats), the figures cover all races, and not only those that end.
///
/// ```
/// use boardmath::Budget;
/// use boardmath::snakes::{Game, StatsOptions};
///
/// let mut options = StatsOptions::default();
/// options.players = Some(4);
/// let stats = "classic".parse::<Game>()?.stats(&options, &Budget::default())?;
/// assert_eq!((stats.median, stats.race.and_then(|race| race.median)), (Some(32), Some(18)));
/// # Ok::<(), boardmath::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Race {
    /// The number of players.
    pub players: u32,
    /// The squares that their tokens stand on, if the race is from the middle of a game. Rounds
    /// then count from there.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub at: Vec<u32>,
    /// The mean, or `None` if the race may never end.
    pub mean: Option<f64>,
    /// The mean time until someone wins, if the seconds of a turn are known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub minutes: Option<f64>,
    /// The first round by which someone has won with a chance of at least one half.
    pub median: Option<u64>,
    /// For each chance of [`Stats::quantiles`](super::Stats::quantiles), the first round by which someone has won with at
    /// least that chance.
    #[serde(serialize_with = "super::json::by_chance")]
    #[cfg_attr(feature = "schema", schemars(with = "super::json::Quantiles"))]
    pub quantiles: Vec<(f64, Option<u64>)>,
    /// The chance that anyone ever wins. It is 1 only if someone must.
    pub finish_probability: f64,
    /// The chance of the first win in each round, from round 0. It is given with [`Stats::pmf`](super::Stats::pmf).
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<super::json::Pmf>"))]
    pub pmf: Option<Vec<f64>>,
}

impl Race {
    pub(super) fn new(seats: &Seats, first: FirstFinish, options: &StatsOptions) -> Self {
        let minutes = |(moves, seconds)| finite(moves * seconds / 60.0);
        Self {
            players: seats.at.len() as u32,
            at: options.at.clone(),
            mean: first.mean_rounds(),
            minutes: first.mean_moves().zip(seats.seconds_per_turn).and_then(minutes),
            median: quantile(&first.chances, 0.5),
            quantiles: quantiles(&first.chances),
            finish_probability: first.finish_probability,
            pmf: options.distribution.then_some(first.chances),
        }
    }
}
