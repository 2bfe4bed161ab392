//! Breadth-first search for rules that count a turn's rolls, under which a square alone does not
//! tell what a roll will do.

use std::collections::BTreeMap;

use super::search::Outcome;
use crate::budget::Meter;
use crate::message::Result;
use crate::snakes::model::{Game, Move, Next, SquareSet, Turn};

/// Every turn in progress that the search has reached, in the order of their rolls.
pub(super) struct TurnTree(Vec<Reached>);

struct Reached {
    turn: Turn,
    /// The index of the one before, and the roll that was made there.
    parent: u32,
    roll: Move,
    rolls: u32,
}

impl TurnTree {
    pub(super) fn search(game: &Game, meter: &mut Meter) -> Result<(Self, Outcome)> {
        let last = game.board().squares();
        let start = game.rules().start;
        let throws = game.rules().throws();
        let roll = Move { roll: 0, land: start, to: start };
        let mut tree = vec![Reached { turn: game.begin_turn(start), parent: 0, roll, rolls: 0 }];
        if start == last {
            return Ok((Self(tree), Outcome::Reached(0)));
        }
        // Where a turn began is left out, since going back there reaches nothing new.
        let mut seen = BTreeMap::from([(0, SquareSet::new(last))]);
        let mut landed = SquareSet::new(last);
        let mut parent = 0;
        while let Some(&Reached { turn, rolls, .. }) = tree.get(parent as usize) {
            meter.spend(10 * throws.len())?;
            let held = size_of_val(&tree[..]);
            meter.grow(&mut tree, throws.len(), held)?;
            for &throw in &throws {
                let (played, next) = game.throw(turn, throw);
                let to = next.square();
                let roll = played.unwrap_or(Move { roll: throw.roll, land: to, to });
                played.inspect(|step| landed.insert(step.land));
                let turn = if let Next::Rolls(turn) = next { turn } else { game.begin_turn(to) };
                if seen.entry(turn.rolls).or_insert_with(|| SquareSet::new(last)).add(to) {
                    tree.push(Reached { turn, parent, roll, rolls: rolls + 1 });
                }
                if to == last {
                    return Ok((Self(tree), Outcome::Reached(rolls + 1)));
                }
            }
            parent += 1;
        }
        Ok((Self(tree), Outcome::Blocked(landed)))
    }

    /// The rolls that lead to the last turn reached.
    pub(super) fn route(&self) -> Vec<Move> {
        let back = std::iter::successors(self.0.last(), |at| Some(&self.0[at.parent as usize]));
        let mut route: Vec<Move> = back.take_while(|at| at.rolls > 0).map(|at| at.roll).collect();
        route.reverse();
        route
    }

    pub(super) fn squares(&self) -> impl Iterator<Item = u32> {
        self.0.iter().map(|reached| reached.turn.square)
    }
}
