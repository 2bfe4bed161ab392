//! The packaging around pasted data: titles, code fences, and an example's labels.

use std::ops::Range;

use super::lines;
use crate::message::english::quoted;
use crate::message::{Code, Error, Note, Place, Result};

/// More lines of prose in a row than this are not a title.
const MOST_TITLE_LINES: usize = 50;
/// Titles past this many are skipped without a note each.
const MOST_TITLE_NOTES: usize = 5;

/// What a line is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Blank,
    /// Only commas, semicolons or tabs from this byte on: an empty row of a spreadsheet.
    Separators(usize),
    /// A title, a fence, a label, or an example's answer.
    Packaging,
    /// Data, from this byte of the line on.
    Data(usize),
}

/// Sorts the lines of one input, in order, into data and packaging.
pub(crate) struct Packaging {
    /// Whether a line here may be a title. Within data it may not: it would hide a typo.
    titles_allowed: bool,
    past_example: bool,
    title_run: usize,
    first_title: Option<Place>,
    notes: Vec<Note>,
}

impl Packaging {
    pub(crate) fn new() -> Self {
        Self {
            titles_allowed: true,
            past_example: false,
            title_run: 0,
            first_title: None,
            notes: Vec::new(),
        }
    }

    /// Sorts `line`, which is line `number` of the input. `is_title` knows the game's data.
    pub(crate) fn sort(
        &mut self,
        number: u64,
        line: &str,
        is_title: impl Fn(&str) -> bool,
    ) -> Result<Role> {
        let mut start = 0;
        match label(line) {
            Some((Label::Input, _)) if self.past_example => {
                let error = Error::new(
                    Code::BadSyntax,
                    "a second example starts here",
                    "give one example at a time",
                );
                return Err(error.placed(Place::new(number, 1, "", line)));
            }
            Some((Label::Input, end)) => start = end,
            Some((Label::Answer, _)) if !self.past_example => {
                self.past_example = true;
                self.notes.push(Note::new(
                    Code::Skipped,
                    format!("skipped the example's answer, from line {number} on"),
                ));
            }
            _ => {}
        }
        let content = line[start..].trim_matches(' ');
        if self.past_example || (start > 0 && content.trim().is_empty()) {
            return Ok(Role::Packaging);
        }
        if content.is_empty() {
            return Ok(Role::Blank);
        }
        if content.bytes().all(|byte| matches!(byte, b',' | b';' | b'\t' | b' ')) {
            return Ok(Role::Separators(start));
        }
        if is_fence(content.trim()) {
            self.titles_allowed = true;
            return Ok(Role::Packaging);
        }
        if self.titles_allowed && is_title(content.trim()) {
            self.skip_title(number, content.trim())?;
            return Ok(Role::Packaging);
        }
        self.saw_data();
        Ok(Role::Data(start))
    }

    /// Sorts all of `text`, which starts on line `first`, and gives the span from its first data
    /// to its last.
    pub(crate) fn find_data(
        &mut self,
        text: &str,
        first: u64,
        is_title: impl Fn(&str) -> bool,
    ) -> Result<Option<Range<usize>>> {
        let (mut start, mut end) = (None, None);
        for (number, (offset, line)) in (first..).zip(lines(text, 0)) {
            match self.sort(number, line, &is_title)? {
                Role::Data(skipped) => {
                    start.get_or_insert(offset + skipped);
                    end = Some(offset + line.len());
                }
                // An empty row of a spreadsheet is a row, wherever it stands.
                Role::Separators(skipped) => {
                    start.get_or_insert(offset + skipped);
                    end = end.map(|_| offset + line.len());
                }
                Role::Packaging if end.is_none() => start = None,
                Role::Packaging | Role::Blank => {}
            }
        }
        let is_empty_sheet = |start: usize| text[start..].contains([',', ';']);
        Ok(start
            .and_then(|start| Some(start..end.or(is_empty_sheet(start).then_some(text.len()))?)))
    }

    fn skip_title(&mut self, number: u64, title: &str) -> Result<()> {
        self.first_title.get_or_insert_with(|| Place::new(number, 1, "", title));
        self.title_run += 1;
        if self.title_run > MOST_TITLE_LINES {
            return Err(self.no_data("data", "keep only the data and a short title"));
        }
        if self.notes.len() < MOST_TITLE_NOTES {
            self.notes.push(Note::new(
                Code::Skipped,
                format!("skipped line {number} as a title: {}", quoted(title)),
            ));
        } else if self.notes.len() == MOST_TITLE_NOTES {
            self.notes.push(Note::new(
                Code::Skipped,
                format!("skipped more titles, from line {number} on"),
            ));
        }
        Ok(())
    }

    /// Records a line that the caller knew for data without asking.
    pub(crate) fn saw_data(&mut self) {
        self.titles_allowed = false;
        self.title_run = 0;
    }

    /// Lets a title come next: the data so far is known to be complete.
    pub(crate) fn allow_title(&mut self) {
        self.titles_allowed = true;
    }

    /// Whether an `Output:` label has ended the data.
    pub(crate) fn is_past_example(&self) -> bool {
        self.past_example
    }

