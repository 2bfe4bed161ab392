//! Sorting the lines of a stream into packaging, rows, and what is said about them.
//!
//! [`table_lines`] takes the lines of ruled and numbered grids, and this file the rest.

mod table_lines;

use std::io::Read;
use std::ops::Range;

use super::block::Block;
use super::encoded::{Encoded, Encoding};
use super::items::{Item, Items};
use super::line_of_rows::LineOfRows;
use super::literal::LiteralReader;
use super::row::RowReader;
use super::statement::{Form, Statement};
use super::symbols::{Purpose, Symbols};
use super::table;
use super::view::View;
use crate::message::{Parsed, Result};
use crate::mines::model::{check_size, code};
use crate::text::{Document, Kind, Lexer, Location, Packaging, Role, Stream, skipped_title};

/// The items of each example in `input`.
pub(super) fn scan(input: &mut dyn Read, symbols: Symbols) -> Result<Parsed<Vec<Vec<Item>>>> {
    let is_field = |line: &str| line.contains('?') && line.bytes().all(code::is_plain);
    let mut scanner = Scanner {
        stream: Stream::open(input)?,
        packaging: Packaging::new(is_field),
        items: Items::new(&symbols),
        symbols,
        has_line_ended: true,
        is_numbered: false,
        next_label: None,
        ruled_line: None,
        slashed_line: None,
    };
    let mut bytes = Vec::new();
    while !scanner.stream.peek(1)?.is_empty() {
        scanner.scan_line(&mut bytes)?;
        scanner.take_plain_lines()?;
    }
    let parsed = scanner.items.finish()?;
    if parsed.value.is_empty() {
        let wanted = if scanner.symbols.is_layout() { "layout" } else { "position" };
        return Err(scanner.packaging.no_data(wanted, scanner.symbols.usual()));
    }
    Ok(parsed)
}

struct Scanner<'a> {
    stream: Stream<'a>,
    symbols: Symbols<'a>,
    packaging: Packaging,
    items: Items,
    /// Whether the last piece taken from the stream ended its line.
    has_line_ended: bool,
    is_numbered: bool,
    /// In a numbered grid, the label of the next row.
    next_label: Option<u64>,
    /// The latest line that is a table's ruling, and the latest with a `/` between rows.
    ruled_line: Option<u64>,
    slashed_line: Option<u64>,
}

