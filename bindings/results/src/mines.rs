//! What the packages add to the results about Minesweeper.

use boardmath::mines::{self, Layout, Position};
use serde::Serialize;

/// How far deduction gets on a layout.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Verdict {
    #[serde(flatten)]
    verdict: mines::Verdict,
    /// The position in which no cell is certainly safe, if a guess is needed.
    stuck: Option<Position>,
}

impl From<mines::Verdict> for Verdict {
    fn from(verdict: mines::Verdict) -> Self {
        let stuck = if let mines::Verdict::Stuck(at) = &verdict { Some(at.clone()) } else { None };
        Self { verdict, stuck }
    }
}

/// A layout that deduction alone finishes from its start.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Puzzle {
    /// The mines.
    layout: Layout,
    #[serde(flatten)]
    puzzle: mines::Puzzle,
}

impl From<mines::Puzzle> for Puzzle {
    fn from(puzzle: mines::Puzzle) -> Self {
        Self { layout: puzzle.layout.clone(), puzzle }
    }
}

/// A Minesweeper board that was found in a picture.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Screenshot {
    /// The position to solve. It knows its cut sides and its unsure cells, and has a total only if the
    /// picture shows one.
    position: Position,
    /// The likeliest tile in each cell of the picture, and the total if one was found.
    seen: Position,
    /// The left, top, width and height of the board in the picture, in pixels.
    bounds: [f64; 4],
    #[serde(flatten)]
    shot: mines::Screenshot,
}

impl From<mines::Screenshot> for Screenshot {
    fn from(shot: mines::Screenshot) -> Self {
        let mines::Screenshot { position, seen, bounds, .. } = shot.clone();
        Self { position, seen, bounds, shot }
    }
}

/// The verdict on the move that lost a game.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Loss {
    /// A sentence or two for the player.
    reason: String,
    #[serde(flatten)]
    loss: mines::Loss,
}

impl From<mines::Loss> for Loss {
    fn from(loss: mines::Loss) -> Self {
        Self { reason: loss.to_string(), loss }
    }
}

/// Where a game was skill, luck or a needless guess.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Review {
    /// A few lines for the player.
    text: String,
    #[serde(flatten)]
    review: mines::Review,
    /// The guesses, in order. It is `None` in a mode that moves mines or changes the rules, as are
    /// `survival` and `loss`.
    guesses: Option<Vec<ReviewedGuess>>,
    /// The verdict on the move that lost the game, unless that was the first click.
    loss: Option<Loss>,
    /// Every move.
    moves: Vec<ReviewedMove>,
}

impl From<mines::Review> for Review {
    fn from(mut review: mines::Review) -> Self {
        let worded_guess = |guess: mines::ReviewedGuess| ReviewedGuess {
            text: guess.to_string(),
            index: guess.index,
            guess,
        };
        let worded_move = |made: mines::ReviewedMove| ReviewedMove { text: made.to_string(), made };
        Self {
            text: review.to_string(),
            guesses: review.guesses.take().map(|all| all.into_iter().map(worded_guess).collect()),
            loss: review.loss.take().map(Loss::from),
            moves: review.moves.drain(..).map(worded_move).collect(),
            review,
        }
    }
}

/// A move after the first that opened a cell which was not certainly safe. Flags are not trusted.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct ReviewedGuess {
    /// A sentence or two for the player.
    text: String,
    /// Its place in the review's `moves`, from 0.
    index: usize,
    #[serde(flatten)]
    guess: mines::ReviewedGuess,
}

/// One move of a review.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct ReviewedMove {
    /// A line for the player.
    text: String,
    #[serde(flatten)]
    made: mines::ReviewedMove,
}

/// What several games have to teach.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Summary {
    /// The advice, as lines for the player.
    text: String,
    /// The totals, as lines for the player.
    totals_text: String,
    #[serde(flatten)]
    summary: mines::Summary,
}

impl From<mines::Summary> for Summary {
    fn from(summary: mines::Summary) -> Self {
        Self { text: summary.to_string(), totals_text: summary.totals.to_string(), summary }
    }
}

/// A puzzle: a small part of a played position, with a safe cell to find. Nothing easier than its
/// `pattern` finds one.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Exercise {
    /// The position that `rows` and `mines` make.
    position: Position,
    /// What to look for, in a sentence.
    tip: &'static str,
    #[serde(flatten)]
    exercise: mines::Exercise,
}

impl From<mines::Exercise> for Exercise {
    fn from(exercise: mines::Exercise) -> Self {
        Self { position: exercise.position.clone(), tip: exercise.pattern.tip(), exercise }
    }
}

/// The name of the game at `place` in a caller's list, from 0. `file` may be empty, and `index` is
/// the game's place in a file of several.
pub fn game_name(place: usize, file: &str, index: Option<usize>) -> mines::GameName {
    let file = if file.is_empty() { format!("replay {}", place + 1) } else { file.into() };
    mines::GameName { file, game: index.map(|index| index + 1) }
}
