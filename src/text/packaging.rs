//! The packaging around pasted data: titles, code fences, and an example's labels.

use std::ops::Range;

use super::lines::{Location, lines};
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
    Title,
    /// A fence, a label, or an example's answer.
    Markup,
    /// Data, from this byte of the line on.
    Data(usize),
}

/// Sorts the lines of one input, in order, into data and packaging.
#[derive(Default)]
pub(crate) struct Packaging {
    /// No title is allowed within data, where it would hide a typo.
    pub(crate) is_within_data: bool,
    /// The first titles, with their lines. A reader takes out any that it uses.
    pub(crate) titles: Vec<(u64, String)>,
    titles_in_a_row: usize,
    answer_line: Option<u64>,
}

impl Packaging {
    /// Sorts `line`, which is line `number` of the input. `is_title` knows the game's data.
    pub(crate) fn sort(
        &mut self,
        number: u64,
        line: &str,
        is_title: impl Fn(&str) -> bool,
    ) -> Result<Role> {
        let mut start = 0;
        match label(line) {
            Some((Label::Input, _)) if self.is_past_example() => {
                let problem = "a second example starts here";
                let error = Error::new(Code::SeveralItems, problem, "give one example at a time");
                return Err(error.placed(Place::new(number, 1, "", line)));
            }
            Some((Label::Input, end)) => start = end,
            Some((Label::Answer, _)) => self.answer_line = self.answer_line.or(Some(number)),
            None => {}
        }
        let content = line[start..].trim();
        if self.is_past_example() || (start > 0 && content.is_empty()) {
            return Ok(Role::Markup);
        }
        if content.bytes().all(|byte| b",;\t ".contains(&byte)) {
            let is_blank = content.is_empty() && !line.contains('\t');
            return Ok(if is_blank { Role::Blank } else { Role::Separators(start) });
        }
        if is_fence(content) {
            self.is_within_data = false;
            return Ok(Role::Markup);
        }
        if self.is_within_data || !is_title(content) {
            (self.is_within_data, self.titles_in_a_row) = (true, 0);
            return Ok(Role::Data(start));
        }
        self.titles_in_a_row += 1;
        if self.titles_in_a_row > MOST_TITLE_LINES {
            return Err(self.no_data("data", "keep only the data and a short title"));
        }
        if self.titles.len() < MOST_TITLE_LINES {
            self.titles.push((number, content.into()));
        }
        Ok(Role::Title)
    }

    /// Sorts all of `text`, and gives the span from its first data to its last.
    pub(crate) fn find_data(
        &mut self,
        text: &str,
        is_title: impl Fn(&str) -> bool,
    ) -> Result<Option<Range<usize>>> {
        let (mut start, mut end) = (None, None);
        for (number, (offset, line)) in (1..).zip(lines(text, 0)) {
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
                Role::Title | Role::Markup if end.is_none() => start = None,
                _ => {}
            }
        }
        Ok(match (start, end) {
            (Some(start), Some(end)) => Some(start..end),
            (Some(start), None) if text[start..].contains([',', ';']) => Some(start..text.len()),
            _ => None,
        })
    }

    /// Whether an `Output:` label has ended the data.
    pub(crate) fn is_past_example(&self) -> bool {
        self.answer_line.is_some()
    }

    /// The error for an input in which no line was data.
    pub(crate) fn no_data(&self, wanted: &str, remedy: &str) -> Error {
        let Some((line, title)) = self.titles.first() else {
            let problem = format!("the input is empty: it holds no {wanted}");
            return Location::START.blame(Error::new(Code::NoData, problem, remedy));
        };
        let error = Error::new(Code::NoData, format!("found only text, and no {wanted}"), remedy);
        error.placed(Place::new(*line, 1, "", title))
    }

    /// What was skipped.
    pub(crate) fn notes(&self) -> Vec<Note> {
        let titles = self.titles.iter().take(MOST_TITLE_NOTES);
        let titles = titles.map(|(line, text)| format!("line {line} as a title: {}", quoted(text)));
        let more = self.titles.get(MOST_TITLE_NOTES);
        let more = more.map(|(line, _)| format!("more titles, from line {line} on"));
        let answer =
            self.answer_line.map(|line| format!("the example's answer, from line {line} on"));
        let skipped = titles.chain(more).chain(answer);
        skipped.map(|what| Note::new(Code::Skipped, format!("skipped {what}"))).collect()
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
