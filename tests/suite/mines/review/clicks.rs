//! From the mouse's events to moves and counts of clicks.

use boardmath::mines::{Cell, Figures, Replay, Tile};

use super::files::Script;
use super::review;

const ROWS: [&str; 3] = ["..*.", "....", "*..."];

/// Left, right, double and effective clicks; and the moves that they made.
fn outcome(replay: &Replay) -> ([usize; 4], String) {
    let Figures { left, right, double, effective_clicks, .. } = review(replay).figures;
    let moves = replay.record().moves().iter().map(|made| format!("{} {}", made.action, made.cell));
    ([left, right, double, effective_clicks], moves.collect::<Vec<_>>().join(" "))
}

#[test]
fn each_sequence_of_buttons_counts_as_players_count_it() {
    let chorded = "open [1,1] flag [1,3] chord [1,2]";
    for (steps, counts, moves) in [
        // A click counts where it is released, and even outside the grid. A chord there does not.
        ("lc 3,1; lr 1,1; left 1,1; left 9,9; right 9,9; both 9,9", [3, 1, 0, 1], "open [1,1]"),
        // The right button goes down on the flag, and stays down for two chords.
        ("left 1,1; rc 1,3; left 1,2; left 2,1; rr 2,1", [1, 1, 2, 3], chorded),
        // A right press that only starts a chord is no right click.
        ("left 1,1; right 1,3; rc 1,2; lc 1,2; rr 1,2; lr 1,2", [1, 1, 1, 3], chorded),
        ("left 1,1; right 1,3; rc 1,2; cc 1,2; lr 1,2; rr 1,2", [1, 1, 1, 3], chorded),
        ("l 1,1; l 1,1; r 1,3; r 1,3; m 1,2; m 1,2", [1, 1, 1, 3], chorded),
        ("lr 1,4; lc 1,1; lc 1,1; lr 1,1; lr 1,4; rr 1,4", [1, 0, 0, 1], "open [1,1]"),
        // Before the start, clicks count only while a flag stands.
        ("right 1,3; right 1,3; middle 2,2; left 9,9; left 1,1", [1, 0, 0, 1], "open [1,1]"),
        ("pf 1,3; left 1,3; left 1,1", [2, 1, 0, 2], "flag [1,3] open [1,1]"),
        (
            "left 1,1; right 1,3; right 1,3; right 1,3; right 1,4",
            [1, 4, 0, 2],
            "open [1,1] flag [1,3] flag [1,3] flag [1,3] flag [1,4]",
        ),
        ("left 1,1; left 3,1; left 1,4; right 1,3", [2, 0, 0, 1], "open [1,1] open [3,1]"),
    ] {
        let replay = Replay::read(&Script::new(&ROWS, steps).evf(3), "").unwrap().value;
        assert_eq!(outcome(&replay), (counts, moves.into()), "{steps}");
    }
}

#[test]
fn rawvf_has_three_more_ways_to_click() {
    for (header, steps, counts) in [
        ("", "left 1,1; right 1,3; sc 1,2; lr 1,2", [1, 1, 1, 3]),
        ("SuperClick: on\n", "left 1,1; right 1,3; left 1,2", [1, 1, 1, 3]),
        ("", "left 1,1; mt 1,1; right 1,4; right 1,4; right 1,4; left 1,4", [2, 3, 0, 2]),
    ] {
        let text = format!("{header}{}", Script::new(&ROWS, steps).rawvf());
        assert_eq!(outcome(&Replay::read(text.as_bytes(), "").unwrap().value).0, counts, "{steps}");
    }
}

#[test]
fn a_flag_stops_the_spread_from_a_zero() {
    let script = Script::new(&["....*."], "right 1,2; left 1,1; mv 1,1");
    let replay = Replay::read(&script.evf(4), "").unwrap().value;
    let position = replay.record().game().position();
    let tiles = [1, 2].map(|column| position.tile(Cell::new(0, column)));
    assert_eq!(tiles, [Some(Tile::Flag), Some(Tile::Covered)]);
    let review = review(&replay);
    assert_eq!((review.figures.solved_bbbv, review.time), (0, Some(0.13)));
}

#[test]
fn a_losing_chord_still_solves_its_safe_cells() {
    let steps = "left 2,2; right 1,1; middle 2,2";
    let figures = review(&Script::new(&["...", "...", "..*"], steps).replay()).figures;
    assert_eq!((figures.solved_bbbv, figures.effective_clicks), (0, 2));
    let steps = "left 1,2; right 2,1; middle 1,2";
    let figures = review(&Script::new(&["*..", "..."], steps).replay()).figures;
    assert_eq!((figures.bbbv, figures.solved_bbbv), (2, 1));
}
