//! One step of a reason, as callers see it.

use serde::Serialize;

use super::pattern::Pattern;
use crate::mines::model::Cell;

/// A deduction. It follows from its `clues`, the hint's `given` mines and the steps before it,
/// and from the mine total too if its rule is [`Rule::Total`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Step {
    /// The kind of reasoning.
    pub rule: Rule,
    /// The clues that it uses, in reading order.
    pub clues: Vec<Cell>,
    /// The cells that it shows to be safe.
    pub safe: Vec<Cell>,
    /// The cells that it shows to be mines.
    pub mined: Vec<Cell>,
    /// The step in a player's words. A supposition's has the text of its own `steps` in the middle.
    pub text: String,
    /// The name that players know it by, such as `1-2-1`.
    pub pattern: Option<&'static str>,
    /// The groups that `text` calls by a letter, where it weighs several against each other or
    /// against the total.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub groups: Vec<Group>,
    /// For a supposition, what would follow if its one settled cell were the opposite. The last
    /// of them settles nothing: its clues, or the total, could not be met.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub steps: Vec<Step>,
    /// For a supposition, the part of `text` that comes before its own steps.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opening: Option<String>,
    /// For a supposition, the part of `text` that comes after its own steps.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub closing: Option<String>,
}

/// The cells that are left to one clue of a step. A cell can be in several groups.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Group {
    /// Its capital letter. Each step starts again from A.
    pub letter: char,
    /// The clue.
    pub clue: Cell,
    /// The clue's cells that are not settled before the step, in reading order.
    pub cells: Vec<Cell>,
    /// How many of them are mines.
    pub mines: usize,
}

/// The pattern of a proof. `None` if it has no step.
pub(super) fn hardest(steps: &[Step]) -> Option<Pattern> {
    steps.iter().map(Step::kind).max()
}

impl Step {
    /// Its `pattern` if it has one, and otherwise its `rule`.
    pub fn kind(&self) -> Pattern {
        match self.rule {
            Rule::Single => Pattern::Single,
            Rule::Pair => self.pattern.and_then(|name| name.parse().ok()).unwrap_or(Pattern::Pair),
            Rule::Groups => Pattern::Groups,
            Rule::Suppose => Pattern::Suppose,
            Rule::Total => Pattern::Total,
        }
    }

    pub(super) fn new(
        rule: Rule,
        clues: Vec<Cell>,
        safe: Vec<Cell>,
        mined: Vec<Cell>,
        text: String,
    ) -> Self {
        Self {
            rule,
            clues,
            safe,
            mined,
            text,
            pattern: None,
            groups: Vec::new(),
            steps: Vec::new(),
            opening: None,
            closing: None,
        }
    }

    pub(super) fn prepend(&mut self, words: &str) {
        self.text.insert_str(0, words);
        if let Some(opening) = &mut self.opening {
            opening.insert_str(0, words);
        }
    }

    pub(super) fn append(&mut self, words: &str) {
        self.text.push_str(words);
        if let Some(closing) = &mut self.closing {
            closing.push_str(words);
        }
    }
}

/// The kind of reasoning in a [`Step`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Rule {
    /// One clue has all its mines, or just enough cells for them.
    Single,
    /// Two clues share cells. A 1-2-1 or 1-2-2-1 is two such pairs in one step.
    Pair,
    /// Three or more clues, taken together.
    Groups,
    /// The opposite would break a clue.
    Suppose,
    /// Counting against the mine total, directly or within a supposition.
    Total,
}
