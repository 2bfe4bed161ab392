//! Grids in brackets: ms_toollib's matrix of integers, lists of symbols, and lists of rows.

use super::block::{Block, Boundary};
use super::items::{Item, Items};
use super::row::RowReader;
use super::statement::{self, Statement};
use super::symbols::{Symbols, layout_not_position};
use super::view::View;
use crate::message::english::quoted;
use crate::message::{Code, Error, Note, Result, Setting, phrase};
use crate::mines::model::Cell;
use crate::text::{Bracket, Hold, Kind, Lexer, Location, Token};

/// Keys whose number is not a mine total under another name.
const LABELS: [&str; 5] = ["id", "game", "level", "seed", "version"];

pub(super) struct LiteralReader<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    symbols: &'a Symbols<'a>,
    items: &'a mut Items,
    /// The last offset whose location was asked for, and that location.
    located: (usize, Location),
}

impl<'a> LiteralReader<'a> {
    /// For `text`, which starts `at`, from `offset` on.
    pub(super) fn new(
        (text, at): (&'a str, Location),
        offset: usize,
        symbols: &'a Symbols,
        items: &'a mut Items,
    ) -> Self {
        Self { text, lexer: Lexer::new(text, offset), symbols, items, located: (0, at) }
    }

    /// Adds an item for each outermost bracket.
    pub(super) fn read(mut self) -> Result<()> {
        while self.lexer.next_item(Bracket::implied(0))? {
            self.lexer.clone().skip_value()?;
            let mut inside = self.lexer;
            inside.open()?;
            let rows = if inside.is_at_key()? { self.object()? } else { self.grid(false)? };
            self.items.push(Item::Rows(rows))?;
            self.lexer.accept(Kind::Mark(';'))?;
        }
        Ok(())
    }

    fn location(&mut self, offset: usize) -> Location {
        let (earlier, location) = self.located;
        self.located = (offset, location.after(&self.text[earlier..offset]));
        self.located.1
    }

    fn object(&mut self) -> Result<Box<Block>> {
        let object = self.lexer.open()?;
        let is_layout = self.symbols.is_layout();
        let mut grid = None;
        let mut start = None;
        let mut safe = Vec::new();
        let mut statements = Vec::new();
        while let Some(key) = self.lexer.next_key(object)? {
            let name = key.unquoted();
            let at = self.location(key.at);
            let number = self.lexer.peek()?.integer();
            if let Some(statement) =
                number.and_then(|number| Statement::read(&format!("{name} = {number}"), at))
            {
                statements.hold(statement)?;
                self.lexer.next()?;
                continue;
            }
            match name {
                _ if self.lexer.accept_null()? => {}
                "rows" | "board" | "grid" if grid.is_none() => {
                    grid = Some(self.grid(name == "rows")?)
                }
                "start" if is_layout => start = Some(self.cell()?),
                "start" => return Err(layout_not_position().at(key.at)),
                "safe" => {
                    let list = self.lexer.open()?;
                    while self.lexer.next_item(list)? {
                        safe.hold((self.lexer.peek()?.at, self.cell()?))?;
                    }
                }
                "cut_sides" | "unsure" | "total" if !is_layout => {
                    let start = self.lexer.peek()?.at;
                    self.lexer.skip_value()?;
                    let view = View::of_key(name, &self.text[start..self.lexer.offset()]);
                    let view = view.map_err(|error| error.at(start))?;
                    statements.hold(Statement::of_view(view, name, at))?;
                }
                // `generate` says these beside its rows.
                "logic" | "uniform" => self.lexer.skip_value()?,
                _ if is_layout || self.is_at_remark(name)? => {
                    let remark = format!("skipped the unknown key {}", quoted(name));
                    self.items.note(Note::new(Code::Skipped, remark));
                    self.lexer.skip_value()?;
                }
                _ => return Err(unknown_key(&key).at(key.at)),
            }
        }
        let Some(mut grid) = grid else {
            let remedy = "give the grid as a list of rows";
            return Err(
                Error::new(Code::Missing, "this object has no `rows`", remedy).at(object.at)
            );
        };
        statement::apply(&statements, &mut grid, self.symbols.options.total)?;
        for (at, cell) in safe {
            grid.mark_safe(cell).map_err(|error| error.at(at))?;
        }
        grid.start = start;
        grid.boundary = Boundary::Whole;
        Ok(grid)
    }

    /// Whether the value of the unknown key `name` can be neither cells nor a total.
    fn is_at_remark(&self, name: &str) -> Result<bool> {
        let value = self.lexer.peek()?;
        let is_text = value.kind == Kind::Text && value.integer().is_none();
        Ok(LABELS.contains(&name) || (is_text && !name.contains("mine")))
    }

    /// A `[row, column]`.
    fn cell(&mut self) -> Result<Cell> {
        let start = self.lexer.peek()?.at;
        self.lexer.skip_value()?;
        self.text[start..self.lexer.offset()].parse().map_err(|error: Error| error.at(start))
    }

    /// A list of rows, or a single row. Unless `holds_rows`, one symbol in quotes is a cell.
    fn grid(&mut self, holds_rows: bool) -> Result<Box<Block>> {
        let start = self.lexer;
        let list = self.lexer.open()?;
        let first = self.lexer.peek()?;
        let is_cell = first.unquoted().chars().count() <= 1 && !holds_rows;
        let is_row = first.kind == Kind::Text && !is_cell;
        if !is_row && !matches!(first.kind, Kind::Open(_)) {
            self.lexer = start;
            return self.row(Boundary::Brackets);
        }
        let mut grid = self.row(Boundary::Whole)?;
        while self.lexer.next_item(list)? {
            grid.append(*self.row(Boundary::Whole)?, self.symbols)?;
        }
        Ok(grid)
    }

    /// A string of symbols, or a list of cells.
    fn row(&mut self, boundary: Boundary) -> Result<Box<Block>> {
        let first = self.lexer.peek()?;
        let at = self.location(first.at);
        let mut row = RowReader::new(self.symbols, first.text, at);
        // More rows may follow, and an object may give its total and its safe cells after them.
        row.stands_alone = false;
        row.may_have_total = true;
        if first.kind != Kind::Text {
            let list = self.lexer.open()?;
            while self.lexer.next_item(list)? {
                let cell = self.lexer.next()?;
                row.at = self.location(cell.at);
                row.take_cell(cell.unquoted(), self.text, cell.at)?;
                // Java prints a last cell that is a space so.
                if self.lexer.rest().starts_with(",  ]") {
                    row.take_cell("", self.text, self.lexer.offset())?;
                }
            }
        } else if first.unquoted().trim() == first.unquoted() {
            row.take(self.text, first.at..first.at + self.lexer.next()?.text.len())?;
        } else {
            // A space at the edge parts no cells, so spaces are cells here.
            for cell in self.lexer.next()?.unquoted().split_inclusive(|_| true) {
                row.take_cell(cell, self.text, first.at)?;
            }
        }
        let empty =
            || Error::new(Code::BadShape, "this row has no cells", "remove it").at(first.at);
        let mut row = row.finish().ok_or_else(empty)?;
        row.boundary = boundary;
        Ok(row)
    }
}

fn unknown_key(key: &Token) -> Error {
    let remedy = phrase![r#"give only "rows" and "mines", or the total with "#, Setting::Mines];
    Error::new(Code::UnknownKey, format!("{} is not read here", quoted(key.unquoted())), remedy)
}
