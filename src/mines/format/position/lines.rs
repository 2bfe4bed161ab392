//! Sorting the lines of a stream into packaging, headers and rows.

use std::io::Read;

use super::legend::{FOR_A_LAYOUT, Symbols};
use super::outline::{Header, assignment_length, header, is_game_id, is_title, opens_literal};
use super::row::{Block, Cells, Cursor, Spill};
use super::{Purpose, ReadOptions, literal};
use crate::limits;
use crate::message::{Code, Error, Note, Parsed, Place, Result};
use crate::mines::model::{START_LINE, check_size, too_many_cells};
use crate::mines::solve::row::Kernel;
use crate::text::{
    Packaging, Role, Stream, cells_after_label, check_held, decode_line, fold, labelled_row,
};

/// How much of a line is looked at to tell its role. Anything longer is data.
const HEAD_BYTES: usize = 2048;

pub(super) enum Item {
    Rows(Block),
    /// A line `WxHxM`, and its reading as a row if it has one.
    Header(Header, Option<Block>),
    /// A bracketed grid, which is a whole position.
    Grid(Block),
}

pub(super) fn read(
    input: &mut dyn Read,
    options: &ReadOptions,
    purpose: Purpose,
) -> Result<Parsed<Vec<Item>>> {
    let symbols = Symbols::new(options);
    let cursor = Cursor {
        stream: Stream::open(input as &mut dyn Read)?,
        line: 1,
        column: 1,
        symbols: &symbols,
        kernel: Kernel::best(),
        first_loose_end: None,
        has_tabs: false,
        open_quote: None,
    };
    let mut sorter = Sorter {
        cursor,
        options,
        purpose,
        frame: Packaging::new(),
        items: Vec::new(),
        rows_owed: 0,
        held: 0,
        last_row: None,
        first_gap: None,
        empty_row: None,
        first_margin: None,
        label: None,
    };
    while !sorter.cursor.stream.peek(1)?.is_empty() {
        sorter.sort_line()?;
        sorter.end_line()?;
        // Even a line with no cell counts for something, so that an endless run of them is refused.
        sorter.hold(8).map_err(|error| error.placed(sorter.cursor.place()))?;
    }
    if sorter.items.is_empty() {
        return Err(sorter.frame.no_data("position", "give rows of cells, such as ?01???"));
    }
    let gap = sorter.first_gap.map(|line| {
        Note::new(Code::Skipped,format!("joined the rows around the gap above line {line}; a header WxHxM would start a new position"))
    });
    let margin = sorter.first_margin.or(sorter.empty_row).map(|line| {
        Note::new(Code::Skipped, format!("skipped the empty row on line {line} and any like it"))
    });
    let loose_end = sorter.cursor.first_loose_end.map(|line| {
        Note::new(
            Code::Skipped,
            format!("skipped the empty cells at the edge of line {line} and any like it"),
        )
    });
    Ok(Parsed {
        value: sorter.items,
        notes: sorter
            .frame
            .into_notes()
            .into_iter()
            .chain([gap, margin, loose_end].into_iter().flatten())
            .collect(),
    })
}

struct Sorter<'a> {
    cursor: Cursor<'a>,
    options: &'a ReadOptions,
    purpose: Purpose,
    frame: Packaging,
    items: Vec<Item>,
    /// The rows that the latest header still promises.
    rows_owed: u64,
    /// About how many bytes `items` takes.
    held: usize,
    last_row: Option<u64>,
    first_gap: Option<u64>,
    /// The first spreadsheet row with no cell in it since the last row or header.
    empty_row: Option<u64>,
    first_margin: Option<u64>,
    /// The width of the last title if it is a labelled row, and the error for that.
    label: Option<(u64, Error)>,
}

