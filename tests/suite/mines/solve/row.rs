//! The count of a single row.

use std::io::Read;

use boardmath::mines::{Cell, Conflict, Position, ReadOptions, count_field, scan, scan_field};
use boardmath::{Budget, ErrorKind, Modulus};

use crate::helpers::oracle::mines::layouts;
use crate::helpers::untidy::assert_input_error;

fn exact(field: &str, total: Option<u64>) -> String {
    field
        .parse::<Position>()
        .unwrap()
        .with_total(total)
        .count(None, &Budget::default())
        .unwrap()
        .to_string()
}

#[test]
fn known_fields() {
    let ten = "??????????";
    let counts = [
        ("?01???", 4),
        ("?", 2),
        ("*", 1),
        ("0", 1),
        ("*2?1", 1),
        ("?1?1?", 2),
        ("?11?", 1),
        (ten, 1024),
    ];
    let impossible = ["1", "**12", "2?1", "?2", "2?", "2??1", "2?*", "?3?"].map(|field| (field, 0));
    for (field, count) in counts.into_iter().chain(impossible) {
        assert_eq!(exact(field, None), count.to_string(), "{field}");
    }
    assert_eq!(
        [exact("?1?1?", Some(1)), exact("?1?1?", Some(2)), exact(ten, Some(3))],
        ["1", "1", "120"]
    );
    assert_eq!(exact(&"?".repeat(100), None), "1267650600228229401496703205376");
    assert_eq!(
        count_field(&vec![b'?'; 1_000_000], Some(Modulus::default())).unwrap().to_string(),
        "235042059"
    );
}

#[test]
fn every_field_of_up_to_eight_cells_matches_trying_all_layouts() {
    for length in 1..=8 {
        for number in 0..5usize.pow(length) {
            let field: Vec<u8> =
                (0..length).map(|place| b"*?012"[number / 5usize.pow(place) % 5]).collect();
            let all = layouts(&field, field.len(), None);
            let text = std::str::from_utf8(&field).unwrap();
            assert_eq!(
                count_field(&field, None).unwrap().layouts().to_u64(),
                Some(all.len() as u64),
                "{text}"
            );
            if all.is_empty() {
                continue;
            }
            let position: Position = text.parse().unwrap();
            for total in 0..=length + 1 {
                let expected =
                    all.iter().filter(|mines| mines.count_ones() == total).count() as u64;
                let count = position
                    .clone()
                    .with_total(Some(total.into()))
                    .count(None, &Budget::default())
                    .unwrap();
                assert_eq!(count.layouts().to_u64(), Some(expected), "{text} with {total}");
            }
        }
    }
}

#[test]
fn a_count_of_zero_says_why() {
    let conflict = |field: &str, total| {
        field
            .parse::<Position>()
            .unwrap()
            .with_total(total)
            .count(None, &Budget::default())
            .unwrap()
            .conflict()
            .cloned()
    };
    assert_eq!(conflict("0?1?1?2?3", None), Some(Conflict::FirstClue(Cell::new(0, 6))));
    assert_eq!(
        conflict("*?1?1??", Some(9)),
        Some(Conflict::Total { given: 9, possible: vec![2..=4] })
    );
    assert_eq!(conflict("?", None), None);
}

#[test]
fn a_residue_of_zero_is_not_a_count_of_zero() {
    let count = count_field(b"????", Modulus::new(8).ok()).unwrap();
    assert_eq!(
        (count.layouts().to_u64(), count.is_reduced(), count.conflict()),
        (Some(0), true, None)
    );
    assert!(!count_field(b"????", Modulus::new(17).ok()).unwrap().is_reduced());
}

/// Gives a few bytes at a time, as a slow pipe does.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let most = buffer.len().min(self.1);
        self.0.read(&mut buffer[..most])
    }
}

#[test]
fn a_stream_gives_the_same_count_however_its_reads_fall() {
    let field = "？1?1??*2?1?0?".repeat(1000);
    let utf16: Vec<u8> =
        format!("\u{FEFF}{field}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let expected = exact(&field.replace('？', "?"), Some(4100));
    assert_ne!(expected, "0");
    let mut options = ReadOptions::default();
    options.total = Some(4100);
    for (bytes, step) in [field.as_bytes(), &utf16]
        .into_iter()
        .flat_map(|bytes| [1, 3, 61, 4097].map(|step| (bytes, step)))
    {
        for lines in [false, true] {
            options.lines = lines;
            let fields = scan(Trickle(bytes, step), &options).unwrap().value;
            assert_eq!(fields[0].count(None, &Budget::default()).unwrap().to_string(), expected);
        }
    }
}

#[test]
fn a_field_past_the_limit_on_grids_is_counted_but_not_in_full() {
    let field = std::io::repeat(b'?').take(40_000_000).chain(&b"\r\n"[..]);
    let field = &scan(field, &ReadOptions::default()).unwrap().value[0];
    let expected =
        num_bigint::BigUint::from(2u8).modpow(&40_000_000u32.into(), &1_000_000_007u32.into());
    assert_eq!(
        field.count(Some(Modulus::default()), &Budget::default()).unwrap().to_string(),
        expected.to_string()
    );
    assert_eq!(field.count(None, &Budget::default()).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn a_bad_character_is_found_long_after_the_count_became_zero() {
    let field = (&b"2"[..]).chain(std::io::repeat(b'?').take(20_000_000)).chain(&b"a??"[..]);
    assert_input_error(&scan(field, &ReadOptions::default()).unwrap_err(), (1, 20_000_002), "`a`");
}

#[test]
fn a_lone_field_is_scanned_as_the_general_reader_has_it() {
    let field = "?01???1*2*1?".repeat(3000);
    let count = |field: &boardmath::mines::Countable| {
        serde_json::to_string(&field.count(None, &Budget::default()).unwrap()).unwrap()
    };
    for total in [None, Some(15_000)] {
        let mut options = ReadOptions::default();
        options.total = total;
        for ending in ["", "\n", "\r\n", "0*"] {
            let text = format!("{field}{ending}");
            let expected = count(&scan(text.as_bytes(), &options).unwrap().value[0]);
            assert_eq!(count(&scan_field(text.as_bytes(), &options).unwrap().value), expected);
            assert_eq!(
                count(&scan_field(Trickle(text.as_bytes(), 1), &options).unwrap().value),
                expected
            );
        }
    }
    for ending in ["\n?", "\r\n\r\n?", " ?", "F", "/?"] {
        let text = format!("{field}{ending}");
        assert!(scan_field(text.as_bytes(), &ReadOptions::default()).is_none(), "{ending}");
    }
}
