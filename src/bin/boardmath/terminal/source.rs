//! The bytes of an input as they arrive, which move the progress bar and wake the watchdog.

use std::fs::File;
use std::io::{self, Read};

use super::console::Console;

/// Parsing this much, or printing a number that it gives, can be long work that asks no budget.
const LARGE_INPUT: u64 = 4 << 20;

pub(super) enum Source<'a> {
    Stdin(io::Stdin),
    File(File),
    Argument(&'a [u8]),
}

impl Source<'_> {
    /// Whether a read might wait for long.
    #[cfg(unix)]
    fn may_block(&self) -> bool {
        use std::os::fd::AsFd;

        use rustix::event::{PollFd, PollFlags, poll};

        let descriptor = match self {
            Self::Stdin(stdin) => stdin.as_fd(),
            Self::File(file) => file.as_fd(),
            Self::Argument(_) => return false,
        };
        let wait = super::watchdog::BRIEF.try_into().ok();
        poll(&mut [PollFd::new(&descriptor, PollFlags::IN)], wait.as_ref()) != Ok(1)
    }

    #[cfg(not(unix))]
    fn may_block(&self) -> bool {
        !matches!(self, Self::Argument(_))
    }
}

impl Read for Source<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Stdin(stdin) => stdin.read(buffer),
            Self::File(file) => file.read(buffer),
            Self::Argument(bytes) => bytes.read(buffer),
        }
    }
}

pub(super) struct WatchedReader<'a, 'source> {
    source: &'a mut Source<'source>,
    console: &'a Console,
    /// The size of a regular file, or else 0.
    length: u64,
    bytes_read: u64,
}

impl<'a, 'source> WatchedReader<'a, 'source> {
    pub(super) fn new(source: &'a mut Source<'source>, length: u64, console: &'a Console) -> Self {
        Self { source, console, length, bytes_read: 0 }
    }
}

impl Read for WatchedReader<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let watchdog = &self.console.watchdog;
        let is_large = self.length.max(self.bytes_read) >= LARGE_INPUT;
        if !watchdog.is_awake() && (is_large || self.length == 0 && self.source.may_block()) {
            watchdog.wake();
        }
        let count = self.source.read(buffer)?;
        self.bytes_read += count as u64;
        if self.length > 0 {
            self.console.bar.show("reading", self.bytes_read as f64 / self.length as f64);
        }
        Ok(count)
    }
}
