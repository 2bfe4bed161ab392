//! Which squares a token can get to, and from which it can get to others.

use std::collections::VecDeque;

use super::Chain;
use crate::budget::Meter;
use crate::message::Result;
use crate::snakes::model::SquareSet;

impl Chain<'_> {
    /// Whether a token can stand on each square. Squares are taken in order, which the cache
    /// likes; one that a snake reaches only later waits in a backlog.
    pub(super) fn reachable(&self, meter: &mut Meter) -> Result<Vec<bool>> {
        let (mut reached, mut backlog) = (vec![false; self.ends.len()], Vec::new());
        reached[self.start()] = true;
        for front in 0..self.last() {
            let mut next = reached[front as usize].then_some(front);
            while let Some(square) = next {
                meter.spend(self.rolls.len())?;
                for step in self.steps(square) {
                    if !std::mem::replace(&mut reached[step.to as usize], true) & (step.to < front)
                    {
                        backlog.push(step.to);
                    }
                }
                next = backlog.pop();
            }
        }
        Ok(reached)
    }

    /// Whether one pass down the board finds a way to finish from every `reachable` square. It
    /// does on most boards, which spares the search backwards.
    pub(super) fn plainly_finishes(&self, reachable: &[bool], meter: &mut Meter) -> Result<bool> {
        let mut finishes = vec![false; self.ends.len()];
        finishes[self.last() as usize] = true;
        for square in (0..self.last()).rev() {
            meter.spend(self.rolls.len())?;
            finishes[square as usize] =
                self.steps(square).fold(false, |any, step| any | finishes[step.to as usize]);
        }
        Ok(reachable.iter().zip(&finishes).all(|(reachable, finishes)| !reachable | finishes))
    }

    /// The fewest turns that can finish.
    pub(crate) fn fewest_turns(&self, meter: &mut Meter) -> Result<Option<u32>> {
        if !self.game.rules().roll_again {
            return Ok(self.game.fewest_rolls());
        }
        let (last, mut queue) = (self.last(), VecDeque::from([(self.start() as u32, 0)]));
        let (mut reached, mut queued) = (SquareSet::new(last), SquareSet::new(last));
        // A roll that earns another costs no turn, so it goes to the front of the queue.
        while let Some((square, turns)) = queue.pop_front() {
            if square == last {
                return Ok(Some(turns));
            }
            if !reached.add(square) {
                continue;
            }
            meter.spend(3 * self.rolls.len())?;
            for step in self.steps(square) {
                if self.rolls_again(step.index) && step.to != last {
                    queue.push_front((step.to, turns));
                } else if queued.add(step.to) {
                    queue.push_back((step.to, turns + 1));
                }
            }
        }
        Ok(None)
    }

    /// The squares from which some rolls lead to one of `goals`, and the goals themselves.
    pub(crate) fn able_to_reach(&self, goals: &[u32], meter: &mut Meter) -> Result<SquareSet> {
        enum Source {
            Landing(u32),
            Square(u32),
        }
        // An ordinary square's rolls are undone by subtracting. Jumps and the rest are listed.
        let ordinary = self.game.ordinary_squares();
        let mut sources: Vec<(u32, Source)> =
            self.game.jumps().iter().map(|(from, to)| (to, Source::Landing(from))).collect();
        for square in self.game.edge_squares() {
            sources.extend(
                self.steps(square)
                    .filter(|step| step.to != square)
                    .map(|step| (step.to, Source::Square(square))),
            );
        }
        sources.sort_unstable_by_key(|&(to, _)| to);
        let (mut is_listed, mut able) = (SquareSet::new(self.last()), SquareSet::new(self.last()));
        sources.iter().for_each(|&(to, _)| is_listed.insert(to));

        let mut waiting: Vec<u32> = goals.iter().copied().filter(|&goal| able.add(goal)).collect();
        while let Some(square) = waiting.pop() {
            meter.spend(3 * self.rolls.len())?;
            let first = if is_listed.contains(square) {
                sources.partition_point(|&(to, _)| to < square)
            } else {
                sources.len()
            };
            let listed = sources[first..]
                .iter()
                .take_while(|&&(to, _)| to == square)
                .map(|(_, source)| source);
            let plain = (self.ends[square as usize] == square).then_some(Source::Landing(square));
            for source in listed.chain(&plain) {
                match *source {
                    Source::Square(from) => waiting.extend(able.add(from).then_some(from)),
                    Source::Landing(land) => {
                        let froms = self.rolls.iter().map(|&(roll, _)| land.wrapping_sub(roll));
                        waiting.extend(
                            froms.filter(|from| ordinary.contains(from) && able.add(*from)),
                        );
                    }
                }
            }
        }
        Ok(able)
    }
}
