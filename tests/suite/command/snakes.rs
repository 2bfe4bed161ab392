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
fn a_design_in_minutes_pipes_into_the_figures_and_chart_of_its_race() {
    let order = "snakes design --minutes 5 --players 3 --squares 36 --seed 1";
    let board = run(order, "").stdout;
    let folder = tempfile::tempdir().unwrap();
    let chart = folder.path().join("race.svg");
    let asked = format!("snakes stats --players 3 --json --svg {}", chart.display());
    let stats = &run(&asked, &board).json_lines()[0];
    assert!((stats["mean_moves"].as_f64().unwrap() - 30.0).abs() <= 0.15);
    assert!(stats["race"]["mean"].as_f64() < stats["mean"].as_f64());
    let half = format!("Half end by round {}", stats["race"]["median"]);
    assert!(std::fs::read_to_string(chart).unwrap().contains(&half));
    assert_eq!(run(&format!("{order} --mean 9"), "").status, 2);
}

#[test]
fn a_target_out_of_reach_exits_with_1_and_the_nearest_board() {
    let missed = run("snakes design --mean 1000 --squares 24 --snakes 0 --seed 1", "");
    assert_eq!((missed.status, &missed.json_lines()[0]["squares"]), (1, &json!(24)));
    assert!(missed.stderr.contains("nearest found") && missed.stderr.contains("more --snakes"));
}

#[test]
fn figures_past_the_work_limit_are_null_with_a_note() {
    let limited = run("snakes stats classic --json --work 1000 --players 2 --distribution", "");
    let stats = &limited.json_lines()[0];
    assert!(limited.stderr.contains("--work") && stats["mean"].is_f64());
    for key in ["median", "mode", "pmf", "pmf_tail", "race", "seat_odds", "mean_moves"] {
        assert_eq!(stats.get(key), Some(&json!(null)), "{key}");
    }
}

#[test]
fn rules_that_contradict_each_other_are_refused_with_the_reason() {
    for (rules, reason) in [
        ("--die 0", "zero faces"),
        ("--die 0,0", "every weight"),
        ("--die 0:1 --roll-again", "one outcome"),
        ("--enter-on 7", "never rolls 7"),
        ("--enter-on 6 --start 1", "off the board"),
    ] {
        let refused = run(&format!("snakes stats classic {rules}"), "");
        assert!(refused.status == 2 && refused.stderr.contains(reason), "{refused:?}");
    }
}

#[test]
fn a_chained_route_shows_every_hop() {
    let route = run("snakes solve --route --chain --squares 25", "2 12\n12 7\n7 25").stdout;
    assert_eq!(route, "1\nroll 2: 0 to 2, ladder to 12, snake to 7, ladder to 25\n");
}

