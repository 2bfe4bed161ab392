//! A board with rules that fit it, and the one statement of how a roll moves a token.

use serde::Serialize;

use super::board::Board;
use super::jump_table::JumpTable;
use super::rules::{Overshoot, Rules};
use crate::message::{Code, Error, Result, Setting, phrase};

/// The longest loop of jumps that an error lists in full.
const LISTED_LOOP: usize = 20;

/// A board and rules that are known to fit each other. Every question is asked of one of these.
///
/// Its serde form is the stored format, which [`read`](crate::snakes::read) also reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Board,
    rules: Rules,
    /// Where each jump ends when jumps chain.
    chained: Option<Box<JumpTable>>,
}

/// One roll. In a route it may be one that leaves the token where it is, and so ends a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Move {
    /// What was rolled.
    pub roll: u32,
    /// The square that the roll lands on.
    pub land: u32,
    /// The square that the token ends on: `land`, unless that holds a jump.
    pub to: u32,
}

impl Game {
    /// Fails if the start is past the last square, if rules contradict each other, or if chained
    /// jumps form a loop.
    pub fn new(board: Board, rules: Rules) -> Result<Self> {
        Self::located(board, rules, |_| None)
    }

    /// As [`Game::new`], but an error gives its place in the input. `offset_of` takes a jump's
    /// index among the board's jumps to its offset there.
    pub(crate) fn located(
        board: Board,
        rules: Rules,
        offset_of: impl Fn(usize) -> Option<usize>,
    ) -> Result<Self> {
        rules.check(board.squares())?;
        if !rules.chain {
            return Ok(Self { board, rules, chained: None });
        }
        let chained = board.table().chained().map_err(|squares| {
            let error = loop_error(&squares);
            match offset_of(board.table().rank(squares[0])) {
                Some(offset) => error.at(offset),
                None => error,
            }
        })?;
        Ok(Self { board, rules, chained: Some(Box::new(chained)) })
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// What `roll` does to a token on `square`. It is `None` if the token stays put, has finished
    /// or is past the board, or if the die has no such roll.
    ///
    /// ```
    /// use boardmath::snakes::Game;
    ///
    /// let game: Game = "classic".parse()?;
    /// assert_eq!(game.play(0, 4).map(|step| (step.land, step.to)), Some((4, 14)));
    /// assert_eq!((game.play(99, 2), game.play(0, 7)), (None, None));
    /// # Ok::<(), boardmath::Error>(())
    /// ```
    #[inline]
    pub fn play(&self, square: u32, roll: u32) -> Option<Move> {
        self.rules.die.rolls().binary_search(&roll).ok()?;
        self.advance(square, roll)
    }

    /// [`Game::play`] for a roll that is known to be the die's.
    #[inline]
    pub(crate) fn advance(&self, square: u32, roll: u32) -> Option<Move> {
        let land = self.landing(square, roll)?;
        Some(Move { roll, land, to: self.jumps().get(land).unwrap_or(land) })
    }

    #[inline]
    fn landing(&self, square: u32, roll: u32) -> Option<u32> {
        let last = self.board.squares();
        if square >= last || roll == 0 {
            return None;
        }
        if square == 0 && !self.rules.enter_on.is_empty() {
            return self.rules.enter_on.contains(&roll).then_some(1);
        }
        match (roll.saturating_sub(last - square), self.rules.overshoot) {
            (0, _) => Some(square + roll),
            (_, Overshoot::Stay) => None,
            (_, Overshoot::Win) => Some(last),
            (excess, Overshoot::Bounce) => (excess < last).then(|| last - excess),
        }
    }

    /// Where a token that lands on a jump ends up, under the rules.
    #[inline]
    pub(crate) fn jumps(&self) -> &JumpTable {
        self.chained.as_deref().unwrap_or(self.board.table())
    }

    /// The squares from which every roll but 0 simply lands that many squares on. Fast paths
    /// handle these in bulk and leave the rest to [`Game::advance`].
    #[inline]
    pub(crate) fn ordinary_squares(&self) -> std::ops::Range<u32> {
        u32::from(!self.rules.enter_on.is_empty())
            ..self.board.squares().saturating_sub(self.rules.die.highest())
    }

    /// A bound on the memory that the game takes, apart from its jumps.
    pub(crate) fn held_bytes(&self) -> usize {
        let Rules { die, enter_on, miss, .. } = &self.rules;
        let numbers = die.faces().unwrap_or(die.rolls()).len() + enter_on.len() + miss.len();
        size_of::<Self>() + self.board.squares() as usize / 2 + 64 * numbers
    }
}

fn loop_error(squares: &[u32]) -> Error {
    let mut listed: Vec<String> = squares.iter().take(LISTED_LOOP).map(u32::to_string).collect();
    if squares.len() > LISTED_LOOP {
        listed.push(format!("({} more)", squares.len() - LISTED_LOOP));
    }
    let problem = format!("chained jumps form a loop: {} -> {}", listed.join(" -> "), squares[0]);
    Error::new(
        Code::JumpLoop,
        problem,
        phrase!["remove one of these jumps, or play without ", Setting::Chain],
    )
}
