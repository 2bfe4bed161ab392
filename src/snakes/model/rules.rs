//! The rules that a board is played under.

use std::collections::BTreeSet;
use std::fmt;

use super::die::Die;
use crate::message::english::alternatives;
use crate::message::{Code, Error, Phrase, Result, Setting, phrase};
use crate::text::keyword;

/// What a roll past the last square does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Overshoot {
    /// The token does not move.
    #[default]
    Stay,
    /// The token lands on the last square.
    Win,
    /// The token counts back from the last square and takes any jump where it lands. It does
    /// not move if that would take it off the board.
    Bounce,
}

keyword!(Overshoot, "an overshoot rule");

/// Where a token goes when the third roll of a turn would earn another. That roll is not played,
/// and the turn ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum ThirdAgain {
    /// It stays where the second roll left it.
    Stop,
    /// It goes back to where the turn began.
    Back,
    /// It goes to the starting square.
    Start,
}

keyword!(ThirdAgain, "a rule for the third roll");

/// How tokens move. The default starts off the board, with one six-sided die, one jump a roll
/// and an exact roll needed to finish.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// The starting square; 0 is off the board. A jump on it is not taken.
    pub start: u32,
    /// What is rolled.
    pub die: Die,
    /// What a roll past the last square does.
    pub overshoot: Overshoot,
    /// Whether a token follows jumps until it reaches a plain square.
    pub chain: bool,
    /// Whether the highest roll earns another within the same turn.
    pub roll_again: bool,
    /// Whether equal faces on two dice earn another roll within the same turn.
    pub doubles: bool,
    /// What a turn's third roll does if it would earn another. By default it is played.
    pub third_again: Option<ThirdAgain>,
    /// The rolls that a token off the board waits for, and which land it on square 1. With none,
    /// it moves from 0 by any roll.
    pub enter_on: BTreeSet<u32>,
    /// A roll that moves a token to one of these squares, after any jump, ends its turn and costs
    /// the next one.
    pub miss: BTreeSet<u32>,
    /// Whether a roll that moves a token onto another's square, after any jump, sends that one to
    /// the starting square.
    pub bump: bool,
}

impl Rules {
    /// The default rules from another square. LeetCode and the judges start on 1.
    pub fn starting_on(start: u32) -> Self {
        Self { start, ..Self::default() }
    }

    /// Whether a player who rolls `roll` rolls again in the same turn, even if the token stays put.
    ///
    /// Under [`doubles`](Self::doubles) it is true only of a sum that must be one, so look at the
    /// faces too. [`miss`](Self::miss) and [`third_again`](Self::third_again) may end the turn first.
    pub fn earns_another(&self, roll: u32) -> bool {
        let is_highest = roll == self.die.highest();
        (self.roll_again && is_highest) || (self.doubles && (is_highest || roll == 2))
    }

    /// Fails if the rules contradict each other, or do not fit a board of so many `squares`.
    pub(super) fn check(&self, squares: u32) -> Result<()> {
        match self.conflict(squares) {
            Some((problem, remedy)) => Err(Error::new(Code::ConflictingRules, problem, remedy)),
            None => Ok(()),
        }
    }

    fn conflict(&self, squares: u32) -> Option<(String, Phrase)> {
        let Self { start, die, .. } = self;
        let has_extra_rolls = self.roll_again || self.doubles;
        let cannot_enter = |roll: &&u32| **roll == 0 || !die.rolls().contains(roll);
        Some(if *start > squares {
            (
                format!("the start, square {start}, is past the last square, {squares}"),
                phrase!["give ", Setting::Start, " a square on the board, or 0"],
            )
        } else if self.doubles && !die.is_pair() {
            (
                format!("doubles need two dice, and the die is {die}"),
                phrase!["use ", Setting::Die.set_to("2d6"), ", or play without ", Setting::Doubles],
            )
        } else if has_extra_rolls && die.rolls().len() == 1 {
            let rule = if self.roll_again { Setting::RollAgain } else { Setting::Doubles };
            (
                format!("the die {die} has one outcome, so every roll would earn another"),
                phrase!["leave out ", rule, ", or use another die"],
            )
        } else if self.third_again.is_some() && !has_extra_rolls {
            let either = phrase![Setting::RollAgain, " or ", Setting::Doubles];
            (
                "no roll earns another, so a turn has no third roll".into(),
                phrase!["play without ", Setting::ThirdAgain, ", or add ", either],
            )
        } else if !self.enter_on.is_empty() && *start != 0 {
            (
                format!(
                    "a token that must roll to enter starts off the board, not on square {start}"
                ),
                phrase!["add ", Setting::Start.set_to(0), ", or leave out ", Setting::EnterOn],
            )
        } else if let Some(&roll) = self.enter_on.iter().find(cannot_enter) {
            let problem = match roll {
                0 => "a roll of 0 leaves a token where it is, so it cannot enter on one".into(),
                _ => format!("the die {die} never rolls {roll}, so no token could enter on it"),
            };
            (problem, phrase!["give ", Setting::EnterOn, " a roll from 1 that can come up"])
        } else if let Some(square) = self.miss.iter().find(|&square| !(1..squares).contains(square))
        {
            (
                format!(
                    "no token can miss a turn on square {square}, as it is off the board or ends the game"
                ),
                phrase!["give ", Setting::Miss, format!(" squares from 1 to {}", squares - 1)],
            )
        } else {
            return None;
        })
    }
}

