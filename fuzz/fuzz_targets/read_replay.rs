//! Any bytes as a replay of each format, which is then reviewed and must survive being written out.
#![no_main]

use boardmath::mines::{Effort, Replay};
use boardmath_fuzz::{check_refusal, on_a_small_budget};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for name in ["game.avf", "game.evf", "game.mvf"] {
        let Ok(parsed) = Replay::read(bytes, name).inspect_err(check_refusal) else { continue };
        let record = parsed.value.record();
        if let Ok(review) = on_a_small_budget(|budget| parsed.value.review(Effort::Fast, budget)) {
            assert!(review.figures.solved_bbbv <= review.figures.bbbv);
            assert!(review.guesses.iter().flatten().all(|guess| guess.risk > 0.0));
            assert!(!review.to_string().is_empty());
        }
        if let Ok(again) = Replay::read(record.to_rawvf().as_bytes(), "") {
            assert_eq!(again.value.record().game(), record.game());
        }
    }
});
