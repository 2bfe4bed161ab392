//! Reading and writing positions, layouts and replays.
//!
//! A [`position`] or a [`layout`] is mostly written as a [`grid`] of symbols, which the caller's
//! [`options`] and [`legend`] help to read. [`numbers`] converts both to and from arrays. `replay`
//! has the recorded games.

mod grid;
mod layout;
mod legend;
mod numbers;
mod options;
mod position;
#[cfg(feature = "replays")]
pub(crate) mod replay;

pub use self::layout::{LayoutFormat, LayoutOptions, StartedLayout, read_layouts};
pub use self::legend::Legend;
pub use self::options::{Grids, ReadOptions};
pub use self::position::{count_field, read, scan, scan_field};