/// The rules in sentences, for players.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let any_of = |numbers: &BTreeSet<u32>| alternatives(&Vec::from_iter(numbers));
        match self.start {
            0 if self.enter_on.is_empty() => f.write_str("Start off the board.")?,
            0 => {
                let rolls = any_of(&self.enter_on);
                write!(f, "Start off the board, and enter on square 1 by rolling {rolls}.")?
            }
            start => write!(f, "Start on square {start}.")?,
        }
        write!(f, " Roll {}.", self.die.described())?;
        if self.doubles {
            f.write_str(" A double earns another roll.")?;
        } else if self.roll_again {
            write!(f, " A roll of {} earns another.", self.die.highest())?;
        }
        if let Some(penalty) = self.third_again {
            let effect = match penalty {
                ThirdAgain::Stop => "ends the turn",
                ThirdAgain::Back => "sends you back to where the turn began",
                ThirdAgain::Start => "sends you back to the start",
            };
            write!(f, " The third in a row is not played, and {effect}.")?;
        }
        f.write_str(match self.overshoot {
            Overshoot::Stay => " A roll past the end does not move.",
            Overshoot::Win => " A roll past the end lands on the last square.",
            Overshoot::Bounce => " A roll past the end counts back from it.",
        })?;
        if self.chain {
            f.write_str(" Follow jumps until a plain square.")?;
        }
        if !self.miss.is_empty() {
            let also = if self.roll_again || self.doubles { "roll no more, and " } else { "" };
            write!(f, " If you stop on {}, {also}miss a turn.", any_of(&self.miss))?;
        }
        if self.bump {
            f.write_str(" If you stop on another token, send it back to the start.")?;
        }
        Ok(())
    }
}

/// Rules to use in place of those that an input gives or implies. `None` leaves a rule as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleOverrides {
    /// For [`Rules::start`].
    pub start: Option<u32>,
    /// For [`Rules::die`].
    pub die: Option<Die>,
    /// For [`Rules::overshoot`].
    pub overshoot: Option<Overshoot>,
    /// For [`Rules::chain`].
    pub chain: Option<bool>,
    /// For [`Rules::roll_again`].
    pub roll_again: Option<bool>,
    /// For [`Rules::doubles`].
    pub doubles: Option<bool>,
    /// For [`Rules::third_again`]; `Some(None)` turns it off.
    pub third_again: Option<Option<ThirdAgain>>,
    /// For [`Rules::enter_on`].
    pub enter_on: Option<BTreeSet<u32>>,
    /// For [`Rules::miss`].
    pub miss: Option<BTreeSet<u32>>,
    /// For [`Rules::bump`].
    pub bump: Option<bool>,
}

impl RuleOverrides {
    /// `rules`, with each override that is set in place of its rule.
    pub fn apply(&self, rules: Rules) -> Rules {
        Rules {
            start: self.start.unwrap_or(rules.start),
            die: self.die.clone().unwrap_or(rules.die),
            overshoot: self.overshoot.unwrap_or(rules.overshoot),
            chain: self.chain.unwrap_or(rules.chain),
            roll_again: self.roll_again.unwrap_or(rules.roll_again),
            doubles: self.doubles.unwrap_or(rules.doubles),
            third_again: self.third_again.unwrap_or(rules.third_again),
            enter_on: self.enter_on.clone().unwrap_or(rules.enter_on),
            miss: self.miss.clone().unwrap_or(rules.miss),
            bump: self.bump.unwrap_or(rules.bump),
        }
    }
}
