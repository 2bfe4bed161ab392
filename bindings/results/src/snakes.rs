//! What the packages add to the results about Snakes and Ladders.

use boardmath::snakes::{self, Move};
use serde::Serialize;

/// How tokens move.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Rules {
    #[serde(flatten)]
    rules: snakes::Rules,
    /// What is rolled, written as the setting `die` takes it.
    die: String,
}

impl From<&snakes::Rules> for Rules {
    fn from(rules: &snakes::Rules) -> Self {
        Self { rules: rules.clone(), die: rules.die.to_string() }
    }
}

/// The length of one token's game, in turns, within a relative 1e-9. That of several players' is in `race`.
///
/// A figure is `None` if it was not asked for, does not exist because the game may not end, or was left
/// out, as `partial` tells.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Stats {
    #[serde(flatten)]
    stats: snakes::Stats,
    /// The rules in force.
    rules: Rules,
}

impl From<snakes::Stats> for Stats {
    fn from(stats: snakes::Stats) -> Self {
        Self { rules: (&stats.rules).into(), stats }
    }
}

/// A shortest route to the last square, or the reason that there is none.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Solution {
    #[serde(flatten)]
    solution: snakes::Solution,
    /// The fewest rolls; `None` if the way is `blocked`.
    rolls: Option<usize>,
    /// The rolls in order. It is empty if the way is `blocked`.
    route: Vec<Move>,
    /// Why no token reaches the last square.
    blocked: Option<Blockage>,
}

impl From<snakes::Solution> for Solution {
    fn from(mut solution: snakes::Solution) -> Self {
        let (route, blocked) = match &mut solution {
            snakes::Solution::Route(route) => (std::mem::take(route), None),
            snakes::Solution::Blocked(found) => {
                (Vec::new(), Some(Blockage { reason: found.to_string(), blockage: found.clone() }))
            }
        };
        Self { solution, rolls: blocked.is_none().then_some(route.len()), route, blocked }
    }
}

/// Why no token reaches the last square.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Blockage {
    #[serde(flatten)]
    blockage: snakes::Blockage,
    /// The same in a sentence.
    reason: String,
}
