//! What may set the boards that a program fails on apart from those that it passes.

use super::matrix::Matrix;
use super::mistakes::without_snakes;
use crate::testing::Traits;

pub(super) fn of(input: &str, answer: &str) -> Traits {
    let (matrix, _) = Matrix::read(input);
    let rolls: i64 = answer.parse().expect("an answer is a whole number");
    let side = matrix.side();
    let last = matrix.last();
    let any_jump =
        |is_so: &dyn Fn(usize, usize) -> bool| matrix.jumps().any(|(from, to)| is_so(from, to));
    let starts_jump = |square| matrix.jump_from(square).is_some();
    let row_of = |square: usize| (square - 1) / side;
    let conditions = [
        (rolls == -1, "there is no route"),
        (rolls != -1, "there is a route"),
        (rolls == 1, "one roll is enough"),
        (side % 2 == 1, "n is odd"),
        (side % 2 == 0, "n is even"),
        (side == 2, "n is 2"),
        (without_snakes(&matrix) != Some(rolls), "every quickest route takes a snake"),
        (rolls == -1 || rolls > 4, "there is no route of 4 rolls or fewer"),
        (rolls == -1 || rolls > 2, "there is no route of 2 rolls or fewer"),
        (any_jump(&|from, to| from == to), "a jump leads to its own square"),
        (any_jump(&|from, to| from != to && starts_jump(to)), "a jump ends where another starts"),
        (matrix.chain_ends().is_none(), "some jumps lead round in a loop"),
        (any_jump(&|_, to| to == 1), "a snake leads to square 1"),
        (any_jump(&|_, to| to == last), "a ladder leads to the last square"),
        (!any_jump(&|_, to| to == last), "no ladder leads to the last square"),
        (any_jump(&|from, _| row_of(from) == 0), "a jump starts in the bottom row"),
        (any_jump(&|from, _| row_of(from) == side - 1), "a jump starts in the top row"),
        (any_jump(&|from, _| row_of(from) % 2 == 1), "a jump starts in a row that runs leftward"),
        (any_jump(&|from, _| row_of(from) >= 2), "a jump starts above the second row"),
        (any_jump(&|from, _| row_of(from) >= 3), "a jump starts above the third row"),
        (any_jump(&|from, to| to < from), "the board has a snake"),
        (any_jump(&|from, to| to > from), "the board has a ladder"),
        (any_jump(&|_, _| true), "the board has a jump"),
    ];
    Traits {
        conditions: Traits::those_that_hold(conditions),
        measures: vec![("n", side as u64), ("the answer", rolls.max(0) as u64)],
    }
}

/// No route counts as more rolls than any route.
pub(super) fn direction(_: &str, right: i128, got: i128) -> Option<&'static str> {
    Some(if got == -1 || (right != -1 && got > right) {
        "when its answer is wrong, it is too high, or -1 where there is a route"
    } else {
        "when its answer is wrong, it is too low, or a number of rolls where there is no route"
    })
}
