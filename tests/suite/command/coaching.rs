//! `mines review --summary` and `mines practice`

use serde_json::json;

use super::run;

const EXAMPLE: &str = "examples/game.rawvf";

#[test]
fn the_summary_is_what_leads_the_text_for_several_games() {
    let review = |flags: &str| run(&format!("mines review {EXAMPLE} {EXAMPLE} {flags}"), "").stdout;
    let summary = review("--summary");
    assert!(
        summary.starts_with("Advice from 2 games") && summary.contains(", move 6."),
        "{summary}"
    );
    for flags in ["", "--moves"] {
        assert!(review(flags).starts_with(&format!("{summary}\n{EXAMPLE}\n  Lost")));
    }
    assert!(review("--at 2").starts_with(EXAMPLE));
}

#[test]
fn a_file_that_fails_is_reported_beside_the_one_object_or_the_puzzles() {
    let ran = run(&format!("mines review nothing.avf {EXAMPLE} --summary --json"), "");
    let [summary] = &ran.json_lines()[..] else { panic!("{}", ran.stdout) };
    assert_eq!(json!([ran.status, summary["games"], summary["failed"]]), json!([2, 1, 1]));
    assert!(ran.stderr.contains(r#""file":"nothing.avf""#), "{}", ran.stderr);

    let ran = run(&format!("mines practice --from nothing.avf {EXAMPLE} --count 1 --seed 1"), "");
    assert!(ran.status == 2 && ran.stderr.contains("nothing.avf"), "{}", ran.stderr);
    assert!(ran.stdout.contains(&format!("It is from {EXAMPLE}, move 6.")), "{}", ran.stdout);
    assert_eq!(run(&format!("mines practice --from {EXAMPLE} --pattern total"), "").status, 1);
}

#[test]
fn the_text_keeps_every_answer_until_after_the_last_puzzle() {
    let practice = |flags: &str| run(&format!("mines practice --count 3 --seed 4 {flags}"), "");
    let text = practice("").stdout;
    let (puzzles, answers) = text.split_once("Answers\n").unwrap();
    assert!(puzzles.contains("Puzzle 3.") && !puzzles.contains('['), "{text}");
    for puzzle in practice("--json").json_lines() {
        let rows: Vec<String> = serde_json::from_value(puzzle["rows"].clone()).unwrap();
        let hint = &run("mines hint --json --quiet", &rows.join("\n")).json_lines()[0];
        assert_eq!((&hint["safe"], &hint["steps"]), (&puzzle["safe"], &puzzle["steps"]));
        assert!(answers.contains(hint["reason"].as_str().unwrap().split(". ").next().unwrap()));
    }
    for flags in ["--pattern 1-3", "--count 0"] {
        assert_eq!(run(&format!("mines practice {flags}"), "").status, 2);
    }
}
