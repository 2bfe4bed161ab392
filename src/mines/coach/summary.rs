//! The advice over several games, with the figures that it rests on.

use std::fmt;

use serde::Serialize;

use super::advice::{self, Advice};
use super::lessons::review_each;
use super::tally::{Missed, Pause, Tally};
use crate::budget::Budget;
use crate::message::Result;
use crate::message::english::counted;
use crate::mines::guess::Effort;
use crate::mines::practice::GameName;
use crate::mines::review::{Replay, Review, ReviewTotals};

/// What several games have to teach. It prints as its advice.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Summary {
    /// The games, their results and their guesses. These serialise beside the other fields.
    #[serde(flatten)]
    pub totals: ReviewTotals,
    /// The patterns that needless guesses and fatal mistakes passed over, the commonest first.
    pub missed: Vec<Missed>,
    /// The five longest waits before a safe move, the longest first.
    pub pauses: Vec<Pause>,
    /// A few lines on the patterns missed most, the longest pauses, and the commonest cause of a loss.
    pub advice: Vec<Advice>,
}

/// Makes a [`Summary`] of games that are reviewed one at a time, and keeps none of them.
#[derive(Clone, Debug, Default)]
pub struct Coach {
    totals: ReviewTotals,
    tally: Tally,
}

impl Coach {
    /// The least effort at which a review of `replay` adds the same as one at `effort`. Only the
    /// cause of a loss depends on how hard a guess is thought about.
    pub fn enough_effort(replay: &Replay, effort: Effort) -> Effort {
        if replay.record().game().exploded().is_some() { effort } else { Effort::Fast }
    }

    /// Counts one more game, given with its `review`. If the budget runs out, it is not counted.
    pub fn add(
        &mut self,
        name: &GameName,
        replay: &Replay,
        review: &Review,
        budget: &Budget,
    ) -> Result<()> {
        self.tally.add(name, replay, review, budget)?;
        self.totals.add(review);
        Ok(())
    }

    /// The summary of the games so far.
    pub fn summary(&self) -> Summary {
        let missed = self.tally.missed().into_iter();
        Summary {
            totals: self.totals.clone(),
            missed: missed.map(|(pattern, found)| Missed { pattern, count: found.count }).collect(),
            pauses: self.tally.pauses.clone(),
            advice: advice::of(&self.tally, self.totals.lost),
        }
    }
}

impl Summary {
    /// Reviews `games` with `effort`, and sums them up. Fails if the budget runs out.
    ///
    /// ```
    /// use boardmath::Budget;
    /// use boardmath::mines::{Cell, Effort, Layout, Pattern, Record, Summary};
    ///
    /// let mut record = Record::new(Layout::new(3, 3, [Cell::new(0, 0), Cell::new(0, 2)])?);
    /// record.click(Cell::new(2, 1)); // It opens 1-2-1, under three covered cells.
    /// record.click(Cell::new(0, 0));
    /// let summary = Summary::of(&[("mine".into(), record.into())], Effort::Normal, &Budget::default())?;
    /// assert_eq!((summary.missed[0].pattern, summary.advice[0].at.number), (Pattern::OneTwoOne, 2));
    /// # Ok::<(), boardmath::Error>(())
    /// ```
    pub fn of(games: &[(GameName, Replay)], effort: Effort, budget: &Budget) -> Result<Self> {
        let mut coach = Coach::default();
        let effort_for = |replay: &Replay| Coach::enough_effort(replay, effort);
        review_each(games, effort_for, budget, |name, replay, review| {
            coach.add(name, replay, review, budget)
        })?;
        Ok(coach.summary())
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ReviewTotals { won, lost, opening_guesses, unjudged, .. } = self.totals;
        write!(
            f,
            "Advice from {} ({won} won, {lost} lost):",
            counted(self.totals.games(), "game")
        )?;
        for advice in &self.advice {
            write!(f, "\n- {advice}")?;
        }
        if self.advice.is_empty() {
            f.write_str("\nThere is no mistake and no pause to learn from.")?;
        }
        if opening_guesses > 0 {
            write!(
                f,
                "\nGuesses before any 0 was open are not counted as misses: {opening_guesses}."
            )?;
        }
        if unjudged > 0 {
            write!(f, "\nGames whose moves cannot be judged are left out: {unjudged}.")?;
        }
        Ok(())
    }
}
