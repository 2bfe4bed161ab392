//! The fewest rolls, the route that takes them, and what blocks a board that has none.
//!
//! `by_words` counts the rolls. Where a route is wanted, or the die is very large, `search` follows
//! each token; this file records those in a [`SearchTree`], and traces the route back through that.
//! `counted_rolls` does both where a turn's third roll has a rule of its own.

mod by_words;
mod counted_rolls;
mod search;

use std::fmt;

use serde::{Serialize, Serializer};

use self::counted_rolls::TurnTree;
use self::search::{Outcome, Recorder, search};
use crate::budget::{Budget, Meter};
use crate::message::{Code, Note, Result, Setting, phrase};
use crate::snakes::model::{Game, Jump, Move, Overshoot, SquareSet};

/// A shortest route to the last square, or the reason that there is none.
///
/// It serialises as `{"rolls": 4, "route": [...]}`, or as `{"rolls": -1, "route": null,
/// "blocked": {...}}`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(with = "SolutionJson<'static>")
)]
pub enum Solution {
    /// The rolls in order. It is empty if the token starts on the last square.
    Route(Vec<Move>),
    /// No rolls reach the last square.
    Blocked(Blockage),
}

/// Why no token reaches the last square.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Blockage {
    /// The highest square that a token can stand on.
    pub farthest: u32,
    /// Every landing beyond that square, and where it sends the token back to. If there is
    /// none, the die has no roll that fits.
    pub snakes: Vec<Jump>,
}

impl Game {
    /// The fewest rolls that reach the last square, or `None` if no rolls do.
    ///
    /// It takes time in proportion to the squares, and about two bits of memory for each, or
    /// up to 100 bytes under [`Rules::third_again`](super::Rules::third_again).
    pub fn fewest_rolls(&self) -> Option<u32> {
        without_limits(|budget| self.fewest_rolls_within(budget))
    }

    /// [`Game::fewest_rolls`], which fails once `budget` runs out.
    pub fn fewest_rolls_within(&self, budget: &Budget) -> Result<Option<u32>> {
        self.count_rolls(&mut budget.meter())
    }

    pub(super) fn count_rolls(&self, meter: &mut Meter) -> Result<Option<u32>> {
        let outcome = match self.rules().remembered_rolls() {
            1 if self.rules().die.highest() <= by_words::HIGHEST_ROLL => {
                return by_words::count_rolls(self, meter);
            }
            1 => search(self, &mut (), meter)?,
            _ => TurnTree::search(self, meter)?.1,
        };
        Ok(match outcome {
            Outcome::Reached(rolls) => Some(rolls),
            Outcome::Blocked(_) => None,
        })
    }

    /// A route with the fewest rolls, or what blocks the way.
    ///
    /// ```
    /// use boardmath::snakes::{Game, Solution};
    ///
    /// let game: Game = "classic".parse()?;
    /// let Solution::Route(route) = game.solve() else { panic!("the classic board has a route") };
    /// assert_eq!((route.len(), route[6].to), (7, 100));
    /// # Ok::<(), boardmath::Error>(())
    /// ```
    pub fn solve(&self) -> Solution {
        without_limits(|budget| self.solve_within(budget))
    }

    /// [`Game::solve`], which fails once `budget` runs out.
    pub fn solve_within(&self, budget: &Budget) -> Result<Solution> {
        let meter = &mut budget.meter();
        if self.rules().remembered_rolls() > 1 {
            return Ok(match TurnTree::search(self, meter)? {
                (tree, Outcome::Reached(_)) => Solution::Route(tree.route()),
                (tree, Outcome::Blocked(landed)) => self.blocked(tree.squares(), &landed),
            });
        }
        let mut tree = SearchTree { tokens: vec![(self.rules().start, 0)], level: 0..1 };
        Ok(match search(self, &mut tree, meter)? {
            Outcome::Reached(rolls) => Solution::Route(self.trace_route(&tree, rolls, meter)?),
            Outcome::Blocked(landed) => {
                self.blocked(tree.tokens.iter().map(|&(square, _)| square), &landed)
            }
        })
    }

