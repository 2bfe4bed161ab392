//! The text of an answer, written under the same limits as the work that found it.

use std::io::{self, Write};

use boardmath::Budget;

/// The budget is asked each time that this much more has been written.
const BYTES_PER_CHECK: usize = 1 << 16;

/// A write fails with the library's error once time or memory has run out.
pub(crate) struct BoundedText<'a> {
    bytes: Vec<u8>,
    budget: &'a Budget<'a>,
    /// The memory that the result itself takes.
    result_bytes: usize,
    next_check: usize,
}

impl<'a> BoundedText<'a> {
    pub(super) fn new(budget: &'a Budget<'a>, result_bytes: usize) -> Self {
        Self { bytes: Vec::new(), budget, result_bytes, next_check: BYTES_PER_CHECK }
    }

    /// Asks the budget now. Long work that writes nothing calls this now and then.
    #[cold]
    pub(crate) fn check(&mut self) -> io::Result<()> {
        self.next_check = self.bytes.len() + BYTES_PER_CHECK;
        let held = self.result_bytes + self.bytes.len();
        self.budget.check("writing", held as u64).map_err(io::Error::other)
    }

    pub(super) fn into_bytes(self) -> Vec<u8> {
        self.bytes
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
