//! Games that were played through a `Record`: saved, written as RAWVF, and reviewed.

use boardmath::mines::{Cell, Layout, Record, Replay};

use super::{record, review};
use crate::helpers::strategies::check;
use crate::helpers::strategies::mines::layout_and_moves;

#[test]
fn a_record_and_its_rawvf_are_the_same_game_with_the_same_guesses() {
    let mut swept_flags = 0;
    check(1000, layout_and_moves(), |(layout, moves)| {
        let timed = (0..).zip(moves).map(|(step, made)| made.at(1_700_000_000_000 + 333 * step));
        let played = record(layout, timed.collect());
        let own = review(&Replay::from(played.clone()));
        let saved = serde_json::to_vec(&played).unwrap();
        assert_eq!(Replay::read(&saved, "").unwrap().value.record(), &played);
        let replay = Replay::read(played.to_rawvf().as_bytes(), "").unwrap().value;
        assert_eq!(replay.record().game(), played.game());
        let written = review(&replay);
        assert_eq!((written.time, written.survival), (own.time, own.survival));
        assert_eq!(written.figures.solved_bbbv, own.figures.solved_bbbv);
        swept_flags += u32::from(written.figures.right > own.figures.right);

        let saved = serde_json::to_string(replay.record()).unwrap();
        assert_eq!(&serde_json::from_str::<Record>(&saved).unwrap(), replay.record());
    });
    assert!(swept_flags >= 10);
}

#[test]
fn moves_without_times_give_no_speed() {
    let mut played = Record::new(Layout::new(3, 2, [Cell::new(0, 2)]).unwrap());
    played.click(Cell::new(0, 0));
    played.click(Cell::new(1, 2));
    let rawvf = played.to_rawvf();
    let review = review(&played.into());
    assert_eq!((review.time, review.figures.bbbv_per_second), (None, None));
    assert_eq!(
        review.to_string(),
        "Won, on 3x2 with 1 mine.\n\
         3BV 2, ZiNi 2, 1 opening, 1 island.\n\
         2 clicks (2 left, 0 right, 0 double), IOE 1.00, throughput 1.00, correctness 1.00.\n\
         1 forced guess. The chance of surviving it was 50.0%.\n\
         Clicks that changed nothing were not saved, so the clicks, IOE and correctness leave them out."
    );
    assert_eq!(super::review(&Replay::read(rawvf.as_bytes(), "").unwrap().value), review);
}

#[test]
fn released_games_open_whole() {
    let read = |file: &[u8]| Replay::read(file, "").unwrap().value;
    let untimed = read(include_bytes!("../../../released/record-1.json"));
    assert_eq!(
        (untimed.record().moves().len(), review(&untimed).exploded),
        (5, Some(Cell::new(2, 0)))
    );

    let kept_flag = read(include_bytes!("../../../released/record-2.json"));
    assert_eq!(kept_flag.record().game().position().rows(), ["0F?1??"]);
    assert_eq!(review(&kept_flag).time, Some(1.5));

    let exported = review(&read(include_bytes!("../../../released/replay-1.rawvf")));
    assert_eq!((exported.won, exported.time, exported.figures.clicks), (true, Some(4.25), 5));
}

#[test]
fn a_damaged_saved_game_is_refused_with_its_place() {
    let error = Replay::read(b"{\"version\":1,\n\"rows\":[\"..*\"],\"mov", "").unwrap_err();
    assert_eq!((error.code(), error.place().map(|place| place.line())), ("missing", Some(2)));
}
