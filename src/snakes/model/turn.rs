//! The one statement of how a turn is played. Every figure comes from [`Game::throw`].
//!
//! Tokens that bump need nothing more here: wherever a throw moves a token, it sends any other on
//! that square to the start.

use dashu_int::UBig;

use super::game::{Game, Move};
use super::rules::{Rules, ThirdAgain};

/// The rolls after which [`ThirdAgain`] applies.
const FREE_ROLLS: u8 = 2;

/// One way for the dice to fall, as far as the rules tell them apart.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Throw {
    pub(crate) roll: u32,
    pub(crate) earns_another: bool,
    pub(crate) chance: f64,
}

/// A turn that is under way. It remembers only what the rules will ask for, so that turns with the
/// same future are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Turn {
    /// The rolls so far, if they are counted, and else 0.
    pub(crate) rolls: u8,
    pub(crate) square: u32,
    /// Where it began, if it can go back there, and else 0.
    began: u32,
}

/// What follows a throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Next {
    Rolls(Turn),
    Ends { square: u32, loses_next_turn: bool },
}

impl Next {
    pub(crate) fn square(self) -> u32 {
        match self {
            Self::Rolls(Turn { square, .. }) | Self::Ends { square, .. } => square,
        }
    }

    /// The turns that are now spent. A lost turn counts as one.
    pub(crate) fn turns(self) -> u8 {
        match self {
            Self::Rolls(_) => 0,
            Self::Ends { loses_next_turn, .. } => 1 + u8::from(loses_next_turn),
        }
    }
}

impl Game {
    pub(crate) fn begin_turn(&self, square: u32) -> Turn {
        let may_go_back = self.rules().third_again == Some(ThirdAgain::Back);
        Turn { rolls: 0, square, began: if may_go_back { square } else { 0 } }
    }

    /// The move that `throw` makes in `turn`, if any, and what follows it.
    #[inline]
    pub(crate) fn throw(&self, turn: Turn, throw: Throw) -> (Option<Move>, Next) {
        let rules = self.rules();
        if let Some(penalty) = rules.third_again
            && throw.earns_another
            && turn.rolls == FREE_ROLLS
        {
            let square = match penalty {
                ThirdAgain::Stop => turn.square,
                ThirdAgain::Back => turn.began,
                ThirdAgain::Start => rules.start,
            };
            return (None, Next::Ends { square, loses_next_turn: false });
        }
        let played = self.advance(turn.square, throw.roll);
        let square = played.map_or(turn.square, |step| step.to);
        let loses_next_turn = played.is_some() && rules.miss.contains(&square);
        if loses_next_turn || !throw.earns_another || square == self.board().squares() {
            return (played, Next::Ends { square, loses_next_turn });
        }
        let rolls = turn.rolls + u8::from(rules.third_again.is_some());
        (played, Next::Rolls(Turn { rolls, square, ..turn }))
    }
}

impl Rules {
    /// Whether a roll's number alone tells how far it moves and what it costs. The fast paths are
    /// for such rules.
    pub(crate) fn has_plain_turns(&self) -> bool {
        !(self.die.has_zero() || self.doubles || self.third_again.is_some()) && self.miss.is_empty()
    }

    /// The most rolls before a turn has no memory of the earlier ones.
    pub(crate) fn remembered_rolls(&self) -> u8 {
        if self.third_again.is_some() { FREE_ROLLS + 1 } else { 1 }
    }

    /// Every throw, in order of its roll.
    pub(crate) fn throws(&self) -> Vec<Throw> {
        self.weighted_throws().map(|(throw, _)| throw).collect()
    }

    /// Every throw with its exact weight, which is a part of the die's total.
    pub(crate) fn weighted_throws(&self) -> impl Iterator<Item = (Throw, UBig)> {
        let (weights, total) = self.die.weights();
        let total = total.to_f64().value();
        self.die.rolls().iter().zip(weights).flat_map(move |(&roll, weight)| {
            // Two dice make each even sum with equal faces in one way.
            let doubles = UBig::from(self.doubles && roll.is_multiple_of(2));
            let ways = [(self.earns_another(roll), weight - &doubles), (true, doubles)];
            let possible = ways.into_iter().filter(|(_, weight)| !weight.is_zero());
            possible.map(move |(earns_another, weight)| {
                (Throw { roll, earns_another, chance: weight.to_f64().value() / total }, weight)
            })
        })
    }
}
