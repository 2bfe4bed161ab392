//! Judging solutions to LeetCode 909.

use boardmath::snakes::{self, MatrixForm};
use boardmath::testing::{Counterexample, Run, TestSet, Verdict};
use boardmath::{Budget, Error};

use super::cases::{boards, options};
use crate::helpers::oracle::solutions::{fewest_rolls, jump, matrix, rolls_with, search, zigzag};

type Solve = fn(&[Vec<i32>]) -> i64;

/// What a solution gives in place of running without end.
const NEVER: i64 = i64::MIN;

/// Reading each input checks that it keeps the constraints.
fn failure(set: &TestSet, solve: Solve) -> Option<Counterexample> {
    let program = |input: &str| {
        let rolls = solve(&matrix(input));
        let mut run = Run::printing(rolls.to_string());
        run.verdict = (rolls == NEVER).then_some(Verdict::TimedOut);
        Ok::<_, Error>(run)
    };
    set.judge(program, &Budget::default()).unwrap().failure
}

/// The usual search, with `end` for where a move from a square to a landing ends.
fn moving(rows: &[Vec<i32>], end: fn(&[i32], usize, usize) -> Option<usize>) -> i64 {
    let squares = zigzag(rows);
    rolls_with(&squares, |square, landing| end(&squares, square, landing))
}

/// The usual search, with `admits` to test and mark a move's landing and end.
fn marking(rows: &[Vec<i32>], admits: fn(&mut [bool], usize, usize) -> bool) -> i64 {
    let squares = zigzag(rows);
    let mut steps_left = 1000 * squares.len();
    let rolls = search(squares.len() - 1, |_, landing, visited| {
        steps_left = steps_left.checked_sub(1)?;
        let end = jump(&squares, landing);
        admits(visited, landing, end).then_some(end)
    });
    if steps_left == 0 { NEVER } else { rolls }
}

fn flat(rows: impl Iterator<Item = Vec<i32>>) -> i64 {
    fewest_rolls(&[vec![-1], rows.flatten().collect()].concat())
}

const WELL_KNOWN: [(&str, Solve); 13] = [
    ("chained jumps", |rows| {
        moving(rows, |squares, _, landing| Some((0..400).fold(landing, |at, _| jump(squares, at))))
    }),
    ("no zigzag", |rows| flat(rows.iter().rev().cloned())),
    ("no zigzag", |rows| flat(rows.iter().cloned())),
    ("wrong corner", |rows| {
        let mirrored = |row: &Vec<i32>| row.iter().rev().copied().collect();
        fewest_rolls(&zigzag(&rows.iter().map(mirrored).collect::<Vec<_>>()))
    }),
    ("never takes a snake", |rows| {
        moving(rows, |squares, _, landing| {
            Some(jump(squares, landing)).filter(|&end| end >= landing)
        })
    }),
    ("never takes a snake", |rows| {
        moving(rows, |squares, _, landing| Some(jump(squares, landing).max(landing)))
    }),
    ("never takes a snake", |rows| {
        moving(rows, |squares, from, landing| {
            Some(jump(squares, landing)).filter(|&end| end > from)
        })
    }),
    ("wrong square", |rows| {
        marking(rows, |visited, landing, end| {
            let is_new = !visited[landing];
            visited[end] |= is_new;
            is_new
        })
    }),
    ("wrong square", |rows| {
        marking(rows, |visited, landing, end| {
            let is_new = !visited[end];
            visited[landing] |= is_new;
            visited[end] = true;
            is_new
        })
    }),
    ("five faces", |rows| {
        moving(rows, |squares, from, landing| (landing < from + 6).then(|| jump(squares, landing)))
    }),
    ("never rolls a 1", |rows| {
        moving(rows, |squares, from, landing| (landing > from + 1).then(|| jump(squares, landing)))
    }),
    ("square 1", |rows| {
        moving(rows, |squares, _, landing| {
            Some(if squares[landing] > 1 { jump(squares, landing) } else { landing })
        })
    }),
    ("too far", |rows| {
        moving(rows, |squares, _, landing| {
            Some(
                (jump(squares, landing) + usize::from(squares[landing] > 0)).min(squares.len() - 1),
            )
        })
    }),
];

