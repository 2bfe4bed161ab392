//! Positions in brackets: ms_toollib's integer matrix, and lists of strings.

use super::assemble::ragged;
use super::legend::{FOR_A_LAYOUT, Symbols, Usage, unknown_symbol};
use super::row::{Block, Cells, Cursor};
use crate::message::{Code, Error, Result};
use crate::mines::model::{check_size, code};
use crate::text::{Document, Hold, Kind, Lexer, Packaging, Token, reads_as_prose};

/// Reads the rest of the input as grids, one for each outermost bracket.
pub(super) fn read(cursor: &mut Cursor, frame: &mut Packaging) -> Result<Vec<Block>> {
    let (bytes, at) = (cursor.stream.read_rest()?, (cursor.line, cursor.column));
    let document = Document::decode(&bytes)?;
    let is_title = |line: &str| !line.contains(['[', '{']) && reads_as_prose(line, |_| false);
    let end = frame.find_data(document.text(), at.0, is_title)?.map_or(0, |data| data.end);
    let mut reader =
        Reader { lexer: Lexer::new(&document.text()[..end], 0), symbols: cursor.symbols, at };
    reader.grids().map_err(|error| document.locate_from(error, at))
}

struct Reader<'a> {
    lexer: Lexer<'a>,
    symbols: &'a Symbols,
    at: (u64, u64),
}

impl Reader<'_> {
    fn grids(&mut self) -> Result<Vec<Block>> {
        let mut grids = Vec::new();
        while self.lexer.next_item(Kind::End)? {
            self.lexer.clone().skip_value()?;
            let grid =
                if self.lexer.accept(Kind::Open('}'))? { self.object()? } else { self.grid()? };
            grids.hold(grid)?;
            self.lexer.accept(Kind::Mark(';'))?;
        }
        Ok(grids)
    }

    /// An object whose `rows` are the grid, as the JSON of `fill` has it.
    fn object(&mut self) -> Result<Block> {
        let (start, mut grid) = (self.lexer.offset() - 1, None);
        while self.lexer.next_item(Kind::Close('}'))? {
            let key = self.lexer.next()?;
            if !self.lexer.accept(Kind::Mark(':'))? {
                return Err(self.lexer.peek()?.unexpected("`:`"));
            }
            match key.unquoted() {
                "rows" if grid.is_none() => grid = Some(self.grid()?),
                "start" => {
                    return Err(Error::new(
                        Code::BadSyntax,
                        "this is a layout, not a position",
                        FOR_A_LAYOUT,
                    )
                    .at(key.at));
                }
                other => {
                    let problem =
                        format!("{} is not read here", crate::message::english::quoted(other));
                    return Err(Error::new(
                        Code::BadSyntax,
                        problem,
                        r#"give only {"rows": [...]}, and any total with --mines"#,
                    )
                    .at(key.at));
                }
            }
        }
        grid.ok_or_else(|| {
            Error::new(
                Code::BadSyntax,
                "this object has no `rows`",
                "give the grid as a list of rows",
            )
            .at(start)
        })
    }

    fn grid(&mut self) -> Result<Block> {
        let start = self.lexer;
        let opener = self.lexer.next()?;
        let Kind::Open(closer) = opener.kind else { return Err(opener.unexpected("`[`")) };
        let first = self.lexer.peek()?;
        let holds_rows = matches!(first.kind, Kind::Open(_))
            || (first.kind == Kind::Text && first.unquoted().chars().count() > 1);
        if !holds_rows {
            self.lexer = start;
            return self.row();
        }
        let mut grid = self.row()?;
        while self.lexer.next_item(Kind::Close(closer))? {
            let at = self.lexer.peek()?.at;
            let row = self.row()?;
            if row.width != grid.width {
                return Err(ragged(&row, &grid)
                    .with_remedy("give every row the same length")
                    .at(at));
            }
            grid.append(row).map_err(|error| error.at(at))?;
        }
        Ok(grid)
    }

    /// A string of symbols, or a list of cells.
    fn row(&mut self) -> Result<Block> {
        let (mut codes, mut usage) = (Vec::new(), Usage::default());
        let first = self.lexer.next()?;
        match first.kind {
            Kind::Text => self.push_symbols(&first, &mut codes, &mut usage)?,
            Kind::Open(closer) => {
                while self.lexer.next_item(Kind::Close(closer))? {
                    let cell = self.lexer.next()?;
                    match cell.kind {
                        Kind::Text if cell.unquoted().chars().count() == 1 => {
                            self.push_symbols(&cell, &mut codes, &mut usage)?
                        }
                        _ => codes.push(self.ms_toollib_code(&cell)?),
                    }
                }
            }
            _ => return Err(first.unexpected("a row")),
        }
        let width = check_size(codes.len() as u64, 1).map_err(|error| error.at(first.at))? as u64;
        Ok(Block { at: self.at, width, height: 1, cells: Cells::Kept(codes), usage })
    }

    fn push_symbols(&self, text: &Token, codes: &mut Vec<u8>, usage: &mut Usage) -> Result<()> {
        for (offset, symbol) in
            text.text.char_indices().skip(1).take(text.unquoted().chars().count())
        {
            let meaning = self
                .symbols
                .meaning(symbol)
                .ok_or_else(|| unknown_symbol(symbol).at(text.at + offset))?;
            codes.push(usage.record(meaning, self.at));
        }
        Ok(())
    }

    fn ms_toollib_code(&self, cell: &Token) -> Result<u8> {
        match cell.integer() {
            Some(clue @ 0..=8) => Ok(code::ZERO + clue as u8),
            Some(10) => Ok(code::COVERED),
            Some(11) => Ok(self.symbols.flag()),
            Some(12) => Ok(code::SAFE),
            _ => Err(cell.unexpected("a cell").with_remedy(
                "write 0 to 8 for a clue, 10 for covered, 11 for a flag, 12 for covered but safe",
            )),
        }
    }
}
