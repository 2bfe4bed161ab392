//! Layouts, in every form that shows the mines.
//!
//! [`read`] tells which format an input has, and [`write`](mod@write) chooses one for output. Each
//! other file is one format with its reader and writer, but for [`bitmap`], the digits that
//! [`tatham`] and [`pttacg`] share.

mod bitmap;
mod discord;
mod mbf;
mod pttacg;
mod read;
mod rows;
mod tatham;
mod write;

pub use self::read::{LayoutOptions, StartedLayout, read_layouts};
pub use self::write::LayoutFormat;
