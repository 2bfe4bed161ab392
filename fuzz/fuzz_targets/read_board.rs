//! Any bytes as a board, the last choosing the options. What is read must survive being stored.
#![no_main]

use boardmath::snakes::{BoardFormat, Game, ReadOptions, read, scan_matrix};
use boardmath_fuzz::check_refusal;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    use BoardFormat::{Baekjoon, Board, HackerRank, Jumps, Matrix};
    let Some((&choice, input)) = bytes.split_last() else { return };
    let mut options = ReadOptions::default();
    options.format =
        [Matrix, Jumps, Board, HackerRank, Baekjoon].get(usize::from(choice & 15)).copied();
    options.squares = (choice & 16 != 0).then_some(36);
    options.rules.chain = (choice & 32 != 0).then_some(true);
    let outcome = read(input, &options);
    if let Some(scanned) = scan_matrix(input, &options) {
        assert_eq!(outcome.as_ref().unwrap().value, [scanned.value]);
    }
    match outcome {
        Ok(parsed) => {
            for game in parsed.value {
                assert_eq!(serde_json::to_string(&game).unwrap().parse::<Game>(), Ok(game));
            }
        }
        Err(error) => check_refusal(&error),
    }
});
