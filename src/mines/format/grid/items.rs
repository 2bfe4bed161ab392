//! The rows and other lines found so far, and the checks on what was skipped between them.

use super::block::{Block, Boundary};
use super::encoded::Encoded;
use super::row::RowReader;
use super::statement::Statement;
use super::symbols::Symbols;
use crate::message::{Code, Error, Note, Parsed, Result};
use crate::text::{Location, check_held};

pub(super) enum Item {
    Rows(Box<Block>),
    /// With its reading as a row, if it has one.
    Statement(Box<Statement>, Option<Box<Block>>),
    /// A line such as `-----`, which is a row or a table's ruling.
    Dashes(Box<Block>),
    Encoded(Encoded),
    /// A title or a fence under rows. The rows after it are another grid.
    End,
}

pub(super) struct Items {
    /// Those of the examples before this one.
    earlier: Vec<Vec<Item>>,
    list: Vec<Item>,
    parsed: Parsed<()>,
    /// About how many bytes all the items take.
    held: usize,
    pub(super) follows_gap: bool,
    has_tabs: bool,
    /// A spreadsheet's row with no cell in it, since the last row.
    empty_row: Option<Location>,
    /// A title that may be a row with a label, and that row's width.
    labelled_row: Option<(Location, u64)>,
    /// The first empty cell or row at the edge of a grid.
    first_margin: Option<Location>,
    has_covered: bool,
    is_layout: bool,
}

impl Items {
    pub(super) fn new(symbols: &Symbols) -> Self {
        Self {
            earlier: Vec::new(),
            list: Vec::new(),
            parsed: Parsed::with_notes((), []),
            held: 0,
            follows_gap: false,
            has_tabs: false,
            empty_row: None,
            labelled_row: None,
            first_margin: None,
            has_covered: false,
            is_layout: symbols.is_layout(),
        }
    }

    /// Whether the line above is a row of a grid that may go on.
    pub(super) fn is_within_grid(&self) -> bool {
        let is_open = |rows: &Block| matches!(rows.boundary, Boundary::LineBreak | Boundary::Gap);
        !self.follows_gap && matches!(self.list.last(), Some(Item::Rows(rows)) if is_open(rows))
    }

    /// The widths of the last two items, as far as they may be rows.
    pub(super) fn latest_widths(&self) -> impl Iterator<Item = u64> {
        self.list.iter().rev().take(2).map_while(|item| match item {
            Item::Rows(rows) | Item::Dashes(rows) | Item::Statement(_, Some(rows)) => {
                Some(rows.width)
            }
            _ => None,
        })
    }

    /// Even a line with no cell counts for something, so that an endless run of them is refused.
    pub(super) fn hold(&mut self, bytes: usize) -> Result<()> {
        self.held += bytes;
        check_held(self.held)
    }

    pub(super) fn note(&mut self, note: Note) {
        self.parsed.add_notes([note]);
    }

    pub(super) fn push(&mut self, mut item: Item) -> Result<()> {
        let bytes = match &mut item {
            Item::Rows(rows) | Item::Dashes(rows) | Item::Statement(_, Some(rows)) => {
                self.check_above(rows)?;
                rows.bytes()
            }
            Item::Encoded(line) => line.text.len(),
            _ => 0,
        };
        self.follows_gap = false;
        self.list.push(item);
        self.hold(size_of::<Statement>() + size_of::<Block>() + bytes)
    }

    /// Takes a line with no cell. `separators` is its text if it has some.
    pub(super) fn take_gap(&mut self, at: Location, separators: Option<&str>) {
        self.follows_gap = true;
        if separators.is_some_and(|text| self.has_tabs || text.contains([',', ';'])) {
            self.empty_row.get_or_insert(at);
        }
    }

    /// Tells whether the last item had rows.
    pub(super) fn end_grid(&mut self) -> bool {
        let has_rows = matches!(self.list.last(), Some(Item::Rows(_) | Item::Dashes(_)));
        if has_rows {
            self.list.push(Item::End);
        }
        self.follows_gap = true;
        has_rows
    }

    /// What is stated above an example's label belongs to that example.
    pub(super) fn end_example(&mut self) {
        if self.list.iter().any(|item| !matches!(item, Item::Statement(_, None))) {
            self.earlier.push(std::mem::take(&mut self.list));
        }
    }

