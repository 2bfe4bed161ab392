//! A moving window on an input of any length.

use std::io::{self, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::document::{Document, SNIFFED_BYTES};
use super::lines::Location;
use super::size_limit::check_held;
use crate::message::{Code, Error, Result};

/// Large enough to make system calls rare, small enough to stay in the second-level cache.
const WINDOW_BYTES: usize = 128 * 1024;
/// A line longer than this is handed out in pieces.
const PIECE_BYTES: usize = 2048;
/// On AMD processors the kernel copies a file three times as fast to the start of a cache line as
/// to where a large allocation begins, 16 bytes past one.
const CACHE_LINE: usize = 64;

/// An input as UTF-8 without a byte-order mark, for [`Document::part`] to decode.
pub(crate) struct Stream<'a> {
    source: DecodeReaderBytes<&'a mut dyn Read, Vec<u8>>,
    window: Vec<u8>,
    start: usize,
    end: usize,
    is_exhausted: bool,
    /// Of the next unread byte.
    pub(crate) location: Location,
}

impl<'a> Stream<'a> {
    pub(crate) fn open(source: &'a mut dyn Read) -> Result<Self> {
        let source =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        let window = vec![0; 4 * PIECE_BYTES];
        let location = Location::START;
        let mut stream = Self { source, window, start: 0, end: 0, is_exhausted: false, location };
        let head = stream.peek(SNIFFED_BYTES)?;
        Document::part(&head[..head.len().min(SNIFFED_BYTES)], location).refuse_binary()?;
        Ok(stream)
    }

    /// The unread bytes in the window: at least `wanted` of them, unless the input ends sooner.
    #[inline]
    pub(crate) fn peek(&mut self, wanted: usize) -> Result<&[u8]> {
        while self.end - self.start < wanted && !self.is_exhausted {
            self.refill()?;
        }
        Ok(&self.window[self.start..self.end])
    }

    /// Passes over `count` bytes of ASCII within a line.
    pub(crate) fn skip(&mut self, count: usize) {
        self.start += count;
        self.location.column += count as u64;
    }

    /// Passes over whole `lines` of so many `bytes`, from the start of one.
    pub(crate) fn skip_lines(&mut self, lines: usize, bytes: usize) {
        self.start += bytes;
        self.location.line += lines as u64;
    }

    /// Appends the next piece of the line to `bytes`. Tells whether the line has ended with it.
    pub(crate) fn take_piece(&mut self, bytes: &mut Vec<u8>) -> Result<bool> {
        let is_continuation = |byte: &&u8| (0x80..0xC0).contains(*byte);
        let ahead = self.peek(PIECE_BYTES + 4)?;
        let (head, rest) = ahead.split_at(ahead.len().min(PIECE_BYTES));
        let line_end =
            memchr::memchr2(b'\n', b'\r', head).or(rest.is_empty().then_some(head.len()));
        let Some(end) = line_end else {
            let length = head.len() + rest.iter().take(3).take_while(is_continuation).count();
            bytes.extend_from_slice(&ahead[..length]);
            let continuations = ahead[..length].iter().filter(is_continuation).count();
            self.skip(length - continuations);
            self.start += continuations;
            return Ok(false);
        };
        bytes.extend_from_slice(&head[..end]);
        let ending = if ahead[end..].starts_with(b"\r\n") { 2 } else { 1 };
        self.start = (self.start + end + ending).min(self.end);
        self.location = Location { line: self.location.line + 1, column: 1 };
        Ok(true)
    }

    /// Appends the rest of the line to `bytes`.
    pub(crate) fn take_line(&mut self, bytes: &mut Vec<u8>) -> Result<()> {
        loop {
            check_held(bytes.len())?;
            if self.take_piece(bytes)? {
                return Ok(());
            }
        }
    }

    #[cold]
    fn refill(&mut self) -> Result<()> {
        let unread = self.end - self.start;
        // The window grows only once it has been filled, so a short input stays cheap.
        if self.end + 2 * CACHE_LINE >= self.window.len() {
            self.window.resize(self.window.len().max(WINDOW_BYTES).max(2 * unread), 0);
        }
        let padding = self.window[unread..].as_ptr().addr().wrapping_neg() % CACHE_LINE;
        self.window.copy_within(self.start..self.end, padding);
        self.start = padding;
        self.end = padding + unread;
        let room = (self.window.len() - self.end) / CACHE_LINE * CACHE_LINE;
        match self.source.read(&mut self.window[self.end..][..room]) {
            Ok(0) => self.is_exhausted = true,
            Ok(count) => self.end += count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => {
                let problem = format!("cannot read the input: {error}");
                return Err(Error::new(
                    Code::ReadFailed,
                    problem,
                    "check that it is a readable file",
                ));
            }
        }
        Ok(())
    }
}
