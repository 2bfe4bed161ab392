//! Reading one input of LeetCode 909, in either form, and checking the problem's constraints.

use super::matrix::{Matrix, MatrixForm, PLAIN};
use crate::limits;
use crate::message::english::counted;
use crate::message::{Code, Error, Result};
use crate::testing::{Strictness, unexpected};

pub(super) const LEETCODE_MAX_SIDE: usize = 20;

/// A cell's value, and its offset in the text.
type Cell = (i64, usize);

struct Reader<'t> {
    text: &'t str,
    offset: usize,
    form: MatrixForm,
    strictness: Strictness,
}

/// With no `form`, a bracket tells which it is.
pub(super) fn read(text: &str, form: Option<MatrixForm>, strictness: Strictness) -> Result<Matrix> {
    let seen = if text.contains('[') { MatrixForm::Leetcode } else { MatrixForm::Plain };
    let mut reader = Reader { text, offset: 0, form: form.unwrap_or(seen), strictness };
    let cells = match reader.form {
        MatrixForm::Leetcode => reader.json()?,
        MatrixForm::Plain => reader.plain()?,
    };
    let matrix = checked(&cells)?;
    reader.skip_lenient_space();
    if !reader.rest().is_empty() {
        return Err(reader.unexpected("the end of the input"));
    }
    Ok(matrix)
}

fn checked(cells: &[Cell]) -> Result<Matrix> {
    let side = cells.len().isqrt();
    let last = cells.len();
    let plain = Matrix::new(side, []);
    let ends = [1, last].map(|square| (plain.index_of(square), square));
    for (index, &(value, offset)) in cells.iter().enumerate() {
        if value == i64::from(PLAIN) {
            continue;
        }
        if !(1..=last as i64).contains(&value) {
            let problem = format!("the board has no square {value}");
            let remedy = format!("write -1, or a square from 1 to {last}");
            return Err(Error::new(Code::OffBoard, problem, remedy).at(offset));
        }
        if let Some((_, square)) = ends.iter().find(|&&(end, _)| end == index) {
            let problem = format!("the problem allows no jump on square {square}");
            return Err(Error::new(Code::BadJump, problem, "write -1 there").at(offset));
        }
    }
    Ok(Matrix::of_cells(cells.iter().map(|&(value, _)| value as i32).collect()))
}

impl Reader<'_> {
    fn json(&mut self) -> Result<Vec<Cell>> {
        if self.strictness == Strictness::Lenient {
            // The problem's page shows it as `Input: board = [[...]]`.
            for word in ["Input:", "board", "="] {
                self.takes(word);
            }
        }
        self.expect("[", "`[`")?;
        let mut cells = Vec::new();
        let mut side = None;
        for rows in 1.. {
            self.skip_json_space();
            let row_start = self.offset;
            let row = self.json_row()?;
            let side = *side.get_or_insert(row.len());
            self.check_side(side as i64, row_start)?;
            let not_square = |problem: String, offset| {
                Error::new(Code::BadShape, problem, "make the board square").at(offset)
            };
            if row.len() != side {
                let problem = format!(
                    "this row has {}, and the first has {side}",
                    counted(row.len(), "cell")
                );
                return Err(not_square(problem, row_start));
            }
            cells.extend(row);
            self.skip_json_space();
            let has_more = self.takes(",");
            if has_more == (rows == side) && (has_more || self.rest().starts_with(']')) {
                let fault = if has_more { "more" } else { "fewer" };
                let problem = format!("the board has {side} columns, and {fault} rows");
                return Err(not_square(problem, self.offset));
            }
            if !has_more {
                break;
            }
        }
        self.expect("]", "`,` or `]`")?;
        Ok(cells)
    }

    fn json_row(&mut self) -> Result<Vec<Cell>> {
        self.expect("[", "`[`")?;
        let mut row = Vec::new();
        while row.is_empty() || self.takes(",") {
            self.skip_json_space();
            row.push(self.number()?);
            self.skip_json_space();
        }
        self.expect("]", "`,` or `]`")?;
        Ok(row)
    }

    fn plain(&mut self) -> Result<Vec<Cell>> {
        let (side, offset) = self.number()?;
        self.check_side(side, offset)?;
        let mut cells = Vec::new();
        for index in 0..side * side {
            match self.strictness {
                Strictness::Lenient => {}
                Strictness::Exact if index % side == 0 => self.expect("\n", "a line break")?,
                Strictness::Exact => self.expect(" ", "a space and another cell")?,
            }
            cells.push(self.number()?);
        }
        Ok(cells)
    }

    fn check_side(&self, side: i64, offset: usize) -> Result<()> {
        let widest = match self.strictness {
            Strictness::Exact => LEETCODE_MAX_SIDE as i64,
            Strictness::Lenient => limits::SQUARES.isqrt().into(),
        };
        if (2..=widest).contains(&side) {
            return Ok(());
        }
        let remedy = format!("give a board with n from 2 to {widest}");
        Err(Error::new(Code::BadShape, format!("n is {side}"), remedy).at(offset))
    }

    /// A whole number as a program would print it, with no `+` and no leading zero.
    fn number(&mut self) -> Result<Cell> {
        self.skip_lenient_space();
        let rest = self.rest();
        let length = rest.find(|c: char| !c.is_ascii_digit() && c != '-').unwrap_or(rest.len());
        let digits = &rest[..length];
        let value = digits.parse::<i64>().ok().filter(|value| value.to_string() == digits);
        let value = value.ok_or_else(|| self.unexpected("a whole number with no leading zero"))?;
        self.offset += length;
        Ok((value, self.offset - length))
    }

    fn rest(&self) -> &str {
        &self.text[self.offset..]
    }

    fn skip_lenient_space(&mut self) {
        if self.strictness == Strictness::Lenient {
            self.offset = self.text.len() - self.rest().trim_start().len();
        }
    }

    /// JSON may have spaces, but a solution reads it as one line.
    fn skip_json_space(&mut self) {
        self.offset = self.text.len() - self.rest().trim_start_matches(' ').len();
    }

    fn takes(&mut self, token: &str) -> bool {
        self.skip_lenient_space();
        let is_there = self.rest().starts_with(token);
        self.offset += if is_there { token.len() } else { 0 };
        is_there
    }

    fn expect(&mut self, token: &str, wanted: &str) -> Result<()> {
        if self.takes(token) { Ok(()) } else { Err(self.unexpected(wanted)) }
    }

    fn unexpected(&self, wanted: &str) -> Error {
        let remedy = match self.form {
            MatrixForm::Leetcode => "write one board on one line, as in [[-1,-1],[-1,3]]",
            MatrixForm::Plain => "write a line with n, and then n lines of n numbers",
        };
        unexpected(self.rest(), self.offset, wanted, remedy)
    }
}