    /// Refuses a `title` that is code, or may be a row with a label. `Level: #12` is a common title, so it
    /// counts as one only with a `?` or a layout's `*`, or if it is as wide as the next row.
    pub(super) fn check_title(
        &mut self,
        title: &str,
        at: Location,
        symbols: &Symbols,
    ) -> Result<()> {
        if ["[[", "([", "{{", "[]", "(\"", "{\"", "![", "] ="]
            .iter()
            .any(|code| title.contains(code))
        {
            let remedy = r#"write a grid as plain rows, as a list of rows such as ["1??", "???"], or as a matrix such as [[1, 10], [10, 10]]"#;
            return Err(at.blame(Error::new(Code::BadSyntax, "this code is not read", remedy)));
        }
        let after_label = title.rsplit_once(':').map(|(_, cells)| cells);
        let cells = after_label.unwrap_or("").replace([' ', '\t', ',', ';', '/'], "");
        let is_row = |piece: &str| piece.len() > 1 && symbols.are_cells(piece);
        if is_row(&cells) {
            self.labelled_row = Some((at, cells.chars().count() as u64));
        }
        let has_covered = |piece: &str| is_row(piece) && piece.contains('?');
        let has_mine = self.is_layout && is_row(&cells) && cells.contains('*');
        if has_mine || has_covered(&cells) || title.split([' ', '/']).any(has_covered) {
            return Err(labelled_row(at));
        }
        Ok(())
    }

    pub(super) fn take_row(&mut self, reader: RowReader, symbols: &Symbols) -> Result<()> {
        let loose_ends = reader.loose_ends();
        self.has_tabs |= reader.is_split_by_tabs();
        let Some(row) = reader.finish() else { return Ok(()) };
        // A layout's safe cells may well be the ones left empty.
        match loose_ends {
            2.. if self.is_layout => return Err(empty("a cell at the edge of this row", row.at)),
            1.. if !self.is_layout => self.first_margin = self.first_margin.or(Some(row.at)),
            _ => {}
        }
        self.has_covered |= row.usage.has_covered || !row.usage.unsettled.is_empty();
        let continues = self.is_within_grid() && !symbols.options.lines;
        match self.list.last_mut() {
            Some(Item::Rows(above)) if continues && above.width == row.width => {
                let bytes = row.bytes();
                above.append(*row, symbols)?;
                self.hold(bytes)
            }
            _ => self.push(Item::Rows(row)),
        }
    }

    /// [`Block::append_plain_lines`] for the grid that may go on. Gives the lines and their bytes.
    pub(super) fn take_plain_lines(&mut self, bytes: &[u8]) -> Result<(usize, usize)> {
        let Some(Item::Rows(above)) = self.list.last_mut() else { return Ok((0, 0)) };
        let lines = above.append_plain_lines(bytes);
        let length = lines * (above.width as usize + 1);
        self.has_covered |= lines > 0 && above.usage.has_covered;
        self.hold(length)?;
        Ok((lines, length))
    }

    /// Refuses a line above `row` that was skipped but may be a row too.
    fn check_above(&mut self, row: &mut Block) -> Result<()> {
        if let Some((at, _)) = self.labelled_row.take().filter(|&(_, width)| width == row.width) {
            return Err(labelled_row(at));
        }
        if self.follows_gap && row.boundary == Boundary::LineBreak {
            row.boundary = Boundary::Gap;
        }
        let is_like = |above: &Block| above.width == row.width;
        let is_inside_grid = matches!(
            self.list.last(),
            Some(Item::Rows(above) | Item::Statement(_, Some(above))) if is_like(above)
        );
        self.skip_empty_row(is_inside_grid)
    }

    fn skip_empty_row(&mut self, is_inside_grid: bool) -> Result<()> {
        match self.empty_row.take() {
            Some(at) if is_inside_grid || self.is_layout => return Err(empty("this row", at)),
            Some(at) => self.first_margin = self.first_margin.or(Some(at)),
            None => {}
        }
        Ok(())
    }

    /// The items of each example.
    pub(super) fn finish(mut self) -> Result<Parsed<Vec<Vec<Item>>>> {
        self.skip_empty_row(false)?;
        if let Some(at @ Location { line, .. }) = self.first_margin {
            let is_covered =
                |item: &Item| matches!(item, Item::Rows(rows) if rows.usage.has_covered);
            if !self.has_covered && !self.list.iter().any(is_covered) {
                return Err(empty("no cell is covered, and one at the edge of the grid", at));
            }
            let remark =
                format!("skipped the empty cells at the edge of the grid, from line {line} on");
            self.note(Note::new(Code::Skipped, remark));
        }
        self.earlier.extend(Some(self.list).filter(|list| !list.is_empty()));
        Ok(self.parsed.map(|()| self.earlier))
    }
}

fn empty(what: &str, at: Location) -> Error {
    let remedy = "write a symbol in every cell of the grid, and remove what is outside it";
    at.blame(Error::new(Code::EmptyCell, format!("{what} is empty"), remedy))
}

fn labelled_row(at: Location) -> Error {
    let problem = "this line could be a title, or a row with a label";
    at.blame(Error::new(Code::Ambiguous, problem, "remove the label, or the whole line"))
}
