//! What `mines review` prints under the library's summary of a game.

use std::iter::once;

use boardmath::mines::{Hint, Position, Review, ReviewedGuess};

use crate::mines::hint_text;

pub(super) fn with_guesses(review: &Review) -> impl Iterator<Item = String> {
    once(review.to_string()).chain(review.guesses.iter().flatten().map(guess))
}

/// A line for it, and under that the proof that was missed: of its mine, or else of a safe cell.
fn guess(guess: &ReviewedGuess) -> String {
    let steps = match &guess.mine_proof {
        Some(proof) if proof.steps.is_empty() => vec![proof.reason.clone()],
        proof => hint_text::steps(proof.as_ref().unwrap_or(&guess.hint)),
    };
    let line = format!("\n{}: {guess}", when(guess.index + 1, guess.time));
    once(line).chain(steps).collect::<Vec<_>>().join("\n  ")
}

pub(super) fn with_moves(review: &Review) -> impl Iterator<Item = String> {
    let moves = (1..).zip(&review.moves).map(|(number, made)| {
        let time = made.time.map_or(String::new(), |time| format!("{time:9.3} s"));
        format!("{number:4}{time}  {made}")
    });
    [review.to_string(), String::new()].into_iter().chain(moves)
}

/// The position, the move at `index` that was made in it, why that hit a certain mine, and its hint.
pub(super) fn before_move(
    position: &Position,
    review: &Review,
    index: usize,
    mine_proof: Option<&Hint>,
    hint: Option<&Hint>,
    has_colour: bool,
) -> String {
    let made = &review.moves[index];
    let mut lines = vec![format!("{position}\n\n{}: {made}.", when(index + 1, made.time))];
    lines.extend(review.mode.condition().map(String::from));
    lines.extend(
        mine_proof
            .and_then(|proof| Some(hint_text::verdict(position, proof, proof.cell?, has_colour))),
    );
    let hint = hint.map(|hint| hint_text::next_move(position, hint, has_colour));
    lines.extend(hint.map(|hint| format!("Hint: {hint}")));
    lines.join("\n")
}

fn when(number: usize, time: Option<f64>) -> String {
    format!("Move {number}{}", time.map_or(String::new(), |time| format!(", at {time} s")))
}
