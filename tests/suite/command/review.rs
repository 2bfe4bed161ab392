//! `mines review`

use serde_json::json;

use super::{run, run_on_bytes};
use crate::mines_review::files::Script;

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
    let totals = "2 games: 1 won, 1 lost.\n\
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
fn every_warning_about_a_replay_is_printed() {
    let unfinished = Script::new(&["..*", "..."], "left 1,1").rawvf().replace("Time", "Skin");
    let ran = run("mines review -", &format!("{unfinished}won\n"));
    assert_eq!((ran.status, ran.stderr.matches("warning:").count()), (0, 2), "{}", ran.stderr);
}
