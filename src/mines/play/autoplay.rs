//! Seeded games, played by the policy that hints follow.

use super::deduction::Deduction;
use super::hidden_field::HiddenField;
use crate::budget::Budget;
use crate::message::Result;
use crate::mines::guess::{Effort, best_guesses};
use crate::mines::model::{Cell, Layout, Logic, Size};
use crate::support::Random;
use crate::text::keyword;

/// What the first click is promised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Opening {
    /// It is the top left corner, and safe.
    #[default]
    Classic,
    /// It is the fourth cell of the fourth row, or as near as the board allows, and a 0.
    Modern,
}

keyword!(Opening, "an opening");

/// A numbered series of games. Each depends only on the seed and its number, so ranges of them
/// can be played anywhere and added up.
///
/// ```
/// use boardmath::Budget;
/// use boardmath::mines::{Autoplay, Effort, Opening, Size, WinRate};
///
/// let series = Autoplay::new(Size::BEGINNER, Opening::Classic, 7)?;
/// let mut wins = 0;
/// for game in 1..=100 {
///     wins += u64::from(series.play(game, Effort::Fast, &Budget::default())?);
/// }
/// assert!(WinRate::new(100, wins).rate > 0.8);
/// # Ok::<(), boardmath::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Autoplay {
    empty: HiddenField,
    start: Cell,
    seed: u64,
}

impl Autoplay {
    /// Fails if the mines do not fit beside the opening.
    pub fn new(size: Size, opening: Opening, seed: u64) -> Result<Self> {
        let (start, clearance) = match opening {
            Opening::Classic => (Cell::new(0, 0), 0),
            Opening::Modern => (Cell::new(3.min(size.height() - 1), 3.min(size.width() - 1)), 1),
        };
        Ok(Self { empty: HiddenField::empty(size, start, clearance)?, start, seed })
    }

    /// The first click.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// The mines of game number `game`, for another player to be tried on.
    pub fn layout(&self, game: u64) -> Layout {
        let mut field = self.empty.clone();
        field.deal(&mut Random::new(self.seed, game));
        field.layout()
    }

    /// Plays game number `game`, and tells whether it is won.
    pub fn play(&self, game: u64, effort: Effort, budget: &Budget) -> Result<bool> {
        let meter = &mut budget.meter();
        let mut field = self.empty.clone();
        field.deal_within(&mut Random::new(self.seed, game), meter)?;
        field.count_clues();
        let mut player = Deduction::new(&field, field.blank().index(self.start));
        while !player.finishes(&field, Logic::Full, meter)? {
            let guesses =
                best_guesses(&player.knowledge, field.size.mines() as u64, effort, 1, meter)?;
            match guesses.first() {
                Some(guess) if !field.is_mine(guess.cell) => {
                    player.knowledge.settle(guess.cell, false)
                }
                _ => return Ok(false),
            }
        }
        Ok(true)
    }
}

/// The share of some games that were won.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct WinRate {
    /// The games played.
    pub games: u64,
    /// Those won.
    pub wins: u64,
    /// Their ratio, or 0 for no games.
    pub rate: f64,
    /// The 95% Wilson interval for the true rate.
    pub interval: [f64; 2],
}

impl WinRate {
    /// `wins` above `games` count as `games`.
    pub fn new(games: u64, wins: u64) -> Self {
        const Z: f64 = 1.959_963_984_540_054;
        let wins = wins.min(games);
        let rate = wins as f64 / games.max(1) as f64;
        let weight = games as f64 + Z * Z;
        let centre = (wins as f64 + Z * Z / 2.0) / weight;
        let half = Z * (wins as f64 * (1.0 - rate) + Z * Z / 4.0).sqrt() / weight;
        Self {
            games,
            wins,
            rate,
            interval: [(centre - half).clamp(0.0, rate), (centre + half).clamp(rate, 1.0)],
        }
    }
}
