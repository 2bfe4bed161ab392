//! Any bytes as a replay of each format, which is then reviewed and must survive being written out.
#![no_main]

use boardmath::Budget;
use boardmath::mines::{Effort, Replay, ReplayFile};
use boardmath_fuzz::{check_refusal, on_a_small_budget};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for name in ["game.avf", "game.evf", "game.evfs", "game.mvf"] {
        let Ok(file) = ReplayFile::new(bytes, name).inspect_err(check_refusal) else { continue };
        for index in 0..file.games() {
            match file.read(Some(index), &Budget::default()) {
                Ok(replay) => check(&replay),
                Err(error) => check_refusal(&error),
            }
        }
    }
});

fn check(replay: &Replay) {
    if let Ok(review) = on_a_small_budget(|budget| replay.review(Effort::Fast, budget)) {
        assert!(review.figures.solved_bbbv <= review.figures.bbbv);
        assert!(review.guesses.iter().flatten().all(|guess| guess.risk > 0.0));
        assert!(!review.to_string().is_empty());
    }
    let record = replay.record();
    if let Ok(again) = Replay::read(record.to_rawvf().as_bytes(), "") {
        assert_eq!(again.value.record().game(), record.game());
    }
}
