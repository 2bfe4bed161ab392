//! The few lines that a summary leads with: what was missed, where the time went, and what lost games.

use std::fmt;

use serde::Serialize;

use super::tally::{Occurrences, Pause, Tally};
use crate::message::english::counted;
use crate::mines::hint::Pattern;
use crate::mines::loss::LossCause;
use crate::mines::practice::GameMove;
use crate::mines::review::cause_name;

const MOST_PATTERNS: usize = 3;
const MOST_PAUSES: usize = 3;

/// One thing to learn, and a move that shows it. It prints as a line for the player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Advice {
    /// A sentence or two for the player.
    pub text: String,
    /// The move to look at. Its fields serialise beside the others.
    #[serde(flatten)]
    pub at: GameMove,
    /// The pattern to practise, if there is one.
    pub pattern: Option<Pattern>,
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} See {}.", self.text, self.at)
    }
}

pub(super) fn of(tally: &Tally, lost: usize) -> Vec<Advice> {
    let missed = tally.missed().into_iter().take(MOST_PATTERNS);
    let mut advice: Vec<Advice> =
        missed.map(|(pattern, found)| on_misses(pattern, found)).collect();
    advice.extend(tally.pauses.iter().take(MOST_PAUSES).map(on_pause));
    // Nothing can be learnt from bad luck, so the next commonest cause follows it.
    for (cause, found) in tally.losses() {
        advice.push(on_losses(cause, found, lost));
        if cause != LossCause::BadLuck {
            break;
        }
    }
    advice
}

fn on_misses(pattern: Pattern, found: &Occurrences) -> Advice {
    let times = match found.count {
        1 => "once".into(),
        2 => "twice".into(),
        count => format!("{count} times"),
    };
    let cost = match found.fatal {
        0 => String::new(),
        games => format!(", which lost {}", counted(games, "game")),
    };
    let text = format!("You missed {} {times}{cost}. {}", pattern.phrase(), pattern.tip());
    Advice { text, at: found.example.clone(), pattern: Some(pattern) }
}

fn on_pause(Pause { at, seconds, pattern }: &Pause) -> Advice {
    let text = format!("You waited {seconds} s where {} showed a safe cell.", pattern.phrase());
    Advice { text, at: at.clone(), pattern: Some(*pattern) }
}

fn on_losses(cause: LossCause, found: &Occurrences, lost: usize) -> Advice {
    let share = match (found.count, lost) {
        (1, 1) => "Your one loss was".into(),
        (1, _) => format!("One of your {lost} losses was"),
        (2, 2) => "Both your losses were".into(),
        (count, _) if count == lost => format!("All your {lost} losses were"),
        (count, _) => format!("{count} of your {lost} losses were"),
    };
    let early = match found.before_opening {
        0 => String::new(),
        all if all == found.count => ", before any 0 was open".into(),
        some => format!(", {some} of them before any 0 was open"),
    };
    let remedy = match cause {
        LossCause::BadLuck => "You had to guess, and chose well.",
        LossCause::WrongFlag => "Flag only what you have proved, since a chord trusts every flag.",
        LossCause::CertainMine => "Before you open a cell, check that no clue beside it needs it.",
        LossCause::NeedlessGuess => "Look along the whole edge for a safe cell before you guess.",
        LossCause::WorseGuess => "When you must guess, compare the risks of a few cells first.",
    };
    let text = format!("{share} to {}{early}. {remedy}", cause_name(cause));
    Advice { text, at: found.example.clone(), pattern: None }
}
