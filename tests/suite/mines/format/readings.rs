//! The reader's choice between readings, against trying every layout of each.

use boardmath::mines::{Position, ReadOptions, read};
use proptest::prelude::*;

use crate::helpers::oracle::mines::{layouts, position};
use crate::helpers::strategies::check;
use crate::helpers::strategies::mines::{PlainPosition, partly_open};

/// Symbols in rows, with `line_end` after each.
fn text(symbols: &[u8], width: usize, line_end: &str) -> String {
    symbols.chunks(width).map(|row| String::from_utf8_lossy(row) + line_end).collect()
}

fn replaced(symbols: &[u8], old: u8, new: u8) -> Vec<u8> {
    symbols.iter().map(|&symbol| if symbol == old { new } else { symbol }).collect()
}

fn positions(text: &str) -> Option<Vec<Position>> {
    read(text.as_bytes(), &ReadOptions::default()).ok().map(|parsed| parsed.value)
}

fn in_play(width: usize, height: usize) -> impl Strategy<Value = PlainPosition> {
    partly_open(width..=width, height..=height, 30, 20..=80)
        .prop_filter("no game in play", |plain| {
            plain.symbols.contains(&b'?') && plain.symbols.iter().any(u8::is_ascii_digit)
        })
}

#[test]
fn another_symbol_is_covered_exactly_where_no_other_meaning_has_a_layout() {
    let symbols = proptest::sample::select(&b"-_.oE@"[..]);
    check(1000, (in_play(3, 5), symbols), |(plain, symbol)| {
        let has_layout =
            |meaning| !layouts(&replaced(&plain.symbols, b'?', meaning), 3, None).is_empty();
        let is_settled = !has_layout(b'0') && !has_layout(b'*');
        let expected = is_settled.then(|| vec![position(&plain.symbols, 3, None)]);
        assert_eq!(positions(&text(&replaced(&plain.symbols, b'?', symbol), 3, "\n")), expected);
    });
}

#[test]
fn a_gap_is_read_in_the_only_way_that_has_layouts() {
    let two_grids = (in_play(3, 2), in_play(3, 2))
        .prop_map(|(one, other)| [one.symbols, other.symbols].concat());
    let one_grid = in_play(3, 4).prop_map(|plain| plain.symbols);
    check(600, prop_oneof![two_grids, one_grid], |symbols| {
        let has_layout = |symbols: &[u8]| !layouts(symbols, 3, None).is_empty();
        let (top, bottom) = symbols.split_at(6);
        let expected = match (has_layout(&symbols), has_layout(top) && has_layout(bottom)) {
            (true, false) => Some(vec![position(&symbols, 3, None)]),
            (false, true) => Some(vec![position(top, 3, None), position(bottom, 3, None)]),
            _ => None,
        };
        assert_eq!(positions(&[top, bottom].map(|part| text(part, 3, "\n")).join("\n")), expected);
    });
}

#[test]
fn a_position_reads_the_same_however_it_is_laid_out() {
    check(2000, partly_open(1..=11, 1..=11, 30, 0..=100), |plain| {
        let width = plain.width;
        let rows = || plain.symbols.chunks(width);
        let cells = |row: &[u8], between: &str| {
            row.iter()
                .map(|&symbol| char::from(symbol).to_string())
                .collect::<Vec<_>>()
                .join(between)
        };
        let ruling = format!("+{}\n", "---+".repeat(width));
        let ruled: String =
            rows().map(|row| format!("| {} |\n{ruling}", cells(row, " | "))).collect();
        let header: String = (1..=width).map(|column| format!("{column:3}")).collect();
        let numbered: String = rows()
            .zip(1..)
            .map(|(row, number)| format!("{number:2}  {}\n", cells(row, "  ")))
            .collect();
        let mut forms =
            vec![text(&plain.symbols, width, "\n"), text(&plain.symbols, width, "\r\n\r\n")];
        if width > 1 {
            forms.push(rows().map(|row| cells(row, " ") + "\n\n").collect());
            forms.extend([ruling.clone() + &ruled, format!("  {header}\n{numbered}")]);
        }
        for form in forms {
            assert_eq!(
                positions(&form),
                Some(vec![position(&plain.symbols, width, None)]),
                "{form}"
            );
        }
    });
}
