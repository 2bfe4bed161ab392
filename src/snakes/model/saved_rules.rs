//! The serde form of the rules. Those that version 1 of the stored format lacks are written only
//! where they are in force.

use std::collections::BTreeSet;
use std::ops::Not;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::die::Die;
use super::rules::{Overshoot, Rules, ThirdAgain};
use crate::message::{Error, Result};
use crate::saved::deserialize_checked;

/// How tokens move.
#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct SavedRules {
    /// The starting square; 0 is off the board. A jump on it is not taken.
    start: u32,
    /// What is rolled, unless `faces` tells.
    #[serde(skip_serializing_if = "Option::is_none")]
    die: Option<Die>,
    /// What a roll past the last square does.
    overshoot: Overshoot,
    /// Whether a token follows jumps until it reaches a plain square.
    chain: bool,
    /// Whether the highest roll earns another within the same turn.
    roll_again: bool,
    /// The roll, or the rolls, that a token off the board waits for, and which land it on square 1.
    enter_on: Option<EntryRolls>,
    /// The numbers on the die or spinner, if it was given by those.
    #[serde(skip_serializing_if = "Option::is_none")]
    faces: Option<Vec<u32>>,
    /// Whether equal faces on two dice earn another roll within the same turn.
    #[serde(skip_serializing_if = "Not::not")]
    doubles: bool,
    /// Where a token goes when a turn's third roll would earn another, and so is not played.
    #[serde(skip_serializing_if = "Option::is_none")]
    third_again: Option<ThirdAgain>,
    /// The squares on which a token's turn ends, and it loses the next one.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    miss: BTreeSet<u32>,
    /// Whether a token that stops on another sends that one to the starting square.
    #[serde(skip_serializing_if = "Not::not")]
    bump: bool,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "a roll, or a list of rolls")]
enum EntryRolls {
    One(u32),
    Several(BTreeSet<u32>),
}

impl Rules {
    /// Whether version 1 of the stored format can hold these rules.
    pub(super) fn fit_version_1(&self) -> bool {
        let has_basic_dice = self.die.faces().is_none() && self.enter_on.len() <= 1;
        has_basic_dice && self.has_plain_turns() && !self.bump
    }
}

impl From<&Rules> for SavedRules {
    fn from(rules: &Rules) -> Self {
        let faces = rules.die.faces().map(Vec::from);
        Self {
            start: rules.start,
            die: faces.is_none().then(|| rules.die.clone()),
            overshoot: rules.overshoot,
            chain: rules.chain,
            roll_again: rules.roll_again,
            enter_on: match rules.enter_on.len() {
                0 | 1 => rules.enter_on.first().copied().map(EntryRolls::One),
                _ => Some(EntryRolls::Several(rules.enter_on.clone())),
            },
            faces,
            doubles: rules.doubles,
            third_again: rules.third_again,
            miss: rules.miss.clone(),
            bump: rules.bump,
        }
    }
}

impl TryFrom<SavedRules> for Rules {
    type Error = Error;

    fn try_from(saved: SavedRules) -> Result<Self> {
        Ok(Self {
            start: saved.start,
            die: Die::either(saved.die, saved.faces.as_deref())?.unwrap_or_default(),
            overshoot: saved.overshoot,
            chain: saved.chain,
            roll_again: saved.roll_again,
            doubles: saved.doubles,
            third_again: saved.third_again,
            enter_on: match saved.enter_on {
                None => BTreeSet::new(),
                Some(EntryRolls::One(roll)) => [roll].into(),
                Some(EntryRolls::Several(rolls)) => rolls,
            },
            miss: saved.miss,
            bump: saved.bump,
        })
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedRules::from(self).serialize(serializer)
    }
}

deserialize_checked!(Rules, SavedRules);

impl<'de> Deserialize<'de> for Die {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_stored(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
