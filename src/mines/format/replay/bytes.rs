//! A reader of big-endian fields, whose errors give the offset in the file.

use crate::message::{Code, Error, Result};
use crate::mines::model::{Cell, Layout};

#[derive(Clone, Copy)]
pub(super) struct Bytes<'a> {
    /// The bytes from the start of the file to the end of what may be read.
    file: &'a [u8],
    offset: usize,
    format: &'static str,
}

impl<'a> Bytes<'a> {
    pub(super) fn new(file: &'a [u8], format: &'static str) -> Self {
        Self { file, offset: 0, format }
    }

    pub(super) fn offset(&self) -> usize {
        self.offset
    }

    pub(super) fn rest(&self) -> &'a [u8] {
        &self.file[self.offset..]
    }

    pub(super) fn take(&mut self, length: usize) -> Result<&'a [u8]> {
        let taken = self.rest().get(..length).ok_or_else(|| self.cut_off())?;
        self.offset += length;
        Ok(taken)
    }

    pub(super) fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        Ok(self.take(N)?.try_into().expect("that many were taken"))
    }

    pub(super) fn byte(&mut self) -> Result<u8> {
        Ok(self.take(1)?[0])
    }

    /// An unsigned number of up to four bytes.
    pub(super) fn number(&mut self, length: usize) -> Result<u32> {
        Ok(self.take(length)?.iter().fold(0, |number, &byte| number << 8 | u32::from(byte)))
    }

    pub(super) fn signed(&mut self) -> Result<i16> {
        Ok(i16::from_be_bytes(self.array()?))
    }

    /// Skips a count that is `length` bytes long, and then that many bytes.
    pub(super) fn skip_counted(&mut self, length: usize) -> Result<()> {
        let count = self.number(length)?;
        self.take(count as usize).map(drop)
    }

    /// Skips past the next `end`, `times` over.
    pub(super) fn skip_past(&mut self, end: u8, times: u32) -> Result<()> {
        for _ in 0..times {
            self.offset += 1 + memchr::memchr(end, self.rest()).ok_or_else(|| self.cut_off())?;
        }
        Ok(())
    }

    /// Skips to the first `N` bytes that pass `is_wanted`.
    pub(super) fn seek<const N: usize>(&mut self, is_wanted: impl Fn(&[u8]) -> bool) -> Result<()> {
        self.offset += self.rest().windows(N).position(is_wanted).ok_or_else(|| self.cut_off())?;
        Ok(())
    }

    /// Takes the next `length` bytes, as a reader of their own.
    pub(super) fn section(&mut self, length: usize) -> Result<Self> {
        let start = *self;
        self.take(length)?;
        Ok(Self { file: &self.file[..self.offset], ..start })
    }

    /// A list of `count` mines of two bytes each, which `cell` turns into a row and a column from 0.
    pub(super) fn mines(
        &mut self,
        [width, height]: [usize; 2],
        count: u32,
        cell: impl Fn([u8; 2]) -> [u8; 2],
    ) -> Result<Layout> {
        let mut mines = vec![false; width * height];
        for _ in 0..count {
            let [row, column] = cell(self.array()?).map(usize::from);
            if row >= height || column >= width {
                return Err(self.damaged(2, "a mine is off the grid"));
            }
            if std::mem::replace(&mut mines[row * width + column], true) {
                let mine = Cell::new(row, column);
                return Err(self.damaged(2, &format!("the mine at {mine} is listed twice")));
            }
        }
        self.layout(width, mines)
    }

    pub(super) fn layout(&self, width: usize, mines: Vec<bool>) -> Result<Layout> {
        if !mines.contains(&false) {
            return Err(self.damaged(0, "the board has no safe cell"));
        }
        Ok(Layout::from_mine_mask(width, mines))
    }

    /// The error for a damaged file, which blames the byte that is `back` before the next.
    pub(super) fn damaged(&self, back: usize, problem: &str) -> Error {
        let offset = self.offset - back;
        let problem =
            format!("the {} replay is damaged at offset {offset}: {problem}", self.format);
        Error::new(Code::BadValue, problem, "use another copy of the file").with_file_offset(offset)
    }

    pub(super) fn unknown_event(&self, back: usize, code: u8) -> Error {
        self.damaged(back, &format!("no event has the code {code}"))
    }

    pub(super) fn unknown_version(&self, back: usize, version: u32) -> Error {
        let offset = self.offset - back;
        let problem =
            format!("version {version} of {}, at offset {offset}, is not known", self.format);
        Error::new(Code::UnknownVersion, problem, "check that it is a replay, or upgrade boardmath")
            .with_file_offset(offset)
    }

    pub(super) fn cut_off(&self) -> Error {
        let offset = self.file.len();
        let problem = format!("the {} replay breaks off at offset {offset}", self.format);
        Error::new(Code::Missing, problem, "use a whole copy of the file").with_file_offset(offset)
    }
}
