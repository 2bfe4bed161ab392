//! Every step of a reason, checked on its own.

use std::collections::HashMap;

use boardmath::Budget;
use boardmath::mines::{Cell, Effort, Group, Hint, Odds, Position, Rule, Step, Tile};

use super::played::{flagged, stuck};
use crate::helpers::oracle::reader::{Reader, around};
use crate::helpers::strategies::check;
use crate::helpers::strategies::mines::small_position;

/// Gives what the reader knows after `step`.
fn assert_follows<'a>(step: &Step, mut reader: Reader<'a>) -> Reader<'a> {
    let uses_total = step.rule == Rule::Total;
    let safe = step.safe.iter().map(|&cell| (cell, false));
    let settled: Vec<_> = safe.chain(step.mined.iter().map(|&cell| (cell, true))).collect();
    assert!(!settled.is_empty() && reader.can_meet(&step.clues, uses_total), "{step:?}");
    for &(cell, is_mine) in &settled {
        let opposite = reader.clone().knowing(cell, !is_mine);
        assert!(!opposite.can_meet(&step.clues, uses_total), "{cell} in {step:?}");
    }
    assert_shape(step, &reader);
    assert_lettered(step, &reader);
    if let Some((last, before)) = step.steps.split_last() {
        let [(cell, is_mine)] = settled[..] else { panic!("{step:?}") };
        let mut supposing = reader.clone().knowing(cell, !is_mine);
        for inner in before {
            supposing = assert_follows_unless_broken(inner, supposing);
        }
        assert!(!supposing.can_meet(&last.clues, last.rule == Rule::Total), "{step:?}");
        assert!(last.safe.is_empty() && last.mined.is_empty());
    }
    for (cell, is_mine) in settled {
        reader = reader.knowing(cell, is_mine);
    }
    reader
}

/// Checks a step's conclusion. Within a supposition, an inner one may use clues that already
/// contradict each other.
fn assert_follows_unless_broken<'a>(step: &Step, reader: Reader<'a>) -> Reader<'a> {
    if reader.can_meet(&step.clues, step.rule == Rule::Total) {
        return assert_follows(step, reader);
    }
    match (&step.steps[..], &step.safe[..], &step.mined[..]) {
        ([_, ..], &[cell], []) => reader.knowing(cell, false),
        ([_, ..], [], &[cell]) => reader.knowing(cell, true),
        _ => panic!("{step:?} is already a contradiction"),
    }
}

fn assert_shape(step: &Step, reader: &Reader) {
    let mut needs: Vec<String> =
        step.clues.iter().map(|&clue| reader.need(clue).to_string()).collect();
    if needs.len() == 2 {
        needs.sort();
    }
    match (step.rule, step.pattern) {
        (Rule::Pair, Some(pattern)) => assert_eq!(needs.join("-"), pattern),
        (Rule::Single, None) => assert_eq!(needs.len(), 1),
        (Rule::Pair, None) => assert_eq!(needs.len(), 2),
        (Rule::Groups, None) => assert!(needs.len() > 2),
        (Rule::Suppose, None) => assert!(!step.steps.is_empty()),
        (Rule::Total, None) => {}
        _ => panic!("{step:?}"),
    }
}

/// A step with several groups calls each by its letter, and a group is what is left to its clue.
fn assert_lettered(step: &Step, reader: &Reader) {
    let has_groups = matches!(step.rule, Rule::Groups | Rule::Total)
        && step.steps.is_empty()
        && (2..=10).contains(&step.clues.len())
        && !step.text.starts_with("No short");
    assert_eq!(step.groups.len(), if has_groups { step.clues.len() } else { 0 }, "{step:?}");
    for Group { letter, clue, cells, mines, .. } in &step.groups {
        assert_eq!((cells, *mines as i64), (&reader.cells_left(*clue), reader.need(*clue)));
        let names = [format!("{clue} ({letter})"), format!("{clue} (group {letter})")];
        assert!(names.iter().any(|name| step.text.contains(name)), "{}", step.text);
    }
}

fn is_plain(position: &Position, mine: Cell) -> bool {
    around(position, mine).into_iter().any(|clue| {
        matches!(position.tile(clue), Some(Tile::Clue(_)))
            && !Reader::new(position).knowing(mine, false).can_meet(&[clue], false)
    })
}

