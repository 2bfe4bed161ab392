//! The lessons of several games, counted, each with a move that shows it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::lessons::{MOST_WAITS, Wait, longest_waits, misses};
use crate::budget::Budget;
use crate::message::Result;
use crate::mines::guess::Effort;
use crate::mines::hint::Pattern;
use crate::mines::loss::LossCause;
use crate::mines::practice::{GameMove, GameName};
use crate::mines::review::{Replay, Review, ReviewedGuess};

/// How often a pattern was passed over, by a needless guess or a fatal mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Missed {
    /// The hardest step of the easiest proof.
    pub pattern: Pattern,
    /// How many moves passed it over.
    pub count: usize,
}

/// A wait before a safe move.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Pause {
    /// The move that ended it. Its fields serialise beside the others.
    #[serde(flatten)]
    pub at: GameMove,
    /// The time since the move before.
    pub seconds: f64,
    /// The pattern of the easiest proof that was there to see.
    pub pattern: Pattern,
}

/// Moves of one kind.
#[derive(Clone, Debug)]
pub(super) struct Occurrences {
    pub(super) count: usize,
    /// The first that lost its game, or else the first.
    pub(super) example: GameMove,
    /// How many of them lost their game.
    pub(super) fatal: usize,
    /// How many of them came before any 0 was open.
    pub(super) before_opening: usize,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Tally {
    missed: BTreeMap<Pattern, Occurrences>,
    losses: BTreeMap<LossCause, Occurrences>,
    /// The longest first.
    pub(super) pauses: Vec<Pause>,
}

impl Tally {
    /// Counts nothing if it fails.
    pub(super) fn add(
        &mut self,
        name: &GameName,
        replay: &Replay,
        review: &Review,
        budget: &Budget,
    ) -> Result<()> {
        let pauses = self.new_pauses(name, replay, review, budget)?;
        self.pauses.extend(pauses);
        self.pauses.sort_by(|one, other| other.seconds.total_cmp(&one.seconds));
        self.pauses.truncate(MOST_WAITS);
        for (guess, pattern) in misses(review) {
            count(&mut self.missed, pattern, name, guess);
        }
        if let (Some(loss), Some(last)) = (&review.loss, review.guesses.iter().flatten().last()) {
            let cause = if last.is_unavoidable() { LossCause::BadLuck } else { loss.cause };
            count(&mut self.losses, cause, name, last);
        }
        Ok(())
    }

    /// The game's waits that are among the longest so far. Only those take a hint.
    fn new_pauses(
        &self,
        name: &GameName,
        replay: &Replay,
        review: &Review,
        budget: &Budget,
    ) -> Result<Vec<Pause>> {
        let shortest_kept = self.pauses.get(MOST_WAITS - 1).map_or(0.0, |pause| pause.seconds);
        let mut pauses = Vec::new();
        for Wait { index, seconds } in longest_waits(review) {
            if seconds > shortest_kept {
                let hint =
                    replay.record().before(index).game().position().hint(Effort::Fast, budget)?;
                let pause = |pattern| Pause { at: name.at(index), seconds, pattern };
                pauses.extend(hint.pattern().map(pause));
            }
        }
        Ok(pauses)
    }

    pub(super) fn missed(&self) -> Vec<(Pattern, &Occurrences)> {
        commonest_first(&self.missed)
    }

    pub(super) fn losses(&self) -> Vec<(LossCause, &Occurrences)> {
        commonest_first(&self.losses)
    }
}

fn count<Kind: Ord>(
    counts: &mut BTreeMap<Kind, Occurrences>,
    kind: Kind,
    name: &GameName,
    guess: &ReviewedGuess,
) {
    let example = || name.at(guess.index);
    let none = || Occurrences { count: 0, example: example(), fatal: 0, before_opening: 0 };
    let found = counts.entry(kind).or_insert_with(none);
    if guess.fatal && found.fatal == 0 {
        found.example = example();
    }
    found.count += 1;
    found.fatal += usize::from(guess.fatal);
    found.before_opening += usize::from(guess.before_opening);
}

fn commonest_first<Kind: Copy>(counts: &BTreeMap<Kind, Occurrences>) -> Vec<(Kind, &Occurrences)> {
    let mut all: Vec<_> = counts.iter().map(|(&kind, found)| (kind, found)).collect();
    all.sort_by_key(|(_, found)| Reverse(found.count));
    all
}
