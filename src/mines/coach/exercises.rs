//! Puzzles from a player's own mistakes and pauses.

use rustc_hash::FxHashSet;

use super::lessons::{longest_waits, misses, review_each};
use crate::budget::{Budget, Meter};
use crate::message::english::counted;
use crate::message::{Code, Error, Result};
use crate::mines::guess::Effort;
use crate::mines::hint::Pattern;
use crate::mines::model::{Cell, Position, Tile};
use crate::mines::practice::{Exercise, GameName, Practice};
use crate::mines::review::Replay;
use crate::mines::solve::Odds;
use crate::support::Random;

/// A shorter wait is no sign that anything was hard to see.
const SHORTEST_PAUSE_SECONDS: f64 = 1.0;

/// A move of a player's game.
struct Lesson<'a> {
    name: &'a GameName,
    replay: &'a Replay,
    index: usize,
}

impl Practice {
    /// Up to the set's count of puzzles from `games`, from easy to hard. The seed chooses among the
    /// mistakes, and if those are too few, the longest pauses follow.
    ///
    /// Fails with [`ErrorKind::NotFound`](crate::ErrorKind::NotFound) if there is none, or if the
    /// budget runs out.
    pub fn exercises_from(
        &self,
        games: &[(GameName, Replay)],
        budget: &Budget,
    ) -> Result<Vec<Exercise>> {
        let mut meter = budget.meter();
        let mut exercises = Vec::new();
        let mut seen = FxHashSet::default();
        for Lesson { name, replay, index } in self.lessons(games, budget)? {
            if exercises.len() == self.count {
                break;
            }
            meter.set_progress("making puzzles", exercises.len(), self.count);
            meter.spend(Meter::STEPS_PER_REPORT)?;
            let made = exercise(replay, index, self.pattern, budget);
            let Some(made) = made.map_err(|error| error.in_part(&name.to_string()))? else {
                continue;
            };
            // Several guesses in a row often pass over the same proof.
            if seen.insert(made.position.clone()) {
                exercises.push(Exercise { source: Some(name.at(index)), ..made });
            }
        }
        if exercises.is_empty() && self.count > 0 {
            return Err(self.nothing_in(games.len()));
        }
        exercises.sort_by_key(|exercise| exercise.pattern);
        Ok(exercises)
    }

    /// The mistakes in a random order, and then the pauses, the longest first.
    fn lessons<'a>(
        &self,
        games: &'a [(GameName, Replay)],
        budget: &Budget,
    ) -> Result<Vec<Lesson<'a>>> {
        let mut random = Random::new(self.seed, 0);
        let mut mistakes = Vec::new();
        let mut pauses = Vec::new();
        review_each(
            games,
            |_| Effort::Fast,
            budget,
            |name, replay, review| {
                let lesson = |index| Lesson { name, replay, index };
                mistakes.extend(
                    misses(review).map(|(guess, _)| (random.fraction(), lesson(guess.index))),
                );
                let waits = longest_waits(review).into_iter();
                let long = waits.filter(|wait| wait.seconds >= SHORTEST_PAUSE_SECONDS);
                pauses.extend(long.map(|wait| (wait.seconds, lesson(wait.index))));
                Ok(())
            },
        )?;
        for ranked in [&mut mistakes, &mut pauses] {
            ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
        }
        Ok(mistakes.into_iter().chain(pauses).map(|(_, lesson)| lesson).collect())
    }

    fn nothing_in(&self, games: usize) -> Error {
        let kind =
            self.pattern.map_or(String::new(), |pattern| format!(" of {}", pattern.phrase()));
        let problem =
            format!("no mistake or pause in {} makes a puzzle{kind}", counted(games, "game"));
        Error::new(Code::NotFound, problem, "give more games, or practise without any")
    }
}

impl Replay {
    /// A puzzle of the easiest safe cell before the move at `index`, from 0. If the move opened a
    /// certain mine, a safe cell near that comes first.
    ///
    /// `None` if no cell was safe, if the game's moves are not judged, or if no part of the position
    /// makes a fair puzzle. Fails if there is no such move, or if the budget runs out.
    pub fn exercise(&self, index: usize, budget: &Budget) -> Result<Option<Exercise>> {
        let moves = self.record().moves().len();
        if index >= moves {
            let problem = format!("the game has {}", counted(moves, "move"));
            return Err(Error::new(Code::BadValue, problem, "give the index of one, from 0"));
        }
        exercise(self, index, None, budget)
    }
}

fn exercise(
    replay: &Replay,
    index: usize,
    pattern: Option<Pattern>,
    budget: &Budget,
) -> Result<Option<Exercise>> {
    if !replay.has_verdicts() {
        return Ok(None);
    }
    let record = replay.record().before(index);
    let position = with_flags_settled(&record.game().position().odds(budget)?)?;
    let odds = position.odds(budget)?;
    let opened = record.targets(replay.record().moves()[index]);
    let mine = opened.into_iter().find(|&cell| odds.chance(cell) == Some(1.0));
    // Cells that share a clue are within two steps of each other.
    let is_near = |cell: &Cell| mine.is_some_and(|mine| mine.distance(*cell) <= 2);
    let near: Vec<Cell> = odds.safe().filter(is_near).collect();
    for targets in [near, odds.safe().collect()].iter().filter(|targets| !targets.is_empty()) {
        if let Some(made) =
            Exercise::of_targets(&odds, record.game().layout(), targets, pattern, budget)?
        {
            return Ok(Some(made));
        }
    }
    Ok(None)
}

/// The position with a known mine for each flag that is certain, and no other flag.
fn with_flags_settled(odds: &Odds) -> Result<Position> {
    let mut position = odds.position().clone();
    for flag in
        odds.position().cells().filter(|&cell| odds.position().tile(cell) == Some(Tile::Flag))
    {
        position
            .set(flag, if odds.chance(flag) == Some(1.0) { Tile::Mine } else { Tile::Covered })?;
    }
    Ok(position)
}
