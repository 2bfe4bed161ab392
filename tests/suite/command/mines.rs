//! The `mines` commands.

use serde_json::json;

use super::{boardmath, run};

#[test]
fn weighted_games_add_up_to_their_summary_on_any_number_of_threads() {
    let series =
        "mines autoplay 8x8x14 --games 60 --first-game 7 --seed 2 --weighted --effort fast --json";
    let games = run(&format!("{series} --each"), "").json_lines();
    let mean = games.iter().map(|game| game["weight"].as_f64().unwrap()).sum::<f64>() / 60.0;
    assert_eq!((games.len(), &games[0]["game"]), (60, &7.into()));
    for threads in [1, 3] {
        let summary = &run(&format!("{series} --threads {threads}"), "").json_lines()[0];
        assert!((summary["rate"].as_f64().unwrap() - mean).abs() < 1e-12 && summary["games"] == 60);
        assert!(summary["interval"][0].as_f64().unwrap() < mean);
    }
}

#[test]
fn odds_as_json() {
    let odds = run("mines odds F?F*/1211 --json --exact -q", "");
    assert_eq!(
        (odds.status, odds.json_lines()[0]["error"]["kind"].clone()),
        (1, json!("impossible"))
    );
    let expected = json!({
        "odds": [[1, 0, 1, 1], [null, null, null, null]],
        "odds_exact": [["1/1", "0/1", "1/1", "1/1"], [null, null, null, null]],
        "safe": [[1, 2]], "mined": [[1, 1], [1, 3]], "wrong_flags": [[1, 2]], "log10": 0.0,
        "mines": null,
    });
    assert_eq!(run("mines odds ?FF*/1222 --json --exact", "").json_lines(), [expected]);
}

#[test]
fn an_impossible_position_among_others_gets_its_line_and_the_rest_go_on() {
    let input = "3x2x2\n1??\n???\n3x2x6\n1??\n???\n2x2x0\n10\n00\n1x1x1\n?\n";
    let mixed = run("mines odds --json", input);
    let lines = mixed.json_lines();
    assert_eq!((mixed.status, lines.len()), (1, 4));
    assert_eq!(lines[1]["error"]["totals"], json!([{"from": 1, "to": 3}]));
    assert_eq!(lines[2]["error"]["cells"], json!([[1, 1]]));
    assert_eq!(run("mines count", input).stdout, "6\n0\n0\n1\n");
}

#[test]
fn fills_repeat_for_a_seed_on_any_number_of_threads() {
    let fills = |flags: &str| {
        run(&format!("mines fill 1????/??2??/????? --mines 4 --count 300 {flags}"), "")
    };
    let drawn = fills("--threads 1");
    let seed = drawn.stderr.split_whitespace().last().unwrap();
    assert_eq!(fills(&format!("--threads 3 --seed {seed}")).stdout, drawn.stdout);
    assert_ne!(fills("--seed 1").stdout, fills("--seed 2").stdout);
}

#[test]
fn memory_and_time_limits_exit_with_3_and_name_their_flag() {
    let lattice = format!("{0}\n{1}?\n", "?".repeat(31), "?3".repeat(15)).repeat(15);
    for flag in ["--memory 1k", "--timeout 0.001"] {
        let stopped = run(&format!("mines odds {flag}"), &lattice);
        assert_eq!(stopped.status, 3);
        assert!(stopped.stderr.contains(&flag[..8]), "{stopped:?}");
    }
}

#[test]
fn a_heat_map_gives_each_chance_as_a_number() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("odds.svg");
    assert!(
        boardmath("mines odds 1??/??? --mines 2 --svg")
            .arg(&path)
            .output()
            .unwrap()
            .status
            .success()
    );
    assert_eq!(std::fs::read_to_string(path).unwrap().matches(">33</text>").count(), 3);
}

