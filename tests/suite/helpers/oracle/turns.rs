//! Whole games of Snakes and Ladders under every house rule, a roll at a time and with all tokens.

use std::collections::{BTreeMap, BTreeSet};

use boardmath::snakes::ThirdAgain;
use rand::RngExt;
use rand_pcg::Pcg64;

use super::snakes::PlainGame;

/// Everything about a game, before some roll.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Moment {
    /// Each token's square, and whether it has a turn to lose.
    pub(crate) tokens: Vec<(u32, bool)>,
    pub(crate) seat: usize,
    /// The rolls made in this turn, up to 2, and where it began.
    pub(crate) rolls: u32,
    began: u32,
}

impl Moment {
    pub(crate) fn new(at: &[u32]) -> Self {
        let tokens = at.iter().map(|&square| (square, false)).collect();
        Self { tokens, seat: 0, rolls: 0, began: at[0] }
    }

    pub(crate) fn square(&self) -> u32 {
        self.tokens[self.seat].0
    }

    fn passed_on(mut self) -> Self {
        self.seat = (self.seat + 1) % self.tokens.len();
        Self { rolls: 0, began: self.square(), ..self }
    }
}

/// A roll, whether it earns another, and its chance.
pub(crate) type Throw = (u32, bool, f64);

/// What one turn comes to, or a whole game.
#[derive(Clone, Default)]
pub(crate) struct Outcomes {
    /// The chance of each moment that it stops at.
    pub(crate) moments: BTreeMap<Moment, f64>,
    /// The expected rolls from each square, and landings on it.
    pub(crate) rolls: BTreeMap<u32, f64>,
    pub(crate) landings: BTreeMap<u32, f64>,
}

pub(crate) struct Walk {
    /// The chance that each move wins, from the first.
    pub(crate) wins: Vec<f64>,
    pub(crate) whole: Outcomes,
    /// The moments at which a turn can begin, but no later one can win.
    pub(crate) dead: Vec<Moment>,
}

impl PlainGame {
    pub(crate) fn throws(&self) -> Vec<Throw> {
        let die = &self.rules.die;
        let is_highest = |roll| self.rules.roll_again && roll == die.highest();
        if !self.rules.doubles {
            return die
                .rolls()
                .iter()
                .map(|&roll| (roll, is_highest(roll), die.chance(roll)))
                .collect();
        }
        let faces = die.highest() / 2;
        let pairs = (1..=faces).flat_map(|first| (1..=faces).map(move |second| (first, second)));
        pairs
            .map(|(a, b)| (a + b, a == b || is_highest(a + b), 1.0 / f64::from(faces * faces)))
            .collect()
    }

    pub(crate) fn is_won(&self, moment: &Moment) -> bool {
        moment.tokens.iter().any(|&(square, _)| square == self.squares)
    }

    /// The moment after a roll, and the square that it lands on. The turn is over if `rolls` is 0.
    pub(crate) fn after(
        &self,
        before: &Moment,
        (roll, is_extra, _): Throw,
    ) -> (Moment, Option<u32>) {
        let mut moment = before.clone();
        let seat = moment.seat;
        if let (Some(penalty), true, 2) = (self.rules.third_again, is_extra, moment.rolls) {
            moment.tokens[seat].0 = match penalty {
                ThirdAgain::Back => moment.began,
                ThirdAgain::Start => self.rules.start,
                _ => moment.square(),
            };
            return (moment.passed_on(), None);
        }
        let step = self.step(moment.square(), roll);
        if let Some((_, to)) = step {
            for token in moment.tokens.iter_mut().filter(|token| self.rules.bump && token.0 == to) {
                token.0 = self.rules.start;
            }
            moment.tokens[seat] = (to, self.rules.miss.contains(&to));
        }
        moment.rolls = 2.min(moment.rolls + 1);
        let goes_on = is_extra && !moment.tokens[seat].1 && !self.is_won(&moment);
        (if goes_on { moment } else { moment.passed_on() }, step.map(|(land, _)| land))
    }

    fn lost_turn(moment: &Moment) -> Option<Moment> {
        let mut moment = moment.clone();
        std::mem::take(&mut moment.tokens[moment.seat].1).then(|| moment.passed_on())
    }

