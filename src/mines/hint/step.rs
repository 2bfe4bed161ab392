//! One step of a reason, as callers see it.

use serde::Serialize;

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

impl Step {
    pub(super) fn new(
        rule: Rule,
        clues: Vec<Cell>,
        safe: Vec<Cell>,
        mined: Vec<Cell>,
        text: String,
    ) -> Self {
        let steps = Vec::new();
        Self { rule, clues, safe, mined, text, pattern: None, steps, opening: None, closing: None }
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
