//! Values saved and loaded with serde.

use std::fmt::Debug;

use boardmath::Budget;
use boardmath::mines::{self, Cell, Generator, Layout, Outcome, Position, Puzzle, Record, Size};
use boardmath::snakes::{self, Board, Die, Jump, Rules};
use proptest::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::helpers::strategies::check;
use crate::helpers::strategies::mines::{layout_and_moves, small_position};
use crate::helpers::strategies::snakes::{game, house_game};

#[track_caller]
fn round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let saved = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&saved).unwrap(), value, "{saved}");
}

#[track_caller]
fn refuses<T: DeserializeOwned + Debug>(saved: &str, reason: &str) {
    let error = serde_json::from_str::<T>(saved).unwrap_err().to_string();
    assert!(error.contains(reason), "{saved}: {error}");
}

fn released_values() -> Value {
    serde_json::from_str(include_str!("../released/values-1.json")).unwrap()
}

#[test]
fn boards_and_their_parts_come_back_whole() {
    let games = prop_oneof![game(40, &["6", "1", "2d3", "0.5,0,1.25"]), house_game(40)];
    check(300, (games, any::<Option<String>>(), proptest::option::of(1..50u32)), |case| {
        let (plain, title, columns) = case;
        let mut board = plain.build().unwrap().board().clone();
        if let Some(title) = title {
            board = board.with_title(title);
        }
        if let Some(columns) = columns {
            board = board.with_columns(columns).unwrap();
        }
        round_trip(&board);
        round_trip(&board.jumps().collect::<Vec<_>>());
        round_trip(&plain.rules);
        round_trip(&snakes::Game::new(board, plain.rules).unwrap());
    });
}

#[test]
fn positions_come_back_whole() {
    check(300, small_position(), |plain| round_trip(&plain.build()));
}

#[test]
fn games_come_back_whole_however_they_stand() {
    let mut seen = [0; 3];
    check(500, layout_and_moves(), |(layout, moves)| {
        round_trip(&layout);
        let mut record = Record::new(layout);
        for next in moves {
            record.play(next);
        }
        round_trip(&record);
        round_trip(record.game());
        round_trip(&record.game().outcome());
        match record.game().outcome() {
            None => seen[0] += 1,
            Some(Outcome::Won) => seen[1] += 1,
            Some(Outcome::Lost(_)) => seen[2] += 1,
        }
    });
    assert!(seen.iter().all(|&games| games > 30), "{seen:?}");
}

#[test]
fn puzzles_come_back_whole() {
    check(20, (4..12usize, 4..12usize, 0..4usize, any::<u64>()), |(width, height, mines, seed)| {
        let size = Size::new(width, height, mines).unwrap();
        let generator = Generator::new(size, Some(Cell::new(0, 0)), None).unwrap();
        let puzzle = generator.generate(seed, 0, &Budget::default()).unwrap();
        round_trip(&size);
        round_trip(&puzzle);
        assert_eq!(serde_json::from_value::<Layout>(json!(puzzle)).unwrap(), puzzle.layout);
    });
}

#[test]
fn serde_and_the_reader_agree_on_a_stored_board() {
    for stored in [
        include_str!("../released/board-1.json"),
        r#"{"squares":9,"jumps":[[7,1],[2,8]]}"#,
        r#"{"squares":9,"jumps":[],"title":null,"columns":null,"rules":null}"#,
        r#"{"squares":9,"jumps":[],"rules":{"die":"2"}}"#,
    ] {
        assert_eq!(serde_json::from_str::<snakes::Game>(stored).unwrap(), stored.parse().unwrap());
    }
}

#[test]
fn version_1_values_open_whole() {
    fn load<T: Serialize + DeserializeOwned>(name: &str) -> T {
        let saved = released_values()[name].take();
        let value = serde_json::from_value(saved.clone()).unwrap();
        assert_eq!(json!(value), saved);
        value
    }
    let board = Board::new(30, [(2, 15), (17, 3)]).unwrap().with_title("Café & co");
    assert_eq!(load::<Board>("board"), board.with_columns(6).unwrap());
    assert_eq!(load::<Rules>("rules").die.highest(), 12);
    assert_eq!(load::<Size>("size"), Size::EXPERT);
    assert_eq!(load::<Position>("position").tile(Cell::new(1, 0)), Some(mines::Tile::Safe));
    assert_eq!(load::<Layout>("layout"), Layout::new(3, 2, [Cell::new(0, 2)]).unwrap());
    assert_eq!(load::<Puzzle>("puzzle").start, Cell::new(0, 0));
    let lost = Outcome::Lost(Cell::new(0, 2));
    assert_eq!(load::<mines::Game>("game").outcome(), Some(lost));
    assert_eq!(load::<Vec<Outcome>>("outcomes"), [Outcome::Won, lost]);
}

