//! A matrix in brackets.

use super::plain_run::{PlainCell, SPAN};
use crate::message::{Code, Error, Result};
use crate::snakes::model::{Board, MatrixBuilder};
use crate::text::{Bracket, Kind, Lexer};

/// Takes the bracket around rows. Rows without one run to the end of the input.
pub(crate) fn open_rows(lexer: &mut Lexer) -> Result<Bracket> {
    let mut inside = *lexer;
    let outer = inside.open()?;
    if inside.peek()?.kind != outer.closer && inside.clone().open().is_err() {
        return Ok(Bracket::implied(lexer.peek()?.at));
    }
    *lexer = inside;
    Ok(outer)
}

/// The board, and the offset of each of its jumps.
pub(crate) fn read_matrix(lexer: &mut Lexer) -> Result<(Board, Vec<u32>)> {
    let outer = open_rows(lexer)?;
    let mut rows = RowReader::new(MatrixBuilder::new(first_row_length(*lexer, outer)?, outer.at)?);
    let mut end = lexer.offset();
    while lexer.next_item(outer)? {
        rows.read(lexer)?;
        end = lexer.offset();
    }
    rows.finish(end)
}

fn first_row_length(mut lexer: Lexer, outer: Bracket) -> Result<usize> {
    let length = if lexer.next_item(outer)? { count_cells(&mut lexer)? } else { 0 };
    let is_bare = outer.closer == Kind::End && (2..=MatrixBuilder::LONGEST_SIDE).contains(&length);
    if is_bare
        && !(lexer.next_item(outer)? && lexer.declaration()?.is_none() && lexer.open().is_ok())
    {
        let problem = format!("this is one flat list of {length} numbers, and not rows or pairs");
        return Err(Error::new(Code::BadSyntax, problem, "check its brackets").at(outer.at));
    }
    Ok(length)
}

/// The cells of the next row, or one more than a matrix can have.
pub(crate) fn count_cells(lexer: &mut Lexer) -> Result<usize> {
    let row = lexer.open()?;
    let mut length = 0;
    while length <= MatrixBuilder::LONGEST_SIDE && lexer.next_item(row)? {
        lexer.integer("a number")?;
        length += 1;
    }
    Ok(length)
}

pub(crate) struct RowReader {
    matrix: MatrixBuilder,
    plain: Option<PlainCell>,
}

impl RowReader {
    /// Cells are read quickly only where this many bytes of text follow them.
    pub(crate) const LOOKAHEAD: usize = SPAN;

    pub(crate) fn new(matrix: MatrixBuilder) -> Self {
        Self { matrix, plain: None }
    }

    pub(crate) fn read(&mut self, lexer: &mut Lexer) -> Result<()> {
        let row = lexer.open()?;
        while lexer.next_item(row)? {
            let (cell, at) = lexer.integer("a number")?;
            self.matrix.push(cell, at);
            self.plain = self.plain.or(PlainCell::of(cell));
            if let Some(plain) = self.plain {
                lexer.advance(plain.read_run(
                    lexer.rest().as_bytes(),
                    lexer.offset(),
                    &mut self.matrix,
                ));
            }
        }
        self.matrix.end_row(row.at)
    }

    /// As [`MatrixBuilder::finish`].
    pub(crate) fn finish(self, end: usize) -> Result<(Board, Vec<u32>)> {
        self.matrix.finish(end)
    }
}
