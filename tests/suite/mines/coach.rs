//! The advice on several games, and the puzzles that are made from them.

use boardmath::mines::{
    Action, Effort, GameName, Layout, LayoutOptions, Move, Pattern, Practice, Record, Replay,
    Summary, read_layouts,
};
use boardmath::{Budget, ErrorKind};
use serde_json::json;

/// A click at [4,2] opens a 1-2-1, under which [2,2] is safe, and the top row is not known.
const ONE_TWO_ONE: &str = "..*/*.*/.../...";

/// A game with a click on each cell, at its time in milliseconds.
fn game(name: &str, rows: &str, clicks: &[(&str, u64)]) -> (GameName, Replay) {
    let mut found =
        read_layouts(rows.replace('/', "\n").as_bytes(), LayoutOptions::default()).unwrap().value;
    let layout: Layout = found.remove(0).layout;
    let mut record = Record::new(layout);
    for &(cell, time) in clicks {
        record.play(Move::new(Action::Open, cell.parse().unwrap()).at(time)).unwrap();
    }
    (name.into(), record.into())
}

fn games() -> Vec<(GameName, Replay)> {
    vec![
        game("lucky", ONE_TWO_ONE, &[("4,2", 0), ("1,1", 300), ("2,2", 4400)]),
        game("fatal", ONE_TWO_ONE, &[("4,2", 0), ("1,3", 9000)]),
        game("early", ONE_TWO_ONE, &[("3,1", 0), ("1,1", 100), ("4,3", 200), ("2,2", 2300)]),
        game("unlucky", "..*/...", &[("1,1", 0), ("1,3", 500)]),
    ]
}

fn summary(games: &[(GameName, Replay)]) -> Summary {
    Summary::of(games, Effort::Normal, &Budget::default()).unwrap()
}

#[test]
fn misses_pauses_and_guesses_before_a_zero_are_counted_apart() {
    let found = json!(summary(&games()));
    assert_eq!(found["missed"], json!([{"pattern": "1-2-1", "count": 2}]));
    let counts = ["games", "lost", "forced_guesses", "needless_guesses", "opening_guesses"];
    assert_eq!(json!(counts.map(|key| &found[key])), json!([4, 2, 1, 2, 2]));
    // The wait before the fatal guess is longer, but that move was not safe.
    let pause = |file, number, seconds| json!({"file": file, "game": null, "move": number, "seconds": seconds, "pattern": "1-2-1"});
    assert_eq!(found["pauses"], json!([pause("lucky", 3, 4.1), pause("early", 4, 2.1)]));
}

#[test]
fn each_line_of_advice_points_to_a_move_and_a_fatal_one_first() {
    let text = summary(&games()).to_string();
    let lines: Vec<&str> = text.lines().collect();
    for (line, start, end) in [
        (1, "- You missed a 1-2-1 pattern twice, which lost 1 game.", "See fatal, move 2."),
        (2, "- You waited 4.1 s where a 1-2-1 pattern showed", "See lucky, move 3."),
        (4, "- One of your 2 losses was to bad luck.", "See unlucky, move 2."),
        (5, "- One of your 2 losses was to a needless guess.", "See fatal, move 2."),
    ] {
        assert!(lines[line].starts_with(start) && lines[line].ends_with(end), "{text}");
    }
    assert!(summary(&[]).to_string().ends_with("no mistake and no pause to learn from."));
}

#[test]
fn only_the_five_longest_pauses_are_kept_in_any_order_of_the_games() {
    let waiting = |seconds: u64| game("slow", ONE_TWO_ONE, &[("4,2", 0), ("2,2", 1000 * seconds)]);
    let pauses = summary(&[3, 9, 1, 7, 5, 8, 2, 6].map(waiting)).pauses;
    assert_eq!(Vec::from_iter(pauses.iter().map(|pause| pause.seconds)), [9.0, 8.0, 7.0, 6.0, 5.0]);
}

#[test]
fn own_puzzles_come_from_mistakes_before_pauses_and_are_not_repeated() {
    let from = |games: &[_], pattern, count| {
        Practice::new(pattern, count, 1).exercises_from(games, &Budget::default())
    };
    let games = games();
    let exercises = from(&games, None, 1).unwrap();
    let source = exercises[0].source.as_ref().unwrap();
    assert_eq!((exercises.len(), exercises[0].pattern, source.number), (1, Pattern::OneTwoOne, 2));
    assert_eq!(from(&[games[1].clone(), games[1].clone()], None, 5).unwrap().len(), 1);
    assert_eq!(
        from(&games[2..], None, 5).unwrap()[0].source.as_ref().unwrap().to_string(),
        "early, move 4"
    );
    for (games, pattern) in [(&games[3..], None), (&games[..], Some(Pattern::Total))] {
        assert_eq!(from(games, pattern, 5).unwrap_err().kind(), ErrorKind::NotFound);
    }
}

#[test]
fn a_review_owns_that_an_early_guess_at_a_lasting_fifty_fifty_lost_nothing() {
    let (name, replay) = game("early", "*....../....*..", &[("1,3", 0), ("1,1", 100)]);
    let review = replay.review(Effort::Normal, &Budget::default()).unwrap();
    assert!(review.loss.unwrap().to_string().ends_with("Guessing it early lost nothing."));
    assert!(review.guesses.unwrap()[0].to_string().ends_with("had to be guessed sooner or later."));
    let advice = summary(&[(name, replay)]);
    assert!(advice.missed.is_empty() && advice.to_string().contains("was to bad luck"));
}
