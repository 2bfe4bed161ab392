//! How long a game of several players lasts.

use super::Stats;
use super::distribution::{quantile, quantiles};
use super::first_finish::FirstFinish;
use crate::limits;
use crate::message::{Code, Error, Result, Setting, phrase};

/// The length of a race: the round in which someone first wins. In a round each player has one
/// turn, and tokens do not interact.
///
/// As in [`Stats`], the figures cover all races, and not only those that end.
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
    /// The mean, or `None` if every token may be trapped.
    pub mean: Option<f64>,
    /// The first round by which someone has won with a chance of at least one half.
    pub median: Option<u64>,
    /// For each chance of [`Stats::quantiles`], the first round by which someone has won with at
    /// least that chance.
    #[serde(serialize_with = "super::json::by_chance")]
    #[cfg_attr(feature = "schema", schemars(with = "super::json::Quantiles"))]
    pub quantiles: Vec<(f64, Option<u64>)>,
    /// The chance that anyone ever wins. It is 1 only if there is no trap.
    pub finish_probability: f64,
    /// The chance of the first win in each round, from round 0. It is given with [`Stats::pmf`],
    /// and is as long.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<super::json::Pmf>"))]
    pub pmf: Option<Vec<f64>>,
}

impl Race {
    /// `alone` has the figures of one token.
    pub(super) fn new(players: u32, first: FirstFinish, alone: &Stats) -> Self {
        Self {
            players,
            mean: alone.mean.and(Some(first.mean_rounds)),
            median: quantile(&first.chances, 0.5),
            quantiles: quantiles(&first.chances),
            finish_probability: chance_of_any(alone.finish_probability, players),
            pmf: alone.asked.distribution.then_some(first.chances),
        }
    }
}

/// 1 - (1 - chance)^players, which keeps the digits of a small chance and is 1 only if that is.
fn chance_of_any(chance: f64, players: u32) -> f64 {
    if players == 1 || chance == 0.0 || chance == 1.0 {
        return chance;
    }
    let any = -libm::expm1(f64::from(players) * libm::log1p(-chance));
    any.min(1f64.next_down())
}

pub(crate) fn check_players(players: Option<u32>) -> Result<()> {
    let (code, problem) = match players {
        Some(0) => (Code::BadValue, "a race cannot have 0 players".into()),
        Some(players) if players > limits::PLAYERS => {
            (Code::TooLarge, format!("{players} players is over the limit of {}", limits::PLAYERS))
        }
        _ => return Ok(()),
    };
    let range = format!(" a number from 1 to {}", limits::PLAYERS);
    Err(Error::new(code, problem, phrase!["give ", Setting::Players, range]))
}