#[test]
fn seeded_output_is_the_same_on_any_number_of_threads() {
    let boards = |threads| {
        run(&format!("mines generate intermediate --count 20 --seed 4 --threads {threads}"), "")
            .stdout
    };
    assert_eq!(boards(1), boards(3));
    let wins = |flags: &str| {
        run(&format!("mines autoplay 9x9x16 --seed 4 --json {flags}"), "").json_lines()[0]["wins"]
            .as_u64()
            .unwrap()
    };
    assert_eq!(
        wins("--games 300 --threads 3"),
        wins("--games 100 --threads 1") + wins("--games 200 --first-game 101")
    );
}

#[test]
fn generated_boards_pipe_into_check_and_hint_but_a_layout_is_no_position() {
    let generated = |flags: &str| {
        run(&format!("mines generate beginner --logic pairs --count 2 --seed 1 {flags}"), "").stdout
    };
    for flags in ["", "--json", "--to tatham", "--to discord"] {
        let checked = run("mines check --json", &generated(flags));
        let logics: Vec<_> =
            checked.json_lines().iter().map(|line| line["logic"].clone()).collect();
        assert_eq!((checked.status, logics), (0, vec![json!("pairs"); 2]));
        let refused = run("mines odds", &generated(flags));
        assert!(
            refused.status == 2 && refused.stderr.contains("mines check"),
            "{flags}: {refused:?}"
        );
    }
    assert_eq!(
        run("mines hint --no-spoilers --json", &generated("--to position")).json_lines()[1],
        json!({"guess": false, "wrong_flag": false, "mines": 10})
    );
}

#[test]
fn a_layout_that_needs_a_guess_exits_with_1_and_shows_where() {
    let stuck = run("mines check ...*/.... --start 1,1 --json", "");
    assert_eq!(
        (stuck.status, stuck.json_lines()),
        (
            1,
            vec![
                json!({"no_guess": false, "logic": null, "stuck": ["001?", "001?"], "start": [1, 1]})
            ]
        )
    );
}

#[test]
fn requests_that_cannot_be_met_are_refused() {
    for (request, status, words) in [
        ("5x5x99", 2, "do not fit"),
        ("40x2x15 --timeout 0.05", 3, "--timeout"),
        ("256x3x9 --to mbf", 3, "255"),
    ] {
        let refused = run(&format!("mines generate {request}"), "");
        assert!(refused.status == status && refused.stderr.contains(words), "{refused:?}");
    }
    assert!(run("mines generate expert --to discord --quiet", "").stderr.contains("2,000"));
}

#[test]
fn self_play_prints_each_game_or_each_guess() {
    let series = "mines autoplay 8x8x14 --games 40 --first-game 7 --seed 2";
    let wins = run(&format!("{series} --json"), "").json_lines()[0]["wins"].as_u64().unwrap();
    let games = run(&format!("{series} --each"), "").json_lines();
    assert!(games.iter().map(|game| game["game"].as_u64().unwrap()).eq(7..47));
    assert_eq!(games.iter().filter(|game| game["won"] == true).count() as u64, wins);
    assert_eq!(games[0]["start"], serde_json::json!([1, 1]));
    assert_eq!(games[0]["rows"].to_string().matches('*').count(), 14);

    let guesses = run(&format!("{series} --positions"), "").json_lines();
    assert!(guesses.len() >= 40 - wins as usize);
    for guess in guesses.iter().take(10) {
        let rows = guess["rows"].to_string();
        let hint = &run("mines hint --mines 14 --json", &rows).json_lines()[0];
        assert_eq!((&hint["guess"], &hint["cell"]), (&true.into(), &guess["cell"]));
        let [row, column] = [0, 1].map(|axis| guess["cell"][axis].as_u64().unwrap() as usize - 1);
        let chance = guess["odds"][row][column].as_f64().unwrap();
        assert!((chance - hint["mine_odds"].as_f64().unwrap()).abs() < 1e-9);
    }
}
