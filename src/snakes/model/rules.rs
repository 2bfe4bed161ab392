//! The rules that a board is played under.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::die::Die;
use crate::message::Result;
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

/// How tokens move. The default starts off the board, with one six-sided die, one jump a roll
/// and an exact roll needed to finish.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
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
    /// The roll that a token off the board waits for, and which lands it on square 1.
    pub enter_on: Option<u32>,
}

impl Rules {
    /// The default rules from another square. LeetCode and the judges start on 1.
    pub fn starting_on(start: u32) -> Self {
        Self { start, ..Self::default() }
    }

    /// Whether a player who rolls `roll` rolls again in the same turn, even if the token stays put.
    pub fn earns_another(&self, roll: u32) -> bool {
        self.roll_again && roll == self.die.highest()
    }
}

/// The rules in sentences, for players.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.start, self.enter_on) {
            (0, Some(roll)) => {
                write!(f, "Start off the board, and enter on square 1 by rolling {roll}.")?
            }
            (0, None) => f.write_str("Start off the board.")?,
            (start, _) => write!(f, "Start on square {start}.")?,
        }
        write!(f, " Roll {}.", self.die.described())?;
        if self.roll_again {
            write!(f, " A roll of {} earns another.", self.die.highest())?;
        }
        f.write_str(match self.overshoot {
            Overshoot::Stay => " A roll past the end does not move.",
            Overshoot::Win => " A roll past the end lands on the last square.",
            Overshoot::Bounce => " A roll past the end counts back from it.",
        })?;
        f.write_str(if self.chain { " Follow jumps until a plain square." } else { "" })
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
    /// For [`Rules::enter_on`]; `Some(None)` turns it off.
    pub enter_on: Option<Option<u32>>,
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
            enter_on: self.enter_on.unwrap_or(rules.enter_on),
        }
    }
}
