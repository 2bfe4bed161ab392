//! Snakes and Ladders a square at a time.

use std::collections::{BTreeMap, VecDeque};

use boardmath::snakes::{Board, Game, Overshoot, Rules};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

#[derive(Clone, Debug)]
pub(crate) struct PlainGame {
    pub(crate) squares: u32,
    pub(crate) jumps: BTreeMap<u32, u32>,
    pub(crate) rules: Rules,
}

impl PlainGame {
    /// A board of up to `most_squares`, under any mix of rules, with one of `dice`.
    pub(crate) fn random(random: &mut Pcg64, most_squares: u32, dice: &[&str]) -> Self {
        let squares = random.random_range(1..=most_squares);
        let density = *[0.0, 0.1, 0.3, 0.6].choose(random).unwrap();
        let reach = *[5, squares].choose(random).unwrap();
        let mut jumps = BTreeMap::new();
        for from in 1..=squares {
            let to = random
                .random_range(from.saturating_sub(reach).max(1)..=(from + reach).min(squares));
            if random.random_bool(density) && to != from {
                jumps.insert(from, to);
            }
        }
        let mut rules = Rules::starting_on(
            *[0, 0, 1, random.random_range(0..=squares)].choose(random).unwrap(),
        );
        rules.die = dice.choose(random).unwrap().parse().unwrap();
        rules.overshoot =
            *[Overshoot::Stay, Overshoot::Win, Overshoot::Bounce].choose(random).unwrap();
        rules.chain = random.random_bool(0.3);
        rules.roll_again = rules.die.rolls().len() > 1 && random.random_bool(0.4);
        rules.enter_on = rules
            .die
            .rolls()
            .choose(random)
            .copied()
            .filter(|_| rules.start == 0 && random.random_bool(0.3));
        Self { squares, jumps, rules }
    }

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
        let (last, ahead) = (i64::from(self.squares), i64::from(square + roll));
        let land = match (self.rules.enter_on, self.rules.overshoot) {
            (Some(needed), _) if square == 0 => i64::from(roll == needed),
            _ if ahead <= last => ahead,
            (_, Overshoot::Win) => last,
            (_, Overshoot::Bounce) => last - (ahead - last),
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
}
