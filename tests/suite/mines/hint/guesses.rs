//! A guess's reason against the odds, and against itself.

use std::collections::HashMap;

use boardmath::mines::{Cell, Effort, Hint, Odds};
use boardmath::{Budget, percent};

use super::hint;
use super::played::stuck;

/// The figure that `text` starts with, in per cent. One that is only a bound falls just within it.
fn leading_percent(text: &str) -> f64 {
    let figure = text.trim_start_matches("about ").split('%').next().unwrap();
    match figure.split_at(1) {
        ("<", bound) => bound.parse::<f64>().unwrap() * 0.5,
        (">", bound) => bound.parse::<f64>().unwrap().midpoint(100.0),
        _ => figure.parse().unwrap(),
    }
}

fn after<'a>(reason: &'a str, words: &str) -> Option<&'a str> {
    reason.split_once(words).map(|(_, rest)| rest)
}

/// The cell whose name comes just before `words`.
fn before(reason: &str, words: &str) -> Option<Cell> {
    let (start, _) = reason.split_once(words)?;
    Some(start.rsplit('[').next()?.trim_end_matches(']').parse().unwrap())
}

fn assert_risks_are_true(odds: &Odds, hint: &Hint) {
    let reason = &hint.reason;
    let risk = odds.chance(hint.cell.unwrap()).unwrap();
    let (_, lowest) = odds.safest().unwrap();
    assert!(
        reason.contains(&format!("{} is {}", hint.cell.unwrap(), percent(risk, 1))),
        "{reason}"
    );
    assert_eq!(reason.contains("no cell is safer"), risk < lowest + 1e-9, "{reason}");
    if let Some(safer) = before(reason, " is safer, at ") {
        assert!(odds.chance(safer).unwrap() < risk, "{reason}");
        let stated = leading_percent(after(reason, " is safer, at ").unwrap());
        assert!((stated - 100.0 * lowest).abs() < 0.06, "{reason}");
    }
    if reason.contains("is part of a 50/50") {
        assert!((risk - 0.5).abs() < 1e-9, "{reason}");
    }
}

/// Every comparison is of the form "more often (A against B)", so A must be the larger.
fn assert_comparisons_hold(hint: &Hint) {
    let reason = &hint.reason;
    for comparison in reason.split('(').skip(1) {
        let other = leading_percent(after(comparison, " against ").unwrap());
        assert!(leading_percent(comparison) > other, "{reason}");
    }
    assert!(reason.matches("survives two moves more often").count() <= 1, "{reason}");
    if let Some(grounds) = after(reason, " is preferred because ") {
        assert_eq!(before(reason, " is preferred because "), hint.cell);
        assert!(grounds.contains(" against "), "{reason}");
    }
    if let Some(wins) = after(reason, "wins only ") {
        assert!(leading_percent(wins) < 100.0 * hint.win_chance.unwrap(), "{reason}");
    }
}

fn assert_equals_are_named(hint: &Hint) {
    let mut sentences = hint.reason.split_inclusive(". ");
    let equals = sentences.find(|sentence| sentence.contains(" equally good"));
    let equals = equals.filter(|sentence| !sentence.contains("all but")).unwrap_or_default();
    for other in &hint.alternatives {
        let name = other.cell.to_string();
        assert_eq!(equals.contains(&name), other.equal, "{}", hint.reason);
        assert!(!other.equal || !hint.reason.contains(&format!("{name} is the runner-up")));
        if let (Some(own), Some(best)) = (other.win_chance, hint.win_chance) {
            assert_eq!(other.equal, own == best);
        }
    }
}

#[test]
fn no_reason_for_a_guess_in_play_contradicts_itself_or_the_odds() {
    let kinds = [
        "wins only",
        "is part of a 50/50",
        "either safe or part of a 50/50",
        "are equally good",
        "because it survives two moves",
        "because it more often clears",
        "because more of its risk",
        "tells nothing",
        "were played out",
        "lies in a pocket",
        "when the play is followed further",
    ];
    let mut seen: HashMap<&str, u32> = HashMap::new();
    let mut guesses = 0;
    let positions = [stuck("expert", 80), stuck("9x9x20", 300), stuck("6x5x9", 200)].concat();
    for (turn, odds) in positions.iter().enumerate() {
        if odds.safe().next().is_some() {
            continue;
        }
        let effort = [Effort::Normal, Effort::Fast][turn % 2];
        let hint = odds.position().hint(effort, &Budget::default()).unwrap();
        assert_risks_are_true(odds, &hint);
        assert_comparisons_hold(&hint);
        assert_equals_are_named(&hint);
        // The safest cell is rated at this effort, even where it is not among the runners-up.
        let is_passed_over = hint.reason.contains("not on the shortlist");
        assert!(effort == Effort::Fast || !is_passed_over, "{}", hint.reason);
        guesses += 1;
        for kind in kinds {
            *seen.entry(kind).or_default() += u32::from(hint.reason.contains(kind));
        }
    }
    assert!(guesses > 1500 && seen.values().all(|&times| times >= 2), "{guesses}: {seen:?}");
}

#[test]
fn both_sides_of_a_coin_toss_are_called_equal() {
    assert_eq!(
        hint("01?/01?", Some(1)).reason,
        "No cell is certainly safe. The chance of a mine at [1,3] is 50.0%, and no cell is safer. \
         With the best play from there you win 50.0% of the time, which no other cell beats. [2,3] \
         is equally good."
    );
}
