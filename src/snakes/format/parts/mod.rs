//! What the readers of several forms share.

mod body;
mod draft;
mod jump_literal;
mod matrix_literal;
mod names;
mod plain_run;

pub(super) use self::body::Body;
pub(super) use self::draft::{Draft, StatedSize};
pub(super) use self::jump_literal::{read_jumps, read_pair};
pub(super) use self::matrix_literal::{RowReader, count_cells, open_rows, read_matrix};
pub(super) use self::names::{Called, End, names_a_side, names_the_size};
