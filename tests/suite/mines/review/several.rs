//! Files of several games, and the totals of several reviews.

use boardmath::Budget;
use boardmath::mines::{Replay, ReplayFile, ReviewTotals};

use super::files::{Script, evfs};
use super::review;

const ROWS: [&str; 2] = ["..*", "..."];

fn win() -> Script {
    Script::new(&ROWS, "left 1,1; left 2,3")
}

#[test]
fn each_game_of_an_evfs_is_read_by_itself_and_never_the_first_unasked() {
    let loss = Script::new(&ROWS, "left 1,1; left 1,3");
    let cut = win().evf(3)[..20].to_vec();
    let bytes = evfs(&[win().evf(4), cut, loss.evf(0)]);
    for name in ["games.EVFS", ""] {
        let file = ReplayFile::new(&bytes, name).unwrap();
        let read = |index| file.read(Some(index), &Budget::default());
        assert_eq!((file.games(), read(0), read(2)), (3, Ok(win().replay()), Ok(loss.replay())));
        assert_eq!(file.game_bytes(Some(2)).unwrap(), loss.evf(0));
        let end = 3 + 9 + win().evf(4).len() + 3 + 9 + 20;
        let problem = format!("game 2: the EVF replay breaks off at offset {end}");
        assert_eq!(read(1).unwrap_err().problem(), problem);
        assert_eq!(read(3).unwrap_err().code(), "bad_value");
        assert_eq!(Replay::read(&bytes, name).unwrap_err().code(), "several_items");
    }
    assert_eq!(Replay::read(&evfs(&[win().evf(4)]), "").unwrap().value, win().replay());
    let refusal = |bytes: &[u8]| ReplayFile::new(bytes, "games.evfs").unwrap_err().code();
    assert_eq!([refusal(&evfs(&[])), refusal(&bytes[..bytes.len() - 1])], ["no_data", "missing"]);
}

#[test]
fn replays_that_are_joined_end_to_end_are_refused() {
    // Nothing marks the start or the end of an MVF 0.96.
    for (name, file) in win().files().into_iter().filter(|(name, _)| name != "0.96.mvf") {
        for given in [name.as_str(), ""] {
            let error = Replay::read(&file.repeat(2), given).unwrap_err();
            assert_eq!(error.code(), "several_items", "{name}");
        }
    }
}

#[test]
fn a_win_in_one_click_sets_no_record() {
    let mut totals = ReviewTotals::default();
    totals.add(&review(&Script::new(&["..*"], "right 1,3; left 1,1").replay()));
    assert!(totals.to_string().contains("3x1 with 1 mine: 1 win.\n"), "{totals}");
    totals.add(&review(&Script::new(&[".*."], "left 1,1; left 1,3").replay()));
    assert!(totals.to_string().contains("2 wins, best time 0.26 s"), "{totals}");
}
