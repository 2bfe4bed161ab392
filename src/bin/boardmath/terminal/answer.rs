//! What a command prints for one item. Long text is held to the same limits as the work on it.

use std::fmt::Display;
use std::io::{self, Write};

use boardmath::Budget;

use super::failure::Failure;
use super::json;

/// The budget is asked each time that this much more has been written.
const BYTES_PER_CHECK: usize = 1 << 16;
/// Room is made at once for this much, which holds the odds of an expert position.
const USUAL_BYTES: usize = 8 << 10;

/// What a command has to say about one board or position.
#[derive(Default)]
pub(crate) struct Answer {
    pub(crate) text: Vec<u8>,
    pub(crate) notes: Vec<String>,
    pub(crate) warnings: Vec<String>,
    /// 1 where the answer is that something does not exist.
    pub(crate) status: u8,
}

impl Answer {
    pub(crate) fn line(text: impl Display) -> Self {
        Self::from(format!("{text}\n"))
    }

    pub(crate) fn json(value: &impl serde::Serialize) -> Self {
        let mut text = Vec::with_capacity(USUAL_BYTES);
        json::write_line(&mut text, value).expect("results are plain data with string keys");
        Self { text, ..Self::default() }
    }

    /// For an answer that can be long. Its text counts against `budget`, beside the
    /// `result_bytes` that the result takes.
    pub(crate) fn written(
        budget: &Budget,
        result_bytes: usize,
        write: impl FnOnce(&mut BoundedText) -> io::Result<()>,
    ) -> Result<Self, Failure> {
        let mut text = BoundedText::new(budget, result_bytes);
        write(&mut text)?;
        Ok(Self { text: text.bytes, ..Self::default() })
    }

    /// [`Answer::written`] for JSON.
    pub(crate) fn long_json(
        budget: &Budget,
        result_bytes: usize,
        value: &impl serde::Serialize,
    ) -> Result<Self, Failure> {
        Self::written(budget, result_bytes, |text| json::write_line(text, value))
    }

    pub(crate) fn with_notes(mut self, notes: impl IntoIterator<Item = impl Display>) -> Self {
        self.notes.extend(notes.into_iter().map(|note| note.to_string()));
        self
    }
}

impl From<String> for Answer {
    fn from(text: String) -> Self {
        Self { text: text.into_bytes(), ..Self::default() }
    }
}

/// A write fails with the library's error once time or memory has run out.
pub(crate) struct BoundedText<'a> {
    bytes: Vec<u8>,
    budget: &'a Budget<'a>,
    /// The memory that the result itself takes.
    result_bytes: usize,
    next_check: usize,
}

impl<'a> BoundedText<'a> {
    fn new(budget: &'a Budget<'a>, result_bytes: usize) -> Self {
        Self {
            bytes: Vec::with_capacity(USUAL_BYTES),
            budget,
            result_bytes,
            next_check: BYTES_PER_CHECK,
        }
    }

    /// Asks the budget now. Long work that writes nothing calls this now and then.
    #[cold]
    pub(crate) fn check(&mut self) -> io::Result<()> {
        self.next_check = self.bytes.len() + BYTES_PER_CHECK;
        let held = self.result_bytes + self.bytes.len();
        self.budget.check("writing", held as u64).map_err(io::Error::other)
    }
}

impl Write for BoundedText<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes)?;
        Ok(bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.bytes.extend_from_slice(bytes);
        if self.bytes.len() < self.next_check { Ok(()) } else { self.check() }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
