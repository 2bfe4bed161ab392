//! One player's turn as a list of sums, each over earlier rows.
//!
//! A row holds a value for every placing of the other tokens. The first rows are given: the value
//! once the turn has left the mover on each place. Each sum adds a row for the value at some moment
//! of the turn, and the last for a place is the value as a turn begins there.

use std::collections::{BTreeMap, BTreeSet};

use crate::budget::Meter;
use crate::message::Result;
use crate::snakes::model::{Game, Next, Turn};

/// Extra rolls that can go round in a loop are followed until only this chance is left.
const NEGLIGIBLE: f64 = 1e-16;

/// Where a token rests between its turns.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub(super) square: u32,
    pub(super) loses_next_turn: bool,
}

#[derive(Default)]
pub(super) struct Sum {
    /// The chance of winning, which has no row.
    pub(super) wins: f64,
    /// Rows, each with its chance.
    pub(super) terms: Vec<(usize, f64)>,
    /// The square that the mover has come to in the middle of its turn, and bumps any token from.
    pub(super) bumps: Option<u32>,
}

pub(super) struct TurnSums {
    pub(super) start: u32,
    /// Ascending.
    pub(super) places: Vec<Place>,
    pub(super) sums: Vec<Sum>,
    /// For each place, the row of a turn that begins there.
    pub(super) results: Vec<usize>,
}

/// What can follow each moment of a turn, with its chance.
type Outcomes = BTreeMap<Turn, BTreeMap<Next, f64>>;

impl TurnSums {
    /// For the places that tokens can come to from the squares that they are `at`.
    pub(super) fn new(game: &Game, at: &[u32], meter: &mut Meter) -> Result<Self> {
        let start = game.rules().start;
        let (places, outcomes) = explore(game, at, meter)?;
        let mut sums = Self { start, places, sums: Vec::new(), results: Vec::new() };
        let rows = sums.add_turns(&outcomes, meter)?;
        let result = |&Place { square, loses_next_turn }| match loses_next_turn {
            true => sums.index(Place { square, loses_next_turn: false }),
            false => rows[&game.begin_turn(square)],
        };
        sums.results = sums.places.iter().map(result).collect();
        Ok(sums)
    }

    pub(super) fn index(&self, place: Place) -> usize {
        self.places.partition_point(|&other| other < place)
    }

    pub(super) fn rows(&self) -> usize {
        self.places.len() + self.sums.len()
    }

    pub(super) fn has_bumps_within(&self) -> bool {
        self.sums.iter().any(|sum| sum.bumps.is_some())
    }

    /// Gives the row for each moment of a turn. Later moments come first, so one pass is enough
    /// unless extra rolls can lead back.
    fn add_turns(
        &mut self,
        outcomes: &Outcomes,
        meter: &mut Meter,
    ) -> Result<BTreeMap<Turn, usize>> {
        let has_extra_rolls = outcomes.values().flatten().any(|(next, _)| next.turns() == 0);
        let mut rows = BTreeMap::new();
        // For each moment, the chance that its row so far leaves out.
        let mut missing = BTreeMap::new();
        let mut endings = BTreeMap::new();
        loop {
            for (&turn, nexts) in outcomes.iter().rev() {
                if missing.get(&turn).is_some_and(|&chance| chance <= NEGLIGIBLE) {
                    continue;
                }
                meter.spend(100 * nexts.len())?;
                meter.check_memory((self.sums.len() * (64 + 16 * nexts.len())) as u64)?;
                let ending = *endings.entry(turn).or_insert_with(|| self.add_endings(nexts));
                let mut sum = Sum { terms: vec![(ending, 1.0)], ..Sum::default() };
                let mut left_out = 0.0;
                for (next, &chance) in nexts {
                    let Next::Rolls(next) = next else { continue };
                    sum.terms.extend(rows.get(next).map(|&row| (row, chance)));
                    left_out += chance * missing.get(next).unwrap_or(&1.0);
                }
                rows.insert(turn, if sum.terms.len() > 1 { self.add(sum) } else { ending });
                missing.insert(turn, left_out);
                if has_extra_rolls {
                    self.sums[rows[&turn] - self.places.len()].bumps = Some(turn.square);
                }
            }
            if missing.values().all(|&chance| chance <= NEGLIGIBLE) {
                return Ok(rows);
            }
        }
    }

    /// The row for the throws that end a turn.
    fn add_endings(&mut self, nexts: &BTreeMap<Next, f64>) -> usize {
        let mut sum = Sum::default();
        for (&next, &chance) in nexts {
            let Next::Ends { square, loses_next_turn } = next else { continue };
            match self.places.binary_search(&Place { square, loses_next_turn }) {
                Ok(row) => sum.terms.push((row, chance)),
                // Only the last square is no place.
                Err(_) => sum.wins += chance,
            }
        }
        self.add(sum)
    }

    fn add(&mut self, sum: Sum) -> usize {
        self.sums.push(sum);
        self.rows() - 1
    }
}

fn explore(game: &Game, at: &[u32], meter: &mut Meter) -> Result<(Vec<Place>, Outcomes)> {
    let start = game.rules().start;
    let throws = game.rules().throws();
    let resting = |&square| Next::Ends { square, loses_next_turn: false };
    let mut waiting: Vec<Next> = at.iter().chain([&start]).map(resting).collect();
    let mut places = BTreeSet::new();
    let mut outcomes = Outcomes::new();
    while let Some(next) = waiting.pop() {
        let turn = match next {
            Next::Rolls(turn) => turn,
            Next::Ends { square, .. } if square == game.board().squares() => continue,
            Next::Ends { square, loses_next_turn } => {
                // A token that is bumped still loses its turn.
                places.extend([square, start].map(|square| Place { square, loses_next_turn }));
                places.insert(Place { square, loses_next_turn: false });
                game.begin_turn(square)
            }
        };
        if outcomes.contains_key(&turn) {
            continue;
        }
        meter.spend(100 * throws.len())?;
        meter.check_memory((outcomes.len() * 48 * throws.len()) as u64)?;
        let mut nexts = BTreeMap::new();
        for &throw in &throws {
            *nexts.entry(game.throw(turn, throw).1).or_insert(0.0) += throw.chance;
        }
        waiting.extend(nexts.keys());
        outcomes.insert(turn, nexts);
    }
    Ok((Vec::from_iter(places), outcomes))
}
