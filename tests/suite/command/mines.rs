//! The `mines` commands.

use serde_json::json;

use super::{boardmath, run};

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
