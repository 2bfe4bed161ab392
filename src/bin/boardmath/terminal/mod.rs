//! What every command needs around its answer: input, output, messages and limits.
//!
//! A command reads an [`input`], whose bytes come from a [`source`], and gives [`items`] a function
//! that makes an [`answer`] or a [`failure`] for each board or position. Several items run as a
//! [`batch`]. A lone one runs on the main thread, as the reading does, under the [`watchdog`].
//! Either way the library's work is held to the [`limits`]. The [`console`] prints results to the
//! [`output`], and notes, errors and the [`progress`] bar to [`stderr`].

pub(crate) mod answer;
pub(crate) mod batch;
pub(crate) mod console;
mod destination;
pub(crate) mod failure;
mod file_name;
pub(crate) mod format;
pub(crate) mod input;
pub(crate) mod interrupt;
pub(crate) mod items;
pub(crate) mod json;
mod limits;
pub(crate) mod output;
pub(crate) mod picture;
pub(crate) mod progress;
mod source;
pub(crate) mod stderr;
mod watchdog;
