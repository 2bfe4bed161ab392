//! A game with its moves, and undo.

use boardmath::mines::{Action, Cell, Game, Layout, Move, Outcome, Record};

use crate::helpers::strategies::check;
use crate::helpers::strategies::mines::layout_and_moves;

#[test]
fn a_record_plays_as_a_game_does_and_undo_retraces_it() {
    check(500, layout_and_moves(), |(layout, moves)| {
        let mut game = Game::new(layout.clone());
        let mut record = Record::new(layout);
        let mut history = Vec::new();
        for next in moves {
            let before = game.clone();
            match next.action {
                Action::Open => _ = game.open(next.cell),
                Action::Chord => _ = game.chord(next.cell),
                _ => _ = game.toggle_flag(next.cell),
            }
            assert_eq!(record.play(next).is_some(), game != before);
            assert_eq!(record.game(), &game);
            if game != before {
                history.push((next, before));
            }
        }
        while let Some((last, before)) = history.pop() {
            assert_eq!(record.undo(), Some(last));
            assert_eq!(record.game(), &before);
        }
        assert_eq!(record.undo(), None);
    });
}

#[test]
fn a_click_opens_a_covered_cell_and_chords_on_a_clue() {
    let mine = Cell::new(0, 2);
    let mut record = Record::new(Layout::new(4, 2, [mine]).unwrap());
    assert!(record.click(Cell::new(0, 0)).is_some());
    assert_eq!(record.click(Cell::new(1, 1)), None, "the clue has no flag yet");
    record.play(Move::new(Action::Flag, mine));
    assert_eq!(record.click(mine), None, "a flag guards its cell");
    assert_eq!(record.click(Cell::new(1, 1)), Some(vec![Cell::new(1, 2)]));

    let actions: Vec<Action> = record.moves().iter().map(|made| made.action).collect();
    assert_eq!(actions, [Action::Open, Action::Flag, Action::Chord]);
    assert_eq!(record.game().position().to_string(), "4x2x1\n01F?\n011?");
}

#[test]
fn no_flags_are_left_once_the_game_is_won() {
    let mut game = Game::new(Layout::new(2, 1, [Cell::new(0, 1)]).unwrap());
    assert_eq!(game.flags_left(), 1);
    game.open(Cell::new(0, 0));
    assert_eq!((game.flags_left(), game.position().flags_left()), (0, Some(1)));
}

#[test]
fn a_version_1_record_opens_whole() {
    let stored = include_str!("../../../released/record-1.json");
    let mut record: Record = serde_json::from_str(stored).unwrap();
    assert_eq!(serde_json::to_string(&record).unwrap(), stored.trim());
    assert_eq!(record.game().outcome(), Some(Outcome::Lost(Cell::new(2, 0))));
    assert_eq!(record.game().position().to_string(), "4x3x2\n01F?\n121?\n?F??");
    assert_eq!(record.undo(), Some(Move::new(Action::Chord, Cell::new(1, 0))));
    assert_eq!(record.game().outcome(), None);
}
