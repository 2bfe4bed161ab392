//! The house rules as flags, as stored keys and in words.

use boardmath::snakes::{Game, ThirdAgain};
use serde_json::{Value, json};

use super::run;

#[test]
fn a_combination_with_no_meaning_is_refused_by_name() {
    for (flags, words) in [
        ("--doubles", "without --doubles"),
        ("--doubles --die 3d6", "two dice"),
        ("--doubles --die 2d1", "one outcome"),
        ("--doubles --faces 1,2", "two dice"),
        ("--third-again back", "--roll-again or --doubles"),
        ("--faces 1,2 --die 6", "--die or --faces"),
        ("--faces 0,0", "no face"),
        ("--faces 1,,2", "whole numbers"),
        ("--faces 0,1 --enter-on 0", "a roll of 0"),
        ("--enter-on 1,7", "never rolls 7"),
        ("--miss 100", "--miss"),
        ("--miss 0", "--miss"),
        ("--miss -3", "whole numbers"),
        ("--at 3,100", "already won"),
        ("--at 3,101", "from 0 to 99"),
        ("--at 0,3 --start 1", "from 1 to 99"),
        ("--at 3,3 --bump", "share square 3"),
        ("--at 3,4 --players 3", "leave out --players"),
        ("--seconds-per-turn 0", "cannot last"),
    ] {
        let ran = run(&format!("snakes stats classic {flags}"), "");
        assert!(ran.status == 2 && ran.stderr.contains(words), "{flags}: {}", ran.stderr);
    }
}

#[test]
fn a_version_2_board_opens_whole_and_flags_override_it() {
    let stored = include_str!("../../released/board-2.json");
    let boards: Vec<Game> = stored.lines().map(|line| line.parse().unwrap()).collect();
    for (game, line) in boards.iter().zip(stored.lines()) {
        assert_eq!(&serde_json::from_str::<Game>(line).unwrap(), game);
        assert_eq!(json!(game), serde_json::from_str::<Value>(line).unwrap());
    }
    assert_eq!(
        (boards[0].board().players(), boards[0].board().seconds_per_turn()),
        (Some(2), Some(7.5))
    );
    assert_eq!(boards[1].rules().third_again, Some(ThirdAgain::Back));
    assert_eq!(
        boards[0].rules().to_string(),
        "Start off the board, and enter on square 1 by rolling 1 or 3. Roll a die or spinner with \
         the numbers 0, 1, 1, 2 and 3. A roll of 3 earns another. The third in a row is not played, \
         and sends you back to the start. A roll past the end lands on the last square. If you stop \
         on 7 or 12, roll no more, and miss a turn. If you stop on another token, send it back to the start."
    );

    let answer = |flags: &str| -> Value {
        let ran = run(&format!("snakes stats --json {flags}"), stored.lines().next().unwrap());
        serde_json::from_str(&ran.stdout).unwrap()
    };
    let kept = answer("--quiet");
    assert_eq!(kept["race"]["players"], 2);
    assert_eq!(kept["race"]["minutes"], kept["mean_moves"].as_f64().unwrap() * 7.5 / 60.0);
    let given = answer("--players 3 --die 4 --no-bump --no-miss --no-third-again --enter-on 2");
    assert_eq!(given["race"]["players"], 3);
    let rules = json!({"start": 0, "die": "4", "overshoot": "win", "chain": false, "roll_again": true, "enter_on": 2});
    assert_eq!(given["rules"], rules);
}

#[test]
fn only_a_board_that_needs_version_2_is_stored_as_that() {
    let version = |flags| {
        let ran = run(&format!("snakes design --squares 12 --seed 1 {flags}"), "");
        serde_json::from_str::<Value>(&ran.stdout).unwrap()["version"].clone()
    };
    assert_eq!(version("--mean 9 --roll-again --enter-on 6"), 1);
    for flags in [
        "--mean 9 --bump",
        "--mean 9 --enter-on 1,6",
        "--mean 9 --faces 1,2",
        "--minutes 2 --players 2",
    ] {
        assert_eq!(version(flags), 2, "{flags}");
    }
}

#[test]
fn players_that_an_older_file_used_for_something_else_are_skipped() {
    let players = |keys: &str| {
        let game = format!(r#"{{"squares": 9, "jumps": [], {keys}}}"#).parse::<Game>();
        game.map(|game| game.board().players()).map_err(|error| error.code())
    };
    assert_eq!(players(r#""players": 4"#), Ok(Some(4)));
    assert_eq!(players(r#""players": 4, "version": 1"#), Ok(None));
    assert_eq!(players(r#""players": ["Ann", "Bo"]"#), Ok(None));
    assert_eq!(players(r#""players": 0, "version": 2"#), Err("bad_value"));
    assert_eq!(players(r#""rules": {"faces": [1, 2], "die": "6"}"#), Err("conflicting_rules"));
}

#[test]
fn a_route_shows_a_roll_that_only_ends_the_turn() {
    let ran = run(
        "snakes solve --route --squares 12 --faces 0,3 --roll-again --third-again start",
        "[[1,2]]",
    );
    assert_eq!(
        ran.stdout,
        "5\nroll 3: 0 to 3\nroll 3: 3 to 6\nroll 0: stays on 6\nroll 3: 6 to 9\nroll 3: 9 to 12\n"
    );
}

#[test]
fn a_figure_that_could_mislead_has_a_note() {
    for (arguments, words) in [
        ("classic --bump", "only a race"),
        ("classic --at 16,80", "a token on 16 and 80 has not taken"),
        ("classic --miss 4,7", "no turn is missed on 4,"),
        ("[[3,5]] --squares 20 --faces 2,4 --at 1,7", "all get stuck"),
        ("[[8,9]] --squares 10 --faces 1 --bump --players 2", "for ever"),
    ] {
        let ran = run(&format!("snakes stats {arguments}"), "");
        assert!(ran.status == 0 && ran.stderr.contains(words), "{arguments}: {}", ran.stderr);
        assert!(!ran.stdout.contains("-0%"));
    }
}

#[test]
fn the_end_of_a_long_game_needs_no_work_for_the_rest_of_it() {
    let ran = run("snakes stats [[3,7]] --squares 20000 --at 19990,19995 --work 1e8", "");
    assert!(ran.stdout.contains("from square 19995") && ran.stdout.contains("Left out"));
}