#[test]
fn a_trap_that_the_exact_finish_makes_names_the_rule() {
    assert!(run("snakes stats classic --die 2d6", "").stderr.contains("--overshoot win"));
    assert_eq!(run("snakes stats classic --die 2d6 --overshoot win", "").stderr, "");
    let odd = run("snakes solve --route --die 0:1", r#"{"squares":9,"jumps":[]}"#);
    assert!(odd.stdout.starts_with("-1\n") && odd.stderr.contains("--overshoot win"));
    let walled = run("snakes stats --die 1 --squares 9", "5 2\n7 8");
    assert!(walled.stdout.contains("Traps") && !walled.stderr.contains("--overshoot"));
}

#[test]
fn unlimited_work_does_not_overflow() {
    let stats = run("snakes stats --die 1 --work inf --json", r#"{"squares":1,"jumps":[]}"#);
    assert_eq!(stats.json_lines()[0]["median"], 1);
}

/// The header, and the rows as numbers.
fn classic_table(arguments: &str) -> (String, Vec<Vec<Option<f64>>>) {
    let csv = run(&format!("snakes stats classic --csv {arguments}"), "").stdout;
    let (header, rows) = csv.split_once('\n').unwrap();
    let cell =
        |text: &str| Some(text).filter(|text| !text.is_empty()).map(|text| text.parse().unwrap());
    (header.into(), rows.lines().map(|row| row.split(',').map(cell).collect()).collect())
}

#[test]
fn tables_hold_the_figures_of_the_json() {
    let stats = &run("snakes stats classic --json --detail --distribution", "").json_lines()[0];
    let is_same = |cell: Option<f64>, value: &serde_json::Value| match (cell, value.as_f64()) {
        (Some(cell), Some(value)) => (cell - value).abs() <= 1e-15 * value.abs(),
        (cell, value) => cell == value,
    };
    for table in ["squares", "jumps"] {
        let (header, rows) = classic_table(table);
        let objects = stats["detail"][table].as_array().unwrap();
        assert_eq!(rows.len(), objects.len());
        for (row, object) in rows.iter().zip(objects) {
            assert_eq!(row.len(), object.as_object().unwrap().len());
            assert!(header.split(',').zip(row).all(|(key, &cell)| is_same(cell, &object[key])));
        }
    }
    let (header, rows) = classic_table("distribution");
    assert_eq!(header, "turn,chance,cumulative");
    assert_eq!(rows.len(), stats["pmf"].as_array().unwrap().len());
    assert!(rows.iter().enumerate().all(|(turn, row)| is_same(row[1], &stats["pmf"][turn])));
    assert_eq!(rows.iter().position(|row| row[2] >= Some(0.5)), Some(32));
}

#[test]
fn a_race_is_won_as_soon_as_any_token_finishes() {
    let (header, rows) = classic_table("distribution --players 4");
    assert_eq!(header, "turn,chance,cumulative,race_chance,race_cumulative");
    for row in rows {
        let expected = 1.0 - (1.0 - row[2].unwrap()).powi(4);
        assert!((row[4].unwrap() - expected).abs() < 1e-12);
    }
}

#[test]
fn the_matrix_has_one_rolls_chances_from_row_to_column() {
    let (header, rows) = classic_table("matrix");
    assert!(header.starts_with("from,0,1,") && header.ends_with(",100") && rows.len() == 101);
    let chance = |from: usize, to: usize| rows[from][to + 1].unwrap();
    assert_eq!([chance(0, 38), chance(0, 1), chance(99, 99)], [1.0 / 6.0, 0.0, 5.0 / 6.0]);
    assert_eq!(chance(100, 100), 1.0);
    for from in 0..=100 {
        assert!(((0..=100).map(|to| chance(from, to)).sum::<f64>() - 1.0).abs() < 1e-15);
    }
}

#[test]
fn a_table_that_cannot_be_given_whole_is_refused() {
    let past_work = run("snakes stats classic --csv distribution --work 10", "");
    assert_eq!((past_work.status, past_work.stdout.as_str()), (3, ""));
    assert_eq!(run("snakes stats --csv squares", &"[[-1,-1],[-1,3]]\n".repeat(2)).status, 2);
}

#[test]
fn every_command_stops_at_its_limits() {
    for arguments in [
        "solve classic --squares 1000000 --route",
        "solve classic --squares 1000000 --json",
        "stats classic --squares 1000000",
        "stats classic --squares 2500 --csv matrix",
        "draw classic --squares 2500 --show heat",
        "design --mean 500 --squares 2500 --seed 1",
    ] {
        for limit in ["--timeout 1e-9", "--memory 100K"] {
            let stopped = run(&format!("snakes {arguments} {limit}"), "");
            let flag = limit.split(' ').next().unwrap();
            let said = stopped.stdout + &stopped.stderr;
            assert!(stopped.status == 3 && said.contains(flag), "{arguments} {limit}");
        }
    }
    assert_eq!(run("snakes solve classic --squares 1000000 --timeout 1e-9", "").status, 3);
}
