//! A moving window on an input of any length.

use std::io::{self, Read};

use encoding_rs::{Decoder, Encoding, UTF_8};

use super::decode::{SNIFFED_BYTES, decode_line, refuse_binary};
use super::size_limit::check_held;
use crate::message::{Error, Place, Result};

/// Large enough to make system calls rare, small enough to stay in the second-level cache.
const WINDOW_BYTES: usize = 128 * 1024;
/// On AMD processors the kernel copies a file three times as fast to the start of a cache line as
/// to where a large allocation begins, 16 bytes past one.
const CACHE_LINE: usize = 64;

/// Buffers a reader, drops its byte-order mark and turns UTF-16 into UTF-8. Other encodings pass
/// through untouched, for the caller to decode at the rare byte that is not ASCII.
pub(crate) struct Stream<R> {
    source: R,
    window: Vec<u8>,
    start: usize,
    end: usize,
    exhausted: bool,
    utf16: Option<Decoder>,
}

impl<R: Read> Stream<R> {
    pub(crate) fn open(source: R) -> Result<Self> {
        let window = vec![0; 8 * SNIFFED_BYTES];
        let mut stream = Self { source, window, start: 0, end: 0, exhausted: false, utf16: None };
        if let Some((encoding, mark)) = Encoding::for_bom(stream.peek(3)?) {
            // Blanked, so that no error's excerpt shows it.
            stream.window[stream.start..][..mark].fill(b'\n');
            stream.consume(mark);
            if encoding != UTF_8 {
                stream.utf16 = Some(encoding.new_decoder_without_bom_handling());
                stream.transcode(stream.start);
            }
        }
        refuse_binary(stream.peek(SNIFFED_BYTES)?)?;
        Ok(stream)
    }

    /// The unread bytes in the window: at least `wanted` of them, unless the input ends sooner.
    #[inline]
    pub(crate) fn peek(&mut self, wanted: usize) -> Result<&[u8]> {
        while self.end - self.start < wanted && !self.exhausted {
            self.refill()?;
        }
        Ok(&self.window[self.start..self.end])
    }

    pub(crate) fn consume(&mut self, count: usize) {
        self.start += count;
    }

    /// The place of the next unread byte, with what the window still holds around it.
    pub(crate) fn place(&self, line: u64, column: u64) -> Place {
        let reach = 4 * Place::CONTEXT;
        let before = &self.window[self.start.saturating_sub(reach)..self.start];
        let after = &self.window[self.start..self.end.min(self.start + reach)];
        Place::new(line, column, &decode_line(before), &decode_line(after))
    }

    /// All that is left, for forms that cannot be read a line at a time.
    pub(crate) fn read_rest(&mut self) -> Result<Vec<u8>> {
        let mut rest = Vec::new();
        loop {
            match self.peek(1)? {
                [] => return Ok(rest),
                bytes => {
                    check_held(rest.len() + bytes.len())?;
                    rest.extend_from_slice(bytes);
                }
            }
            self.start = self.end;
        }
    }

    #[cold]
    fn refill(&mut self) -> Result<()> {
        // The window grows only once it has been filled, so a short input stays cheap.
        if self.end + CACHE_LINE >= self.window.len() && self.window.len() < WINDOW_BYTES {
            self.window.resize(WINDOW_BYTES, 0);
        }
        let unread = self.end - self.start;
        // A read into no room would look like the end of the input.
        self.window.resize(self.window.len().max(unread + 2 * CACHE_LINE), 0);
        let padding = self.window[unread..].as_ptr().addr().wrapping_neg() % CACHE_LINE;
        self.window.copy_within(self.start..self.end, padding);
        self.window[..padding].fill(b'\n');
        (self.start, self.end) = (padding, padding + unread);
        let fresh = self.end;
        let room = (self.window.len() - fresh) / CACHE_LINE * CACHE_LINE;
        match self.source.read(&mut self.window[fresh..][..room]) {
            Ok(0) => self.exhausted = true,
            Ok(count) => self.end += count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(read_failed(&error)),
        }
        self.transcode(fresh);
        Ok(())
    }

    /// Replaces the UTF-16 in the window from `fresh` on with UTF-8.
    fn transcode(&mut self, fresh: usize) {
        let Some(decoder) = &mut self.utf16 else { return };
        let raw = &self.window[fresh..self.end];
        let mut text = String::with_capacity(2 * raw.len() + 16);
        let _ = decoder.decode_to_string(raw, &mut text, self.exhausted);
        self.end = fresh + text.len();
        self.window.resize(self.window.len().max(self.end), 0);
        self.window[fresh..self.end].copy_from_slice(text.as_bytes());
    }
}

fn read_failed(error: &io::Error) -> Error {
    let problem = format!("cannot read the input: {error}");
    Error::new(crate::message::Code::ReadFailed, problem, "check that it is a readable file")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_is_dropped_wherever_the_window_lies() {
        let text = "\u{FEFF}?1x";
        let little = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes().to_vec(), little, big] {
            // Kept alive, with spacers, so that the windows fall differently on cache lines.
            let mut kept = Vec::new();
            for spacer in 0..CACHE_LINE {
                let mut stream = Stream::open(&bytes[..]).unwrap();
                assert_eq!(stream.peek(9).unwrap(), b"?1x");
                stream.consume(2);
                assert_eq!(stream.place(1, 3).excerpt(), ("?1", "x"));
                kept.push((stream, vec![1u8; 8 * SNIFFED_BYTES + spacer]));
            }
        }
    }

    #[test]
    fn a_peek_past_the_window_is_not_cut_short() {
        let bytes = vec![b'?'; 2 * WINDOW_BYTES];
        let mut stream = Stream::open(&bytes[..]).unwrap();
        assert!(stream.peek(WINDOW_BYTES + 1).unwrap().len() > WINDOW_BYTES);
        assert_eq!(stream.read_rest().unwrap(), bytes);
    }
}
