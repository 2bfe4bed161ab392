//! Exact counts, odds and uniform layouts: in closed form for a [`row`], and by tables for a
//! [`grid`].
//!
//! [`count`], [`odds`], [`fill`] and [`layouts`] each choose between the two. The other files are
//! what both share: the [`Count`] that they give, the [`odds_classes`] in which they store chances,
//! and the [`ranks`] by which they number layouts. [`view`] gives the odds of a position that shows only
//! part of its game, and [`odds_json`] writes any odds out.

mod count;
mod fill;
pub(crate) mod grid;
mod layout_count;
mod layouts;
mod odds;
mod odds_classes;
mod odds_json;
mod ranks;
pub(crate) mod row;
mod view;

pub use self::count::Countable;
pub(crate) use self::count::Kept;
pub use self::fill::Filler;
pub use self::layout_count::{Count, CountOptions};
pub use self::layouts::Layouts;
pub use self::odds::Odds;
pub use self::row::{Chain, Explanation, Product};
