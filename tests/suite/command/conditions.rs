//! An answer that holds only under a condition states it, without the help of a note.

use serde_json::{Value, json};

use super::run;

fn text(arguments: &str) -> String {
    run(&format!("{arguments} --quiet"), "").stdout
}

fn key(arguments: &str, name: &str) -> Option<Value> {
    run(&format!("{arguments} --quiet --json"), "").json_lines()[0].get(name).cloned()
}

#[test]
fn odds_and_hints_say_that_they_have_no_total() {
    for command in ["odds", "hint --cell 1,3", "hint --no-spoilers"] {
        for position in ["1??/???", "?1???"] {
            let without = format!("mines {command} {position}");
            let with = format!("{without} --mines 2");
            assert!(text(&without).contains("no mine total"), "{without}");
            assert!(!text(&with).contains("no mine total"), "{with}");
            assert_eq!(key(&without, "mines"), Some(Value::Null), "{without}");
            assert_eq!(key(&with, "mines"), Some(json!(2)), "{with}");
        }
    }
    assert_eq!(key("mines hint 1??/??? --mines 2", "mines"), Some(json!(2)));
}

#[test]
fn a_heat_map_says_that_it_has_no_total() {
    let says_so = |flags: &str| {
        let printed = text(&format!("mines odds 1??/??? --svg - {flags}"));
        printed.split_once("</svg>").unwrap().0.contains("no mine total")
    };
    assert!(says_so("") && !says_so("--mines 2"));
}

#[test]
fn a_start_that_was_assumed_is_in_the_answer() {
    for command in ["mines check *../.../...", "mines convert *../.../..."] {
        assert!(text(command).contains("[2,2]"), "{command}");
        assert_eq!(key(command, "start"), Some(json!([2, 2])), "{command}");
    }
    assert_eq!(key("mines convert .../.*./...", "start"), Some(Value::Null));
    let converted = text("mines convert *../.../... --start 3,3 --json");
    assert_eq!(run("mines check --json", &converted).json_lines()[0]["start"], json!([3, 3]));
}

#[test]
fn a_win_rate_names_its_first_click() {
    let series = "mines autoplay 9x2x2 --opening modern --games 3 --seed 1";
    let start = key(&format!("{series} --each"), "start").unwrap();
    assert!(text(series).contains(&format!("from {start}")));
    assert_eq!(key(series, "start"), Some(start));
}

#[test]
fn figures_that_were_left_out_are_told_from_those_that_do_not_exist() {
    for (flags, is_partial) in [("--work 1", true), ("", false)] {
        let stats = format!("snakes stats classic {flags}");
        assert_eq!(text(&stats).contains("Left out"), is_partial);
        assert_eq!(key(&stats, "partial"), Some(json!(is_partial)));
    }
}
