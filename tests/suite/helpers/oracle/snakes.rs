//! Snakes and Ladders a square at a time.

use std::collections::{BTreeMap, VecDeque};

use boardmath::snakes::{Board, Game, Overshoot, Rules};
use rand::RngExt;
use rand_pcg::Pcg64;

#[derive(Clone, Debug)]
pub(crate) struct PlainGame {
    pub(crate) squares: u32,
    pub(crate) jumps: BTreeMap<u32, u32>,
    pub(crate) rules: Rules,
}

impl PlainGame {
    pub(crate) fn build(&self) -> boardmath::Result<Game> {
        Game::new(Board::new(self.squares, self.jumps.clone())?, self.rules.clone())
    }

    pub(crate) fn has_loop(&self) -> bool {
        let chain =
            |from| std::iter::successors(Some(from), |square| self.jumps.get(square).copied());
        self.rules.chain
            && self.jumps.keys().any(|&from| chain(from).nth(self.jumps.len() + 1).is_some())
    }

    /// Where a roll lands and where the token ends, if it moves.
    pub(crate) fn step(&self, square: u32, roll: u32) -> Option<(u32, u32)> {
        let last = i64::from(self.squares);
        let ahead = i64::from(square + roll);
        let land = match self.rules.overshoot {
            _ if roll == 0 => 0,
            _ if square == 0 && !self.rules.enter_on.is_empty() => {
                i64::from(self.rules.enter_on.contains(&roll))
            }
            _ if ahead <= last => ahead,
            Overshoot::Win => last,
            Overshoot::Bounce => last - (ahead - last),
            _ => 0,
        };
        let land = u32::try_from(land).ok().filter(|&land| land > 0)?;
        let mut to = self.jumps.get(&land).copied().unwrap_or(land);
        while self.rules.chain && self.jumps.contains_key(&to) {
            to = self.jumps[&to];
        }
        Some((land, to))
    }

    /// The fewest rolls from `start` to each square, by a queue and a visited list.
    pub(crate) fn distances_from(&self, start: u32) -> Vec<Option<u32>> {
        let mut distances = vec![None; self.squares as usize + 1];
        distances[start as usize] = Some(0);
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((square, rolls)) = queue.pop_front() {
            let steps = self.rules.die.rolls().iter().filter_map(|&roll| self.step(square, roll));
            for (_, to) in steps.filter(|_| square != self.squares) {
                if distances[to as usize].is_none() {
                    distances[to as usize] = Some(rolls + 1);
                    queue.push_back((to, rolls + 1));
                }
            }
        }
        distances
    }

    /// Whether a roll that leaves the token on `to` is the last of its turn.
    pub(crate) fn ends_turn(&self, roll: u32, to: u32) -> bool {
        let earns_another = self.rules.roll_again && roll == self.rules.die.highest();
        !earns_another || to == self.squares
    }

    /// The chance of finishing on each of the first `turns` turns, from 0, a roll at a time.
    pub(crate) fn finishing_chances(&self, turns: usize) -> Vec<f64> {
        let last = self.squares as usize;
        let mut standing = vec![0.0; last + 1];
        standing[self.rules.start as usize] = 1.0;
        let mut chances = Vec::new();
        for _ in 0..turns {
            chances.push(std::mem::take(&mut standing[last]));
            let mut rolling = std::mem::replace(&mut standing, vec![0.0; last + 1]);
            while rolling.iter().sum::<f64>() > 1e-16 {
                let mut rolling_again = vec![0.0; last + 1];
                for square in 0..self.squares {
                    for &roll in self.rules.die.rolls() {
                        let to = self.step(square, roll).map_or(square, |(_, to)| to);
                        let next = if self.ends_turn(roll, to) {
                            &mut standing
                        } else {
                            &mut rolling_again
                        };
                        next[to as usize] += rolling[square as usize] * self.rules.die.chance(roll);
                    }
                }
                rolling = rolling_again;
            }
        }
        chances
    }

    /// Plays one game, and gives its turns. Each landing is counted in `landings`.
    pub(crate) fn play(&self, random: &mut Pcg64, landings: &mut [u32]) -> u32 {
        let mut square = self.rules.start;
        let mut turns = 0;
        while square != self.squares {
            let roll = self.roll(random);
            if let Some((land, to)) = self.step(square, roll) {
                landings[land as usize] += 1;
                square = to;
            }
            turns += u32::from(self.ends_turn(roll, square));
        }
        turns
    }

    fn roll(&self, random: &mut Pcg64) -> u32 {
        let die = &self.rules.die;
        let mut left: f64 = random.random();
        for &roll in die.rolls() {
            left -= die.chance(roll);
            if left < 0.0 {
                return roll;
            }
        }
        die.highest()
    }
}
