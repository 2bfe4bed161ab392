//! A reader that shows how much of a file it has read.

use std::io::{self, Read};

use super::progress::Bar;

pub(crate) struct ProgressReader<'a, R> {
    reader: R,
    bar: &'a Bar,
    /// 0 where it is not known.
    length: u64,
    done: u64,
}

impl<'a, R> ProgressReader<'a, R> {
    pub(crate) fn new(reader: R, length: u64, bar: &'a Bar) -> Self {
        Self { reader, bar, length, done: 0 }
    }
}

impl<R: Read> Read for ProgressReader<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.reader.read(buffer)?;
        self.done += count as u64;
        if self.length > 0 {
            self.bar.show("reading", self.done as f64 / self.length as f64);
        }
        Ok(count)
    }
}
