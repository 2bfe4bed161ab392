//! `mines hint`, asked about one cell.

use serde_json::json;

use super::{Run, run};

/// [1,1] is a flagged mine, [1,2] is safe under a wrong flag, [1,3] is a mine, and [1,5] is open to doubt.
fn ask(flags: &str) -> Run {
    run(&format!("mines hint FF???/121?? --quiet {flags}"), "")
}

#[test]
fn a_cell_gets_its_proof_or_its_odds() {
    for (cell, mine_odds, verdict) in [
        ("1,1", 1.0, "[1,1] is a mine.\n"),
        ("1,2", 0.0, "[1,2] is safe.\n"),
        ("1,3", 1.0, "[1,3] is a mine.\n"),
        ("1,5", 0.5, "[1,5] cannot be worked out from the clues alone."),
    ] {
        let text = ask(&format!("--cell {cell}")).stdout;
        assert!(text.starts_with(verdict), "{text}");
        let hint = &ask(&format!("--cell {cell} --json")).json_lines()[0];
        assert_eq!(
            (&hint["mine_odds"], &hint["guess"]),
            (&json!(mine_odds), &json!(mine_odds == 0.5))
        );
        assert_eq!(hint["steps"].as_array().unwrap().is_empty(), mine_odds == 0.5);
    }
}

#[test]
fn without_spoilers_a_safe_cell_and_a_mine_read_alike() {
    for cell in ["1,2", "1,3"] {
        let text = ask(&format!("--cell {cell} --no-spoilers")).stdout;
        let verdict = format!("[{cell}] can be worked out. A flag is wrong. That is by the clues");
        assert!(text.starts_with(&verdict), "{text}");
    }
    let uncertain = ask("--cell 1,5 --no-spoilers --json").json_lines();
    assert_eq!(uncertain, [json!({"guess": true, "wrong_flag": true, "mines": null})]);
}

#[test]
fn a_clue_or_a_cell_off_the_grid_is_refused() {
    for (cell, cause) in [("2,2", "already open"), ("3,1", "[3,1]"), ("0,1", "from 1")] {
        for flags in ["", "--no-spoilers"] {
            let ran = ask(&format!("--cell {cell} {flags}"));
            assert!(ran.status == 2 && ran.stderr.contains(cause), "{}", ran.stderr);
        }
    }
}

#[test]
fn a_cell_of_a_lasting_fifty_fifty_is_said_never_to_be_worked_out() {
    let hint = |flags: &str| run(&format!("mines hint ?10?/?10? --mines 1 {flags}"), "");
    for flags in ["--cell 1,1", "--cell 2,1 --no-spoilers"] {
        let text = hint(flags).stdout;
        assert!(
            text.contains("can never be worked out") && text.contains("loses nothing"),
            "{text}"
        );
    }
    assert!(hint("").stdout.contains("[1,1] and [2,1] are a 50/50 that no later move can settle"));
    assert_eq!(hint("--json").json_lines()[0]["unavoidable"], json!([[[1, 1], [2, 1]]]));
}

#[test]
fn a_count_draws_only_the_corners_that_matter_with_their_letters() {
    let gap = "0".repeat(24);
    let text = run(&format!("mines hint ??1{gap}1??/??1{gap}1?? --mines 2"), "").stdout;
    let diagram: Vec<&str> = text.lines().skip(2).take(7).collect();
    let expected = [
        "      1    2    3    4",
        "1:   [S]   A (A:1)   0",
        "2:    S    A    1    0",
        "",
        "     27   28   29   30",
        "1:    0 (B:1)   B    S",
        "2:    0    1    B    S",
    ];
    assert_eq!(diagram, expected, "{text}");
    assert!(text.contains("A and B share no cell, so that takes both"), "{text}");
}
