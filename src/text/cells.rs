//! Splitting a line into cells, as a person types them or a spreadsheet saves them.
//!
//! Spaces and quotes only keep cells apart. Commas and semicolons, or tabs in a line with neither,
//! also end a cell that is empty.

use super::lookalike::is_quote;

/// What one character of a line is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Part {
    Content,
    Gap,
    EndOfEmptyCell,
}

/// Takes a line a character at a time, so the line may be of any length.
pub(crate) struct Splitter {
    pub(crate) by_tabs: bool,
    /// Whether there has been content since the last cell ended.
    pub(crate) is_filled: bool,
}

impl Splitter {
    /// For a line that starts with `head`.
    pub(crate) fn new(head: &str) -> Self {
        Self { by_tabs: memchr::memchr2(b',', b';', head.as_bytes()).is_none(), is_filled: false }
    }

    pub(crate) fn part(&mut self, c: char) -> Part {
        if matches!(c, ',' | ';') || (c == '\t' && self.by_tabs) {
            if std::mem::take(&mut self.is_filled) { Part::Gap } else { Part::EndOfEmptyCell }
        } else if matches!(c, ' ' | '\t' | '`') || is_quote(c) {
            Part::Gap
        } else {
            self.is_filled = true;
            Part::Content
        }
    }
}

/// The cells of a whole line, empty ones too, with their offsets.
#[inline]
pub(crate) fn split_cells(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut splitter = Splitter::new(line);
    let last_separator = (line.len(), ',');
    let characters = line.char_indices().chain([last_separator]);
    let mut start = None;
    characters.filter_map(move |(offset, c)| match splitter.part(c) {
        Part::Content => {
            start.get_or_insert(offset);
            None
        }
        Part::Gap => start.take().map(|start| (start, &line[start..offset])),
        Part::EndOfEmptyCell => Some((offset, "")),
    })
}