#[test]
fn bad_boards_are_refused() {
    for (saved, reason) in [
        (r#"{"squares":0,"jumps":[]}"#, "cannot have 0 squares"),
        (r#"{"squares":4000000000,"jumps":[]}"#, "over the limit"),
        (r#"{"squares":9,"jumps":[[2,10]]}"#, "off the board"),
        (r#"{"squares":9,"jumps":[[2,5],[2,6]]}"#, "two jumps start on square 2"),
        (r#"{"squares":9,"jumps":[],"columns":0}"#, "0 columns"),
        (r#"{"squares":9,"jumps":[],"titel":"Ours"}"#, "unknown field `titel`"),
        (r#"{"squares":9}"#, "missing field `jumps`"),
        (r#"{"version":3,"portals":[],"squares":9,"jumps":[]}"#, "upgrade boardmath"),
        (r#"{"version":0,"squares":9,"jumps":[]}"#, "no version 0"),
        (r#""classic""#, "an object with `squares` and `jumps`"),
    ] {
        refuses::<Board>(saved, reason);
        refuses::<snakes::Game>(saved, reason);
    }
    let with_rules = |rules| format!(r#"{{"squares":9,"jumps":[[2,5],[5,2]],"rules":{rules}}}"#);
    refuses::<Board>(&with_rules("{}"), "load it as a `Game`");
    refuses::<snakes::Game>(&with_rules(r#"{"start":10}"#), "past the last square");
    refuses::<snakes::Game>(&with_rules(r#"{"chain":true}"#), "form a loop");
    refuses::<Rules>(r#"{"dice":"6"}"#, "unknown field `dice`");
    refuses::<Rules>(r#"{"overshoot":"wrap"}"#, "not an overshoot rule");
    refuses::<Die>(r#""99999999999d6""#, "over the limit");
    refuses::<Jump>("[1]", "invalid length 1");
}

#[test]
fn bad_grids_are_refused() {
    refuses::<Cell>("[0,1]", "from 1");
    refuses::<Size>(r#"{"width":2,"height":2,"mines":4}"#, "do not fit");
    refuses::<Size>(r#"{"width":4000000000,"height":4000000000,"mines":1}"#, "over the limit");

    // So many empty rows would be a terabyte of cells if they were as long as the first.
    let mut rows = vec![String::new(); 1 << 20];
    rows[0] = "*".repeat(1 << 20);
    for (rows, reason) in [
        (json!([]), "no cells"),
        (json!([""]), "no cells"),
        (json!(["**", "*"]), "row 2 has 1 cell"),
        (json!(["*é"]), "at [1,2] is not a cell"),
        (json!(rows), "over the limit"),
    ] {
        let saved = json!({ "rows": rows }).to_string();
        refuses::<Position>(&saved, reason);
        refuses::<Layout>(&saved, reason);
    }
    refuses::<Position>(r#"{"rows":["1?"],"bombs":1}"#, "unknown field `bombs`");
    refuses::<Position>(r#"{"rows":["1?"],"safe":[[1,1]]}"#, "cannot be listed as safe");
    refuses::<Position>(r#"{"rows":["1?"],"safe":[[2,1]]}"#, "off the grid");
    refuses::<Layout>(r#"{"rows":["2*"]}"#, "the 2 at [1,1] does not match");
    refuses::<Layout>(r#"{"rows":["?*"]}"#, "`?` at [1,1] is not a cell");
    for start in ["[1,2]", "[1,3]", "[9,9]"] {
        let saved = format!(r#"{{"rows":["..*"],"start":{start},"logic":"full","uniform":true}}"#);
        refuses::<Puzzle>(&saved, "is not a 0");
    }
}

#[test]
fn games_that_cannot_have_been_played_are_refused() {
    for (key, value, reason) in [
        ("version", json!(2), "upgrade boardmath"),
        ("position", json!({"rows": ["02?", "01F"], "mines": 1}), "cannot show"),
        ("position", json!({"rows": ["01?", "01F"], "mines": 2}), "mine total"),
        ("position", json!({"rows": ["01F", "01?"], "mines": 1}), "cannot have been lost"),
        ("position", json!({"rows": ["01?", "011"], "mines": 1}), "cannot have been lost"),
        ("exploded", json!([1, 1]), "cannot have been lost"),
    ] {
        let mut saved = released_values()["game"].take();
        saved[key] = value;
        refuses::<mines::Game>(&saved.to_string(), reason);
    }
    let undecided = r#"{"version":1,"rows":["*."],"position":{"rows":["??"],"mines":1}}"#;
    refuses::<mines::Game>(undecided, "missing field `exploded`");

    let record = |action, cell| {
        let moves = json!([{"action": "open", "cell": [1, 2]}, {"action": action, "cell": cell}]);
        json!({"version": 1, "rows": [".*"], "moves": moves}).to_string()
    };
    refuses::<Record>(&record("open", [1, 1]), "move 2, open [1,1], cannot be played");
    refuses::<Record>(&record("dig", [1, 1]), "not an action");
    refuses::<Record>(r#"{"version":3,"rows":7}"#, "upgrade boardmath");
}
