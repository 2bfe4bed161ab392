//! What every command needs around its answer: input, output, messages and progress.

mod backstop;
pub(crate) mod batch;
pub(crate) mod bounded_text;
pub(crate) mod console;
mod destination;
pub(crate) mod failure;
mod file_name;
pub(crate) mod format;
pub(crate) mod input;
pub(crate) mod interrupt;
pub(crate) mod json;
pub(crate) mod output;
pub(crate) mod picture;
pub(crate) mod progress;
mod progress_reader;
mod prompt_writer;
pub(crate) mod stderr;
