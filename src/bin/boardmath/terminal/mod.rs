//! What every command needs around its answer: input, output, messages and progress.

pub(crate) mod batch;
pub(crate) mod bounded_text;
pub(crate) mod console;
mod destination;
pub(crate) mod failure;
pub(crate) mod input;
mod json;
pub(crate) mod output;
pub(crate) mod progress;
mod stderr;
mod timed_reader;