    /// The error for an input in which no line was data.
    pub(crate) fn no_data(&self, wanted: &str, remedy: &str) -> Error {
        match &self.first_title {
            Some(place) => {
                Error::new(Code::BadSyntax, format!("found only text, and no {wanted}"), remedy)
                    .placed(place.clone())
            }
            None => Error::new(
                Code::BadSyntax,
                format!("the input is empty: it holds no {wanted}"),
                remedy,
            )
            .placed(Place::new(1, 1, "", "")),
        }
    }

    pub(crate) fn into_notes(self) -> Vec<Note> {
        self.notes
    }
}

enum Label {
    Input,
    Answer,
}

/// The label that opens `line` (`Input:`, `**Output:**`, `Sample Input 1`), and where it ends.
fn label(line: &str) -> Option<(Label, usize)> {
    fn strip<'a>(text: &'a str, word: &str) -> Option<&'a str> {
        text.split_at_checked(word.len())
            .filter(|(head, _)| head.eq_ignore_ascii_case(word))
            .map(|(_, rest)| rest)
    }
    let rest = line.trim_start_matches([' ', '\t', '#']);
    let bold = if rest.starts_with("**") { "**" } else { "" };
    let rest = &rest[bold.len()..];
    let strip_any = |text, words: &[&str]| words.iter().find_map(|word| strip(text, word));
    // Baekjoon's labels are Korean, and leetcode.cn's Chinese.
    let rest = strip_any(rest, &["sample ", "example ", "expected ", "예제 "]).unwrap_or(rest);
    let (label, rest) = match strip_any(rest, &["input", "입력", "输入"]) {
        Some(rest) => (Label::Input, rest),
        None => {
            (Label::Answer, strip_any(rest, &["output", "explanation", "출력", "输出", "解释"])?)
        }
    };
    // Two judges glue their button's caption to the label.
    let rest = strip(rest, "copy").unwrap_or(rest);
    let rest = rest.trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit());
    let rest = strip(rest, "복사").unwrap_or(rest);
    let (rest, closing) = rest.strip_prefix(bold).map_or((rest, bold), |rest| (rest, ""));
    let rest = if rest.trim().is_empty() { rest } else { rest.strip_prefix(':')? };
    Some((label, line.len() - rest.strip_prefix(closing).unwrap_or(rest).len()))
}

/// A Markdown fence, with or without the name of a language.
fn is_fence(line: &str) -> bool {
    let language = line.trim_start_matches(['`', '~']);
    let is_name = |name: &str| {
        name.starts_with(char::is_alphabetic)
            && name.chars().all(|c| c.is_alphanumeric() || "+#-".contains(c))
    };
    line.len() - language.len() >= 3 && (language.is_empty() || is_name(language.trim_start()))
}

/// Whether `line` is words rather than data with a typo in it. `is_data` tells whether one
/// piece of the line, between separators, would pass for the game's data.
pub(crate) fn reads_as_prose(line: &str, is_data: impl Fn(&str) -> bool) -> bool {
    if line.chars().any(|c| c.is_control() && c != '\t') {
        return false;
    }
    // A run of one or two letters, such as `ooMo`, is a row in unknown symbols.
    let mut unlike_first = line.bytes().filter(|&byte| byte != line.as_bytes()[0]);
    let second = unlike_first.next();
    if line.len() >= 3 && unlike_first.all(|byte| Some(byte) == second) && line.is_ascii() {
        return false;
    }
    let (mut words, mut data) = (0, 0);
    let mut opens_with_word = None;
    // A heading's or comment's marks would pass for covered cells or mines.
    let pieces = line
        .trim_matches(['#', '*'])
        .split([' ', '\t', ',', ';'])
        .filter(|piece| !piece.is_empty());
    for piece in pieces.map(|piece| piece.trim_matches(super::is_quote)) {
        let letters = piece.chars().filter(|c| c.is_alphabetic()).count();
        let stem = piece.trim_end_matches(|c: char| !c.is_alphabetic());
        let is_word = letters >= 2
            && 3 * letters > 2 * stem.chars().count()
            && !piece[stem.len()..].contains("??");
        if is_data(piece) {
            data += 1;
            opens_with_word.get_or_insert(false);
        } else if is_word {
            words += 1;
            opens_with_word.get_or_insert(true);
        }
    }
    match opens_with_word {
        Some(true) => data <= words,
        _ => words > 2 * data.max(1) || (words == 2 && data == 1),
    }
}

/// The cells after the label of a line such as `Bob: ?1?`, which would else pass for a title.
pub(crate) fn cells_after_label(line: &str, is_cell: impl Fn(char) -> bool) -> Option<String> {
    let cells: String =
        line.rsplit_once(':')?.1.chars().filter(|c| !" \t,;/".contains(*c)).collect();
    (cells.chars().count() >= 2 && cells.chars().all(is_cell)).then_some(cells)
}

pub(crate) fn labelled_row() -> Error {
    Error::new(
        Code::Ambiguous,
        "this line could be a title, or a row with a label before it",
        "remove the label, or the whole line",
    )
}
