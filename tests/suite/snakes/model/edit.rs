//! Changing a board.

use std::collections::BTreeMap;

use boardmath::snakes::{Board, Jump};
use proptest::collection::vec;

use crate::helpers::strategies::check;
use crate::helpers::strategies::snakes::game;

fn jumps_of(board: &Board) -> BTreeMap<u32, u32> {
    board.jumps().map(|jump| (jump.from, jump.to)).collect()
}

#[test]
fn adding_and_removing_jumps_agrees_with_a_map() {
    check(300, (game(12, &["6"]), vec((0..14u32, 0..14u32), 0..12)), |(plain, edits)| {
        let mut board = plain.build().unwrap().board().clone();
        let mut jumps = plain.jumps;
        let squares = 1..=plain.squares;
        for (from, to) in edits {
            if from == to {
                let removed = jumps.remove(&from).map(|to| Jump { from, to });
                assert_eq!(board.remove_jump(from), removed);
            } else if squares.contains(&from) && squares.contains(&to) && !jumps.contains_key(&from)
            {
                board.add_jump(from, to).unwrap();
                jumps.insert(from, to);
            } else {
                assert!(board.add_jump(from, to).is_err());
            }
            assert_eq!(jumps_of(&board), jumps);
        }
    });
}

#[test]
fn either_end_moves_and_a_start_is_taken_before_an_end() {
    let mut board = Board::new(30, [(3, 22), (22, 5), (29, 17)]).unwrap();
    board.move_jump_end(22, 21).unwrap();
    board.move_jump_end(22, 28).unwrap();
    let moved = BTreeMap::from([(3, 28), (21, 5), (29, 17)]);
    assert_eq!(jumps_of(&board), moved);

    for (square, target, code) in [(3, 29, "bad_jump"), (17, 31, "off_board"), (4, 6, "bad_jump")] {
        assert_eq!(board.move_jump_end(square, target).unwrap_err().code(), code);
        assert_eq!(jumps_of(&board), moved);
    }
    board.move_jump_end(17, 29).unwrap();
    assert_eq!(board.jump_touching(29), None);
}

#[test]
fn resizing_gives_the_jumps_that_would_leave_the_board_or_block_its_end() {
    let titled = |squares, jumps: &[(u32, u32)]| {
        let board = Board::new(squares, jumps.iter().copied()).unwrap();
        board.with_title("Ours").with_columns(5).unwrap()
    };
    let mut board = titled(30, &[(2, 20), (3, 21), (20, 4), (30, 5)]);
    assert_eq!(board.resize(30), Ok(Vec::new()));
    assert!(board.resize(0).is_err() && board.resize(u32::MAX).is_err());
    let dropped = [(3, 21), (20, 4), (30, 5)].map(|(from, to)| Jump { from, to });
    assert_eq!(board.resize(20).unwrap(), dropped);
    assert_eq!(board, titled(20, &[(2, 20)]));
}

#[test]
fn every_listed_board_is_built_in() {
    assert!(Board::BUILT_IN.contains(&"classic"));
    for name in Board::BUILT_IN {
        assert!(Board::built_in(name).unwrap().title().is_some());
    }
}
