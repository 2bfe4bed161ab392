//! A reader that shows how much of a file it has read, and gives up on an endless pipe.

use std::io::{self, Read};
use std::time::{Duration, Instant};

use super::progress::Bar;

/// An input shorter than this is never timed: a person may be typing it.
const UNTIMED_BYTES: u64 = 16 << 20;

pub(crate) struct TimedReader<'a, R> {
    reader: R,
    bar: &'a Bar,
    /// 0 where it is not known.
    length: u64,
    done: u64,
    started: Instant,
    timeout: Option<Duration>,
}

impl<'a, R> TimedReader<'a, R> {
    pub(crate) fn new(reader: R, length: u64, bar: &'a Bar, timeout: Option<Duration>) -> Self {
        Self { reader, bar, length, done: 0, started: Instant::now(), timeout }
    }

    /// The time limit, if reading has passed it.
    pub(crate) fn passed_timeout(&self) -> Option<Duration> {
        self.timeout
            .filter(|&timeout| self.done > UNTIMED_BYTES && self.started.elapsed() > timeout)
    }
}

impl<R: Read> Read for TimedReader<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.passed_timeout().is_some() {
            return Err(io::ErrorKind::TimedOut.into());
        }
        let count = self.reader.read(buffer)?;
        self.done += count as u64;
        if self.length > 0 {
            self.bar.show("reading", self.done as f64 / self.length as f64);
        }
        Ok(count)
    }
}
