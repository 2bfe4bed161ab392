//! The packaging around pasted data: titles, code fences, and the labels and answers of examples.

use std::ops::Range;

use super::label::{Label, is_fence, label};
use super::lines::{Location, lines};
use super::size_limit::Hold;
use crate::message::{Code, Error, Place, Result};

/// More lines of prose in a row than this are not a title.
const MOST_TITLE_LINES: usize = 50;

/// What a line is for. The ranges are of its bytes, and leave out any label.
pub(crate) enum Role {
    Blank,
    /// Only commas, semicolons or tabs: an empty row of a spreadsheet.
    Separators(Range<usize>),
    Title(Range<usize>),
    /// A fence, a label, or an example's answer.
    Markup,
    Data(Range<usize>),
}

/// One example of an input, or all of an input that has no labels.
#[derive(Default)]
pub(crate) struct Example {
    /// From its first data to its last.
    pub(crate) data: Range<usize>,
    /// The number and the bytes of each line that is a title.
    pub(crate) titles: Vec<(u64, Range<usize>)>,
}

/// Sorts the lines of one input, in order, into data and packaging.
pub(crate) struct Packaging {
    /// No title is allowed within data, where it would hide a typo.
    pub(crate) is_within_data: bool,
    /// Goes up at the start of each example.
    pub(crate) example: usize,
    /// Whether a line can only be an input, and so ends the answer of the example before it.
    is_input: fn(&str) -> bool,
    is_in_answer: bool,
    first_title: Option<Place>,
    titles_in_a_row: usize,
}

impl Packaging {
    pub(crate) fn new(is_input: fn(&str) -> bool) -> Self {
        Self {
            is_within_data: false,
            example: 0,
            is_input,
            is_in_answer: false,
            first_title: None,
            titles_in_a_row: 0,
        }
    }

    /// Sorts `line`, which is line `number` of the input. `is_title` knows the game's data.
    pub(crate) fn sort(
        &mut self,
        number: u64,
        line: &str,
        is_title: impl Fn(&str) -> bool,
    ) -> Result<Role> {
        let Some(range) = self.without_labels(number, line)? else { return Ok(Role::Markup) };
        let content = line[range.clone()].trim();
        if content.bytes().all(|byte| b",;\t ".contains(&byte)) {
            let is_blank = content.is_empty() && !line.contains('\t');
            return Ok(if is_blank { Role::Blank } else { Role::Separators(range) });
        }
        if is_fence(content) {
            self.is_within_data = false;
            return Ok(Role::Markup);
        }
        if self.is_within_data || !is_title(content) {
            self.is_within_data = true;
            self.titles_in_a_row = 0;
            return Ok(Role::Data(range));
        }
        self.first_title.get_or_insert_with(|| Place::new(number, 1, "", line));
        self.titles_in_a_row += 1;
        if self.titles_in_a_row > MOST_TITLE_LINES {
            return Err(self.no_data("data", "keep only the data and a short title"));
        }
        Ok(Role::Title(range))
    }

    /// The part of `line` that is neither a label nor an answer, if there is one.
    fn without_labels(&mut self, number: u64, line: &str) -> Result<Option<Range<usize>>> {
        let several_examples = || {
            let problem = "this line holds several examples";
            let error = Error::new(Code::SeveralItems, problem, "start each on a line of its own");
            error.placed(Place::new(number, 1, "", line))
        };
        if self.has_input_after_answer(line) {
            return Err(several_examples());
        }
        let start = match label(line) {
            Some((Label::Input, end)) => end,
            None if !self.is_in_answer => return Ok(Some(0..line.len())),
            None if (self.is_input)(line.trim()) => 0,
            _ => {
                self.is_in_answer = true;
                return Ok(None);
            }
        };
        let end = line.find("Output:").filter(|&end| end >= start).unwrap_or(line.len());
        if line[end..].contains("Input:") {
            return Err(several_examples());
        }
        self.example += 1;
        self.is_within_data = false;
        self.is_in_answer = end < line.len();
        Ok(Some(start..end).filter(|range| !line[range.clone()].trim().is_empty()))
    }

    /// Whether another input was pasted just after the number that answers an example.
    fn has_input_after_answer(&self, line: &str) -> bool {
        let Some((_, answer)) = line.split_once("Output:") else { return false };
        let answer = answer.trim();
        let rest = answer.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-');
        !rest.is_empty() && rest.len() < answer.len() && (self.is_input)(rest.trim_start())
    }

    /// Sorts all of `text`. Titles with no data under them count towards the next example.
    pub(crate) fn find_examples(
        &mut self,
        text: &str,
        is_title: impl Fn(&str) -> bool,
    ) -> Result<Vec<Example>> {
        let mut examples = Vec::new();
        let mut latest = Example::default();
        let mut has_data = false;
        for (number, (offset, line)) in (1..).zip(lines(text, 0)) {
            let example = self.example;
            let role = self.sort(number, line, &is_title)?;
            if self.example != example && std::mem::take(&mut has_data) {
                examples.hold(std::mem::take(&mut latest))?;
            }
            match &role {
                // An empty row of a spreadsheet is a row, wherever it stands.
                Role::Data(range) | Role::Separators(range) => {
                    has_data |= matches!(role, Role::Data(_));
                    if latest.data.is_empty() {
                        latest.data.start = offset + range.start;
                    }
                    latest.data.end = offset + range.end;
                    continue;
                }
                Role::Title(range) => {
                    latest.titles.hold((number, offset + range.start..offset + range.end))?;
                }
                Role::Blank => continue,
                Role::Markup => {}
            }
            if !has_data {
                latest.data = 0..0;
            }
        }
        if has_data || text[latest.data.clone()].contains([',', ';']) {
            examples.push(latest);
        }
        Ok(examples)
    }

    pub(crate) fn is_in_answer(&self) -> bool {
        self.is_in_answer
    }

    /// The error for an input in which no line was data.
    pub(crate) fn no_data(&self, wanted: &str, remedy: &str) -> Error {
        let Some(title) = self.first_title.clone() else {
            let problem = format!("the input is empty: it holds no {wanted}");
            return Location::START.blame(Error::new(Code::NoData, problem, remedy));
        };
        Error::new(Code::NoData, format!("found only text, and no {wanted}"), remedy).placed(title)
    }
}
