//! Every format gives the same game, and a damaged file gives its place.

use boardmath::mines::{Effort, LossCause, Mode, Replay};
use boardmath::{Budget, Error, ErrorKind};
use proptest::collection::vec;
use proptest::prelude::any;
use proptest::sample::Index;

use super::files::Script;
use super::review;
use crate::helpers::strategies::check;

const ROWS: [&str; 3] = ["..*.", "....", "*..."];
const WIN: &str =
    "left 1,1; right 1,3; both 1,2; right 3,1; middle 2,2; left 1,4; left 3,4; left 2,4";

fn win() -> Script {
    Script::new(&ROWS, WIN)
}

fn refusal(file: impl AsRef<[u8]>, name: &str) -> Error {
    Replay::read(file.as_ref(), name).unwrap_err()
}

fn offset(error: &Error) -> Option<u64> {
    serde_json::to_value(error).unwrap()["offset"].as_u64()
}

#[test]
fn each_kind_of_ending_is_the_same_in_every_format() {
    let chord_on_a_wrong_flag = "left 1,2; left 2,1; right 3,2; left 1,1; left 2,2; both 2,1";
    for (script, cause) in [
        (win(), None),
        (Script::new(&["...", "..*"], "left 1,1; left 2,3"), Some(LossCause::BadLuck)),
        (Script::new(&["*......*"], "left 1,2; left 1,1"), Some(LossCause::WorseGuess)),
        (Script::new(&ROWS, "left 1,1; left 3,1"), Some(LossCause::NeedlessGuess)),
        (Script::new(&ROWS, chord_on_a_wrong_flag), Some(LossCause::WrongFlag)),
        (Script::new(&["..*.*"], "left 1,1; left 1,3"), Some(LossCause::CertainMine)),
    ] {
        let expected = script.replay();
        let reviewed = review(&expected);
        let judged_alone = expected.record().judge_loss(Effort::Normal, &Budget::default());
        assert_eq!(reviewed.loss, judged_alone.unwrap());
        assert_eq!((reviewed.won, reviewed.loss.map(|loss| loss.cause)), (cause.is_none(), cause));
        for (name, file) in script.files() {
            assert_eq!(Replay::read(&file, &name).unwrap().value, expected, "{name}");
            assert_eq!(Replay::read(&file, "").unwrap().value, expected, "{name}, unnamed");
        }
    }
}

#[test]
fn question_marks_take_a_third_click_in_every_format_that_has_them() {
    let mut script =
        Script::new(&["..*", "..."], "left 1,1; right 2,3; right 2,3; right 2,3; left 2,3");
    assert!(!review(&script.replay()).won);
    script.has_marks = true;
    for (name, file) in script.files() {
        let has_the_setting = !["0.evf", "1.evf", "2.evf"].contains(&name.as_str());
        assert_eq!(
            review(&Replay::read(&file, &name).unwrap().value).won,
            has_the_setting,
            "{name}"
        );
    }
}

#[test]
fn a_file_cut_anywhere_is_refused_with_its_place_unless_the_game_is_whole() {
    let whole = win().replay();
    for (name, file) in win().files() {
        for length in 1..file.len() {
            match Replay::read(&file[..length], &name) {
                Ok(parsed) => {
                    assert!(
                        ["game.rawvf", "0.96.mvf"].contains(&name.as_str()),
                        "{name} at {length}"
                    );
                    assert_eq!(
                        parsed.value.record().game(),
                        whole.record().game(),
                        "{name} at {length}"
                    );
                }
                Err(error) if name.ends_with("rawvf") => {
                    assert!(error.place().is_some(), "{length}: {error}")
                }
                Err(error) => assert_eq!(offset(&error), Some(length as u64), "{name}: {error}"),
            }
        }
    }
}

#[test]
fn an_mvf_with_no_header_or_an_older_tail_is_the_same_game() {
    let script = win();
    for file in [
        [&[0; 7], &script.shuffled_mvf(false)[74..]].concat(),
        script.plain_mvf(b"0123456789"),
        script.plain_mvf(format!("{:100}0123456789", "me").as_bytes()),
    ] {
        assert_eq!(Replay::read(&file, "game.mvf").unwrap().value, script.replay());
    }
}

#[test]
fn an_rmv_keeps_the_flags_from_before_the_first_click() {
    let mut script = Script::new(&["...", "..*"], "left 1,1");
    script.early_flags = vec![[2, 1]];
    for version in [1, 2] {
        let replay = Replay::read(&script.rmv(version), "").unwrap().value;
        assert_eq!(replay.record().game().position().to_string(), "3x2x1\n01?\n01F");
    }
}

