//! The rules that a board is played under.

use std::collections::BTreeSet;

use boardmath::snakes::{Die, Overshoot, RuleOverrides, ThirdAgain};
use serde::Deserialize;
use tsify::Tsify;

use crate::convert::present;
use crate::failure::Result;

/// Rules to use in place of a board's own.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct RuleOptions {
    /// The starting square; 0 is off the board.
    start: Option<u32>,
    /// Faces (`6`), summed dice (`"2d6"`), or the weights of faces 1, 2, ... (`"1:1:1:1:1:3"`).
    #[tsify(type = "number | string")]
    die: Option<serde_json::Value>,
    /// In place of `die`, the numbers on a die or spinner. A 0 leaves the token where it is.
    faces: Option<Vec<u32>>,
    /// What a roll past the last square does.
    #[tsify(type = r#""stay" | "win" | "bounce""#)]
    overshoot: Option<Overshoot>,
    /// Whether a token follows jumps until a plain square.
    chain: Option<bool>,
    /// Whether the highest roll earns another in the same turn.
    roll_again: Option<bool>,
    /// With two dice, whether equal faces earn another roll.
    doubles: Option<bool>,
    /// Where a token goes when a turn's third roll would earn another, or `null` to play that roll.
    #[serde(deserialize_with = "present")]
    #[tsify(type = r#""stop" | "back" | "start" | null"#)]
    third_again: Option<Option<ThirdAgain>>,
    /// The roll or the rolls that a token off the board waits for, or `null` for any.
    #[serde(deserialize_with = "present")]
    #[tsify(type = "number | number[] | null")]
    enter_on: Option<Option<Rolls>>,
    /// The squares on which a token's turn ends, and it loses the next one.
    #[tsify(type = "number[]")]
    miss: Option<BTreeSet<u32>>,
    /// Whether a token that stops on another sends that one to the start.
    bump: Option<bool>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a roll, or an array of rolls")]
enum Rolls {
    One(u32),
    Several(BTreeSet<u32>),
}

impl RuleOptions {
    pub fn overrides(self) -> Result<RuleOverrides> {
        let die = self.die.map(|die| die.as_str().map_or_else(|| die.to_string(), str::to_owned));
        let mut rules = RuleOverrides::default();
        rules.start = self.start;
        rules.die = Die::either(die.map(|die| die.parse()).transpose()?, self.faces.as_deref())?;
        rules.overshoot = self.overshoot;
        rules.chain = self.chain;
        rules.roll_again = self.roll_again;
        rules.doubles = self.doubles;
        rules.third_again = self.third_again;
        rules.enter_on = self.enter_on.map(|rolls| match rolls {
            None => BTreeSet::new(),
            Some(Rolls::One(roll)) => [roll].into(),
            Some(Rolls::Several(rolls)) => rolls,
        });
        rules.miss = self.miss;
        rules.bump = self.bump;
        Ok(rules)
    }
}