pub(super) fn assert_sound(position: &Position, odds: &Odds, hint: &Hint) {
    let cell = hint.cell.unwrap();
    assert_eq!(hint.mine_odds, odds.chance(cell));
    let counts = hint.steps.iter().any(|step| step.rule == Rule::Total);
    assert!(hint.uses_total || !counts);
    let mut reader = Reader::new(position);
    for &mine in &hint.given {
        assert_eq!(odds.chance(mine), Some(1.0));
        assert!(counts || position.tile(mine) == Some(Tile::Flag) || is_plain(position, mine));
        reader = reader.knowing(mine, true);
    }
    for step in &hint.steps {
        reader = assert_follows(step, reader);
    }
    let last = hint.steps.last().unwrap();
    assert!(last.safe.contains(&cell) || last.mined.contains(&cell));
    assert!(last.text.contains(&cell.to_string()), "{}", last.text);
    let texts: Vec<&str> = hint.steps.iter().map(|step| step.text.as_str()).collect();
    assert_eq!(hint.reason, texts.join(" "));
    for sentence in hint.reason.split(". ") {
        let named = hint.steps.iter().flat_map(|step| &step.clues);
        let named: std::collections::HashSet<_> =
            named.filter(|clue| sentence.contains(&clue.to_string())).collect();
        assert!(named.len() <= 5, "{sentence}");
    }
}

/// `clues` prove the cell from the bare position, and none is spare.
fn assert_clues_are_minimal(position: &Position, hint: &Hint) {
    let opposite = Reader::new(position).knowing(hint.cell.unwrap(), hint.mine_odds == Some(0.0));
    assert!(!opposite.can_meet(&hint.clues, hint.uses_total));
    for spare in 0..hint.clues.len() {
        let mut others = hint.clues.clone();
        others.remove(spare);
        assert!(opposite.can_meet(&others, hint.uses_total));
    }
}

fn is_short(hint: &Hint) -> bool {
    hint.steps.len() <= 6 && hint.reason.len() <= 700 && !hint.reason.starts_with("No short")
}

#[test]
fn every_step_in_play_follows_and_nearly_every_reason_is_short() {
    let budget = Budget::default();
    let mut by_rule: HashMap<Rule, u32> = HashMap::new();
    let mut hints = 0;
    let mut short = 0;
    let positions = [stuck("expert", 60), stuck("9x9x20", 300), stuck("6x5x9", 300)].concat();
    for (turn, odds) in positions.iter().enumerate() {
        let position = flagged(odds, turn);
        let certain: Vec<Cell> = odds.safe().chain(odds.mined()).collect();
        let mut found = Vec::new();
        if odds.safe().next().is_some() {
            found.push(position.hint(Effort::Fast, &budget).unwrap());
            hints += 1;
            short += u32::from(is_short(&found[0]));
        }
        if !certain.is_empty() {
            found.push(position.hint_for(certain[turn % certain.len()], &budget).unwrap());
        }
        for hint in found {
            assert_sound(&position, odds, &hint);
            if !hint.uses_total {
                assert_clues_are_minimal(&position, &hint);
            }
            for step in &hint.steps {
                *by_rule.entry(step.rule).or_default() += 1;
            }
        }
    }
    assert!(hints > 2000 && short * 100 >= hints * 99, "{short} of {hints}");
    assert!(by_rule.len() == 5 && by_rule.values().all(|&steps| steps >= 5), "{by_rule:?}");
}

#[test]
fn every_cell_of_a_small_position_gets_its_proof_or_its_odds() {
    let budget = Budget::default();
    let mut proofs = 0;
    check(1500, small_position(), |plain| {
        let position = plain.build();
        let Ok(odds) = position.odds(&budget) else { return };
        for cell in position.cells() {
            let Some(chance) = odds.chance(cell) else {
                assert_eq!(position.hint_for(cell, &budget).unwrap_err().code(), "bad_value");
                continue;
            };
            let hint = position.hint_for(cell, &budget).unwrap();
            assert_eq!((hint.cell, hint.mine_odds), (Some(cell), Some(chance)));
            assert_eq!(hint.guess, chance > 0.0 && chance < 1.0);
            assert_eq!(hint.guess, position.nudge_for(cell, &budget).unwrap().guess);
            assert!(hint.safe.iter().copied().eq(odds.safe()));
            if !hint.guess && matches!(position.tile(cell), Some(Tile::Covered | Tile::Flag)) {
                assert_sound(&position, &odds, &hint);
                assert_clues_are_minimal(&position, &hint);
                proofs += 1;
            }
        }
    });
    assert!(proofs > 1000, "{proofs}");
}
