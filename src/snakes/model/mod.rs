//! A board, its rules, and how a token moves under them.
//!
//! A [`Board`] keeps its jumps in a `jump_table`, which is built on a [`SquareSet`]. `matrix`
//! builds a board from LeetCode's form, `edit` changes one, and [`Grid`] says where its squares
//! lie. [`Rules`] hold a [`Die`]. A [`Game`] is a board with rules that fit it, and `turn` plays
//! it. `saved` and `saved_rules` are the stored form.

mod board;
mod die;
mod edit;
mod game;
mod grid;
mod jump_table;
mod matrix;
mod rules;
mod saved;
mod saved_rules;
mod square_set;
mod turn;

pub use self::board::{Board, Jump};
pub(crate) use self::board::{
    ListedJump, check_columns, check_limit, check_players, check_seconds_per_turn, check_squares,
};
pub use self::die::Die;
pub use self::game::{Game, Move};
pub(crate) use self::grid::{Grid, Point};
pub(crate) use self::matrix::MatrixBuilder;
pub use self::rules::{Overshoot, RuleOverrides, Rules, ThirdAgain};
pub(crate) use self::saved::FORMAT_VERSION;
#[cfg(feature = "schema")]
pub(crate) use self::saved_rules::SavedRules;
pub(crate) use self::square_set::SquareSet;
pub(crate) use self::turn::{Next, Throw, Turn};
