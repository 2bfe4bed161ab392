//! Any bytes as positions, the last choosing the options. What is read must read back as it
//! prints, and be the same when it arrives a few bytes at a time.
#![no_main]

use std::io::{self, Read};

use boardmath::mines::{Position, ReadOptions, read, scan};
use boardmath::{Budget, Modulus};
use boardmath_fuzz::check_refusal;

struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(3).read(buffer)
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, input)) = bytes.split_last() else { return };
    let mut options = ReadOptions::default();
    (options.lines, options.trust_flags) = (choice & 1 != 0, choice & 4 != 0);
    options.total = (choice & 16 != 0).then_some(3);
    if choice & 32 != 0 {
        options.legend = ".=covered,x=mine,💣=mine,s=safe".parse().unwrap();
    }
    let scanned = scan(input, &options).inspect_err(check_refusal);
    let whole = read(input, &options).inspect_err(check_refusal).map(|parsed| parsed.value).ok();
    assert_eq!(read(Trickle(input), &options).map(|parsed| parsed.value).ok(), whole);
    for (index, position) in whole.iter().flatten().enumerate() {
        assert_eq!(position.to_string().parse::<Position>().as_ref(), Ok(position));
        if position.height() == 1 {
            let (modulus, budget) = (Some(Modulus::default()), &Budget::default());
            let streamed = scanned.as_ref().unwrap().value[index].count(modulus, budget);
            assert_eq!(streamed, position.count(modulus, budget));
        }
    }
});