impl Sorter<'_> {
    fn sort_line(&mut self) -> Result<()> {
        let bytes = self.cursor.stream.peek(HEAD_BYTES)?;
        let bytes = &bytes[..bytes.len().min(HEAD_BYTES)];
        let head = &bytes[..memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len())];
        if !head.is_empty()
            && !self.frame.is_past_example()
            && self.cursor.kernel.plain_prefix(head) == head.len()
        {
            self.frame.saw_data();
            return self.read_rows();
        }
        let is_cut = head.len() == HEAD_BYTES;
        let head: String = decode_line(head).chars().map(fold).collect();
        if head.starts_with(START_LINE) || is_game_id(&head) {
            return Err(Error::new(
                Code::BadSyntax,
                "this is a layout, not a position",
                FOR_A_LAYOUT,
            )
            .placed(self.cursor.place()));
        }
        let symbols = self.cursor.symbols;
        let start = match self
            .frame
            .sort(self.cursor.line, &head, |line| !is_cut && is_title(line, symbols))?
        {
            Role::Data(start) => start + assignment_length(&head[start..], symbols),
            Role::Blank | Role::Separators(_) if is_cut => 0,
            Role::Separators(_) if head.contains([',', ';']) || self.cursor.has_tabs => {
                self.empty_row.get_or_insert(self.cursor.line);
                return Ok(());
            }
            Role::Packaging if !self.frame.is_past_example() => return self.watch_label(&head),
            _ => return Ok(()),
        };
        for _ in head[..start].chars() {
            let length = self.cursor.peek_char()?.map_or(0, |(_, length)| length);
            self.cursor.step(length, 1);
        }
        let data = &head[start..];
        if opens_literal(data, symbols) {
            let grids = literal::read(&mut self.cursor, &mut self.frame)?;
            self.items.extend(grids.into_iter().map(Item::Grid));
            Ok(())
        } else if let Some(header) =
            header(data, self.cursor.line).map_err(|error| error.placed(self.cursor.place()))?
        {
            self.take_header(header)
        } else {
            self.read_rows()
        }
    }

    /// `Level: #12` is a common title, so without a `?` it counts as a row only if as wide as the next.
    fn watch_label(&mut self, title: &str) -> Result<()> {
        let Some(cells) = cells_after_label(title, |c| self.cursor.symbols.meaning(c).is_some())
        else {
            return Ok(());
        };
        let error = labelled_row().placed(self.cursor.place());
        if cells.contains('?') {
            return Err(error);
        }
        self.label = Some((cells.chars().count() as u64, error));
        Ok(())
    }

    /// Skips what is left of the line, and its ending.
    fn end_line(&mut self) -> Result<()> {
        while let Some((_, length)) = self.cursor.peek_char()? {
            self.cursor.step(length, 1);
        }
        let ending = match self.cursor.stream.peek(2)? {
            [b'\r', b'\n', ..] => 2,
            bytes => bytes.len().min(1),
        };
        self.cursor.stream.consume(ending);
        (self.cursor.line, self.cursor.column) = (self.cursor.line + 1, 1);
        Ok(())
    }

    fn take_header(&mut self, header: Header) -> Result<()> {
        let place = self.cursor.place();
        let as_row = self.cursor.read_row(None).ok().flatten();
        self.cursor.open_quote = None;
        let is_streamed = self.purpose == Purpose::Count && header.height == 1;
        if as_row.is_none() && !is_streamed {
            check_size(header.width, header.height).map_err(|error| error.placed(place))?;
        }
        (self.rows_owed, self.last_row) = (header.height, None);
        (self.empty_row, self.label) = (None, None);
        self.items.push(Item::Header(header, as_row));
        self.hold(size_of::<Item>())
    }

    fn read_rows(&mut self) -> Result<()> {
        while self.cursor.peek_char()?.is_some() {
            // A row longer than half the limit cannot be one of several, so its cells need not be kept.
            let spill = (self.purpose == Purpose::Count).then(|| Spill {
                past: if self.options.lines { 0 } else { limits::CELLS / 2 },
                counts_mines: self.options.total.is_some() || self.rows_owed > 0,
            });
            if let Some(row) = self.cursor.read_row(spill)? {
                self.check_above(&row)?;
                self.take_row(row).map_err(|error| error.placed(self.cursor.place()))?;
            }
        }
        Ok(())
    }

    /// Refuses a line above `row` that was skipped but may be a row too.
    fn check_above(&mut self, row: &Block) -> Result<()> {
        if let Some((_, error)) = self.label.take().filter(|&(width, _)| width == row.width) {
            return Err(error);
        }
        match self.empty_row.take() {
            Some(line) if self.last_row.is_some() && self.rows_owed == 0 && !self.options.lines => {
                let error = Error::new(
                    Code::BadSyntax,
                    "this row is empty",
                    "write ? for a covered cell and 0 for an open one, or remove the row",
                );
                Err(error.placed(Place::new(line, 1, "", "")))
            }
            line => {
                self.first_margin = self.first_margin.or(line);
                Ok(())
            }
        }
    }

    fn take_row(&mut self, row: Block) -> Result<()> {
        let line = row.at.0;
        if self.last_row.replace(line).is_some_and(|last| line > last + 1)
            && !self.options.lines
            && self.rows_owed == 0
        {
            self.first_gap.get_or_insert(line);
        }
        if self.rows_owed == 1 {
            self.frame.allow_title();
        }
        self.rows_owed = self.rows_owed.saturating_sub(1);
        let size = if let Cells::Kept(codes) = &row.cells { codes.len() } else { 0 };
        match self.items.last_mut() {
            Some(Item::Rows(block)) if !self.options.lines && block.width == row.width => {
                block.append(row)?
            }
            _ => {
                self.items.push(Item::Rows(row));
                self.hold(size_of::<Item>())?;
            }
        }
        self.hold(size)
    }

    fn hold(&mut self, bytes: usize) -> Result<()> {
        self.held += bytes;
        check_held(self.held)
    }
}

impl Block {
    /// Adds rows of the same width below.
    pub(super) fn append(&mut self, below: Block) -> Result<()> {
        let (Cells::Kept(codes), Cells::Kept(more)) = (&mut self.cells, below.cells) else {
            return Err(too_many_cells());
        };
        check_size(self.width, self.height + below.height)?;
        codes.extend(more);
        (self.height, self.usage) = (self.height + below.height, self.usage.join(below.usage));
        Ok(())
    }
}
