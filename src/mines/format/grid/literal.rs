//! Grids in brackets: ms_toollib's matrix of integers, lists of symbols, and lists of rows.

use super::block::{Block, SAME_LENGTH};
use super::row::RowReader;
use super::statement::Statement;
use super::symbols::{Purpose, Sign, Symbols, layout_not_position};
use crate::message::english::quoted;
use crate::message::{Code, Error, Note, Result, Setting, phrase};
use crate::mines::format::numbers;
use crate::mines::model::{Cell, code};
use crate::text::{Bracket, Hold, Kind, Lexer, Location, Token};

pub(super) struct LiteralReader<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    symbols: &'a Symbols<'a>,
    notes: &'a mut Vec<Note>,
    /// The last offset whose location was asked for, and that location.
    located: (usize, Location),
}

impl<'a> LiteralReader<'a> {
    /// For `text`, which starts `at`, from `offset` on.
    pub(super) fn new(
        (text, at): (&'a str, Location),
        offset: usize,
        symbols: &'a Symbols,
        notes: &'a mut Vec<Note>,
    ) -> Self {
        Self { text, lexer: Lexer::new(text, offset), symbols, notes, located: (0, at) }
    }

    /// A grid for each outermost bracket.
    #[expect(clippy::vec_box, reason = "each box is moved on as it is")]
    pub(super) fn grids(mut self) -> Result<Vec<Box<Block>>> {
        let mut grids = Vec::new();
        while self.lexer.next_item(Bracket::implied(0))? {
            self.lexer.clone().skip_value()?;
            let mut inside = self.lexer;
            inside.open()?;
            grids.hold(if inside.is_at_key()? { self.object()? } else { self.grid(false)? })?;
            self.lexer.accept(Kind::Mark(';'))?;
        }
        Ok(grids)
    }

    fn location(&mut self, offset: usize) -> Location {
        let (earlier, location) = self.located;
        self.located = (offset, location.after(&self.text[earlier..offset]));
        self.located.1
    }

    fn object(&mut self) -> Result<Box<Block>> {
        let object = self.lexer.open()?;
        let is_layout = self.symbols.purpose == Purpose::Layout;
        let mut grid = None;
        let mut start = None;
        let mut safe = Vec::new();
        let mut statements = Vec::new();
        while let Some(key) = self.lexer.next_key(object)? {
            let name = key.unquoted();
            let at = self.location(key.at);
            let number = self.lexer.peek()?.integer();
            if let Some(statement) =
                number.and_then(|number| Statement::read(&format!("{name}: {number}"), at))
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
                _ if !is_layout => return Err(unknown_key(&key).at(key.at)),
                // `generate` says these beside its rows.
                "logic" | "uniform" => self.lexer.skip_value()?,
                _ => {
                    let remark = format!("skipped the unknown key {}", quoted(name));
                    self.notes.hold(Note::new(Code::Skipped, remark))?;
                    self.lexer.skip_value()?;
                }
            }
        }
        let Some(mut grid) = grid else {
            let remedy = "give the grid as a list of rows";
            return Err(
                Error::new(Code::Missing, "this object has no `rows`", remedy).at(object.at)
            );
        };
        for statement in statements {
            self.notes.extend(statement.apply(&mut grid, self.symbols.options.total.is_some())?);
        }
        for (at, cell) in safe {
            grid.mark_safe(cell).map_err(|error| error.at(at))?;
        }
        grid.start = start;
        Ok(grid)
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
        let is_row =
            first.kind == Kind::Text && (holds_rows || first.unquoted().chars().count() > 1);
        if !is_row && !matches!(first.kind, Kind::Open(_)) {
            self.lexer = start;
            return self.row();
        }
        let mut grid = self.row()?;
        while self.lexer.next_item(list)? {
            grid.append(*self.row()?, SAME_LENGTH)?;
        }
        Ok(grid)
    }

    /// A string of symbols, or a list of cells.
    fn row(&mut self) -> Result<Box<Block>> {
        let first = self.lexer.peek()?;
        let at = self.location(first.at);
        let mut row = RowReader::new(self.symbols, first.text, at);
        // More rows may follow, and an object may give its total and its safe cells after them.
        (row.stands_alone, row.may_have_total) = (false, true);
        if first.kind == Kind::Text {
            row.take(self.lexer.next()?.text, first.at)?;
        } else {
            let list = self.lexer.open()?;
            while self.lexer.next_item(list)? {
                let cell = self.lexer.next()?;
                let (code, sign) = self.meaning(&cell).map_err(|error| error.at(cell.at))?;
                row.push(code, sign).map_err(|error| error.at(cell.at))?;
            }
        }
        let empty =
            || Error::new(Code::BadShape, "this row has no cells", "remove it").at(first.at);
        row.finish().ok_or_else(empty)
    }

    fn meaning(&self, cell: &Token) -> Result<(u8, Sign)> {
        let mut chars = cell.unquoted().chars();
        let symbol = chars.next().filter(|_| chars.next().is_none());
        let is_layout = self.symbols.purpose == Purpose::Layout;
        if let Some(meaning) = symbol.and_then(|symbol| self.symbols.meaning(symbol)) {
            return Ok(meaning);
        }
        let tile =
            cell.integer().and_then(|number| numbers::tile_code(number, self.symbols.flag()));
        Ok(match (cell.integer(), tile) {
            (Some(-1 | 15 | 16), _) if is_layout => (code::MINE, Sign::Other),
            (Some(14), _) if is_layout => (code::SAFE, Sign::Other),
            (Some(14..=16), Some(code)) => (code, Sign::AfterLoss),
            (_, Some(code::COVERED)) if is_layout => (code::SAFE, Sign::Covered),
            (_, Some(code::COVERED)) => (code::COVERED, Sign::Covered),
            (_, Some(code)) => (code, Sign::Other),
            (Some(-1), _) => {
                let remedy = "-1 is a mine in ms_toollib's layouts, which are for `mines check`; in a position, a covered cell is 10";
                return Err(layout_not_position().with_remedy(remedy));
            }
            (number, _) => {
                return Err(match symbol.filter(|&symbol| number.is_none() && symbol != ',') {
                    Some(symbol) => self.symbols.unknown(symbol),
                    None => cell.unexpected("a cell").with_remedy(numbers::MEANINGS),
                });
            }
        })
    }
}

fn unknown_key(key: &Token) -> Error {
    let remedy = phrase![r#"give only "rows" and "mines", or the total with "#, Setting::Mines];
    Error::new(Code::UnknownKey, format!("{} is not read here", quoted(key.unquoted())), remedy)
}
