//! The verdict on a lost game.

use std::collections::HashMap;

use boardmath::Budget;
use boardmath::mines::{Action, Cell, Effort, Loss, LossCause, Move, Outcome, Record, Tile};

use crate::helpers::oracle::endgame::PlainEndgame;
use crate::helpers::oracle::mines::{layouts, neighbours};
use crate::helpers::strategies::check;
use crate::helpers::strategies::mines::layout_and_moves;

fn judge(record: &Record) -> Option<Loss> {
    record.judge_loss(Effort::Normal, &Budget::default()).unwrap()
}

/// `moves` are such as `open 1,1; flag 2,3`.
fn loss(rows: &[&str], moves: &str) -> Loss {
    let layout = serde_json::from_value(serde_json::json!({ "rows": rows })).unwrap();
    let mut record = Record::new(layout);
    for words in moves.split("; ") {
        let (action, cell) = words.split_once(' ').unwrap();
        assert!(
            record.play(Move::new(action.parse().unwrap(), cell.parse().unwrap())).is_some(),
            "{words}"
        );
    }
    judge(&record).unwrap()
}

#[test]
fn both_sides_of_a_50_50_get_credit_however_they_are_opened() {
    for (rows, moves) in [
        (["..*", "..."], "open 1,1; open 1,3"),
        (["...", "..*"], "open 1,1; open 2,3"),
        (["...", "..*"], "open 1,1; flag 1,3; chord 1,2"),
    ] {
        let loss = loss(&rows, moves);
        assert_eq!((loss.cause, loss.mine_odds), (LossCause::BadLuck, 0.5), "{moves}");
    }
}

#[test]
fn each_mistake_is_called_what_it_was() {
    let rows = ["..*.", "....", "*..."];
    let wrong_flag = loss(&rows, "open 1,1; flag 3,2; chord 2,1");
    assert_eq!(wrong_flag.cause, LossCause::WrongFlag);
    assert_eq!(wrong_flag.misleading_flags, [Cell::new(2, 1)]);
    assert_eq!(
        wrong_flag.to_string(),
        "A safe move existed. The wrong flag at [3,2] made [3,1] look safe."
    );
    assert_eq!(loss(&rows, "open 1,1; open 3,1").cause, LossCause::NeedlessGuess);
    assert_eq!(loss(&["..*.*"], "open 1,1; open 1,3").cause, LossCause::CertainMine);
    assert_eq!(loss(&["*......*"], "open 1,2; open 1,1").cause, LossCause::WorseGuess);
}

#[test]
fn verdicts_agree_with_trying_every_layout() {
    let mut seen = HashMap::<LossCause, u32>::new();
    check(3000, layout_and_moves(), |(layout, moves)| {
        let mut record = Record::new(layout);
        for next in moves {
            record.play(next);
        }
        let Some(Outcome::Lost(mine)) = record.game().outcome() else {
            return assert_eq!(judge(&record), None);
        };
        let loss = judge(&record).unwrap();
        *seen.entry(loss.cause).or_default() += 1;

        let position = record.game().position();
        let width = position.width();
        let index = |cell: Cell| cell.row * width + cell.column;
        let symbol = |cell| position.tile(cell).and_then(Tile::symbol).unwrap() as u8;
        let symbols: Vec<u8> = position.cells().map(symbol).collect();
        let all = layouts(&symbols, width, position.total());
        let mined = |at: usize| all.iter().filter(|&&mines| mines >> at & 1 == 1).count();
        let covered = || (0..symbols.len()).filter(|&at| !symbols[at].is_ascii_digit());
        let has_safe_cell = covered().any(|at| mined(at) == 0);
        let is_certain = mined(index(mine)) == all.len();
        let looked_safe = neighbours(index(mine), width, symbols.len()).any(|clue| {
            let flags = neighbours(clue, width, symbols.len()).filter(|&at| symbols[at] == b'F');
            symbols[clue] == b'0' + flags.count() as u8
        });
        assert_eq!(loss.cell, mine);
        assert!((loss.mine_odds - mined(index(mine)) as f64 / all.len() as f64).abs() < 1e-9);
        assert_eq!(!loss.misleading_flags.is_empty(), looked_safe);

        let mistake = match (looked_safe, is_certain, has_safe_cell) {
            (true, _, _) => LossCause::WrongFlag,
            (_, true, _) => LossCause::CertainMine,
            (_, _, true) => LossCause::NeedlessGuess,
            _ => LossCause::WorseGuess,
        };
        if is_certain || has_safe_cell {
            return assert_eq!(loss.cause, mistake);
        }
        assert!([mistake, LossCause::BadLuck].contains(&loss.cause));
        let is_chord = record.moves().last().unwrap().action == Action::Chord;
        if is_chord || all.len() > 60 {
            return;
        }
        let mut endgame = PlainEndgame::new(width, symbols.len());
        let mask = covered().map(|at| 1 << at).sum();
        let wins_as_often = endgame.wins_after(index(mine), &all, mask) == endgame.wins(&all, mask);
        assert_eq!(loss.cause == LossCause::BadLuck, wins_as_often);
    });
    assert!(seen.len() == 5 && seen.values().all(|&times| times >= 10), "{seen:?}");
}