impl Scanner<'_> {
    fn scan_line(&mut self, bytes: &mut Vec<u8>) -> Result<()> {
        let at = self.stream.location;
        bytes.clear();
        self.has_line_ended = self.stream.take_piece(bytes)?;
        self.items.hold(8)?;
        let head = Document::part(bytes, at);
        let text = head.text();
        let is_within_grid = self.items.is_within_grid() && !self.packaging.is_in_answer();
        if (is_within_grid || self.symbols.is_under_header && !self.packaging.is_in_answer())
            && self.next_label.is_none()
            && self.symbols.is_plain_row(text)
        {
            return self.take_rows(&head, 0..text.len());
        }
        let Some(span) = self.sort(&head, is_within_grid)? else {
            return if self.has_line_ended { Ok(()) } else { self.stream.take_line(bytes) };
        };
        if self.has_line_ended && !self.symbols.is_layout() {
            let line = &text[span.clone()];
            let at = head.location(span.start);
            if let Some(view) = View::read(line).map_err(|error| at.blame(error))? {
                let statement = Statement::of_view(view, line, at);
                if self.symbols.options.lines {
                    return Err(statement.refuse("cannot be told apart from the fields"));
                }
                return self.items.push(Item::Statement(Box::new(statement), None));
            }
        }
        if self.has_line_ended && self.take_table_line(&head, span.clone())? {
            return Ok(());
        }
        if let Some(encoding) = Encoding::of(&text[span.clone()], &self.symbols) {
            let at = head.location(span.start);
            self.take_rest(bytes, false)?;
            let text = Document::part(bytes, at).text()[span.start..].into();
            return self.items.push(Item::Encoded(Encoded { encoding, text, at }));
        }
        let start = span.start + self.symbols.name_length(&text[span.clone()]);
        if !self.symbols.opens_literal(&text[start..span.end]) {
            return self.take_plain_line(&head, start..span.end);
        }
        let answer_length = text.len() - span.end;
        self.take_rest(bytes, answer_length == 0)?;
        let document = Document::part(bytes, at);
        let text = &document.text()[..document.text().len() - answer_length];
        let reader = LiteralReader::new((text, at), start, &self.symbols, &mut self.items);
        reader.read().map_err(|error| document.locate(error))?;
        let comment = text.rsplit([']', '}']).next().unwrap_or_default();
        self.take_any_doubt(comment, document.location(text.len() - comment.len()))
    }

    /// Takes at once the rows that follow, for as long as nothing about them needs deciding.
    fn take_plain_lines(&mut self) -> Result<()> {
        let is_plain =
            self.symbols.keeps_plain && !self.symbols.is_layout() && self.next_label.is_none();
        let goes_on = self.items.is_within_grid()
            && !self.packaging.is_in_answer()
            && !self.symbols.options.lines;
        if is_plain && goes_on {
            let (lines, length) = self.items.take_plain_lines(self.stream.peek(1)?)?;
            self.stream.skip_lines(lines, length);
        }
        Ok(())
    }

    /// Keeps `words` that may speak of a position's total.
    fn take_any_doubt(&mut self, words: &str, at: Location) -> Result<()> {
        match Statement::unclear(words, at) {
            Some(unclear) if !self.symbols.is_layout() => {
                self.items.push(Item::Statement(Box::new(unclear), None))
            }
            _ => Ok(()),
        }
    }

    /// Deals with a line of packaging. Of any other, gives the span of its data.
    fn sort(&mut self, head: &Document, is_within_grid: bool) -> Result<Option<Range<usize>>> {
        let at = head.location(0);
        let text = head.text();
        let is_title = |line: &str| {
            self.has_line_ended
                && self.symbols.is_title(line)
                && Encoding::of(line, &self.symbols).is_none()
                && Statement::read(line, at).is_none()
                && (self.symbols.is_layout() || matches!(View::read(line), Ok(None)))
        };
        // A header counts its rows, so a remark under them can hide none.
        self.packaging.is_within_data = is_within_grid && !self.symbols.is_under_header;
        let example = self.packaging.example;
        let role = self.packaging.sort(at.line, text, is_title)?;
        if self.packaging.example != example {
            self.end_grid();
            self.items.end_example();
        }
        match role {
            Role::Data(span) => return Ok(Some(span)),
            Role::Blank | Role::Separators(_) if !self.has_line_ended => {
                return Ok(Some(0..text.len()));
            }
            Role::Blank => self.items.take_gap(at, None),
            Role::Separators(span) => self.items.take_gap(at, Some(&text[span])),
            Role::Markup => self.end_grid(),
            Role::Title(span) => {
                let title = &text[span];
                self.end_grid();
                self.items.check_title(title, at, &self.symbols)?;
                self.items.note(skipped_title(at.line, title));
                self.take_any_doubt(title, at)?;
            }
        }
        Ok(None)
    }

    fn end_grid(&mut self) {
        self.symbols.is_under_header &= !self.items.end_grid();
        self.is_numbered = false;
        self.next_label = None;
    }

    fn as_row(&self, text: &str, at: Location) -> Option<Box<Block>> {
        table::read_row(text, 0..text.len(), at, &self.symbols).ok()?.finish()
    }

    /// Adds the rest of the line to `bytes`, and with `is_literal` more until its brackets close.
    fn take_rest(&mut self, bytes: &mut Vec<u8>, is_literal: bool) -> Result<()> {
        if !self.has_line_ended {
            self.stream.take_line(bytes)?;
        }
        let mut depth = 0;
        let mut line_start = 0;
        while is_literal && !self.stream.peek(1)?.is_empty() {
            let line = Document::part(&bytes[line_start..], Location::START);
            let mut lexer = Lexer::new(line.text(), 0);
            while let Some(token) = lexer.next().ok().filter(|token| token.kind != Kind::End) {
                depth += i64::from(matches!(token.kind, Kind::Open(_)));
                depth -= i64::from(matches!(token.kind, Kind::Close(_)));
            }
            if depth <= 0 {
                break;
            }
            bytes.push(b'\n');
            line_start = bytes.len();
            self.stream.take_line(bytes)?;
        }
        Ok(())
    }

    /// A header, a statement or rows. The first two may be rows as well, which shows only later.
    fn take_plain_line(&mut self, head: &Document, span: Range<usize>) -> Result<()> {
        let at = head.location(span.start);
        let text = &head.text()[span.clone()];
        let (first_part, after_slash) = text.split_once('/').unwrap_or((text, ""));
        if let Some(header) = Statement::header(first_part, at) {
            let as_row = self.as_row(first_part, at);
            let (width, height) = header.width.zip(header.height).unwrap_or_default();
            if as_row.is_none() && (self.symbols.purpose != Purpose::Count || height != 1) {
                check_size(width, height).map_err(|error| head.locate(error.at(span.start)))?;
            }
            self.items.push(Item::Statement(Box::new(header), as_row))?;
            self.symbols.is_under_header = true;
            self.symbols.has_total = true;
            return self.take_rows(head, span.end - after_slash.len()..span.end);
        }
        let Some(statement) = Statement::read(text, at).filter(|_| self.has_line_ended) else {
            return self.take_rows(head, span);
        };
        let is_numbers = statement.form == Form::Bare && !text.contains('=');
        let expects_row = self.items.is_within_grid() || self.symbols.is_under_header;
        if is_numbers && (expects_row || self.symbols.options.lines) {
            return self.take_rows(head, span);
        }
        if self.symbols.options.lines {
            return Err(statement.refuse("cannot be told apart from the fields"));
        }
        let as_row = self.as_row(text, at).filter(|_| is_numbers);
        self.symbols.has_total = true;
        self.next_label = None;
        self.items.push(Item::Statement(Box::new(statement), as_row))
    }

    /// The rows of a line that starts with `span` of `head`. A `/` ends one too.
    fn take_rows(&mut self, head: &Document, span: Range<usize>) -> Result<()> {
        let start = head.location(span.start);
        let follows_row = self.items.is_within_grid()
            && !self.symbols.options.lines
            && !self.symbols.is_under_header;
        let row = RowReader::new(&self.symbols, &head.text()[span.clone()], start);
        let mut line = LineOfRows::new(row);
        line.take(head, span, &self.symbols, &mut self.items)?;
        let mut bytes = Vec::new();
        while !self.has_line_ended {
            let at = self.stream.location;
            match line.row.take_plain(self.stream.peek(2)?).map_err(|error| at.blame(error))? {
                0 => {
                    bytes.clear();
                    self.has_line_ended = self.stream.take_piece(&mut bytes)?;
                    let piece = Document::part(&bytes, at);
                    line.take(&piece, 0..piece.text().len(), &self.symbols, &mut self.items)?;
                }
                taken => self.stream.skip(taken),
            }
        }
        let previous = if line.has_slash { self.slashed_line.replace(start.line) } else { None };
        let mixes_endings = follows_row && previous == Some(start.line - 1);
        line.finish(mixes_endings, start, &self.symbols, &mut self.items)
    }
}
