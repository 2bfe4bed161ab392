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
