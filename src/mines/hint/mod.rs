//! The next move, and why.
//!
//! [`certainties`] tells which cells are settled, one [`window`] at a time where the whole position
//! is too large. A [`certain`] cell gets a [`proof`], and otherwise there is a [`guess`].
//! [`wording`] puts either in a player's words, with a [`Step`] for each deduction. A [`Nudge`]
//! tells only whether a guess is needed and whether a flag is wrong. A hint also lists the
//! [`unavoidable`] 50/50s, and the [`areas`] that a count is about. [`view`] does all this for a
//! position that shows only part of its game. Coaching needs only a [`short_proof`] and its
//! [`pattern`].

mod areas;
mod certain;
mod certainties;
mod guess;
mod nudge;
mod pattern;
mod proof;
mod short_proof;
mod step;
mod unavoidable;
mod view;
mod window;
mod wording;

use serde::Serialize;

use self::certainties::Certainties;
pub(crate) use self::guess::win_chance_from;
pub use self::nudge::Nudge;
pub use self::pattern::Pattern;
pub(crate) use self::short_proof::ShortProof;
pub use self::step::{Group, Rule, Step};
use crate::budget::Budget;
use crate::message::Result;
use crate::mines::guess::Effort;
use crate::mines::model::{Cell, Position};

/// How to choose a hint. An [`Effort`] alone converts to this.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct HintOptions {
    /// How hard to think about a guess.
    pub effort: Effort,
}

impl From<Effort> for HintOptions {
    fn from(effort: Effort) -> Self {
        Self { effort }
    }
}

/// The best next move, or the verdict on one cell.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Hint {
    /// Whether the move is a guess, as no cell is certainly safe. For a cell that was asked about,
    /// whether it is uncertain.
    pub guess: bool,
    /// The cell to open, or the one asked about. `None` if only mines are left.
    pub cell: Option<Cell>,
    /// The chance of a mine in `cell`. `None` if it is uncertain, in a position that has no odds.
    pub mine_odds: Option<f64>,
    /// Every cell that is certainly safe.
    pub safe: Vec<Cell>,
    /// Clues that prove `cell` without any `given` mine, of which none can be left out.
    pub clues: Vec<Cell>,
    /// Whether the proof needs the mine total too.
    pub uses_total: bool,
    /// The grounds for the move, in sentences. For a certain cell they are the text of `steps`.
    pub reason: String,
    /// The covered cells that `steps` take as known mines. Each is certain, and is flagged or
    /// follows from one clue. Where a step counts against the total, they may be any certain mines.
    pub given: Vec<Cell>,
    /// The proof, in order. The last step settles `cell`.
    pub steps: Vec<Step>,
    /// Where a step counts against the total, the parts of the board that matter to it. Each is a
    /// rectangle, given by its top left and bottom right cells.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub areas: Vec<[Cell; 2]>,
    /// The 50/50s that no later move can settle, whether or not some cell is safe. Each is a group
    /// of cells with two layouts, which look the same from every other cell.
    pub unavoidable: Vec<Vec<Cell>>,
    /// Those 50/50s in sentences, if there are any and no cell was asked about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unavoidable_text: Option<String>,
    /// The chance of winning with the best play, if the endgame was searched in full.
    pub win_chance: Option<f64>,
    /// The next best guesses, in order.
    pub alternatives: Vec<Alternative>,
    /// Every flag on a cell that is certainly safe.
    pub wrong_flags: Vec<Cell>,
    /// Whether the position was too large to work out in full. `safe`, `wrong_flags` and
    /// `unavoidable` may then lack some cells, and `clues` may have some to spare.
    pub partial: bool,
    /// The mine total that the hint holds for. With none, a certain cell is certain under every
    /// total, but the true one may settle more cells and give other odds.
    pub mines: Option<u64>,
    /// The density that the odds hold for, in place of a total.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub density: Option<f64>,
}

/// Another guess than the hint's.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Alternative {
    /// The cell to open.
    pub cell: Cell,
    /// The chance of a mine in `cell`.
    pub mine_odds: f64,
    /// The chance of winning with the best play from it, if the endgame was searched in full.
    pub win_chance: Option<f64>,
    /// Whether it is as good as the hint's cell, on the grounds on which that was chosen.
    pub equal: bool,
}

