//! The `snakes` commands.

use serde_json::json;

use super::run;

#[test]
fn a_design_pipes_into_stats_and_draw_and_repeats_for_a_seed() {
    let board = run("snakes design --mean 12 --squares 36 --overshoot win --seed 3", "").stdout;
    assert_eq!(
        run("snakes design --mean 12 --squares 36 --overshoot win --seed 3 --threads 1", "").stdout,
        board
    );
    let stats = &run("snakes stats --json", &board).json_lines()[0];
    assert!((stats["mean"].as_f64().unwrap() - 12.0).abs() <= 0.06);
    assert_eq!(stats["rules"]["overshoot"], "win");
    assert!(run("snakes draw --show route", &board).stdout.starts_with("<svg"));
}

#[test]
fn a_target_out_of_reach_exits_with_1_and_the_nearest_board() {
    let missed = run("snakes design --mean 1000 --squares 24 --snakes 0 --seed 1", "");
    assert_eq!((missed.status, &missed.json_lines()[0]["squares"]), (1, &json!(24)));
    assert!(missed.stderr.contains("nearest found"));
}

#[test]
fn figures_past_the_work_limit_are_null_with_a_note() {
    let limited = run("snakes stats classic --json --work 1000 --players 2 --distribution", "");
    let stats = &limited.json_lines()[0];
    assert!(limited.stderr.contains("--work") && stats["mean"].is_f64());
    for key in ["median", "mode", "pmf", "pmf_tail", "seat_odds", "mean_moves"] {
        assert_eq!(stats.get(key), Some(&json!(null)), "{key}");
    }
}

#[test]
fn rules_that_contradict_each_other_are_refused_with_the_reason() {
    for (rules, reason) in [
        ("--die 0", "zero faces"),
        ("--die 0,0", "every weight"),
        ("--die 0,1 --roll-again", "one outcome"),
        ("--enter-on 7", "never rolls 7"),
        ("--enter-on 6 --start 1", "off the board"),
    ] {
        let refused = run(&format!("snakes stats classic {rules}"), "");
        assert!(refused.status == 2 && refused.stderr.contains(reason), "{refused:?}");
    }
}
