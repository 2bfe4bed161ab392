//! Solutions to the two problems as a student writes them, with room for a bug.

use std::collections::VecDeque;

pub(crate) const MODULUS: u64 = 1_000_000_007;

/// Whether a symbol fits a cell, from the mines on its left, in it and on its right.
pub(crate) fn fits(symbol: u8, [left, here, right]: [usize; 3]) -> bool {
    match symbol {
        b'?' => true,
        b'*' => here == 1,
        clue => here == 0 && usize::from(clue - b'0') == left + right,
    }
}

/// The ways to fill `field`, by the mines in its last cell and in the cell beyond.
pub(crate) fn field_states(
    field: &str,
    fits: impl Fn(u8, [usize; 3]) -> bool,
    add: impl Fn(u64, u64) -> u64,
) -> [[u64; 2]; 2] {
    let mut ways = [[1, 1], [0, 0]];
    for symbol in field.bytes() {
        let mut after = [[0; 2]; 2];
        for mines @ [left, here, right] in (0..8).map(|bits| [bits >> 2, bits >> 1 & 1, bits & 1]) {
            if fits(symbol, mines) {
                after[here][right] = add(after[here][right], ways[left][here]);
            }
        }
        ways = after;
    }
    ways
}

pub(crate) fn add_reduced(a: u64, b: u64) -> u64 {
    (a + b) % MODULUS
}

/// Codeforces 404D.
pub(crate) fn field_count(field: &str) -> u64 {
    let ways = field_states(field, fits, add_reduced);
    add_reduced(ways[0][0], ways[1][0])
}

/// A case's board in either form, which must be within the constraints of LeetCode 909.
pub(crate) fn matrix(input: &str) -> Vec<Vec<i32>> {
    let rows: Vec<Vec<i32>> = serde_json::from_str(input).unwrap_or_else(|_| {
        let (side, rest) = input.split_once('\n').unwrap();
        assert_eq!(side.parse(), Ok(rest.lines().count()));
        let numbers = |line: &str| line.split(' ').map(|cell| cell.parse().unwrap()).collect();
        rest.lines().map(numbers).collect()
    });
    assert!(rows.len() >= 2 && rows.iter().all(|row| row.len() == rows.len()), "{input}");
    let squares = zigzag(&rows);
    let last = squares.len() - 1;
    assert!(squares[1..].iter().all(|&to| to == -1 || (1..=last as i32).contains(&to)), "{input}");
    assert_eq!([squares[1], squares[last]], [-1, -1], "{input}");
    rows
}

/// The cells by square, from 1.
pub(crate) fn zigzag(rows: &[Vec<i32>]) -> Vec<i32> {
    let mut squares = vec![-1];
    for (index, row) in rows.iter().rev().enumerate() {
        if index % 2 == 0 { squares.extend(row) } else { squares.extend(row.iter().rev()) }
    }
    squares
}

pub(crate) fn jump(squares: &[i32], landing: usize) -> usize {
    usize::try_from(squares[landing]).unwrap_or(landing)
}

/// A breadth-first search. `step` is given a token's square, its landing and the visited squares,
/// and gives any square to queue.
pub(crate) fn search(
    last: usize,
    mut step: impl FnMut(usize, usize, &mut [bool]) -> Option<usize>,
) -> i64 {
    let mut visited = vec![false; last + 1];
    visited[1] = true;
    let mut queue = VecDeque::from([(1, 0)]);
    while let Some((square, rolls)) = queue.pop_front() {
        if square == last {
            return rolls;
        }
        for landing in square + 1..=last.min(square + 6) {
            queue.extend(step(square, landing, &mut visited).map(|end| (end, rolls + 1)));
        }
    }
    -1
}

/// The usual search, where `end` gives the square, if any, that a move ends on.
pub(crate) fn rolls_with(squares: &[i32], end: impl Fn(usize, usize) -> Option<usize>) -> i64 {
    search(squares.len() - 1, |square, landing, visited| {
        end(square, landing).filter(|&end| !std::mem::replace(&mut visited[end], true))
    })
}

/// LeetCode 909.
pub(crate) fn fewest_rolls(squares: &[i32]) -> i64 {
    rolls_with(squares, |_, landing| Some(jump(squares, landing)))
}
