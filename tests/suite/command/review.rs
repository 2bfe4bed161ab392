//! `mines review`

use serde_json::json;

use super::{run, run_on_bytes};
use crate::mines::review::files::{Script, evfs};

const EXAMPLE: &str = "examples/game.rawvf";

#[test]
fn a_folder_goes_on_past_a_cut_file_and_ends_with_totals() {
    let folder = tempfile::tempdir().unwrap();
    let won = Script::new(&["..*", "..."], "left 1,1; left 2,3");
    let lost = Script::new(&["..*.", "....", "*..."], "left 1,1; left 3,1");
    std::fs::create_dir(folder.path().join("older")).unwrap();
    for (name, file) in [
        ("a.AVF", won.avf()),
        ("b.evf", won.evf(4)[..30].to_vec()),
        ("older/c.rmv", lost.rmv(2)),
        ("._a.avf", vec![0; 9]),
        ("notes.txt", b"not a game".to_vec()),
    ] {
        std::fs::write(folder.path().join(name), file).unwrap();
    }
    let command = format!("mines review {}", folder.path().display());

    let text = run(&command, "");
    assert_eq!(text.status, 2);
    assert!(
        text.stderr.contains("b.evf: the EVF replay breaks off at offset 30"),
        "{}",
        text.stderr
    );
    let totals = "Files passed over, as their names are not a replay's: 1.\n\
                  2 games: 1 won, 1 lost.\n\
                  3x2 with 1 mine: 1 win, best time 0.26 s, best 3BV/s 7.69.\n\
                  2 guesses: 1 forced and 1 needless.\n\
                  Lost 1 to a needless guess.\n\
                  Of the 3 files, 1 could not be reviewed.\n";
    assert!(text.stdout.ends_with(totals), "{}", text.stdout);

    let lines = run(&format!("{command} --json"), "").json_lines();
    assert_eq!(
        json!([lines.len(), lines[0]["won"], lines[2]["loss"]["cause"]]),
        json!([3, true, "needless_guess"])
    );
    assert!(
        lines[1]["file"].as_str().unwrap().ends_with("b.evf") && lines[1]["error"]["offset"] == 30
    );
}

#[test]
fn at_gives_the_position_before_a_guess_and_the_hint_for_it() {
    let game = &run(&format!("mines review {EXAMPLE} --json --moves"), "").json_lines()[0];
    assert!(game["guesses"].as_array().unwrap().len() >= 2);
    for guess in game["guesses"].as_array().unwrap() {
        let number = guess["move"].as_u64().unwrap();
        let at = format!("mines review {EXAMPLE} --at {number}");
        let text = run(&at, "").stdout;
        let (position, advice) = text.split_once("\n\n").unwrap();
        assert!(advice.ends_with(&run("mines hint", position).stdout));
        let moment = &run(&format!("{at} --json"), "").json_lines()[0];
        assert_eq!((&moment["hint"], &moment["hint"]["cell"]), (&guess["hint"], &guess["best"]));
        assert_eq!(game["moves"][number as usize - 1]["risk"], guess["risk"]);
    }
    let past_the_end = run(&format!("mines review {EXAMPLE} --at 999"), "");
    assert!(past_the_end.status == 2 && past_the_end.stderr.contains("no move 999"));
}

#[test]
fn a_replay_can_be_piped_in_and_what_is_missing_is_named() {
    let file = Script::new(&["..*", "..."], "left 1,1; left 2,3").avf();
    assert!(run_on_bytes("mines review", &file).stdout.starts_with("Won in 0.26 s"));
    for (argument, words) in [("nothing.avf", "no such file"), ("src", "holds no replay")] {
        let ran = run(&format!("mines review {argument}"), "");
        assert!(ran.status == 2 && ran.stderr.contains(words), "{}", ran.stderr);
    }
}

#[test]
fn each_game_of_a_file_has_its_own_answer_alone_piped_or_in_a_folder() {
    let won = Script::new(&["..*", "..."], "left 1,1; left 2,3");
    let lost = Script::new(&["..*", "..."], "left 1,1; right 2,3; left 1,3");
    let mut strict = lost.clone();
    strict.mode = 6;
    let bytes = evfs(&[won.evf(4), strict.evf(4), lost.evf(4)]);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.evfs");
    std::fs::write(&path, &bytes).unwrap();
    for argument in [path.to_str().unwrap(), "-", folder.path().to_str().unwrap()] {
        let input = if argument == "-" { &bytes[..] } else { &[] };
        let review = |flags: &str| run_on_bytes(&format!("mines review {argument} {flags}"), input);
        let lines = review("--json").json_lines();
        assert_eq!(
            json!([lines[0]["game"], lines[0]["won"], lines[2]["game"], lines[2]["won"]]),
            json!([1, true, 3, false])
        );
        assert_eq!(lines[1]["error"]["code"], "unknown_rules");

        let text = review("--timeout 60");
        assert!(text.status == 2 && text.stderr.contains("game 2: "), "{}", text.stderr);
        for words in [", game 1\n  Won", ", game 3\n  Lost", "Of the 3 games, 1 could not"] {
            assert!(text.stdout.contains(words), "{}", text.stdout);
        }
        assert!(review("--at 3").stderr.contains("game 1 has no move 3"));
        let moment = review("--game 3 --at 3 --json");
        assert_eq!((moment.status, &moment.json_lines()[0]["cell"]), (0, &json!([1, 3])));
        assert!(review("--game 4").stderr.contains("no game 4, as it has 3"));
    }
}

#[test]
fn a_certain_mine_is_proved_before_any_other_cell_is_named() {
    let file = Script::new(&["..*..*."], "left 1,1; left 1,4; left 1,3").avf();
    let review = |flags: &str| run_on_bytes(&format!("mines review {flags}"), &file);
    let text = review("").stdout;
    assert!(text.ends_with("so [1,3] is a mine.\n") && !text.contains("[1,5]"), "{text}");
    let moment = review("--at 3").stdout;
    let (proof, hint) = moment.split_once("Hint: ").unwrap();
    assert!(proof.contains("so [1,3] is a mine") && hint.starts_with("Open [1,5]"), "{moment}");

    let game = &review("--json").json_lines()[0];
    let proof = &review("--at 3 --json").json_lines()[0]["mine_proof"];
    assert_eq!(proof["cell"], json!([1, 3]));
    assert_eq!([&game["loss"]["mine_proof"], &game["guesses"][1]["mine_proof"]], [proof; 2]);
}

#[test]
fn every_form_of_the_answer_states_the_condition_of_its_mode() {
    let file = format!("Mode: UPK\n{}", Script::new(&["..*", "..."], "left 1,1; left 2,3").rawvf());
    for flags in ["", "--json", "--moves", "--at 2", "--at 2 --json"] {
        let answer = run(&format!("mines review --quiet {flags}"), &file).stdout;
        assert!(answer.contains("the player could know the board"), "{answer}");
    }
}

#[test]
fn a_replay_that_does_not_fit_in_memory_names_the_flag() {
    let steps = format!("left 1,1{}; left 2,3", "; left 1,1".repeat(1000)).leak();
    let file = Script::new(&["..*", "..."], steps).evf(3);
    // The first is less than the file, and the second less than its events.
    for memory in ["8KiB", "64KiB"] {
        let ran = run_on_bytes(&format!("mines review --memory {memory}"), &file);
        assert!(ran.status == 3 && ran.stderr.contains("raise --memory"), "{}", ran.stderr);
    }
    assert_eq!(run_on_bytes("mines review --memory 256KiB", &file).status, 0);
}
