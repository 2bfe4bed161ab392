//! Seeded games, played by a [`Player`].

use super::hidden_field::HiddenField;
use super::played::{ForcedGuess, PlayedGame};
use super::player::Player;
use crate::budget::Budget;
use crate::message::Result;
use crate::mines::guess::Effort;
use crate::mines::model::{Cell, Layout, Size};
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
    /// Before the first click.
    player: Player,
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
        let empty = HiddenField::empty(size, start, clearance)?;
        Ok(Self { empty, player: Player::new(size), start, seed })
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
        self.play_showing_guesses(game, effort, budget, |_, _| Ok(()))
    }

    /// The same, with the layout that it was played on.
    pub fn played_game(&self, game: u64, effort: Effort, budget: &Budget) -> Result<PlayedGame> {
        let won = self.play(game, effort, budget)?;
        Ok(PlayedGame { game, won, start: self.start, layout: self.layout(game) })
    }

    /// Each position after the first click of game number `game` in which no cell was safe.
    pub fn guesses(&self, game: u64, effort: Effort, budget: &Budget) -> Result<Vec<ForcedGuess>> {
        /// A tile and its class of odds.
        const BYTES_PER_CELL: u64 = 5;
        let mut guesses = Vec::new();
        self.play_showing_guesses(game, effort, budget, |player, cell| {
            guesses.push(ForcedGuess { game, odds: player.odds(budget)?, cell });
            let cells = guesses.len() as u64 * self.empty.size.cells() as u64;
            budget.meter().check_memory(BYTES_PER_CELL * cells)
        })?;
        Ok(guesses)
    }

    fn play_showing_guesses(
        &self,
        game: u64,
        effort: Effort,
        budget: &Budget,
        mut on_guess: impl FnMut(&mut Player, Cell) -> Result<()>,
    ) -> Result<bool> {
        let meter = &mut budget.meter();
        let mut field = self.empty.clone();
        field.deal_within(&mut Random::new(self.seed, game), meter)?;
        field.count_clues();
        let mut player = self.player.clone();
        let mut cell = self.start;
        loop {
            let index = field.blank().index(cell);
            if field.is_mine(index) {
                return Ok(false);
            }
            player.see(cell, field.clue(index))?;
            player.open_all_safe_cells(|index| field.clue(index), meter)?;
            let Some(guess) = player.guess(effort, meter)? else { return Ok(true) };
            on_guess(&mut player, guess)?;
            cell = guess;
        }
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