impl Position {
    /// The safe cell that is easiest to see, with its proof; or else the guess most likely to win.
    ///
    /// Fails as [`Position::odds`] does, unless nearby clues show a safe cell where the odds are out
    /// of reach. Also fails if a guess is needed but there is no mine total or density, or if the only
    /// cells to open are [unsure](Position::unsure).
    ///
    /// ```
    /// use boardmath::Budget;
    /// use boardmath::mines::{Cell, Effort, Position};
    ///
    /// let hint = "???/11?".parse::<Position>()?.hint(Effort::Normal, &Budget::default())?;
    /// assert_eq!((hint.guess, hint.cell), (false, Some(Cell::new(0, 2))));
    /// assert_eq!(hint.steps[0].pattern, Some("1-1"));
    /// # Ok::<(), boardmath::Error>(())
    /// ```
    pub fn hint(&self, options: impl Into<HintOptions>, budget: &Budget) -> Result<Hint> {
        let HintOptions { effort } = options.into();
        let hint = match self.is_plain() {
            true => self.best_move(effort, budget)?,
            false => view::best(self, effort, budget)?,
        };
        let unavoidable_text = wording::unavoidable(&hint.unavoidable);
        Ok(Hint { unavoidable_text, ..hint.with_areas(self) })
    }

    fn best_move(&self, effort: Effort, budget: &Budget) -> Result<Hint> {
        let certainties = Certainties::find(self, None, budget)?;
        let safe = certainties.safe(self);
        let hint = match &certainties {
            Certainties::Counted(odds) if safe.is_empty() => {
                Hint { mines: self.total(), ..guess::best(odds, effort, &mut budget.meter())? }
            }
            _ => {
                let hint = certain::easiest(self, &certainties, &safe, &|_| true, budget)?;
                hint.with_safe_cells(self, safe, &certainties)
            }
        };
        Ok(Hint { unavoidable: unavoidable::find(self, &certainties, budget)?, ..hint })
    }

    /// Why `cell` is safe or a mine; or else its odds.
    ///
    /// Fails as [`Position::odds`] does, unless nearby clues settle the cell where the odds are out
    /// of reach. Also fails if `cell` is a clue or off the grid.
    ///
    /// ```
    /// use boardmath::Budget;
    /// use boardmath::mines::{Cell, Position};
    ///
    /// let hint = "???/121".parse::<Position>()?.hint_for(Cell::new(0, 0), &Budget::default())?;
    /// assert_eq!((hint.mine_odds, hint.steps[0].pattern), (Some(1.0), Some("1-2-1")));
    /// # Ok::<(), boardmath::Error>(())
    /// ```
    pub fn hint_for(&self, cell: Cell, budget: &Budget) -> Result<Hint> {
        if !self.is_plain() {
            return Ok(view::about(self, cell, budget)?.with_areas(self));
        }
        let certainties = Certainties::find(self, Some(cell), budget)?;
        let unavoidable = unavoidable::find(self, &certainties, budget)?;
        let hint = match &certainties {
            Certainties::Counted(odds) if certainties.state(cell).is_unknown() => Hint {
                guess: true,
                cell: Some(cell),
                mine_odds: odds.chance(cell),
                reason: wording::uncertain(odds, cell, &unavoidable),
                ..Hint::default()
            },
            _ => certain::easiest(self, &certainties, &[cell], &|_| true, budget)?,
        };
        let hint = hint.with_safe_cells(self, certainties.safe(self), &certainties);
        Ok(Hint { unavoidable, ..hint.with_areas(self) })
    }
}

impl Hint {
    /// The hardest reasoning in its steps. `None` if it has none, as for a guess.
    pub fn pattern(&self) -> Option<Pattern> {
        step::hardest(&self.steps)
    }

    /// Whether `cell` is in one of its `unavoidable` 50/50s.
    pub(crate) fn is_unavoidable(&self, cell: Cell) -> bool {
        self.unavoidable.iter().any(|group| group.contains(&cell))
    }

    fn with_areas(self, position: &Position) -> Self {
        let areas = self.cell.map(|cell| areas::of_count(position, cell, &self.given, &self.steps));
        Self { areas: areas.unwrap_or_default(), ..self }
    }

    fn with_safe_cells(self, position: &Position, safe: Vec<Cell>, found: &Certainties) -> Self {
        let partial = self.partial || found.is_partial();
        let wrong_flags = certainties::flagged(position, &safe);
        Self { wrong_flags, safe, partial, mines: position.total(), ..self }
    }
}
