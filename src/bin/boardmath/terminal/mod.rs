//! What every command needs around its answer: input, output, messages and progress.

pub(crate) mod batch;
pub(crate) mod console;
pub(crate) mod failure;
pub(crate) mod input;
mod json;
pub(crate) mod output;
mod progress;
mod stderr;
mod timed_reader;
