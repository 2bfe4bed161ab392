//! The kinds of reasoning that a player learns one after another.

use crate::text::keyword;

/// A kind of reasoning, from the easiest to the hardest. That of a proof is its hardest step's.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::Display,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Pattern {
    /// One clue has all its mines, or just enough cells for them.
    Single,
    /// Two clues side by side that each need one mine.
    #[strum(serialize = "1-1")]
    OneOne,
    /// Two clues side by side that need one mine and two.
    #[strum(serialize = "1-2")]
    OneTwo,
    /// Three clues in a line that need one, two and one.
    #[strum(serialize = "1-2-1")]
    OneTwoOne,
    /// Four clues in a line that need one, two, two and one.
    #[strum(serialize = "1-2-2-1")]
    OneTwoTwoOne,
    /// Any other two clues that share cells.
    Pair,
    /// Three or more clues, taken together.
    Groups,
    /// The opposite would break a clue.
    Suppose,
    /// Counting against the mine total.
    Total,
}

keyword!(Pattern, "a pattern");

impl Pattern {
    /// The pattern as a sentence names it, such as `a 1-2-1 pattern`.
    pub fn phrase(self) -> &'static str {
        match self {
            Self::Single => "a single clue",
            Self::OneOne => "a 1-1 pattern",
            Self::OneTwo => "a 1-2 pattern",
            Self::OneTwoOne => "a 1-2-1 pattern",
            Self::OneTwoTwoOne => "a 1-2-2-1 pattern",
            Self::Pair => "a pair of clues",
            Self::Groups => "several clues together",
            Self::Suppose => "a supposition",
            Self::Total => "a count of the mines",
        }
    }

    /// What to look for, in a sentence.
    pub fn tip(self) -> &'static str {
        match self {
            Self::Single => "Look for a clue that already has all its mines, flagged or not.",
            Self::OneOne => {
                "Look for two clues that each need one more mine, where one touches all the other's cells."
            }
            Self::OneTwo => {
                "Look for a clue that needs two more mines, with all but one of its cells beside a clue that needs one."
            }
            Self::OneTwoOne => {
                "Take the known mines off, and look for 1-2-1 in a line: the mines are opposite the 1s."
            }
            Self::OneTwoTwoOne => {
                "Take the known mines off, and look for 1-2-2-1 in a line: the mines are opposite the 2s."
            }
            Self::Pair => {
                "Look for a clue that must put so many mines in the cells that it shares that another clue is full."
            }
            Self::Groups => {
                "Add up what clues with separate cells need, and compare it with a clue that overlaps them."
            }
            Self::Suppose => "Try a mine in a cell, and follow the clues until one of them breaks.",
            Self::Total => "Compare the mines that are left with what the clues need.",
        }
    }
}
