//! The lines of a ruled or numbered grid.

use std::ops::Range;

use super::Scanner;
use crate::message::{Code, Error, Result};
use crate::mines::format::grid::encoded::Encoding;
use crate::mines::format::grid::items::Item;
use crate::mines::format::grid::numbering::{Header, Numbering, RowLabel};
use crate::mines::format::grid::statement::Statement;
use crate::mines::format::grid::table;
use crate::text::{Document, Location, lines};

impl Scanner<'_> {
    /// Takes a ruling, a line of column numbers, or a row of a table, and tells if the line was one.
    pub(super) fn take_table_line(
        &mut self,
        head: &Document,
        mut span: Range<usize>,
    ) -> Result<bool> {
        let at = head.location(0);
        let text = &head.text()[span.clone()];
        if table::is_ruling(text) {
            self.take_ruling(text, at)?;
            return Ok(true);
        }
        let label = RowLabel::of(text);
        let goes_on = label.as_ref().is_some_and(|label| Some(label.value) == self.next_label);
        if !goes_on && !self.items.is_within_grid() && !self.symbols.options.lines {
            let numbering = self.find_numbering(text)?;
            if numbering.is_some() {
                self.items.end_grid();
            }
            self.is_numbered |= numbering.is_some();
            self.next_label = numbering.as_ref().and_then(|numbering| numbering.first_label);
            if numbering.is_some_and(|numbering| numbering.has_header) {
                return Ok(true);
            }
        }
        match (self.next_label, label) {
            (Some(next), Some(label)) if label.value == next => {
                self.next_label = Some(next + 1);
                self.items.follows_gap = false;
                span.start += label.end;
            }
            // Some grids repeat their header at the foot.
            (Some(_), _) if Header::of(text).is_some() => return Ok(true),
            (Some(_), _) if Statement::read(text, at).is_none() => {
                let problem = "this row is not numbered in step with those above";
                let remedy = "correct its label, and check that no row is missing";
                return Err(head.locate(Error::new(Code::BadShape, problem, remedy).at(span.start)));
            }
            _ if !table::is_table_row(text) || Encoding::of(text, &self.symbols).is_some() => {
                return Ok(false);
            }
            _ => {}
        }
        let row = table::read_row(head.text(), span, at, &self.symbols);
        self.items.take_row(row.map_err(|error| head.locate(error))?, &self.symbols)?;
        Ok(true)
    }

    fn take_ruling(&mut self, text: &str, at: Location) -> Result<()> {
        match self.as_row(text, at).filter(|_| self.next_label.is_none()) {
            Some(row) => self.items.push(Item::Dashes(row)),
            None => {
                // The foot of one table, and the head of the next.
                if self.ruled_line.replace(at.line) == Some(at.line - 1) {
                    self.items.end_grid();
                }
                Ok(())
            }
        }
    }

    /// Looks ahead from `first`, the first line of a grid.
    fn find_numbering(&mut self, first: &str) -> Result<Option<Numbering>> {
        const BYTES: usize = 4096;
        const LINES: usize = 12;
        if !Numbering::may_start(first) {
            return Ok(None);
        }
        let ahead = self.stream.peek(BYTES)?;
        let ahead = ahead[..ahead.len().min(BYTES)].to_vec();
        let ahead = Document::part(&ahead, Location::START);
        let below = lines(ahead.text(), 0).map(|(_, line)| line);
        let below = below.filter(|line| !line.trim().is_empty() && !table::is_ruling(line));
        let lines: Vec<&str> = [first].into_iter().chain(below).take(LINES).collect();
        // Between rows of its width, `1 2 3` can be clues.
        let width = |line: &&str| self.as_row(line, Location::START).map(|row| row.width);
        let is_row = self
            .items
            .latest_widths()
            .any(|above| lines.iter().take(2).all(|line| width(line) == Some(above)));
        if is_row && !self.is_numbered {
            return Ok(None);
        }
        Ok(Numbering::of(&lines, |line| self.as_row(line, Location::START)))
    }
}