    /// The jumps that `step` takes, in order. There are several only if jumps chain.
    ///
    /// ```
    /// use boardmath::snakes::{Board, Game, Jump, Rules};
    ///
    /// let mut rules = Rules::default();
    /// rules.chain = true;
    /// let game = Game::new(Board::new(25, [(2, 12), (12, 7)])?, rules)?;
    /// let step = game.play(0, 2).unwrap();
    /// assert!(game.hops(step).eq([Jump { from: 2, to: 12 }, Jump { from: 12, to: 7 }]));
    /// # Ok::<(), boardmath::Error>(())
    /// ```
    pub fn hops(&self, step: Move) -> impl Iterator<Item = Jump> + '_ {
        let jump_on = |from| Some(Jump { from, to: self.board().jump_from(from)? });
        let onward = move |jump: &Jump| jump_on(jump.to).filter(|_| self.rules().chain);
        std::iter::successors(jump_on(step.land).filter(|_| step.to != step.land), onward)
    }

    /// The moves that lead to the last token in `tree`.
    fn trace_route(&self, tree: &SearchTree, rolls: u32, meter: &mut Meter) -> Result<Vec<Move>> {
        let route_bytes = u64::from(rolls) * size_of::<Move>() as u64;
        meter.check_memory(tree.held_bytes() as u64 + route_bytes)?;
        let die = &self.rules().die;
        let mut route = Vec::with_capacity(rolls as usize);
        let mut token = tree.tokens.len() - 1;
        while token > 0 {
            meter.spend(5 * die.rolls().len())?;
            let (to, parent) = tree.tokens[token];
            token = parent as usize;
            let (from, _) = tree.tokens[token];
            let mut moves = die.rolls().iter().filter_map(|&roll| self.advance(from, roll));
            let step = moves.find(|step| step.to == to);
            route.push(step.expect("the search queued this square from that one"));
        }
        route.reverse();
        Ok(route)
    }

    fn blocked(&self, reached: impl Iterator<Item = u32>, landed: &SquareSet) -> Solution {
        let farthest = reached.max().unwrap_or(0);
        let beyond =
            self.jumps().iter().filter(|&(from, _)| from > farthest && landed.contains(from));
        let snakes = beyond.map(|(from, to)| Jump { from, to }).collect();
        Solution::Blocked(Blockage { farthest, snakes })
    }
}

fn without_limits<T>(work: impl FnOnce(&Budget) -> Result<T>) -> T {
    work(&Budget::default().with_memory(u64::MAX)).expect("a search fails only on its budget")
}

/// Every token queued, as its square and the index of the token that rolled to it.
struct SearchTree {
    tokens: Vec<(u32, u32)>,
    level: std::ops::Range<u32>,
}

impl Recorder for SearchTree {
    fn queued(&mut self, square: u32, parent: u32) {
        self.tokens.push((square, self.level.start + parent));
    }

    fn next_level(&mut self) {
        self.level = self.level.end..self.tokens.len() as u32;
    }

    fn held_bytes(&self) -> usize {
        size_of_val(&self.tokens[..])
    }
}

impl Blockage {
    /// The rule that would help, if the way is blocked only because no roll fits.
    pub fn advice(&self) -> Option<Note> {
        if !self.snakes.is_empty() {
            return None;
        }
        let rule = Setting::Overshoot.set_to(Overshoot::Win);
        let advice = phrase!["with ", rule, ", a roll past the end lands on the last square"];
        Some(Note::new(Code::Trapped, advice))
    }
}

impl fmt::Display for Blockage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "no token gets past square {}: ", self.farthest)?;
        if self.snakes.is_empty() {
            return f.write_str("no roll from there fits");
        }
        let snakes: Vec<String> = self.snakes.iter().map(Jump::to_string).collect();
        write!(f, "every landing beyond it leads back ({})", snakes.join(", "))
    }
}

/// A shortest route to the last square, or the reason that there is none.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct SolutionJson<'a> {
    /// The fewest rolls, or -1 as the judges want it if the way is blocked.
    rolls: i64,
    /// The rolls in order.
    route: Option<&'a [Move]>,
    /// Why no token reaches the last square.
    #[serde(skip_serializing_if = "Option::is_none")]
    blocked: Option<&'a Blockage>,
}

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = match self {
            Self::Route(route) => {
                SolutionJson { rolls: route.len() as i64, route: Some(route), blocked: None }
            }
            Self::Blocked(blockage) => {
                SolutionJson { rolls: -1, route: None, blocked: Some(blockage) }
            }
        };
        json.serialize(serializer)
    }
}
