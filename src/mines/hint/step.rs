//! One step of a reason, as callers see it.

use serde::Serialize;

use crate::mines::model::Cell;

/// A deduction. It follows from its `clues`, the hint's `given` mines and the steps before it,
/// and from the mine total too if its rule is [`Rule::Total`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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
}

/// The kind of reasoning in a [`Step`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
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
