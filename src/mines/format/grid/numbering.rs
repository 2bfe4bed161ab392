//! The numbers or letters above a grid's columns and before its rows.

use super::block::Block;
use super::table::is_bar;
use crate::text::is_quote;

/// This many numbers that count up to a corner cannot be clues: the last lacks room for its mines.
const TOO_MANY_FOR_CLUES: usize = 3;

/// What a grid is numbered with.
pub(super) struct Numbering {
    /// Whether its first line only numbers the columns.
    pub(super) has_header: bool,
    /// The label of its first row, if the rows have labels.
    pub(super) first_label: Option<u64>,
}

impl Numbering {
    /// A quick test, which spares most grids the look ahead.
    pub(super) fn may_start(line: &str) -> bool {
        let fields = line.split(is_separator).filter(|field| !field.is_empty());
        fields.take(2).any(|field| field.starts_with(['0', '1', 'a', 'A']))
    }

    /// For a grid that starts with `lines`, less any blank or ruled ones. `as_row` reads a row.
    pub(super) fn of(lines: &[&str], as_row: impl Fn(&str) -> Option<Box<Block>>) -> Option<Self> {
        let labelled = |line: &str| {
            let label = RowLabel::of(line)?;
            Some((as_row(&line[label.end..])?, label))
        };
        if let Some(below) = lines.get(1) {
            let header = Header::of(lines[0]);
            // Anything may stand in the corner, above the labels of the rows.
            let past_corner =
                lines[0].trim_start_matches(is_separator).trim_start_matches(|c| !is_separator(c));
            let with_corner = Header::of(past_corner).filter(|header| !header.could_be_clues);
            if let Some((row, label)) = labelled(below).filter(|(_, label)| label.value <= 1) {
                let fits = |header: &Header| {
                    header.columns == row.width && !(header.is_glued && row.is_split)
                };
                if header.iter().chain(&with_corner).any(fits) {
                    return Some(Self { has_header: true, first_label: Some(label.value) });
                }
            }
            let header = header.filter(|header| !header.is_glued && !header.could_be_clues);
            if header.zip(as_row(below)).is_some_and(|(header, row)| header.columns == row.width) {
                return Some(Self { has_header: true, first_label: None });
            }
        }
        let (first, label) = labelled(lines[0]).filter(|(_, label)| label.value <= 1)?;
        let is_labelled = |&(line, value): &(&&str, u64)| {
            labelled(line)
                .is_some_and(|(row, label)| label.value == value && row.width == first.width)
        };
        let rows = lines.iter().zip(label.value..).take_while(is_labelled).count();
        let below = lines.get(rows).and_then(|line| as_row(line));
        let numbers_every_row =
            rows >= TOO_MANY_FOR_CLUES && below.is_none_or(|row| row.width != first.width + 1);
        let numbering = Self { has_header: false, first_label: Some(label.value) };
        (numbers_every_row || label.is_marked && first.width > 1).then_some(numbering)
    }
}

/// A line that counts up from 0, 1 or `a`, as `1 2 3` or `123` does.
pub(super) struct Header {
    columns: u64,
    could_be_clues: bool,
    is_glued: bool,
}

impl Header {
    pub(super) fn of(line: &str) -> Option<Self> {
        let mut labels: Vec<&str> =
            line.split(is_separator).filter(|label| !label.is_empty()).collect();
        let is_glued = labels.len() == 1;
        if is_glued {
            labels = labels[0].split_inclusive(|_| true).collect();
        }
        let first = value(labels.first()?).filter(|&first| first <= 1)?;
        // Past 9, a narrow header keeps only the last digit.
        let counts = |(label, expected): (&&str, u64)| {
            value(label).is_some_and(|found| found == expected || found == expected % 10)
        };
        let columns = labels.len() as u64;
        let could_be_clues =
            labels.len() < TOO_MANY_FOR_CLUES && !labels[0].starts_with(char::is_alphabetic);
        let header = Self { columns, could_be_clues, is_glued };
        (columns > 1 && labels.iter().zip(first..).all(counts)).then_some(header)
    }
}

/// The number or letter that opens a line, as in `2 ? ?`, `2: ??` or `| b | ? | ? |`.
pub(super) struct RowLabel {
    pub(super) value: u64,
    /// Where the cells start.
    pub(super) end: usize,
    /// Whether something other than what parts the cells sets it off.
    is_marked: bool,
}

impl RowLabel {
    pub(super) fn of(line: &str) -> Option<Self> {
        let label = line.trim_start_matches(is_separator);
        let rest = label.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
        let value = value(&label[..label.len() - rest.len()])?;
        let after = rest.trim_start_matches(|c| c == ' ' || is_quote(c));
        let inside_bars =
            after.strip_prefix(is_bar).map(|cells| cells.trim_end().trim_end_matches(is_bar));
        let is_marked =
            after.starts_with(':') || inside_bars.is_some_and(|cells| !cells.contains(is_bar));
        let cells = after.strip_prefix([':', ',', ';', '\t']).unwrap_or(after);
        let label = Self { value, end: line.len() - cells.len(), is_marked };
        (is_marked || rest.starts_with(is_separator)).then_some(label)
    }
}

fn is_separator(c: char) -> bool {
    " \t,;".contains(c) || is_bar(c) || is_quote(c)
}

/// A number, or a letter's place in the alphabet.
fn value(label: &str) -> Option<u64> {
    match label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(u64::from(letter.to_ascii_lowercase() - b'a') + 1)
        }
        [b'0'..=b'9', ..] => label.parse().ok(),
        _ => None,
    }
}
