//! Which squares a token can get to, and from which it can get to others.

use std::collections::VecDeque;

use super::Chain;
use crate::budget::Meter;
use crate::error::Result;
use crate::snakes::square_set::SquareSet;

impl Chain<'_> {
    /// The squares that a token can stand on, and the fewest turns to the last.
    pub(super) fn reach_from_start(&self, meter: &mut Meter) -> Result<(SquareSet, Option<u32>)> {
        let (start, last) = (self.start() as u32, self.last());
        let (mut reached, mut queued) = (SquareSet::new(last), SquareSet::new(last));
        let (mut queue, mut fewest) = (VecDeque::from([(start, 0)]), None);
        // A roll that earns another costs no turn, so it goes to the front of the queue.
        while let Some((square, turns)) = queue.pop_front() {
            if !reached.add(square) {
                continue;
            }
            if square == last {
                fewest = Some(turns);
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
        Ok((reached, fewest))
    }

    /// The squares from which some rolls lead to one of `goals`, and the goals themselves.
    pub(in crate::snakes) fn able_to_reach(
        &self,
        goals: &[u32],
        meter: &mut Meter,
    ) -> Result<SquareSet> {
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
