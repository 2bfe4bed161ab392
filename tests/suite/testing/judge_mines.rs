//! Judging solutions to Codeforces 404D, and what holds of judging any program.

use std::ops::ControlFlow;
use std::time::Duration;

use boardmath::testing::{Counterexample, Run, TestSet, Verdict};
use boardmath::{Budget, Error, ErrorKind, Progress};
use num_bigint::BigUint;

use super::cases::fields;
use crate::helpers::oracle::solutions::{MODULUS, add_reduced, field_count, field_states, fits};

/// The default set, but for its few longest fields.
fn set(seed: u64) -> TestSet {
    fields(None, Some(3000), seed)
}

/// Judges a solution, and checks that each input that it is given is valid.
fn failure(set: &TestSet, mut program: impl FnMut(&str) -> Run) -> Option<Counterexample> {
    let watched = |field: &str| {
        assert!(!field.is_empty() && field.bytes().all(|byte| b"*?012".contains(&byte)));
        Ok::<_, Error>(program(field))
    };
    let report = set.judge(watched, &Budget::default()).unwrap();
    assert_eq!(report.passed == report.cases, report.failure.is_none());
    report.failure
}

fn wrong_answer<T: ToString>(set: &TestSet, solve: impl Fn(&str) -> T) -> Counterexample {
    let failure = failure(set, |field| Run::printing(solve(field).to_string())).unwrap();
    assert_eq!(failure.verdict, Verdict::Wrong);
    assert_eq!(failure.expected, field_count(&failure.input).to_string());
    assert_eq!(failure.got, solve(&failure.input).to_string());
    failure
}

fn failed(verdict: Verdict, seconds: u64) -> Run {
    let mut run = Run::default();
    run.verdict = Some(verdict);
    run.time = Duration::from_secs(seconds);
    run
}

fn right(field: &str) -> Run {
    Run::printing(format!(" {}\r\n\n", field_count(field)))
}

fn all_fields(length: u32) -> impl Iterator<Item = String> {
    let symbol = |number: usize, place| char::from(b"*?012"[number / 5usize.pow(place) % 5]);
    (0..5usize.pow(length))
        .map(move |number| (0..length).map(|place| symbol(number, place)).collect())
}

fn unreduced(field: &str) -> BigUint {
    let doublings = std::iter::successors(Some(1), |&power| Some(add_reduced(power, power)));
    let count = field_count(field);
    let power = doublings.take(field.len() + 1).position(|power| power == count);
    power.map_or(BigUint::ZERO, |power| BigUint::from(1u8) << power)
}

fn two_states(field: &str) -> u64 {
    let ways = field.bytes().fold([1, 0], |[safe, mine], symbol| match symbol {
        b'0' => [safe, 0],
        b'1' => [add_reduced(safe, mine), 0],
        b'2' => [mine, 0],
        b'*' => [0, add_reduced(safe, mine)],
        _ => [add_reduced(safe, mine); 2],
    });
    add_reduced(ways[0], ways[1])
}

#[test]
fn a_right_solution_passes_whatever_white_space_it_prints() {
    assert_eq!(failure(&set(0), right), None);
}

#[test]
fn well_known_mistakes_are_named_and_shrunk_to_the_shortest_field() {
    let ends = |ways: [[u64; 2]; 2]| ways[0][0].wrapping_add(ways[1][0]);
    let wrapped = |field: &str| ends(field_states(field, fits, u64::wrapping_add));
    for seed in 0..3 {
        let set = set(seed);
        for (failure, length, words) in [
            (wrong_answer(&set, two_states), 1, "two-state"),
            (wrong_answer(&set, unreduced), 30, "no modulus;"),
            (wrong_answer(&set, |field| wrapped(field) as i32), 30, "overflows"),
            (wrong_answer(&set, |field| wrapped(field) % MODULUS), 64, "overflows"),
            (
                wrong_answer(&set, |field| ends(field_states(field, fits, add_reduced))),
                30,
                "last sum",
            ),
        ] {
            assert_eq!(failure.input.len(), length, "{failure:?}");
            assert!(failure.likely_cause.is_some_and(|cause| cause.contains(words)), "{failure:?}");
        }
    }
}

#[test]
fn any_one_wrong_transition_is_shrunk_to_the_shortest_field_and_truly_described() {
    let set = set(0);
    for (symbol, bits) in b"*?012".iter().flat_map(|&symbol| (0..8).map(move |bits| (symbol, bits)))
    {
        let flipped = (symbol, [bits >> 2, bits >> 1 & 1, bits & 1]);
        let solve = |field: &str| {
            let fits = |symbol, mines| fits(symbol, mines) != ((symbol, mines) == flipped);
            let ways = field_states(field, fits, add_reduced);
            add_reduced(ways[0][0], ways[1][0])
        };
        let shortest = (1..).flat_map(all_fields).find(|field| solve(field) != field_count(field));
        let failure = wrong_answer(&set, solve);
        assert_eq!((failure.input.len(), failure.likely_cause), (shortest.unwrap().len(), None));
        assert!(!failure.observed.is_empty(), "{flipped:?}");
        for field in (1..=5).flat_map(all_fields) {
            for sentence in &failure.observed {
                assert!(holds(sentence, &field, solve(&field)), "{sentence}: {field} {flipped:?}");
            }
        }
    }
}