const OTHERS: [Solve; 3] = [
    // A token cannot stand where a jump starts.
    |rows| {
        moving(rows, |squares, _, landing| {
            Some(jump(squares, landing)).filter(|&end| squares[end] < 0)
        })
    },
    |rows| fewest_rolls(&zigzag(rows)).max(0),
    |rows| fewest_rolls(&zigzag(rows)) + 1,
];

#[test]
fn a_right_solution_passes() {
    assert_eq!(failure(&boards(None, None, 0), |rows| fewest_rolls(&zigzag(rows))), None);
}

#[test]
fn wrong_solutions_are_caught_on_a_small_board_and_only_well_known_ones_get_a_cause() {
    let known = WELL_KNOWN.map(|(words, solve)| (Some(words), solve));
    for seed in 0..4 {
        let form = MatrixForm::ALL[seed as usize % 2];
        let set = snakes::cases(&options(None, None, seed), form, &Budget::default()).unwrap();
        for (words, solve) in known.into_iter().chain(OTHERS.map(|solve| (None, solve))) {
            let failure = failure(&set, solve).unwrap();
            let rows = matrix(&failure.input);
            assert!(rows.len() <= 6 && failure.input.starts_with('[') == (seed % 2 == 0));
            assert_eq!(failure.expected, fewest_rolls(&zigzag(&rows)).to_string());
            assert_eq!(failure.got, solve(&rows).to_string());
            let cause = failure.likely_cause;
            assert_eq!(cause.is_some(), words.is_some(), "{words:?} {failure:?}");
            assert!(cause.is_some() || !failure.observed.is_empty(), "{failure:?}");
            assert!(cause.unwrap_or("").contains(words.unwrap_or("")), "{failure:?}");
        }
    }
}

#[test]
fn a_failure_on_the_largest_board_is_shrunk_to_a_small_one() {
    let mut shrunk = 0;
    for seed in 0..4 {
        let set = boards(Some(1), None, seed);
        for solve in WELL_KNOWN.map(|(_, solve)| solve).into_iter().chain(OTHERS) {
            if let Some(failure) = failure(&set, solve) {
                // A search that is slow rather than endless needs a large board to run out of time.
                let is_small = matrix(&failure.input).len() <= 6;
                assert!(is_small || failure.verdict == Verdict::TimedOut, "{failure:?}");
                shrunk += u32::from(is_small);
            }
        }
    }
    assert!(shrunk > 20, "{shrunk}");
}

#[test]
fn a_bug_that_needs_a_large_board_is_shrunk_to_the_least_side() {
    let solve: Solve = |rows| if rows.len() > 12 { 0 } else { fewest_rolls(&zigzag(rows)) };
    let failure = failure(&boards(None, None, 0), solve);
    assert_eq!(matrix(&failure.unwrap().input), vec![vec![-1; 13]; 13]);
}

#[test]
fn a_program_that_chains_for_ever_is_not_run_on_loop_after_loop() {
    let mut timeouts = 0;
    let program = |input: &str| {
        let squares = zigzag(&matrix(input));
        let end = |landing| (0..400).fold(landing, |at, _| jump(&squares, at));
        let mut run =
            Run::printing(rolls_with(&squares, |_, landing| Some(end(landing))).to_string());
        if (1..squares.len()).any(|landing| squares[end(landing)] != -1) {
            timeouts += 1;
            run.verdict = Some(Verdict::TimedOut);
        }
        Ok::<_, Error>(run)
    };
    let failure =
        boards(None, None, 0).judge(program, &Budget::default()).unwrap().failure.unwrap();
    assert_eq!((failure.verdict, timeouts), (Verdict::Wrong, 0));
    assert!(failure.likely_cause.unwrap().contains("chained jumps"));
}
