//! Well-known wrong ways to find the fewest rolls. Each is the usual search with one change.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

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
const FIVE_FACES: &str = "its die has five faces; a roll moves 1 to 6 squares, both included";
const SEVEN_FACES: &str = "its die has seven faces; a roll moves 1 to 6 squares";
const NO_ONE: &str = "its die never rolls a 1; a roll moves 1 to 6 squares";
const ZERO_FACE: &str = "its die can roll a 0; a roll moves 1 to 6 squares";
const SHORT_LOOP: &str = "its loop over a roll's squares ends one too soon; \
    a roll can move 6 squares, and can land on the last one";
const WRONG_START: &str = "its token starts one square off; it starts on square 1";
const SHIFTED: &str = "it looks for each square's jump one square off; \
    the board counts squares from 1, and its rows and columns from 0";
const NO_JUMPS: &str = "it takes no snake or ladder; a token that lands on one must take it";
const OPTIONAL_JUMPS: &str = "it lets a token stay on the start of a snake or a ladder; \
    a token that lands on one must take it";
const OWN_SQUARE: &str = "it skips a jump that leads to its own square; \
    the token can land there, and stays";
const FIRST_SQUARE: &str = "it misses a snake that leads to square 1; only -1 marks a plain square";
const SHORT_JUMPS: &str = "each jump ends one square short; the board counts squares from 1";
const LONG_JUMPS: &str = "each jump ends one square too far; the board counts squares from 1, \
    so take 1 off if your squares count from 0";
const STACK: &str = "it searches depth first, as with a stack in place of a queue; \
    only a breadth-first search comes to each square by the fewest rolls first";
const MEMO: &str = "it is a depth-first search with a memo; a snake can lead back to a square \
    that is still being worked out, so the memo keeps wrong values. Search breadth first";

/// A wrong solution. It gives its answer, or `None` if it may never finish.
type Solver = fn(&Matrix) -> Option<i64>;