/// Whether `sentence` is true of a run on `field` that gave `got`.
fn holds(sentence: &str, field: &str, got: u64) -> bool {
    let right = field_count(field);
    if let Some(condition) = sentence.strip_prefix("it fails only where the field ") {
        let (condition, is_exact) = match condition.strip_suffix(", and always there") {
            Some(condition) => (condition, true),
            None => (condition, false),
        };
        let is_met = match condition.strip_suffix('`').and_then(|rest| rest.split_once(" `")) {
            Some(("has", piece)) => field.contains(piece),
            Some(("starts with", piece)) => field.starts_with(piece),
            Some(("ends with", piece)) => field.ends_with(piece),
            _ if condition == "has a layout" => right > 0,
            _ if condition == "has no layout" => right == 0,
            _ => panic!("{sentence}"),
        };
        return if got == right { !(is_exact && is_met) } else { is_met };
    }
    got == right
        || match sentence.rsplit_once("is wrong, ").map(|(_, how)| how) {
            Some("it is too high") => got > right,
            Some("it is too low") => got < right,
            Some("it is always 0") => got == 0,
            _ => panic!("{sentence}"),
        }
}

#[test]
fn what_is_observed_says_where_a_program_fails_or_how_and_is_never_trivial() {
    type Solve = fn(&str) -> String;
    let solutions: [(Solve, &[&str]); 5] = [
        (
            |field| (field_count(field) + field.len() as u64 % 2).to_string(),
            &[
                "it fails only where the field's length is odd, and always there",
                "when its answer is wrong, it is always 1 too high",
            ],
        ),
        (
            |field| format!("reading\n{}", field_count(field)),
            &["when its answer is wrong, its last line is right, but other lines come before it"],
        ),
        (
            |field| if field.len() > 50 { "inf".into() } else { field_count(field).to_string() },
            &[
                "it fails only where the number of cells is over 50, and always there",
                "when its answer is wrong, it is always `inf`",
            ],
        ),
        (|field| (field_count(field) ^ u64::from(field == "?1?1?")).to_string(), &[]),
        (|field| (field.len() * 7 % 5).to_string(), &[]),
    ];
    for (solve, observed) in solutions {
        let failure = wrong_answer(&set(0), solve);
        assert_eq!(failure.observed, observed);
        assert_eq!(failure.likely_cause, None);
    }
}

#[test]
fn a_mistake_is_no_cause_if_a_second_bug_gives_other_answers() {
    let solve = |field: &str| if field.len() == 101 { 7 } else { two_states(field) };
    assert_eq!(wrong_answer(&set(0), solve).likely_cause, None);
}

#[test]
fn shrinking_keeps_the_verdict() {
    let mut has_crashed = false;
    let program = |field: &str| match field.len() {
        777.. => {
            has_crashed = true;
            failed(Verdict::Crashed, 0)
        }
        100..300 if has_crashed => Run::printing("-1"),
        _ => right(field),
    };
    let failure = failure(&set(0), program).unwrap();
    assert_eq!((failure.verdict, failure.input), (Verdict::Crashed, "?".repeat(777)));
    assert_eq!((failure.likely_cause, failure.shrinking_cut_short), (None, false));
}

#[test]
fn shrinking_is_bounded_by_time_and_by_runs() {
    let mut timeouts = 0;
    let hangs = |field: &str| {
        if field.len() <= 500 {
            return right(field);
        }
        timeouts += 1;
        failed(Verdict::TimedOut, 2)
    };
    let slow = failure(&set(0), hangs).unwrap();
    assert_eq!((slow.verdict, slow.shrinking_cut_short), (Verdict::TimedOut, true));
    assert!(timeouts <= 8, "{timeouts}");

    let set = fields(Some(1), Some(3000), 0);
    let mut runs = 0;
    let stubborn = |field: &str| {
        runs += usize::from(field.len() > 300);
        if field == set.cases()[0].input { Run::printing("") } else { right(field) }
    };
    assert!(failure(&set, stubborn).unwrap().shrinking_cut_short);
    assert!(runs <= 1002, "{runs}");
}

#[test]
fn cancelling_is_an_error_only_before_a_failure_is_found() {
    let judge = |stage: &'static str| {
        let watcher = |progress: Progress| {
            if progress.stage == stage { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let program = |field: &str| {
            Ok::<_, Error>(if field.len() > 9 { Run::printing("no") } else { right(field) })
        };
        set(0).judge(program, &Budget::default().with_watcher(&watcher))
    };
    assert_eq!(judge("testing").unwrap_err().kind(), ErrorKind::Cancelled);
    let failure = judge("shrinking").unwrap().failure.unwrap();
    assert_eq!((failure.got.as_str(), failure.shrinking_cut_short), ("no", true));
}
