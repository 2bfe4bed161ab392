//! Sorting the lines of a stream into packaging, rows, and what is said about them.

use std::io::Read;

use super::encoded::{Encoded, Encoding};
use super::header::Header;
use super::items::{Item, Items};
use super::line_of_rows::LineOfRows;
use super::literal::LiteralReader;
use super::row::RowReader;
use super::statement::Statement;
use super::symbols::{Purpose, Symbols};
use crate::message::{Code, Error, Parsed, Result};
use crate::mines::format::options::ReadOptions;
use crate::mines::model::check_size;
use crate::text::{Document, Kind, Lexer, Location, Packaging, Role, Stream};

pub(super) fn scan(
    input: &mut dyn Read,
    options: &ReadOptions,
    purpose: Purpose,
) -> Result<Parsed<Vec<Item>>> {
    let mut scanner = Scanner {
        stream: Stream::open(input)?,
        symbols: Symbols::new(options, purpose),
        packaging: Packaging::default(),
        items: Items::new(options.lines, purpose),
        has_line_ended: true,
    };
    let mut bytes = Vec::new();
    while !scanner.stream.peek(1)?.is_empty() {
        scanner.scan_line(&mut bytes)?;
    }
    let Parsed { value: items, notes } = scanner.items.finish()?;
    if items.is_empty() {
        let wanted = if purpose == Purpose::Layout { "layout" } else { "position" };
        return Err(scanner.packaging.no_data(wanted, scanner.symbols.usual()));
    }
    Ok(Parsed { value: items, notes: [scanner.packaging.notes(), notes].concat() })
}

struct Scanner<'a> {
    stream: Stream<'a>,
    symbols: Symbols<'a>,
    packaging: Packaging,
    items: Items,
    /// Whether the last piece taken from the stream ended its line.
    has_line_ended: bool,
}

impl Scanner<'_> {
    fn scan_line(&mut self, bytes: &mut Vec<u8>) -> Result<()> {
        let at = self.stream.location;
        bytes.clear();
        self.has_line_ended = self.stream.take_piece(bytes)?;
        self.symbols.is_under_header = self.items.owes_rows();
        self.items.hold(8)?;
        let head = Document::part(bytes, at);
        let text = head.text();
        let is_row = |text: &str| {
            !text.is_empty()
                && text.bytes().all(|byte| {
                    byte != b'x'
                        && byte != b'X'
                        && byte.is_ascii()
                        && self.symbols.meaning(byte.into()).is_some()
                })
        };
        if self.packaging.is_within_data
            && self.items.is_within_grid()
            && !self.packaging.is_past_example()
            && is_row(text)
        {
            return self.take_rows(&head, 0);
        }
        let is_title = |line: &str| {
            self.has_line_ended
                && self.symbols.is_title(line)
                && Encoding::of(line).is_none()
                && Statement::read(line, at).is_none()
        };
        let start = match self.packaging.sort(at.line, text, is_title)? {
            Role::Data(start) => start,
            Role::Blank | Role::Separators(_) if !self.has_line_ended => 0,
            role => {
                self.items.take_gap(at, matches!(role, Role::Separators(_)).then_some(text));
                if let (Role::Title, Some(cells)) = (role, self.symbols.cells_after_label(text)) {
                    self.items.take_labelled_cells(&cells, at)?;
                }
                return if self.has_line_ended { Ok(()) } else { self.stream.take_line(bytes) };
            }
        };
        if let Some(encoding) = Encoding::of(&text[start..])
            .filter(|_| self.symbols.meaning(':').or(self.symbols.meaning('|')).is_none())
        {
            let at = head.location(start);
            self.take_rest(bytes, false)?;
            let text = Document::part(bytes, at).text()[start..].into();
            return self.items.push(Item::Encoded(Encoded { encoding, text, at }));
        }
        let start = start + self.symbols.name_length(&text[start..]);
        if !self.symbols.opens_literal(&text[start..]) {
            return self.take_plain_line(&head, start);
        }
        self.take_rest(bytes, true)?;
        let document = Document::part(bytes, at);
        let reader =
            LiteralReader::new((document.text(), at), start, &self.symbols, &mut self.items.notes);
        for grid in reader.grids().map_err(|error| document.locate(error))? {
            self.items.push(Item::Whole(grid))?;
        }
        Ok(())
    }

    /// Adds the rest of the line to `bytes`, and with `is_literal` more until its brackets close.
    fn take_rest(&mut self, bytes: &mut Vec<u8>, is_literal: bool) -> Result<()> {
        if !self.has_line_ended {
            self.stream.take_line(bytes)?;
        }
        let (mut depth, mut line_start) = (0, 0);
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
    fn take_plain_line(&mut self, head: &Document, start: usize) -> Result<()> {
        let at = head.location(start);
        let text = &head.text()[start..];
        let as_row = |text: &str| {
            let mut row = RowReader::new(&self.symbols, text, at);
            row.take(text, 0).ok().and_then(|()| row.finish())
        };
        let (first_part, after_slash) = text.split_once('/').unwrap_or((text, ""));
        if let Some(header) = Header::read(first_part, at) {
            let as_row = as_row(first_part);
            if as_row.is_none() && (self.symbols.purpose != Purpose::Count || header.height != 1) {
                check_size(header.width, header.height)
                    .map_err(|error| head.locate(error.at(start)))?;
            }
            self.items.push(Item::Header(header, as_row))?;
            (self.symbols.is_under_header, self.symbols.has_total) = (true, true);
            return self.take_rows(head, head.text().len() - after_slash.len());
        }
        let may_be_bare = !self.items.is_within_grid() && !self.symbols.options.lines;
        let has_words =
            text.contains(|c: char| c.is_alphabetic() && self.symbols.meaning(c).is_none());
        let statement = if self.has_line_ended && (may_be_bare || has_words) {
            Statement::read(text, at)
        } else {
            None
        };
        match statement {
            Some(statement) if !statement.is_bare() || text.contains('=') || may_be_bare => {
                if self.symbols.options.lines {
                    return Err(statement.refuse("cannot be told apart from the fields"));
                }
                let as_row = as_row(text);
                self.packaging.is_within_data = as_row.is_some();
                self.items.push(Item::Statement(Box::new(statement), as_row))?;
                self.symbols.has_total = true;
                Ok(())
            }
            _ => self.take_rows(head, start),
        }
    }

    /// The rows of a line that starts with `head`, from `start` on. A `/` ends one too.
    fn take_rows(&mut self, head: &Document, start: usize) -> Result<()> {
        let mut line = LineOfRows {
            row: RowReader::new(&self.symbols, &head.text()[start..], head.location(start)),
            open_quote: None,
        };
        line.take(head, start, &self.symbols, &mut self.items)?;
        let mut bytes = Vec::new();
        while !self.has_line_ended {
            let at = self.stream.location;
            match line.row.take_plain(self.stream.peek(2)?).map_err(|error| at.blame(error))? {
                0 => {
                    bytes.clear();
                    self.has_line_ended = self.stream.take_piece(&mut bytes)?;
                    line.take(&Document::part(&bytes, at), 0, &self.symbols, &mut self.items)?;
                }
                taken => self.stream.skip(taken),
            }
        }
        if let Some(at) = line.open_quote {
            let remedy = "close it, or check whether the input was cut off";
            return Err(at.blame(Error::new(Code::Missing, "this quote has no partner", remedy)));
        }
        let was_owed = self.items.owes_rows();
        self.items.take_row(line.row)?;
        self.packaging.is_within_data &= !was_owed || self.items.owes_rows();
        Ok(())
    }
}
