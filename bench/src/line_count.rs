//! The count of a 1D field, beside the textbook dynamic programme and `wc -l`.

use std::hint::black_box;

use anyhow::{Result, ensure};
use boardmath::{Modulus, mines};
use rand::RngExt;

use crate::measure::{self, InputFile, time};
use crate::{report, seeded};

const MODULUS: u64 = 1_000_000_007;

pub fn run() -> Result<()> {
    report::heading("Count of a 1D field");
    for (name, field) in [
        ("10^6 mixed cells", mixed_field(1_000_000)),
        ("10^7 mixed cells", mixed_field(10_000_000)),
        ("10^6 cells, all `?`", vec![b'?'; 1_000_000]),
    ] {
        let (ours, count) =
            time(|| mines::count_field(black_box(&field), Some(Modulus::default())));
        let (theirs, expected) = time(|| three_state_dp(black_box(&field)));
        ensure!(
            expected != 0 && count?.layouts().to_u64() == Some(expected),
            "{name}: the counts differ"
        );
        report::versus(&format!("{name}, in memory"), ours, "three-state DP", theirs);
    }
    for (megabytes, runs) in [(1, 301), (20, 11), (200, 11)] {
        let field = mixed_field(megabytes * 1_000_000);
        let file = InputFile::new(&field)?;
        let [ours, theirs] =
            measure::beside(&["mines", "count", file.path()], &["wc", "-l", file.path()], runs)?;
        ensure!(
            ours.output.trim() == three_state_dp(&field).to_string(),
            "{megabytes} MB: the counts differ"
        );
        report::versus(
            &format!("{megabytes} MB file, whole process"),
            ours.seconds,
            "`wc -l`",
            theirs.seconds,
        );
        report::alone("the same, with peak memory", &report::cost(&ours));
    }
    Ok(())
}

/// A real layout with 60% of its cells covered, so that the count never becomes 0.
fn mixed_field(length: usize) -> Vec<u8> {
    let mut random = seeded(404);
    let mines: Vec<bool> = (0..length + 2)
        .map(|index| (1..=length).contains(&index) && random.random_bool(0.4))
        .collect();
    let cell = |around: &[bool]| match around[1] {
        _ if random.random_bool(0.6) => b'?',
        true => b'*',
        false => b'0' + u8::from(around[0]) + u8::from(around[2]),
    };
    mines.windows(3).map(cell).collect()
}

/// The states are: this cell is a mine; it is safe and the next must be a mine; it is safe and
/// the next must not be.
fn three_state_dp(field: &[u8]) -> u64 {
    let mut mine = 0;
    let mut wants_mine = 1;
    let mut wants_safe = 1;
    for cell in field {
        (mine, wants_mine, wants_safe) = match cell {
            b'*' => ((mine + wants_mine) % MODULUS, 0, 0),
            b'0' => (0, 0, wants_safe),
            b'1' => (0, wants_safe, mine),
            b'2' => (0, mine, 0),
            _ => {
                let safe = (mine + wants_safe) % MODULUS;
                ((mine + wants_mine) % MODULUS, safe, safe)
            }
        };
    }
    (mine + wants_safe) % MODULUS
}