    fn turn(&self, first: &Moment) -> Outcomes {
        let mut turn = Outcomes::default();
        if let Some(next) = Self::lost_turn(first) {
            turn.moments.insert(next, 1.0);
            return turn;
        }
        let throws = self.throws();
        let mut rolling = BTreeMap::from([(first.clone(), 1.0)]);
        while rolling.values().sum::<f64>() > 1e-16 {
            for (moment, chance) in std::mem::take(&mut rolling) {
                *turn.rolls.entry(moment.square()).or_default() += chance;
                for &throw in &throws {
                    let (next, land) = self.after(&moment, throw);
                    if let Some(land) = land {
                        *turn.landings.entry(land).or_default() += chance * throw.2;
                    }
                    let moments = if next.rolls == 0 { &mut turn.moments } else { &mut rolling };
                    *moments.entry(next).or_default() += chance * throw.2;
                }
            }
        }
        turn
    }

    /// Follows every turn of the tokens `at` these squares. `None` if that takes over `most_moves`.
    pub(crate) fn walk(&self, at: &[u32], most_moves: usize) -> Option<Walk> {
        let mut turns = BTreeMap::new();
        let mut waiting = vec![Moment::new(at)];
        while let Some(moment) = waiting.pop() {
            if !self.is_won(&moment) && !turns.contains_key(&moment) {
                let turn = self.turn(&moment);
                waiting.extend(turn.moments.keys().cloned());
                turns.insert(moment, turn);
            }
        }
        let moments: Vec<&Moment> = turns.keys().collect();
        // A win has no place among the moments.
        let numbered = |(next, &chance)| (moments.binary_search(&next).ok(), chance);
        let nexts: Vec<Vec<_>> =
            turns.values().map(|turn| turn.moments.iter().map(numbered).collect()).collect();
        let mut live = BTreeSet::new();
        while let found @ [_, ..] = &Vec::from_iter((0..moments.len()).filter(|from| {
            !live.contains(from)
                && nexts[*from].iter().any(|(to, _)| to.is_none_or(|to| live.contains(&to)))
        }))[..]
        {
            live.extend(found.iter().copied());
        }

        let mut chances: Vec<f64> =
            moments.iter().map(|&moment| f64::from(*moment == Moment::new(at))).collect();
        let mut visits = vec![0.0; moments.len()];
        let mut wins = Vec::new();
        while live.iter().map(|&moment| chances[moment]).sum::<f64>() > 1e-15 {
            if wins.len() == most_moves {
                return None;
            }
            let mut won = 0.0;
            for (from, here) in
                std::mem::replace(&mut chances, vec![0.0; moments.len()]).into_iter().enumerate()
            {
                visits[from] += here;
                for &(to, chance) in &nexts[from] {
                    *to.map_or(&mut won, |to| &mut chances[to]) += here * chance;
                }
            }
            wins.push(won);
        }
        let mut whole = Outcomes::default();
        for (turn, visits) in turns.values().zip(visits) {
            for (sums, parts) in
                [(&mut whole.rolls, &turn.rolls), (&mut whole.landings, &turn.landings)]
            {
                parts
                    .iter()
                    .for_each(|(&square, part)| *sums.entry(square).or_default() += visits * part);
            }
        }
        let dead = (0..moments.len()).filter(|moment| !live.contains(moment));
        Some(Walk { wins, whole, dead: dead.map(|moment| moments[moment].clone()).collect() })
    }

    /// Plays one race, and gives the move that wins it, from 0.
    pub(crate) fn race(&self, at: &[u32], random: &mut Pcg64) -> usize {
        let throws = self.throws();
        let mut moment = Moment::new(at);
        let mut moves = 0;
        while !self.is_won(&moment) {
            let mut left: f64 = random.random();
            let throw = throws.iter().find(|throw| {
                left -= throw.2;
                left < 0.0
            });
            let lost = Self::lost_turn(&moment);
            moment = lost.unwrap_or_else(|| self.after(&moment, *throw.unwrap_or(&throws[0])).0);
            moves += usize::from(moment.rolls == 0);
        }
        moves - 1
    }
}
