//! What `mines review` prints for one game, as text or as JSON.

use std::io::Write;
use std::iter::once;

use boardmath::Budget;
use boardmath::mines::{Effort, GameName, Hint, Move, Replay, Review, ReviewedMove};
use serde::Serialize;

use super::text;
use crate::terminal::answer::Answer;
use crate::terminal::failure::{Failure, Fault};

#[derive(Clone, Copy)]
pub(super) enum Detail {
    Guesses,
    Moves,
    /// The position before the move with this number, from 1.
    BeforeMove(usize),
    /// Nothing, as only the advice over all the games is wanted.
    Summary,
}

#[derive(Clone, Copy)]
pub(super) struct Form {
    pub(super) detail: Detail,
    pub(super) is_json: bool,
    pub(super) has_colour: bool,
    pub(super) is_one_of_several: bool,
}

#[derive(Serialize)]
struct GameLine<'a> {
    #[serde(flatten)]
    source: &'a GameName,
    #[serde(flatten)]
    review: &'a Review,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<&'a [ReviewedMove]>,
}

#[derive(Serialize)]
struct BeforeMoveLine<'a> {
    #[serde(flatten)]
    source: &'a GameName,
    conditions: &'a [&'static str],
    r#move: usize,
    #[serde(flatten)]
    made: &'a ReviewedMove,
    mines: usize,
    rows: Vec<String>,
    mine_proof: Option<&'a Hint>,
    hint: Option<&'a Hint>,
}

impl Form {
    /// Whether the games are added up, for advice that comes before any of them.
    pub(super) fn has_advice(self) -> bool {
        match self.detail {
            Detail::Summary => true,
            Detail::BeforeMove(_) => false,
            Detail::Guesses | Detail::Moves => self.is_one_of_several && !self.is_json,
        }
    }

    pub(super) fn answer(
        self,
        source: &GameName,
        replay: &Replay,
        review: &Review,
        effort: Effort,
        budget: &Budget,
    ) -> Result<Answer, Failure> {
        match self.detail {
            Detail::BeforeMove(number) => {
                self.before_move(source, replay, review, number, effort, budget)
            }
            Detail::Summary => Ok(Answer::default()),
            detail if self.is_json => {
                let moves = matches!(detail, Detail::Moves).then_some(review.moves.as_slice());
                Answer::long_json(budget, move_bytes(review), &GameLine { source, review, moves })
            }
            Detail::Moves => self.text(source, review, text::with_moves(review), budget),
            Detail::Guesses if self.is_one_of_several => {
                self.text(source, review, once(review.to_string()), budget)
            }
            Detail::Guesses => self.text(source, review, text::with_guesses(review), budget),
        }
    }

    fn before_move(
        self,
        source: &GameName,
        replay: &Replay,
        review: &Review,
        number: usize,
        effort: Effort,
        budget: &Budget,
    ) -> Result<Answer, Failure> {
        let index = number - 1;
        let Some(made) = review.moves.get(index) else {
            let game = source.game.map_or("the game".into(), |game| format!("game {game}"));
            let last = review.moves.len();
            let message =
                format!("{game} has no move {number}, as it has {last} in all; --moves lists them");
            return Err(Failure::new(Fault::BadValue, message));
        };
        let earlier = replay.record().before(index);
        let position = earlier.game().position();
        let guess = review.guesses.iter().flatten().find(|guess| guess.index == index);
        let mine_proof = guess.and_then(|guess| guess.mine_proof.as_ref());
        let hint = made.verdict.map(|_| position.hint(effort, budget)).transpose()?;
        let hint = hint.as_ref();
        if self.is_json {
            return Ok(Answer::json(&BeforeMoveLine {
                source,
                conditions: review.mode.condition().as_slice(),
                r#move: number,
                made,
                mines: review.mines,
                rows: position.rows(),
                mine_proof,
                hint,
            }));
        }
        let text = text::before_move(position, review, index, mine_proof, hint, self.has_colour);
        self.text(source, review, once(text), budget)
    }

    /// Each of the `parts` ends a line. One game of several is indented under its heading.
    fn text(
        self,
        source: &GameName,
        review: &Review,
        mut parts: impl Iterator<Item = String>,
        budget: &Budget,
    ) -> Result<Answer, Failure> {
        Answer::written(budget, move_bytes(review), |text| {
            if !self.is_one_of_several {
                return parts.try_for_each(|part| writeln!(text, "{part}"));
            }
            writeln!(text, "{source}")?;
            parts.try_for_each(|part| writeln!(text, "{}", textwrap::indent(&part, "  ")))?;
            writeln!(text)
        })
    }
}

/// The memory that the moves take, in the replay and in its review.
fn move_bytes(review: &Review) -> usize {
    review.moves.len() * (size_of::<Move>() + size_of::<ReviewedMove>())
}
