//! Boards and dice.

mod die;
mod edit;
