//! The chain's steps from the squares that are not ordinary, worked out once from [`Game::throw`].
//!
//! A step leads from one moment at which only the token's square matters to the next. That is one
//! roll, or a whole turn if the rules count a turn's rolls.

use std::collections::BTreeMap;
use std::ops::{AddAssign, Mul, Range};

use dashu_int::UBig;

use crate::budget::Meter;
use crate::message::Result;
use crate::snakes::model::{Game, Move, Next, Throw, Turn};

/// One step from one square.
#[derive(Clone, Copy)]
pub(crate) struct Transition {
    /// Its place among the [chances](Steps::chances) and the [weights](Steps::weights).
    pub(super) index: usize,
    pub(crate) chance: f64,
    /// The square that it lands on, if it is one roll that moves the token.
    pub(super) land: Option<u32>,
    pub(crate) to: u32,
    /// 0 if the turn goes on, and 2 if the next one is lost.
    pub(crate) turns: u8,
}

pub(super) struct Steps<'a> {
    game: &'a Game,
    pub(super) throws: Vec<Throw>,
    /// The squares whose steps are not listed, since each throw simply lands so many squares on.
    pub(super) ordinary: Range<u32>,
    /// Where each other square's steps begin in `listed`, and at last where they all end.
    firsts: Vec<usize>,
    listed: Vec<Transition>,
    /// About how many steps lead from a square.
    pub(super) per_square: usize,
}

impl<'a> Steps<'a> {
    pub(super) fn new(game: &'a Game, meter: &mut Meter) -> Result<Self> {
        let rules = game.rules();
        let ordinary = if rules.has_plain_turns() { game.ordinary_squares() } else { 0..0 };
        let throws = rules.throws();
        let listed_squares = game.board().squares() as usize - ordinary.len();
        let per_square = throws.len();
        let mut steps =
            Self { game, throws, ordinary, firsts: vec![0], listed: Vec::new(), per_square };
        meter.grow(&mut steps.listed, listed_squares.saturating_mul(per_square), 0)?;
        for square in steps.listed_squares() {
            if steps.are_whole_turns() {
                steps.list_turns(square, meter)?;
            } else {
                steps.list_throws(square, meter)?;
            }
            steps.firsts.push(steps.listed.len());
        }
        steps.per_square = per_square.max(steps.listed.len() / listed_squares.max(1));
        Ok(steps)
    }

    fn list_throws(&mut self, square: u32, meter: &mut Meter) -> Result<()> {
        for (index, &throw) in self.throws.iter().enumerate() {
            let (played, next) = self.game.throw(self.game.begin_turn(square), throw);
            self.listed.push(Transition {
                index,
                chance: throw.chance,
                land: played.map(|step| step.land),
                to: next.square(),
                turns: next.turns(),
            });
        }
        meter.spend(10 * self.throws.len())
    }

    fn list_turns(&mut self, square: u32, meter: &mut Meter) -> Result<()> {
        let endings = self.play_in_floats(square, meter, |_, _, _| {})?;
        let held = self.bytes();
        meter.grow(&mut self.listed, endings.len(), held)?;
        for (next, chance) in endings {
            let index = self.listed.len();
            let turns = next.turns();
            self.listed.push(Transition { index, chance, land: None, to: next.square(), turns });
        }
        Ok(())
    }

    pub(super) fn are_whole_turns(&self) -> bool {
        self.game.rules().remembered_rolls() > 1
    }

    /// The squares that a token rolls from and that are not ordinary.
    pub(super) fn listed_squares(&self) -> impl Iterator<Item = u32> + use<> {
        let Range { start, end } = self.ordinary;
        (0..start).chain(end.max(start)..self.game.board().squares())
    }

    /// The steps from one of the [listed squares](Self::listed_squares).
    #[inline]
    pub(super) fn listed_from(&self, square: u32) -> &[Transition] {
        let skipped = if square < self.ordinary.start { 0 } else { self.ordinary.len() };
        let place = square as usize - skipped;
        &self.listed[self.firsts[place]..self.firsts[place + 1]]
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.listed[..]) + size_of_val(&self.firsts[..])
    }

    /// The chance for each [`Transition::index`].
    pub(super) fn chances<V: From<f64>>(&self) -> Vec<V> {
        if self.are_whole_turns() {
            return self.listed.iter().map(|step| step.chance.into()).collect();
        }
        self.throws.iter().map(|throw| throw.chance.into()).collect()
    }

    /// The same exactly, as whole numbers and the total that they are parts of.
    pub(super) fn weights(&self, meter: &mut Meter) -> Result<(Vec<UBig>, UBig)> {
        let rules = self.game.rules();
        let (_, total) = rules.die.weights();
        let of_throws: Vec<UBig> = rules.weighted_throws().map(|(_, weight)| weight).collect();
        if !self.are_whole_turns() {
            return Ok((of_throws, total.clone()));
        }
        let mut weights = Vec::new();
        for square in self.listed_squares() {
            let endings = self.play(square, &of_throws, total, meter, |_, _, _| {})?;
            weights.extend(endings.into_values());
        }
        Ok((weights, total.pow(rules.remembered_rolls().into())))
    }

    /// [`Self::play`] with each throw's chance as its weight.
    pub(super) fn play_in_floats(
        &self,
        square: u32,
        meter: &mut Meter,
        on_throw: impl FnMut(Turn, Option<Move>, &f64),
    ) -> Result<BTreeMap<Next, f64>> {
        let chances: Vec<f64> = self.throws.iter().map(|throw| throw.chance).collect();
        self.play(square, &chances, &1.0, meter, on_throw)
    }

    /// Plays one step from `square` in every way, and gives the weight of each outcome. Each throw
    /// on the way is shown to `on_throw`. The throws' `weights` add up to `total`.
    fn play<W: From<u8> + AddAssign>(
        &self,
        square: u32,
        weights: &[W],
        total: &W,
        meter: &mut Meter,
        mut on_throw: impl FnMut(Turn, Option<Move>, &W),
    ) -> Result<BTreeMap<Next, W>>
    where
        for<'w> &'w W: Mul<Output = W>,
    {
        let mut outcomes =
            BTreeMap::from([(Next::Rolls(self.game.begin_turn(square)), W::from(1))]);
        for _ in 0..self.game.rules().remembered_rolls() {
            for (so_far, weight) in std::mem::take(&mut outcomes) {
                let mut add = |next, weight| *outcomes.entry(next).or_insert(W::from(0)) += weight;
                let Next::Rolls(turn) = so_far else {
                    add(so_far, &weight * total);
                    continue;
                };
                meter.spend(40 * weights.len())?;
                for (&throw, of_throw) in self.throws.iter().zip(weights) {
                    let (played, next) = self.game.throw(turn, throw);
                    let weight = &weight * of_throw;
                    on_throw(turn, played, &weight);
                    add(next, weight);
                }
            }
        }
        Ok(outcomes)
    }
}
