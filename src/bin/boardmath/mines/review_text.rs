//! What `mines review` prints under the library's summary of a game.

use boardmath::mines::{Hint, Position, Review, ReviewedMove};

use super::hint_text;

/// A line for each guess, and under it the proof that was missed: of its mine, or else of a safe cell.
pub(super) fn with_guesses(review: &Review) -> String {
    let mut lines = vec![review.to_string()];
    for guess in review.guesses.iter().flatten() {
        lines.push(format!("\n{}: {guess}", when(guess.index + 1, guess.time)));
        let steps = match &guess.mine_proof {
            Some(proof) if proof.steps.is_empty() => vec![proof.reason.clone()],
            proof => hint_text::steps(proof.as_ref().unwrap_or(&guess.hint)),
        };
        lines.extend(steps.iter().map(|step| format!("  {step}")));
    }
    lines.join("\n")
}

pub(super) fn with_moves(review: &Review) -> String {
    let mut lines = vec![review.to_string(), String::new()];
    for (number, made) in (1..).zip(&review.moves) {
        let time = made.time.map_or(String::new(), |time| format!("{time:9.3} s"));
        lines.push(format!("{number:4}{time}  {made}"));
    }
    lines.join("\n")
}

/// The position, the move that was `made` in it, and its hint.
pub(super) fn moment(
    position: &Position,
    number: usize,
    made: &ReviewedMove,
    hint: Option<&Hint>,
    has_colour: bool,
) -> String {
    let hint = hint.map(|hint| hint_text::next_move(position, hint, has_colour));
    let hint = hint.map_or(String::new(), |hint| format!("\nHint: {hint}"));
    format!("{position}\n\n{}: {made}.{hint}", when(number, made.time))
}

fn when(number: usize, time: Option<f64>) -> String {
    format!("Move {number}{}", time.map_or(String::new(), |time| format!(", at {time} s")))
}