#[test]
fn an_unfinished_rawvf_is_refused_unless_its_time_shows_that_it_is_whole() {
    let text = win().rawvf();
    let line = text.find("1.040").unwrap();
    let untimed = text.replace("Time", "Skin");
    assert_eq!(refusal(&untimed[..line + 3], "").code(), "missing");
    assert_eq!(refusal(&untimed[..line], "").code(), "missing");

    let header = "Width: 3\nHeight: 2\nTime: 1\n00*\n000\n0 lc (0 0)\n0 lr (0 0)\n";
    assert_eq!(refusal(format!("{header}0.99 lc (40 24)\n"), "").code(), "missing");
    let whole = Replay::read(format!("{header}0.99 mv (40 24)\n").as_bytes(), "").unwrap().value;
    assert!(review(&whole).to_string().starts_with("Unfinished after 0.99 s"));
}

#[test]
fn an_evf_of_version_0_has_the_layout_whose_events_end_with_the_file() {
    // The names start after 14 bytes, and seven of them take 21.
    let plain = win().evf(0);
    let (header, rest) = plain.split_at(35);
    // The last id has as many bits set as the board has mines, and a byte that ends the events.
    for id in [&b"9e107d9d372bb682"[..], b"", b"\x20\x20\xFF"] {
        let file = [header, id, &[0], rest].concat();
        for name in ["a.evf", ""] {
            assert_eq!(Replay::read(&file, name).unwrap().value, win().replay(), "{id:?}");
        }
    }
    let fits_both = [header, b"\x20\x20\x01\x01\x01\x01\x01\0", rest].concat();
    assert!(refusal(fits_both, "a.evf").problem().contains("fits both"));
}

#[test]
fn damage_is_named_with_its_offset() {
    let changed = |mut file: Vec<u8>, at: usize, byte: u8| {
        file[at] = byte;
        file
    };
    let last_event = win().avf().len() - 16;
    for (file, name, at, words) in [
        (changed(win().avf(), 5, 9), "a.avf", 5, "no level 9"),
        (changed(win().avf(), 10, 4), "a.AVF", 10, "off the grid"),
        (changed(changed(win().avf(), 12, 1), 13, 3), "a.avf", 12, "[1,3] is listed twice"),
        (changed(win().avf(), last_event, 2), "a.avf", last_event, "code 2"),
        (changed(win().evf(3), 0, 5), "a.evf", 0, "version 5"),
        (changed(win().evf(3), 7, 0), "a.evf", 7, "no size"),
        (changed(win().evf(3), 6, 3), "a.evf", 39, "the board has 2"),
        (changed(win().rmv(2), 5, 3), "a.rmv", 4, "version 3"),
    ] {
        let error = refusal(file, name);
        assert_eq!(offset(&error), Some(at as u64), "{error}");
        assert!(
            error.problem().contains(words) && error.problem().contains(&format!("offset {at}")),
            "{error}"
        );
    }
    assert_eq!(refusal("", "a.avf").code(), "no_data");
    assert_eq!(refusal("3x1x1\n?1?", "a.txt").code(), "wrong_format");
    assert_eq!(refusal(vec![0; Replay::MOST_BYTES + 1], "a.evf").kind(), ErrorKind::Limit);
}

#[test]
fn changed_bytes_give_a_review_or_an_error() {
    let files = win().files();
    let mut refused = 0;
    check(3000, (any::<Index>(), vec((any::<Index>(), any::<u8>()), 1..4)), |(which, changes)| {
        let (name, mut file) = which.get(&files).clone();
        for (place, byte) in changes {
            *place.get_mut(&mut file) = byte;
        }
        match Replay::read(&file, &name) {
            Ok(parsed) => assert!(review(&parsed.value).figures.bbbv > 0),
            Err(error) => {
                refused += 1;
                assert!(matches!(error.kind(), ErrorKind::Input | ErrorKind::Limit), "{error}");
            }
        }
    });
    assert!((300..2700).contains(&refused), "{refused}");
}

