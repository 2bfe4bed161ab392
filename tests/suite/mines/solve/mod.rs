//! Counts, odds and layouts.

mod budget;
mod conflict_growth;
mod explain;
mod fill;
mod grid;
mod large_grid;
mod row;
