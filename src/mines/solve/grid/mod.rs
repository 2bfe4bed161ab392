//! Exact counts, odds and samples on any grid. `docs/methods.md` explains the method.
//!
//! A position passes through these stages, each of which takes only the one before:
//!
//! 1. [`Knowledge`](crate::mines::logic::Knowledge) settles the cells that one or two clues force.
//! 2. [`frontier`] groups the other cells that clues touch.
//! 3. [`plan`] chooses a tree along which to merge the groups' tables.
//! 4. [`circuit`] finds the tables' [`entries`].
//! 5. [`sums`] and [`splits`] count over the circuit in one of the number types of [`arithmetic`],
//!    and [`solver`] adds the interior and the total.
//!
//! [`prepared`] runs the first four, with the quick tests of [`bounds`] and [`screening`] for a
//! position that has no layout. [`conflict`] then finds the clues at fault. [`chances`] runs the
//! fifth in [`floats`].
//!
//! The ways in are [`count`](mod@count), [`odds`](mod@odds), [`density`], [`sample`] and
//! [`listing`] for a position, and [`analysis`] for a game in play.

mod analysis;
mod arithmetic;
mod bounds;
mod chances;
mod circuit;
mod conflict;
mod count;
mod density;
mod entries;
mod floats;
mod frontier;
mod listing;
mod odds;
mod plan;
mod prepared;
mod sample;
mod screening;
mod solver;
mod splits;
mod sums;
#[cfg(test)]
mod tests;

pub(crate) use self::analysis::Analysis;
pub(crate) use self::conflict::{conflicting_clues, with_only};
pub(crate) use self::count::{count, count_if_possible};
pub(crate) use self::density::odds_at_density;
pub(crate) use self::listing::Lister;
pub(crate) use self::odds::{classes, odds};
pub(crate) use self::sample::{Sampler, sampler};
pub(crate) use self::solver::Solver;
