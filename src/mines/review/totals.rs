//! Several reviews, summed up.

use std::collections::BTreeMap;
use std::fmt;

use super::report::Review;
use super::wording::{cause_name, guess_counts};
use crate::message::english::{counted, listed};
use crate::mines::play::Action;

/// The totals of some games, which print as a few lines. The order of the games makes no difference.
#[derive(Clone, Debug, Default)]
pub struct ReviewTotals {
    games: usize,
    lost: usize,
    /// By width, height and mines.
    wins: BTreeMap<[usize; 3], Wins>,
    losses_by_cause: BTreeMap<&'static str, usize>,
    forced_guesses: usize,
    needless_guesses: usize,
    unjudged: usize,
}

#[derive(Clone, Debug, Default)]
struct Wins {
    count: usize,
    best_time: Option<f64>,
    best_pace: Option<f64>,
}

impl ReviewTotals {
    /// How many games have been added.
    pub fn games(&self) -> usize {
        self.games
    }

    /// Counts one more game.
    pub fn add(&mut self, review: &Review) {
        self.games += 1;
        self.lost += usize::from(review.exploded.is_some());
        if review.won {
            let wins = self.wins.entry([review.width, review.height, review.mines]).or_default();
            wins.count += 1;
            // The clock starts at the first click, so a win by that click was never timed.
            let opening_moves = review.moves.iter().filter(|made| made.action != Action::Flag);
            // A game whose board was known, or whose rules differ, sets no record either.
            if opening_moves.count() > 1 && review.mode.is_comparable() {
                wins.best_time = wins.best_time.into_iter().chain(review.time).reduce(f64::min);
                let pace = review.figures.bbbv_per_second;
                wins.best_pace = wins.best_pace.into_iter().chain(pace).reduce(f64::max);
            }
        }
        if let Some(loss) = &review.loss {
            *self.losses_by_cause.entry(cause_name(loss.cause)).or_default() += 1;
        }
        self.unjudged += usize::from(review.guesses.is_none());
        for guess in review.guesses.iter().flatten().filter(|guess| !guess.is_certain_mine()) {
            self.needless_guesses += usize::from(guess.needless);
            self.forced_guesses += usize::from(!guess.needless);
        }
    }
}

impl fmt::Display for ReviewTotals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let won: usize = self.wins.values().map(|wins| wins.count).sum();
        write!(f, "{}: {won} won, {} lost", counted(self.games, "game"), self.lost)?;
        match self.games - won - self.lost {
            0 => f.write_str(".")?,
            unfinished => write!(f, ", {unfinished} unfinished.")?,
        }
        for ([width, height, mines], wins) in &self.wins {
            let mines = counted(*mines, "mine");
            let time = wins.best_time.map_or(String::new(), |time| format!(", best time {time} s"));
            let pace =
                wins.best_pace.map_or(String::new(), |pace| format!(", best 3BV/s {pace:.2}"));
            write!(
                f,
                "\n{width}x{height} with {mines}: {}{time}{pace}.",
                counted(wins.count, "win")
            )?;
        }
        write!(f, "\n{}.", guess_counts(self.forced_guesses, self.needless_guesses))?;
        if !self.losses_by_cause.is_empty() {
            let causes =
                self.losses_by_cause.iter().map(|(cause, count)| format!("{count} to {cause}"));
            write!(f, "\nLost {}.", listed(&causes.collect::<Vec<_>>()))?;
        }
        if self.unjudged > 0 {
            write!(f, "\nThe moves of {} were not judged.", counted(self.unjudged, "game"))?;
        }
        Ok(())
    }
}
