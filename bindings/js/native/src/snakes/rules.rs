//! The rules that a board is played under.

use boardmath::snakes::{Overshoot, RuleOverrides};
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
    /// What a roll past the last square does.
    #[tsify(type = r#""stay" | "win" | "bounce""#)]
    overshoot: Option<Overshoot>,
    /// Whether a token follows jumps until a plain square.
    chain: Option<bool>,
    /// Whether the highest roll earns another in the same turn.
    roll_again: Option<bool>,
    /// The roll that a token off the board waits for, or `null` for any.
    #[serde(deserialize_with = "present")]
    #[tsify(type = "number | null")]
    enter_on: Option<Option<u32>>,
}

impl RuleOptions {
    pub fn overrides(self) -> Result<RuleOverrides> {
        let die = self.die.map(|die| die.as_str().map_or_else(|| die.to_string(), str::to_owned));
        let mut rules = RuleOverrides::default();
        rules.start = self.start;
        rules.die = die.map(|die| die.parse()).transpose()?;
        rules.overshoot = self.overshoot;
        rules.chain = self.chain;
        rules.roll_again = self.roll_again;
        rules.enter_on = self.enter_on;
        Ok(rules)
    }
}
