//! Test cases for the two problems, and judging solutions on them.

mod cases;
mod confirming;
mod inputs;
mod judge_mines;
mod judge_snakes;
