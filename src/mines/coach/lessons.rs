//! The moves of a game that a player can learn from.

use crate::budget::{Budget, Meter};
use crate::message::Result;
use crate::mines::guess::Effort;
use crate::mines::hint::Pattern;
use crate::mines::practice::GameName;
use crate::mines::review::{MoveVerdict, Replay, Review, ReviewedGuess};

/// How many of the longest waits are kept, of a game or of several.
pub(super) const MOST_WAITS: usize = 5;

/// Each needless guess and each certain mine that was opened, with the pattern of the proof that it
/// passed over: that of its mine, or else that of the easiest safe cell. Fast players guess on
/// purpose until they find a 0, and an unavoidable 50/50 may as well be guessed early, so those
/// guesses are left out.
pub(super) fn misses(review: &Review) -> impl Iterator<Item = (&ReviewedGuess, Pattern)> {
    let guesses = review.guesses.iter().flatten().filter(|guess| !guess.is_unavoidable());
    let mistakes = guesses.filter(|guess| guess.is_certain_mine() || !guess.before_opening);
    mistakes.filter_map(|guess| {
        Some((guess, guess.mine_proof.as_ref().unwrap_or(&guess.hint).pattern()?))
    })
}

/// The time from one move to the next, where that was safe.
#[derive(Clone, Copy)]
pub(super) struct Wait {
    /// The safe move's place among the moves, from 0.
    pub(super) index: usize,
    pub(super) seconds: f64,
}

/// The longest waits, the longest first.
pub(super) fn longest_waits(review: &Review) -> Vec<Wait> {
    let wait = |index: usize| {
        let made = &review.moves[index];
        // Times are whole milliseconds, which a difference of floats would spoil.
        let seconds = ((made.time? - review.moves[index - 1].time?) * 1000.0).round() / 1000.0;
        (made.verdict == Some(MoveVerdict::Safe) && seconds > 0.0)
            .then_some(Wait { index, seconds })
    };
    let mut waits: Vec<Wait> = (1..review.moves.len()).filter_map(wait).collect();
    waits.sort_by(|one, other| other.seconds.total_cmp(&one.seconds));
    waits.truncate(MOST_WAITS);
    waits
}

/// Reviews each of `games` in turn. An error names its game.
pub(super) fn review_each<'a>(
    games: &'a [(GameName, Replay)],
    effort_for: impl Fn(&Replay) -> Effort,
    budget: &Budget,
    mut take: impl FnMut(&'a GameName, &'a Replay, &Review) -> Result<()>,
) -> Result<()> {
    let mut meter = budget.meter();
    for (done, (name, replay)) in games.iter().enumerate() {
        meter.set_progress("reviewing", done, games.len());
        // The work on a game may be too short to reach the watcher by itself.
        meter.spend(Meter::STEPS_PER_REPORT)?;
        let taken = replay
            .review(effort_for(replay), budget)
            .and_then(|review| take(name, replay, &review));
        taken.map_err(|error| error.in_part(&name.to_string()))?;
    }
    Ok(())
}
