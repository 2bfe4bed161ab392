//! Several reviews, summed up.

use std::fmt;

use serde::Serialize;

use super::report::Review;
use super::wording::{cause_name, guess_counts};
use crate::message::english::{counted, listed};
use crate::mines::loss::LossCause;
use crate::mines::play::Action;

/// The totals of some games, which print as a few lines. The order of the games makes no difference.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ReviewTotals {
    /// How many games there are.
    games: usize,
    /// How many were won.
    pub won: usize,
    /// How many were lost.
    pub lost: usize,
    /// How many were neither won nor lost.
    pub unfinished: usize,
    /// How many have figures, but no verdicts on their moves.
    pub unjudged: usize,
    /// The wins on each size of board.
    pub wins: Vec<Wins>,
    /// The guesses where no cell was safe, apart from `opening_guesses`.
    pub forced_guesses: usize,
    /// The guesses where some cell was safe, apart from `opening_guesses`.
    pub needless_guesses: usize,
    /// The guesses that were made before any 0 was open.
    pub opening_guesses: usize,
    /// The losses that have a cause, by that cause.
    pub losses: Vec<Losses>,
}

/// The wins on one size of board.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Wins {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
    /// The number of mines.
    pub mines: usize,
    /// How many wins there are.
    pub count: usize,
    /// The fewest seconds, among the wins that can set a record.
    pub best_time: Option<f64>,
    /// The highest 3BV/s among those.
    pub best_bbbv_per_second: Option<f64>,
}

/// The losses with one cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Losses {
    /// What they come down to.
    pub cause: LossCause,
    /// How many there are.
    pub count: usize,
}

impl ReviewTotals {
    /// How many games have been added.
    pub fn games(&self) -> usize {
        self.games
    }

    /// Counts one more game.
    pub fn add(&mut self, review: &Review) {
        self.games += 1;
        match (review.won, review.exploded) {
            (true, _) => self.add_win(review),
            (_, Some(_)) => self.lost += 1,
            (_, None) => self.unfinished += 1,
        }
        if let Some(loss) = &review.loss {
            let none = Losses { cause: loss.cause, count: 0 };
            entry(&mut self.losses, none, |losses| cause_name(losses.cause)).count += 1;
        }
        self.unjudged += usize::from(review.guesses.is_none());
        for guess in review.guesses.iter().flatten().filter(|guess| !guess.is_certain_mine()) {
            match (guess.before_opening, guess.needless) {
                (true, _) => self.opening_guesses += 1,
                (_, true) => self.needless_guesses += 1,
                (_, false) => self.forced_guesses += 1,
            }
        }
    }

    fn add_win(&mut self, review: &Review) {
        self.won += 1;
        let Review { width, height, mines, .. } = *review;
        let none = Wins { width, height, mines, ..Wins::default() };
        let wins = entry(&mut self.wins, none, |wins| [wins.width, wins.height, wins.mines]);
        wins.count += 1;
        // The clock starts at the first click, so a win by that click was never timed.
        let opening_moves = review.moves.iter().filter(|made| made.action != Action::Flag);
        // A game whose board was known, or whose rules differ, sets no record either.
        if opening_moves.count() > 1 && review.mode.is_comparable() {
            wins.best_time = wins.best_time.into_iter().chain(review.time).reduce(f64::min);
            let paces = wins.best_bbbv_per_second.into_iter().chain(review.figures.bbbv_per_second);
            wins.best_bbbv_per_second = paces.reduce(f64::max);
        }
    }
}

/// The item with the same `key` as `new`, which is added if there is none. `items` are in the order
/// of their keys.
fn entry<Item, Key: Ord>(items: &mut Vec<Item>, new: Item, key: fn(&Item) -> Key) -> &mut Item {
    let found = items.binary_search_by_key(&key(&new), key);
    let place = found.unwrap_or_else(|place| {
        items.insert(place, new);
        place
    });
    &mut items[place]
}

impl fmt::Display for ReviewTotals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {} won, {} lost", counted(self.games, "game"), self.won, self.lost)?;
        match self.unfinished {
            0 => f.write_str(".")?,
            unfinished => write!(f, ", {unfinished} unfinished.")?,
        }
        for wins in &self.wins {
            write!(f, "\n{wins}")?;
        }
        write!(f, "\n{}", guess_counts(self.forced_guesses, self.needless_guesses))?;
        match self.opening_guesses {
            0 => f.write_str(".")?,
            early => write!(f, ", apart from {early} before any 0 was open.")?,
        }
        if !self.losses.is_empty() {
            let named =
                |Losses { cause, count }: &Losses| format!("{count} to {}", cause_name(*cause));
            write!(f, "\nLost {}.", listed(&self.losses.iter().map(named).collect::<Vec<_>>()))?;
        }
        if self.unjudged > 0 {
            write!(f, "\nThe moves of {} were not judged.", counted(self.unjudged, "game"))?;
        }
        Ok(())
    }
}

impl fmt::Display for Wins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mines = counted(self.mines, "mine");
        write!(f, "{}x{} with {mines}: {}", self.width, self.height, counted(self.count, "win"))?;
        if let Some(time) = self.best_time {
            write!(f, ", best time {time} s")?;
        }
        if let Some(pace) = self.best_bbbv_per_second {
            write!(f, ", best 3BV/s {pace:.2}")?;
        }
        f.write_str(".")
    }
}
