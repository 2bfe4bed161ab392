//! A win rate and its interval, from games that were won or lost, or from weighted ones.

use serde::Serialize;

/// The normal deviate of a 95% interval.
const Z: f64 = 1.959_963_984_540_054;

/// The share of some games that were won.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct WinRate {
    /// The games played.
    pub games: u64,
    /// The games won.
    pub wins: u64,
    /// The share of the games that were won, or 0 for no games.
    pub rate: f64,
    /// The 95% Wilson interval for the true rate.
    pub interval: [f64; 2],
}

impl WinRate {
    /// `wins` above `games` count as `games`.
    pub fn new(games: u64, wins: u64) -> Self {
        let wins = wins.min(games);
        let rate = wins as f64 / games.max(1) as f64;
        let weight = games as f64 + Z * Z;
        let centre = (wins as f64 + Z * Z / 2.0) / weight;
        let half = Z * (wins as f64 * (1.0 - rate) + Z * Z / 4.0).sqrt() / weight;
        Self { games, wins, rate, interval: around(rate, centre, half) }
    }
}

/// The mean of some games' [weights](super::Autoplay::weight), which estimates the win rate.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct WeightedRate {
    /// The games played.
    pub games: u64,
    /// The games' mean weight, or 0 for no games.
    pub rate: f64,
    /// A 95% interval for the true rate, by the normal approximation, padded as Wilson's is.
    pub interval: [f64; 2],
}

impl FromIterator<f64> for WeightedRate {
    fn from_iter<I: IntoIterator<Item = f64>>(weights: I) -> Self {
        let mut games = 0;
        let mut sum = 0.0;
        let mut squares = 0.0;
        for weight in weights {
            games += 1;
            sum += weight;
            squares += weight * weight;
        }
        let rate = sum / games.max(1) as f64;
        // As in Wilson's interval, a few made-up wins and losses keep a short run from looking exact.
        let padded = games as f64 + Z * Z;
        let centre = (sum + Z * Z / 2.0) / padded;
        let variance = (squares + Z * Z / 2.0) / padded - centre * centre;
        let half = Z * (variance / padded).sqrt();
        Self { games, rate, interval: around(rate, centre, half) }
    }
}

/// An interval of chances that holds `rate`.
fn around(rate: f64, centre: f64, half: f64) -> [f64; 2] {
    [(centre - half).min(rate).max(0.0), (centre + half).max(rate).min(1.0)]
}
