//! Titles, statements and unknown keys around a board's jumps.

use boardmath::Setting;
use boardmath::snakes::{Game, Overshoot, ReadOptions, read};

use super::forms::{assert_all_read_as, games};

#[test]
fn a_title_and_a_harmless_key_set_nothing() {
    let titles = [
        "Class 4B, March 2026",
        "909. Snakes and Ladders",
        "Snakes & Ladders 2",
        "Miss Smith's class 4D, week 2",
        "Exported 2026-12-29 10:30",
        "Board 1",
        "Players: 2",
    ];
    for title in titles {
        assert_all_read_as(&[&format!("{title}\n4 14")], &(100, 0, vec![(4, 14)]));
    }
    let forms = [
        r#"{"id": 7, "author": "A", "players": ["B", "C"], "rolls": 4, "squares": 30, "ladders": [[4, 14]]}"#,
        r#"{"squares": 30, "cell_size": 40, "ladder_color": [1, 2, 3], "meta": {"id": 3}, "jumps": [[4, 14]]}"#,
        r#"{"squares": 30, "jumps": [[4, 14]], "ages": [5, 7], "size": 9, "note": "for 2 dice"}"#,
    ];
    assert_all_read_as(&forms, &(30, 0, vec![(4, 14)]));
    assert_all_read_as(&["Print on 8x11 paper\n[[-1,-1],[-1,3]]"], &(4, 1, vec![(2, 3)]));
}

#[test]
fn a_stated_rule_is_used() {
    for text in [
        "Start: 1\nDice: 2d6\nOvershoot: bounce\n4 14",
        "ladders = {4: 14}\nSTART = 1\ndie = \"2d6\"\novershoot = 'bounce'",
    ] {
        let game: Game = text.parse().unwrap();
        let rules = game.rules();
        assert_eq!((rules.start, rules.die.highest(), rules.overshoot), (1, 12, Overshoot::Bounce));
    }
    assert_eq!("Die: 4\n4 14".parse::<Game>().unwrap().rules().die.highest(), 4);
}

#[test]
fn what_may_bear_on_the_game_is_refused_until_its_setting_is_given() {
    let mut options = ReadOptions::default();
    options.squares = Some(60);
    options.rules.start = Some(1);
    options.rules.die = "2d6".parse().ok();
    options.rules.overshoot = Some(Overshoot::Bounce);
    let title = |title: &str| format!("{title}\n4 14");
    let key = |entry: &str| format!(r#"{{{entry}, "ladders": [[4, 14]]}}"#);
    for (text, setting) in [
        (title("Print on 8x11 paper"), Some(Setting::Squares)),
        (title("We drew 50 squares today"), Some(Setting::Squares)),
        (title("Finish at 60"), Some(Setting::Squares)),
        (title("Snakes and Ladders 1-60"), Some(Setting::Squares)),
        (title("Board of 60"), Some(Setting::Squares)),
        (title("An 8*8 board"), Some(Setting::Squares)),
        (title("Sixty squares"), Some(Setting::Squares)),
        (title("Home: 60"), Some(Setting::Squares)),
        (title("Players begin on one"), Some(Setting::Start)),
        (title("Roll 2 dice"), Some(Setting::Die)),
        (title("Chain: true"), None),
        (key(r#""grid": "8x8""#), Some(Setting::Squares)),
        (key(r#""dimensions": [8, 8]"#), Some(Setting::Squares)),
        (title("Race to 60"), Some(Setting::Squares)),
        (title("Everyone starts on 1"), Some(Setting::Start)),
        (title("Dice: 2"), Some(Setting::Die)),
        (title("Play with two dice"), Some(Setting::Die)),
        (title("Use a d8"), Some(Setting::Die)),
        (title("Bounce back"), Some(Setting::Overshoot)),
        (title("Miss a turn on 7"), None),
        (title("Miss: 7"), None),
        (title("Slides: 16-6"), None),
        (key(r#""config": {"size": 60}"#), Some(Setting::Squares)),
        (key(r#""numDice": 2"#), Some(Setting::Die)),
        (key(r#""slides": [[16, 6]]"#), None),
        (key(r#""wormholes": {"16": 6}"#), None),
        (key(r#""wormholes": [{"a": 16, "b": 6}]"#), None),
        (key(r#""traps": [7, 12]"#), None),
        (key(r#""skip": 7"#), None),
        (key(r#""rule": {"chain": true}"#), None),
        (r#"{"version": 1, "squares": 60, "jumps": [], "snakes": [[16, 6]]}"#.into(), None),
        ("ladders = {4: 14}\nmiss = [7, 12]".into(), None),
    ] {
        let error = games(text.as_bytes()).expect_err(&text);
        assert_eq!((error.code(), error.setting()), ("ambiguous", setting), "{text}");
        assert_eq!(read(text.as_bytes(), &options).is_ok(), setting.is_some(), "{text}");
    }
}

#[test]
fn a_stated_size_is_used() {
    let forms = [
        "BOARD_SIZE = 36\nladders = {4: 14}",
        "ladders = {4: 14};\nconst lastSquare: number = 36;",
        "SIZE = 6\nladders = {4: 14}\nGOAL = 36",
        "Board size: 36\n4 14",
        "36 squares\n4 14",
        "36 Cells:\n[[4, 14]]",
        "A board of 36 squares\n4 14",
        "Our board (6x6)\n4 -> 14",
        r#"{"total_cells": 36, "cell_size": 50, "ladders": [[4, 14]]}"#,
        "[[4, 14]] // 36 squares",
        "Board 1-36\n4 14",
    ];
    assert_all_read_as(&forms, &(36, 0, vec![(4, 14)]));
    let forms = ["n = 2\nboard = [[-1,-1],[-1,3]]", r#"{"size": 4, "board": [[-1,-1],[-1,3]]}"#];
    assert_all_read_as(&forms, &(4, 1, vec![(2, 3)]));
}
