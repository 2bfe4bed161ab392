//! A board, its rules, and how a token moves under them.

mod board;
mod die;
mod edit;
mod game;
mod jump_table;
mod matrix;
mod rules;
mod saved;
mod square_set;
mod winding;

pub use self::board::{Board, Jump};
pub(crate) use self::board::{ListedJump, check_columns, check_limit, check_squares};
pub use self::die::Die;
pub use self::game::{Game, Move};
pub(crate) use self::matrix::MatrixBuilder;
pub use self::rules::{Overshoot, RuleOverrides, Rules};
pub(crate) use self::saved::FORMAT_VERSION;
pub(crate) use self::square_set::SquareSet;
pub(crate) use self::winding::{Point, Winding};