pub(super) const MISTAKES: [(&str, Solver); 40] = [
    (CHAINS, with_chained_jumps),
    (NO_SNAKES, without_snakes),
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
    (FIVE_FACES, |matrix| with_faces(matrix, 1..=5)),
    (SEVEN_FACES, |matrix| with_faces(matrix, 1..=7)),
    (NO_ONE, |matrix| with_faces(matrix, 2..=6)),
    (ZERO_FACE, |matrix| with_faces(matrix, 0..=6)),
    (SHORT_LOOP, |matrix| {
        let is_tried = |square: usize, land| land < matrix.last().min(square + 6);
        let end_of = |square, land| is_tried(square, land).then(|| end(matrix, land));
        search(matrix.last(), end_of, END, END)
    }),
    (WRONG_START, |matrix| with_start(matrix, 0)),
    (WRONG_START, |matrix| with_start(matrix, 2)),
    (SHIFTED, |matrix| with_jumps(matrix, |land| matrix.jump_from(land - 1).or(Some(land)))),
    (SHIFTED, |matrix| {
        let jump_after = |land| matrix.jump_from(matrix.last().min(land + 1));
        with_jumps(matrix, |land| jump_after(land).or(Some(land)))
    }),
    (NO_JUMPS, |matrix| with_jumps(matrix, Some)),
    (OPTIONAL_JUMPS, |matrix| {
        breadth_first(1, matrix.last(), |square| {
            landings(matrix, square).flat_map(|land| [land, end(matrix, land)]).collect()
        })
    }),
    (OWN_SQUARE, |matrix| {
        with_jumps(matrix, |land| (matrix.jump_from(land) != Some(land)).then(|| end(matrix, land)))
    }),
    (FIRST_SQUARE, |matrix| with_jump_ends(matrix, |from, to| if to == 1 { from } else { to })),
    (SHORT_JUMPS, |matrix| with_jump_ends(matrix, |_, to| to - 1)),
    (LONG_JUMPS, |matrix| with_jump_ends(matrix, |_, to| to + 1)),
    (STACK, |matrix| with_stack(matrix, Up, Marking::OnPush, true)),
    (STACK, |matrix| with_stack(matrix, Up, Marking::OnPush, false)),
    (STACK, |matrix| with_stack(matrix, Up, Marking::OnPop, true)),
    (STACK, |matrix| with_stack(matrix, Up, Marking::OnPop, false)),
    (STACK, |matrix| with_stack(matrix, Down, Marking::OnPush, true)),
    (STACK, |matrix| with_stack(matrix, Down, Marking::OnPush, false)),
    (STACK, |matrix| with_stack(matrix, Down, Marking::OnPop, false)),
    (MEMO, |matrix| with_memo(matrix, Up)),
    (MEMO, |matrix| with_memo(matrix, Down)),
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

/// When a search marks a square as visited.
#[derive(Clone, Copy, PartialEq)]
enum Marking {
    OnPush,
    OnPop,
}

/// The order in which rows are read, or the faces of the die are tried.
#[derive(Clone, Copy, PartialEq)]
enum Order {
    Up,
    Down,
}
use Order::{Down, Up};

fn end(matrix: &Matrix, landing: usize) -> usize {
    matrix.jump_from(landing).unwrap_or(landing)
}

fn landings(matrix: &Matrix, square: usize) -> RangeInclusive<usize> {
    square + 1..=matrix.last().min(square + 6)
}

/// Where the rolls from `square` end, in the `order` of the faces.
fn ends(matrix: &Matrix, square: usize, order: Order) -> Vec<usize> {
    let ends = landings(matrix, square).map(|landing| end(matrix, landing));
    if order == Up { ends.collect() } else { ends.rev().collect() }
}

pub(super) fn without_snakes(matrix: &Matrix) -> Option<i64> {
    with_jumps(matrix, |landing| Some(end(matrix, landing)).filter(|&to| to >= landing))
}

fn with_faces(matrix: &Matrix, faces: RangeInclusive<usize>) -> Option<i64> {
    breadth_first(1, matrix.last(), |square| {
        let landings = faces.clone().map(|face| square + face);
        landings.filter(|&land| land <= matrix.last()).map(|land| end(matrix, land)).collect()
    })
}

fn with_start(matrix: &Matrix, start: usize) -> Option<i64> {
    breadth_first(start, matrix.last(), |square| ends(matrix, square, Up))
}

/// Moves the end of each jump. A program may do anything once that is off the board.
fn with_jump_ends(matrix: &Matrix, moved: fn(usize, usize) -> usize) -> Option<i64> {
    if matrix.jumps().any(|(from, to)| !(1..=matrix.last()).contains(&moved(from, to))) {
        return None;
    }
    with_jumps(matrix, |land| Some(matrix.jump_from(land).map_or(land, |to| moved(land, to))))
}

/// The usual search, but for taking the newest square first. It ends as soon as a roll reaches the
/// last square if it `stops_early`, and else when that square is taken from the stack.
fn with_stack(matrix: &Matrix, order: Order, marking: Marking, stops_early: bool) -> Option<i64> {
    let mut visited = vec![false; matrix.last() + 1];
    visited[1] = marking == Marking::OnPush;
    let mut stack = vec![(1, 0)];
    while let Some((square, rolls)) = stack.pop() {
        if square == matrix.last() {
            return Some(rolls);
        }
        if marking == Marking::OnPop && std::mem::replace(&mut visited[square], true) {
            continue;
        }
        for end in ends(matrix, square, order) {
            if stops_early && end == matrix.last() {
                return Some(rolls + 1);
            }
            if !visited[end] {
                visited[end] = marking == Marking::OnPush;
                stack.push((end, rolls + 1));
            }
        }
    }
    Some(-1)
}

/// Recursion on the rolls still needed, in which a square that is being worked out has no route.
fn with_memo(matrix: &Matrix, order: Order) -> Option<i64> {
    type Memo = [Option<Option<i64>>];
    fn rolls_from(matrix: &Matrix, order: Order, square: usize, memo: &mut Memo) -> Option<i64> {
        if square == matrix.last() {
            return Some(0);
        }
        if let Some(rolls) = memo[square] {
            return rolls;
        }
        memo[square] = Some(None);
        let onward = ends(matrix, square, order).into_iter();
        let best = onward.filter_map(|end| rolls_from(matrix, order, end, memo)).min();
        *memo[square].insert(best.map(|rolls| rolls + 1))
    }
    Some(rolls_from(matrix, order, 1, &mut vec![None; matrix.last() + 1]).unwrap_or(-1))
}

/// A right search, over the squares that `next` gives for each.
fn breadth_first(start: usize, last: usize, next: impl Fn(usize) -> Vec<usize>) -> Option<i64> {
    let mut rolls = vec![-1; last + 1];
    rolls[start] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some(square) = queue.pop_front() {
        for end in next(square) {
            if rolls[end] == -1 {
                rolls[end] = rolls[square] + 1;
                queue.push_back(end);
            }
        }
    }
    Some(rolls[last])
}

/// Follows jumps until a plain square. Programs leave a loop of jumps in many ways, or never, so a
/// board with one has no answer.
fn with_chained_jumps(matrix: &Matrix) -> Option<i64> {
    let chain_ends = matrix.chain_ends()?;
    with_jumps(matrix, |landing| Some(chain_ends[landing]))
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
    order: Order,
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
