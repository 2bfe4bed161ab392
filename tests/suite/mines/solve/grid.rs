//! Counts, odds and conflicts on grids small enough to try every layout.

use std::collections::BTreeSet;

use boardmath::mines::{Cell, Conflict, Odds, Position};
use boardmath::{Budget, ErrorKind, Modulus};

use crate::helpers::oracle::mines::layouts;
use crate::helpers::strategies::check;
use crate::helpers::strategies::mines::{PlainPosition, small_position};

fn odds(text: &str, total: Option<u64>) -> boardmath::Result<Odds> {
    text.parse::<Position>().unwrap().with_total(total).exact_odds(&Budget::default())
}

#[test]
fn known_positions() {
    let fractions = |odds: Odds| {
        odds.position()
            .cells()
            .filter_map(|cell| odds.fraction(cell).map(ToString::to_string))
            .collect::<Vec<_>>()
    };
    assert_eq!(fractions(odds("???/121", None).unwrap()), ["1/1", "0/1", "1/1"]);
    assert_eq!(fractions(odds("1??/???", Some(2)).unwrap()), ["1/3", "1/2", "1/3", "1/3", "1/2"]);
    assert_eq!(
        odds("1???", Some(1)).unwrap().safe().collect::<Vec<_>>(),
        [Cell::new(0, 2), Cell::new(0, 3)]
    );

    let conflict = |text, total| odds(text, total).unwrap_err().conflict().cloned().unwrap();
    assert_eq!(conflict("1??/???", Some(6)), Conflict::Total { given: 6, possible: vec![1..=3] });
    assert_eq!(conflict("10/00", None), Conflict::Clues(vec![Cell::new(0, 0)]));
    let Conflict::Total { possible, .. } = conflict("3???/??5?/?3?2/?11?", Some(7)) else {
        panic!()
    };
    assert_eq!(
        [6, 7, 8].map(|total| possible.iter().any(|run| run.contains(&total))),
        [true, false, true]
    );
}

#[test]
fn small_positions_match_trying_every_layout() {
    let mut impossible = 0;
    check(6000, small_position(), |plain| {
        let position = plain.build();
        let all = plain.layouts();
        assert_counts(&position, all.len() as u64);
        match position.exact_odds(&Budget::default()) {
            Ok(odds) => assert_odds(&odds, &plain, &all),
            Err(error) => {
                assert_eq!((error.kind(), all.len()), (ErrorKind::Impossible, 0));
                assert_explains(error.conflict().unwrap(), &plain);
                impossible += 1;
            }
        }
    });
    assert!((500..3000).contains(&impossible), "{impossible}");
}

fn assert_counts(position: &Position, expected: u64) {
    for divisor in [None, Some(2), Some(12), Some(1 << 63)] {
        let modulus = divisor.map(|divisor| Modulus::new(divisor).unwrap());
        let count = position.count(modulus, &Budget::default()).unwrap();
        assert_eq!(count.layouts().to_u64(), Some(expected % divisor.unwrap_or(u64::MAX)));
        let from_logarithm = count.log10().map_or(0.0, |log10| 10f64.powf(log10));
        assert!((from_logarithm - expected as f64).abs() < 1e-8);
    }
}

fn assert_odds(odds: &Odds, plain: &PlainPosition, all: &[u64]) {
    let count = all.len() as u64;
    let cells = || odds.position().cells();
    let symbol = |cell| plain.symbols[plain.index(cell)];
    let times_mined = |cell| all.iter().map(|mines| mines >> plain.index(cell) & 1).sum::<u64>();
    for cell in cells().filter(|&cell| !symbol(cell).is_ascii_digit()) {
        let fraction = odds.fraction(cell).unwrap();
        let numerator = fraction.numerator().to_u64().unwrap();
        let denominator = fraction.denominator().to_u64().unwrap();
        assert_eq!(numerator * count, denominator * times_mined(cell), "{cell}");
        let expected = times_mined(cell) as f64 / count as f64;
        assert!((odds.chance(cell).unwrap() - expected).abs() <= 1e-13 * expected, "{cell}");
    }
    let certain = |symbols: &[u8], times| -> Vec<Cell> {
        cells()
            .filter(|&cell| symbols.contains(&symbol(cell)) && times_mined(cell) == times)
            .collect()
    };
    assert_eq!(odds.safe().collect::<Vec<_>>(), certain(b"?Fs", 0));
    assert_eq!(odds.mined().collect::<Vec<_>>(), certain(b"?F", count));
    assert_eq!(odds.wrong_flags().collect::<Vec<_>>(), certain(b"F", 0));
}

fn assert_explains(conflict: &Conflict, plain: &PlainPosition) {
    let can_hold =
        |clues: &[Cell]| !layouts(&plain.with_only_clues(clues), plain.width, None).is_empty();
    match conflict {
        Conflict::Clues(clues) => {
            assert!(!can_hold(clues));
            for spare in 0..clues.len() {
                let mut others = clues.clone();
                others.remove(spare);
                assert!(can_hold(&others), "{} is not needed", clues[spare]);
            }
        }
        Conflict::Total { possible, .. } => {
            let all = layouts(&plain.symbols, plain.width, None);
            let totals: BTreeSet<u64> = all.iter().map(|mines| mines.count_ones().into()).collect();
            assert!(possible.iter().cloned().flatten().eq(totals), "{possible:?}");
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn odds_that_are_written_directly_are_what_serde_gives() {
    let wide = format!("{}/{}", "?1F?2".repeat(14), "?".repeat(70));
    let mut positions: Vec<boardmath::mines::Position> = vec![wide.parse().unwrap()];
    check(300, small_position(), |plain| positions.push(plain.build()));
    let all = positions.iter().filter_map(|position| position.odds(&Budget::default()).ok());
    let mut widest = 0;
    for odds in all {
        let mut written = Vec::new();
        odds.write_json(&mut written).unwrap();
        assert_eq!(String::from_utf8(written).unwrap(), serde_json::to_string(&odds).unwrap());
        widest = widest.max(odds.position().width());
    }
    assert_eq!(widest, 70);
}
