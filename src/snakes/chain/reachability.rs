//! Which squares a token can get to, and from which it can get to others.

use super::MarkovChain;
use crate::budget::Meter;
use crate::message::Result;
use crate::snakes::model::SquareSet;

impl MarkovChain<'_> {
    /// Whether a token can stand on each square. Squares are taken in order, which suits the
    /// cache; one that a snake reaches only later waits in a backlog.
    pub(super) fn reachable(&self, meter: &mut Meter) -> Result<Vec<bool>> {
        let mut reached = vec![false; self.ends.len()];
        let mut backlog = Vec::new();
        reached[self.start()] = true;
        for front in 0..self.last() {
            let mut next = reached[front as usize].then_some(front);
            while let Some(square) = next {
                meter.spend(self.steps_a_square())?;
                self.steps(square).for_each(|step| {
                    let is_new = !std::mem::replace(&mut reached[step.to as usize], true);
                    if is_new & (step.to < front) {
                        backlog.push(step.to);
                    }
                });
                next = backlog.pop();
            }
        }
        Ok(reached)
    }

    /// Whether one pass down the board finds a way to finish from every `reachable` square. It
    /// does on most boards, which spares the search backwards.
    pub(super) fn finishes_in_one_pass(
        &self,
        reachable: &[bool],
        meter: &mut Meter,
    ) -> Result<bool> {
        let mut finishes = vec![false; self.ends.len()];
        finishes[self.last() as usize] = true;
        for square in (0..self.last()).rev() {
            meter.spend(self.steps_a_square())?;
            finishes[square as usize] =
                self.steps(square).fold(false, |any, step| any | finishes[step.to as usize]);
        }
        Ok(reachable.iter().zip(&finishes).all(|(reachable, finishes)| !reachable | finishes))
    }

    /// The fewest turns that can finish.
    pub(crate) fn fewest_turns(&self, meter: &mut Meter) -> Result<Option<u32>> {
        let rules = self.game.rules();
        if rules.has_plain_turns() && !rules.roll_again {
            return self.game.count_rolls(meter);
        }
        let mut reached = SquareSet::new(self.last());
        // The squares that are reached in this many turns, in one more and in two more.
        let mut waiting = [vec![self.start], Vec::new(), Vec::new()];
        let mut turns = 0;
        while waiting.iter().any(|squares| !squares.is_empty()) {
            while let Some(square) = waiting[0].pop() {
                if square == self.last() {
                    return Ok(Some(turns));
                }
                if reached.add(square) {
                    meter.spend(3 * self.steps_a_square())?;
                    for step in self.steps(square).filter(|step| !reached.contains(step.to)) {
                        waiting[usize::from(step.turns)].push(step.to);
                    }
                }
            }
            waiting.rotate_left(1);
            turns += 1;
        }
        Ok(None)
    }

    /// The squares from which some rolls lead to one of `goals`, and the goals themselves.
    pub(crate) fn able_to_reach(&self, goals: &[u32], meter: &mut Meter) -> Result<SquareSet> {
        // An ordinary square's rolls are undone by subtracting. Jumps and the rest are listed.
        let mut predecessors = Predecessors { newest: vec![0; self.ends.len()], links: Vec::new() };
        for (from, to) in self.game.jumps().iter() {
            meter.spend(20)?;
            predecessors.add(to, Predecessor::Landing(from));
        }
        for square in self.edge_squares() {
            for step in self.steps(square).filter(|step| step.to != square) {
                predecessors.add(step.to, Predecessor::Square(square));
            }
        }

        let ordinary = self.ordinary_squares();
        let mut able = SquareSet::new(self.last());
        let mut waiting = Vec::new();
        let mut found = |square: u32, waiting: &mut Vec<u32>| {
            if able.add(square) {
                waiting.push(square);
            }
        };
        for &goal in goals {
            found(goal, &mut waiting);
        }
        while let Some(square) = waiting.pop() {
            let is_plain = self.ends[square as usize] == square;
            for predecessor in
                predecessors.to(square).chain(is_plain.then_some(Predecessor::Landing(square)))
            {
                meter.spend(3 * self.steps_a_square())?;
                match predecessor {
                    Predecessor::Square(from) => found(from, &mut waiting),
                    Predecessor::Landing(land) => {
                        let froms = self.throws().iter().map(|throw| land.wrapping_sub(throw.roll));
                        for from in froms.filter(|from| ordinary.contains(from)) {
                            found(from, &mut waiting);
                        }
                    }
                }
            }
        }
        Ok(able)
    }
}

/// A way onto a square.
#[derive(Clone, Copy)]
enum Predecessor {
    /// By landing on this square, from any ordinary one.
    Landing(u32),
    /// By a roll from this square.
    Square(u32),
}

/// The ways onto each square, as linked lists. Links count from 1, and 0 ends a list.
struct Predecessors {
    newest: Vec<u32>,
    links: Vec<(Predecessor, u32)>,
}

impl Predecessors {
    fn add(&mut self, square: u32, predecessor: Predecessor) {
        self.links.push((predecessor, self.newest[square as usize]));
        self.newest[square as usize] = self.links.len() as u32;
    }

    fn to(&self, square: u32) -> impl Iterator<Item = Predecessor> {
        let follow = |link: u32| Some(self.links[link.checked_sub(1)? as usize]);
        let first = follow(self.newest[square as usize]);
        std::iter::successors(first, move |&(_, older)| follow(older))
            .map(|(predecessor, _)| predecessor)
    }
}
