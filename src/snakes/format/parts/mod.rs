//! What the readers of several forms share.
//!
//! Each reader takes a [`body`] of text and fills a [`draft`], which becomes the game. Brackets hold a
//! [`jump_literal`], a [`rules_literal`] or a [`matrix_literal`], whose long rows go to [`plain_run`].
//! [`names`] knows what jumps and their ends are called. A [`statement`] gives a size or a rule, in the
//! words of a [`topic`].

mod body;
mod draft;
mod jump_literal;
mod matrix_literal;
mod names;
mod plain_run;
mod rules_literal;
mod statement;
mod topic;

pub(super) use self::body::Body;
pub(super) use self::draft::Draft;
pub(super) use self::jump_literal::{read_jumps, read_pair};
pub(super) use self::matrix_literal::{RowReader, count_cells, open_rows, read_matrix};
pub(super) use self::names::{End, JumpKind};
pub(super) use self::rules_literal::{RULES, read_rules, repeated, whole_number};
pub(super) use self::statement::{Claim, Statement};
pub(super) use self::topic::{Topic, key_words, names_looks};
