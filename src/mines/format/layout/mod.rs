//! Layouts, in every form that shows the mines: a file a format, each with its reader and writer.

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
