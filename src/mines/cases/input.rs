//! Reading one input of Codeforces 404D, and checking the problem's constraints.

use super::fields::SYMBOLS;
use crate::limits;
use crate::message::english::grouped;
use crate::message::{Code, Error, Result};
use crate::testing::{Strictness, unexpected};

pub(super) const CODEFORCES_MAX_CELLS: u64 = 1_000_000;

pub(super) fn read(text: &str, strictness: Strictness) -> Result<String> {
    const REMEDY: &str = "write one line of the symbols *, ?, 0, 1 and 2";
    let (field, start, longest) = match strictness {
        Strictness::Exact => (text, 0, CODEFORCES_MAX_CELLS),
        Strictness::Lenient => {
            (text.trim(), text.len() - text.trim_start().len(), limits::CASE_CELLS)
        }
    };
    let cells = field.find(|c| !SYMBOLS.contains(&c)).unwrap_or(field.len());
    if cells as u64 > longest {
        let problem = format!("the field has {} cells", grouped(cells as u64));
        let remedy = format!("give at most {}", grouped(longest));
        return Err(Error::new(Code::BadShape, problem, remedy).at(start + longest as usize));
    }
    match &field[cells..] {
        "" if cells > 0 => Ok(field.to_owned()),
        rest if cells > 0 && rest.starts_with('\n') => {
            let problem = "the input has a second line";
            Err(Error::new(Code::BadSyntax, problem, REMEDY).at(start + cells + 1))
        }
        rest => Err(unexpected(rest, start + cells, "a cell", REMEDY)),
    }
}
