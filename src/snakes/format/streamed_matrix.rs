//! A large matrix in JSON, read a row at a time so that its text is never held.

use std::io::Read;

use super::options::{BoardFormat, ReadOptions};
use super::parts::{Draft, RowReader, count_cells};
use crate::message::Parsed;
use crate::snakes::model::{Game, MatrixBuilder};
use crate::text::{Lexer, Stream};

/// A row's text is held whole. This is far more than the widest row needs.
const LONGEST_ROW: usize = 1 << 20;

/// Reads as [`read`](super::read) does, but only an input that is one valid JSON matrix of three or
/// more rows. It is faster on a large one, and does not hold the text in memory.
///
/// Gives `None` for any other input. Hand that to `read` from its start, to get its boards or its error.
///
/// ```
/// use boardmath::snakes::{ReadOptions, scan_matrix};
///
/// let scan = |text: &str| scan_matrix(text.as_bytes(), &ReadOptions::default());
/// assert_eq!(scan("[[-1,-1,-1],[-1,-1,-1],[-1,9,-1]]").unwrap().value.fewest_rolls(), Some(1));
/// assert!(scan("4 -> 14").is_none());
/// ```
pub fn scan_matrix(mut input: impl Read, options: &ReadOptions) -> Option<Parsed<Game>> {
    if options.squares.is_some()
        || options.format.is_some_and(|format| format != BoardFormat::Matrix)
    {
        return None;
    }
    let mut stream = Stream::open(&mut input).ok()?;
    if take_mark(&mut stream)? != Some(b'[') {
        return None;
    }
    let side =
        count_cells(&mut Lexer::new(peek_row(&mut stream)?.0, 0)).ok().filter(|&side| side > 2)?;
    let mut rows = RowReader::new(MatrixBuilder::new(side, 0).ok()?.without_offsets());
    loop {
        let (text, length) = peek_row(&mut stream)?;
        let mut lexer = Lexer::new(text, 0);
        rows.read(&mut lexer).ok().filter(|()| lexer.offset() == length)?;
        stream.skip(length);
        match take_mark(&mut stream)? {
            Some(b',') => {}
            Some(b']') if take_mark(&mut stream)?.is_none() => break,
            _ => return None,
        }
    }
    let (game, notes) =
        Draft::from_matrix(rows.finish(0).ok()?, 0).into_game(None, &options.rules).ok()?;
    Some(Parsed::with_notes(game, notes))
}

/// Takes the next byte that is not white space. The inner `None` is the end of the input.
fn take_mark(stream: &mut Stream) -> Option<Option<u8>> {
    for _ in 0..LONGEST_ROW {
        let Some(&byte) = stream.peek(1).ok()?.first() else { return Some(None) };
        stream.skip(1);
        if !b" \t\r\n".contains(&byte) {
            return Some(Some(byte));
        }
    }
    None
}

/// The next row and a little after it, which lets the row be read quickly to its end; and its length.
fn peek_row<'a>(stream: &'a mut Stream) -> Option<(&'a str, usize)> {
    let mut searched = 0;
    let length = loop {
        let fresh = stream
            .peek(searched + 1)
            .ok()?
            .get(searched..)
            .filter(|fresh| !fresh.is_empty() && searched < LONGEST_ROW)?;
        match memchr::memchr(b']', fresh) {
            Some(end) => break searched + end + 1,
            None => searched += fresh.len(),
        }
    };
    let bytes = stream.peek(length).ok()?;
    let text = str::from_utf8(&bytes[..bytes.len().min(length + RowReader::LOOKAHEAD)]).ok()?;
    text.trim_ascii_start().starts_with('[').then_some((text, length))
}
