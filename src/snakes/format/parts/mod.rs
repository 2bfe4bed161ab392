//! What the readers of several forms share.

mod body;
mod draft;
mod jump_literal;
mod matrix_literal;
mod names;
mod plain_run;
mod statement;
mod topic;

pub(super) use self::body::Body;
pub(super) use self::draft::Draft;
pub(super) use self::jump_literal::{read_jumps, read_pair};
pub(super) use self::matrix_literal::{RowReader, count_cells, open_rows, read_matrix};
pub(super) use self::names::{Called, End};
pub(super) use self::statement::{Claim, Statement};
pub(super) use self::topic::{Topic, key_words, names_looks};