#[test]
fn rawvf_is_read_as_its_writers_vary_it() {
    let text = win().rawvf();
    let utf16 =
        |text: &str| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for varied in [
        text.replace('\n', "\r\n").replace("Off", "Off\r").into_bytes(),
        text.replace("Board:\n", "")
            .replace("Events:\n", "0.000 start\n\nnumber3 4 2\n")
            .into_bytes(),
        text.replace("Width", "Mines: 2\nwidth")
            .replace(" 9 9", "")
            .replace(")\n", ") (lr)\n")
            .into_bytes(),
        text.replace("0.000 lc", "-0.250 lc").replace('.', ",").into_bytes(),
        [b"Player: Andr\xe9\n", text.as_bytes()].concat(),
        utf16(&text),
    ] {
        assert_eq!(Replay::read(&varied, "a.txt").unwrap().value, win().replay());
    }
    for (from, to, line, words) in [
        ("Height: 3", "Height: three", 2, "`Height` cannot be `three`"),
        ("Height: 3", "Height: 2", 8, "more than 2 rows"),
        ("Height: 3", "Height: 4", 9, "row 4"),
        ("Width: 4", "Width: 4\nMines: 3", 7, "the header gives 3"),
        ("Marks: Off", "Marks: Maybe", 3, "`Marks` cannot be `Maybe`"),
        ("Marks: Off", "Marks: Off\nMarks: On", 4, "`Marks` is given twice"),
        ("0.130 lr 9 9 (3 12)", "0.130 lr 9 9 (3", 11, "not a whole event"),
    ] {
        let error = refusal(text.replace(from, to), "a.rawvf");
        assert!(error.problem().contains(words), "{error}");
        assert_eq!(error.place().map(|place| place.line()), Some(line), "{error}");
    }
}

#[test]
fn a_mode_is_named_and_has_verdicts_only_if_it_supports_them() {
    let mut script = win();
    for (number, mode, has_verdicts) in [
        (1, Mode::Upk, true),
        (5, Mode::NoGuess, true),
        (6, Mode::NoGuess, true),
        (7, Mode::MovingMines, false),
        (10, Mode::MovingMines, false),
        (11, Mode::Recursive, false),
        (40, Mode::Unknown, false),
    ] {
        script.mode = number;
        for file in [script.evf(4), script.rmv(2)] {
            let review = review(&Replay::read(&file, "").unwrap().value);
            assert_eq!((review.mode, review.won, review.figures.bbbv), (mode, true, 3));
            assert!(review.to_string().lines().last().unwrap().contains("mode"));
            assert_eq!(review.conditions, [mode.condition().unwrap()]);
            let verdicts = [
                review.guesses.is_some(),
                review.survival.is_some(),
                review.moves[0].verdict.is_some(),
            ];
            assert_eq!(verdicts, [has_verdicts; 3]);
        }
    }
}

#[test]
fn a_game_that_is_not_won_is_refused_if_its_mode_hides_what_the_player_saw() {
    // Where the chord's cell has been given a mine, the clue no longer lets it open anything.
    for steps in ["left 1,1; left 3,1", "left 1,1; right 1,3; middle 2,2"] {
        let mut script = Script::new(&ROWS, steps);
        for mode in 0..=17 {
            script.mode = mode;
            for file in [script.evf(4), script.rmv(2)] {
                let refused = Replay::read(&file, "").err().map(|error| error.code());
                assert_eq!(refused, matches!(mode, 6 | 7 | 11..).then_some("unknown_rules"));
            }
        }
        for mode in ["Lucky", "Strict No Guess"] {
            let error = refusal(format!("Mode: {mode}\n{}", script.rawvf()), "");
            assert_eq!(error.code(), "unknown_rules");
        }
    }
}

#[test]
fn a_rawvf_mode_is_spelt_freely() {
    for (name, mode) in [
        ("No Guess", Mode::NoGuess),
        ("no-guess", Mode::NoGuess),
        ("NOGUESS", Mode::NoGuess),
        ("No Guessing", Mode::NoGuess),
        ("classic", Mode::Standard),
        ("Windows 7", Mode::ZeroStart),
        ("Hexagons", Mode::Unknown),
    ] {
        let text = format!("Mode: {name}\n{}", win().rawvf());
        assert_eq!(review(&Replay::read(text.as_bytes(), "").unwrap().value).mode, mode, "{name}");
    }
}

#[test]
fn a_whole_file_in_which_no_cell_is_opened_is_an_unfinished_game() {
    let review = review(&Replay::read(&Script::new(&ROWS, "right 1,3").evf(3), "").unwrap().value);
    assert_eq!(
        (review.won, review.exploded, review.time, review.moves.len()),
        (false, None, None, 1)
    );
}

#[test]
fn a_result_that_the_clicks_do_not_bear_out_is_refused() {
    let unfinished = Script::new(&ROWS, "left 1,1; mv 1,2");
    let mut won_evf = unfinished.evf(3);
    won_evf[1] = 0x80;
    let mut lost_evf = unfinished.evf(4);
    // Before the end of the events, and the checksum.
    let end = lost_evf.len() - 5;
    lost_evf.splice(end..end, [83, 0]);
    for (file, words) in [
        (won_evf, "was won"),
        (lost_evf, "was lost"),
        (format!("{}Won\n", unfinished.rawvf()).into_bytes(), "was won"),
        (format!("{}2.5 boom\n", win().rawvf()).into_bytes(), "was lost"),
    ] {
        let error = refusal(file, "");
        assert!(error.code() == "bad_value" && error.problem().contains(words), "{error}");
    }
}
