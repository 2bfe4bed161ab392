//! The limit on what a reader keeps. A few bytes of text can stand for many of memory.

use crate::limits;
use crate::message::{Code, Error, Result};

pub(crate) trait Hold<T> {
    /// Pushes `item`, unless the list would then pass half the limit on input held in memory.
    fn hold(&mut self, item: T) -> Result<()>;
}

impl<T> Hold<T> for Vec<T> {
    #[inline]
    fn hold(&mut self, item: T) -> Result<()> {
        if self.len() == self.capacity() {
            check_held(self.len().saturating_mul(4 * size_of::<T>()))?;
        }
        self.push(item);
        Ok(())
    }
}

pub(crate) fn check_held(bytes: usize) -> Result<()> {
    if bytes <= limits::INPUT_BYTES {
        return Ok(());
    }
    Err(Error::new(
        Code::TooLarge,
        "the input is over the limit of 1 GiB held in memory",
        "split it into smaller files",
    ))
}
