//! Well-known wrong ways to find the fewest rolls. Each is the usual search with one change.

use std::collections::VecDeque;

use super::matrix::Matrix;
use crate::testing::Mistake;

const CHAINS: &str = "it follows chained jumps; a roll takes at most one snake or ladder, \
    even if that ends where another starts";
const NO_ZIGZAG: &str = "it reads the rows with no zigzag; square 1 is at the bottom left, \
    and each row runs opposite to the one below";
const WRONG_ZIGZAG: &str = "its zigzag starts from the wrong corner; square 1 is at the bottom left, \
    whether n is odd or even";
const NO_SNAKES: &str = "it never takes a snake; a token that lands on one must take it, \
    and that can be the best move";
const WRONG_MARK: &str = "it marks the wrong square as visited; \
    test and mark only the square where the token ends up, after any jump";

/// A wrong solution. It gives its answer, or `None` if it may never finish.
type Solver = fn(&Matrix) -> Option<i64>;

pub(super) const MISTAKES: [(&str, Solver); 16] = [
    (CHAINS, with_chained_jumps),
    (NO_SNAKES, |matrix| {
        with_jumps(matrix, |land| Some(end(matrix, land)).filter(|&to| to >= land))
    }),
    (WRONG_MARK, |matrix| with_marks(matrix, LANDING, END)),
    (NO_ZIGZAG, |matrix| with_row_order(matrix, Up, |_, _| false)),
    (WRONG_MARK, |matrix| with_marks(matrix, END, LANDING)),
    (CHAINS, |matrix| with_jumps(matrix, |land| Some(end(matrix, end(matrix, land))))),
    (NO_SNAKES, |matrix| with_jumps(matrix, |land| Some(end(matrix, land).max(land)))),
    (NO_SNAKES, with_forward_moves_only),
    (WRONG_MARK, |matrix| with_marks(matrix, LANDING, BOTH)),
    (WRONG_MARK, |matrix| with_marks(matrix, END, BOTH)),
    (WRONG_MARK, |matrix| with_marks(matrix, BOTH, BOTH)),
    (NO_ZIGZAG, |matrix| with_row_order(matrix, Down, |_, _| false)),
    (WRONG_ZIGZAG, |matrix| with_row_order(matrix, Up, |_, from_top| from_top % 2 == 0)),
    (WRONG_ZIGZAG, |matrix| with_row_order(matrix, Up, |_, from_top| from_top % 2 == 1)),
    (WRONG_ZIGZAG, |matrix| with_row_order(matrix, Up, |rows_read, _| rows_read % 2 == 0)),
    (WRONG_ZIGZAG, |matrix| with_row_order(matrix, Down, |rows_read, _| rows_read % 2 == 1)),
];

pub(super) fn all() -> Vec<Mistake> {
    let mistake = |(cause, rolls): (&'static str, Solver)| {
        Mistake::new(cause, move |input| {
            rolls(&Matrix::read(input).0).iter().map(i64::to_string).collect()
        })
    };
    MISTAKES.map(mistake).into()
}

/// Which of a move's two squares: where it lands (0), and where it ends (1).
type Squares = &'static [usize];
const LANDING: Squares = &[0];
const END: Squares = &[1];
const BOTH: Squares = &[0, 1];

/// The order in which rows are read.
#[derive(Clone, Copy, PartialEq)]
enum RowOrder {
    Up,
    Down,
}
use RowOrder::{Down, Up};

fn end(matrix: &Matrix, landing: usize) -> usize {
    matrix.jump_from(landing).unwrap_or(landing)
}

/// Follows jumps until a plain square. Programs leave a loop of jumps in many ways, or never, so a
/// board with one has no answer.
fn with_chained_jumps(matrix: &Matrix) -> Option<i64> {
    let mut ends = vec![0];
    for landing in 1..=matrix.last() {
        let chain = std::iter::successors(Some(landing), |&square| matrix.jump_from(square));
        ends.push(chain.take(matrix.last()).find(|&square| matrix.jump_from(square).is_none())?);
    }
    with_jumps(matrix, |landing| Some(ends[landing]))
}

/// A DP in the order of the squares sees only the snakes that end ahead of the token.
fn with_forward_moves_only(matrix: &Matrix) -> Option<i64> {
    let end_of = |square, landing| Some(end(matrix, landing)).filter(|&end| end > square);
    search(matrix.last(), end_of, END, END)
}

/// Numbers the squares wrongly. `is_reversed` is given the number of rows read before a row, and
/// its index from the top.
fn with_row_order(
    matrix: &Matrix,
    order: RowOrder,
    is_reversed: fn(usize, usize) -> bool,
) -> Option<i64> {
    let side = matrix.side();
    with_jumps(matrix, |landing| {
        let rows_read = (landing - 1) / side;
        let along = (landing - 1) % side;
        let row = if order == Up { side - 1 - rows_read } else { rows_read };
        let column = if is_reversed(rows_read, row) { side - 1 - along } else { along };
        Some(matrix.jump_at(row, column).unwrap_or(landing))
    })
}

/// Sends a token from each landing to `end_of` it, and skips the roll where that is `None`.
fn with_jumps(matrix: &Matrix, end_of: impl Fn(usize) -> Option<usize>) -> Option<i64> {
    search(matrix.last(), |_, landing| end_of(landing), END, END)
}

/// Tests the `tested` squares of each move for a visit, and marks the `marked` ones.
fn with_marks(matrix: &Matrix, tested: Squares, marked: Squares) -> Option<i64> {
    search(matrix.last(), |_, landing| Some(end(matrix, landing)), tested, marked)
}

/// A breadth-first search that skips a move from a square to a landing if `end_of` refuses it, or
/// if a `tested` square is visited. Wrong marks can queue a square without end, so it may give up.
fn search(
    last: usize,
    end_of: impl Fn(usize, usize) -> Option<usize>,
    tested: Squares,
    marked: Squares,
) -> Option<i64> {
    const MOST_VISITS_A_SQUARE: usize = 50;
    let mut visited = vec![false; last + 1];
    visited[1] = true;
    let mut queue = VecDeque::from([(1, 0)]);
    for _ in 0..MOST_VISITS_A_SQUARE * last {
        let Some((square, rolls)) = queue.pop_front() else { return Some(-1) };
        if square == last {
            return Some(rolls);
        }
        for landing in square + 1..=last.min(square + 6) {
            let Some(end) = end_of(square, landing) else { continue };
            let squares = [landing, end];
            if tested.iter().all(|&which| !visited[squares[which]]) {
                for &which in marked {
                    visited[squares[which]] = true;
                }
                queue.push_back((end, rolls + 1));
            }
        }
    }
    None
}
