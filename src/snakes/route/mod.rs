//! The fewest rolls, the route that takes them, and what blocks a board that has none.

mod search;

use std::fmt;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use self::search::{Trail, search};
use crate::snakes::model::{Game, Jump, Move, SquareSet};

/// A shortest route to the last square, or the reason that there is none.
///
/// It serialises as `{"rolls": 4, "route": [...]}`, or as `{"rolls": -1, "route": null,
/// "blocked": {...}}`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// The rolls in order. It is empty if the token starts on the last square.
    Route(Vec<Move>),
    /// No rolls reach the last square.
    Blocked(Blockage),
}

/// Why no token reaches the last square.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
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
    /// It takes time in proportion to the squares, and a bit of memory for each.
    pub fn fewest_rolls(&self) -> Option<u32> {
        search(self, &mut ()).ok()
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
        let mut tree = Ancestry { tokens: vec![(self.rules().start, 0)], level: 0..1 };
        match search(self, &mut tree) {
            Ok(_) => Solution::Route(self.moves_between(&tree.path_to_newest())),
            Err(landed) => Solution::Blocked(self.blockage(&tree, &landed)),
        }
    }

    fn moves_between(&self, squares: &[u32]) -> Vec<Move> {
        let step = |pair: &[u32]| {
            let mut moves =
                self.rules().die.rolls().iter().filter_map(|&roll| self.advance(pair[0], roll));
            moves
                .find(|step| step.to == pair[1])
                .expect("the search queued this square from that one")
        };
        squares.windows(2).map(step).collect()
    }

    fn blockage(&self, tree: &Ancestry, landed: &SquareSet) -> Blockage {
        let farthest = tree.tokens.iter().map(|&(square, _)| square).max().unwrap_or(0);
        let beyond =
            self.jumps().iter().filter(|&(from, _)| from > farthest && landed.contains(from));
        Blockage { farthest, snakes: beyond.map(|(from, to)| Jump { from, to }).collect() }
    }
}

/// Every token queued, as its square and the index of the token that rolled to it.
struct Ancestry {
    tokens: Vec<(u32, u32)>,
    level: std::ops::Range<u32>,
}

impl Ancestry {
    fn path_to_newest(&self) -> Vec<u32> {
        let parent = |&index: &usize| (index > 0).then(|| self.tokens[index].1 as usize);
        let lineage = std::iter::successors(Some(self.tokens.len() - 1), parent);
        let mut path: Vec<u32> = lineage.map(|index| self.tokens[index].0).collect();
        path.reverse();
        path
    }
}

impl Trail for Ancestry {
    fn queued(&mut self, square: u32, parent: u32) {
        self.tokens.push((square, self.level.start + parent));
    }

    fn next_level(&mut self) {
        self.level = self.level.end..self.tokens.len() as u32;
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

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (route, blocked) = match self {
            Self::Route(route) => (Some(route), None),
            Self::Blocked(blockage) => (None, Some(blockage)),
        };
        let mut object =
            serializer.serialize_struct("Solution", 2 + usize::from(blocked.is_some()))?;
        object.serialize_field("rolls", &route.map_or(-1, |route| route.len() as i64))?;
        object.serialize_field("route", &route)?;
        if let Some(blockage) = blocked {
            object.serialize_field("blocked", blockage)?;
        }
        object.end()
    }
}
