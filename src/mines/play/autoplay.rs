//! Seeded games, played by a [`Player`].

use super::hidden_field::HiddenField;
use super::played::ForcedGuess;
use super::player::Player;
use crate::budget::{Budget, Meter};
use crate::message::Result;
use crate::mines::guess::{Effort, Grounds};
use crate::mines::model::{Cell, Layout, Size, Tile};
use crate::support::Random;
use crate::text::keyword;

/// What the first click is promised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Opening {
    /// The first click is the top left corner, and safe.
    #[default]
    Classic,
    /// The first click is a 0, in the fourth cell of the fourth row or as near as the board allows.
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
    /// The player as it stands before the first click, which each game copies.
    player: Player,
    start: Cell,
    seed: u64,
}

impl Autoplay {
    /// The series that `seed` names. Fails if the mines do not fit beside the opening.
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

    /// Each position after the first click of game number `game` in which no cell was safe.
    pub fn guesses(&self, game: u64, effort: Effort, budget: &Budget) -> Result<Vec<ForcedGuess>> {
        /// The bytes of a tile and of its class of odds.
        const BYTES_PER_CELL: u64 = 5;
        let mut guesses = Vec::new();
        self.play_showing_guesses(game, effort, budget, |player, cell| {
            guesses.push(ForcedGuess { game, odds: player.odds(budget)?, cell });
            let cells = guesses.len() as u64 * self.empty.size.cells() as u64;
            budget.meter().check_memory(BYTES_PER_CELL * cells)
        })?;
        Ok(guesses)
    }

    /// Plays game number `game` without ever losing, and gives a weight whose mean over many games is
    /// the win rate. For the same precision it takes under a third as many games as [`Autoplay::play`].
    ///
    /// Each guess multiplies the weight by its chance of being safe. If it holds a mine, the game goes
    /// on with a layout drawn from those in which it does not. An endgame that is searched in full
    /// multiplies the weight by its chance of winning, and ends the game.
    ///
    /// ```
    /// use boardmath::Budget;
    /// use boardmath::mines::{Autoplay, Effort, Opening, Size, WeightedRate};
    ///
    /// let series = Autoplay::new(Size::BEGINNER, Opening::Classic, 7)?;
    /// let weights = (1..=100).map(|game| series.weight(game, Effort::Fast, &Budget::default()));
    /// assert!(weights.collect::<Result<WeightedRate, _>>()?.interval[0] > 0.8);
    /// # Ok::<(), boardmath::Error>(())
    /// ```
    pub fn weight(&self, game: u64, effort: Effort, budget: &Budget) -> Result<f64> {
        let meter = &mut budget.meter();
        let mut random = Random::new(self.seed, game);
        let mut field = self.dealt(&mut random, meter)?;
        let mut player = self.player.clone();
        let mut cell = self.start;
        let mut weight = 1.0;
        loop {
            open(cell, &field, &mut player, meter)?;
            let Some((next, guess)) = player.guess(effort, meter)? else { return Ok(weight) };
            if let Grounds::Searched(win_chance) = guess.grounds {
                return Ok(weight * win_chance);
            }
            weight *= 1.0 - guess.mine_odds;
            if field.is_mine(guess.cell) {
                let mut survived = player.position().clone();
                survived.set(next, Tile::Safe)?;
                field.copy_layout(&survived.filler(budget)?.draw(random.bits() as u64, 0));
            }
            cell = next;
        }
    }

    fn play_showing_guesses(
        &self,
        game: u64,
        effort: Effort,
        budget: &Budget,
        mut on_guess: impl FnMut(&mut Player, Cell) -> Result<()>,
    ) -> Result<bool> {
        let meter = &mut budget.meter();
        let field = self.dealt(&mut Random::new(self.seed, game), meter)?;
        let mut player = self.player.clone();
        let mut cell = self.start;
        while !field.is_mine(field.blank().index(cell)) {
            open(cell, &field, &mut player, meter)?;
            let Some((next, _)) = player.guess(effort, meter)? else { return Ok(true) };
            on_guess(&mut player, next)?;
            cell = next;
        }
        Ok(false)
    }

    fn dealt(&self, random: &mut Random, meter: &mut Meter) -> Result<HiddenField> {
        let mut field = self.empty.clone();
        field.deal_within(random, meter)?;
        field.count_clues();
        Ok(field)
    }
}

/// Opens `cell`, which has no mine, and then every cell that is certainly safe.
fn open(cell: Cell, field: &HiddenField, player: &mut Player, meter: &mut Meter) -> Result<()> {
    player.see(cell, field.clue(field.blank().index(cell)))?;
    player.open_all_safe_cells(|index| field.clue(index), meter)
}
