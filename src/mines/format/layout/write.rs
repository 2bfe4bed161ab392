//! The choice of a format to write a layout in.

use super::{discord, mbf, pttacg, rows, tatham};
use crate::message::{Code, Error, Note, Result};
use crate::mines::model::{Cell, Layout, Puzzle, Size};
use crate::text::keyword;

/// A way to write a layout. `docs/input.md` shows each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum LayoutFormat {
    /// A line that names the start, and rows of `*` and `.`.
    #[default]
    Grid,
    /// What the player sees after the first click, with its header. It hides the mines.
    Position,
    /// The Minesweeper Board Format: bytes, for sides up to 255. It has no start.
    Mbf,
    /// A game ID for Simon Tatham's Mines.
    Tatham,
    /// Emoji behind spoiler bars, with the start open.
    Discord,
    /// The bytes of [`Mbf`](Self::Mbf) in hex, as Llama Sweeper takes them.
    Hex,
    /// The query of a link to the PTTACG ZiNi calculator or to Llama Sweeper. It has no start.
    Pttacg,
    /// A link to JSMinesweeper, with the [position](Self::Position) after the first click.
    JsMinesweeper,
}

keyword!(LayoutFormat, "a format");

impl LayoutFormat {
    /// Fails if the format cannot hold a board of this size.
    pub fn check_size(self, size: Size) -> Result<()> {
        self.check_sides(size.width(), size.height())
    }

    fn check_sides(self, width: usize, height: usize) -> Result<()> {
        if matches!(self, Self::Mbf | Self::Hex) && width.max(height) > mbf::LONGEST_SIDE {
            let problem = format!("the mbf format is limited to sides of {}", mbf::LONGEST_SIDE);
            return Err(Error::new(
                Code::TooLarge,
                problem,
                "use a smaller board or another format",
            ));
        }
        Ok(())
    }

    /// Fails if one file of the format cannot hold so many boards.
    pub fn check_count(self, count: u64) -> Result<()> {
        if self == Self::Mbf && count > 1 {
            let problem = format!("an mbf file holds one board, and there are {count}");
            let remedy = "write one at a time, or use hex, which has a line for each";
            return Err(Error::new(Code::SeveralItems, problem, remedy));
        }
        Ok(())
    }

    /// What to tell whoever takes `layout` in this format.
    pub fn notes(self, layout: &Layout, start: Cell) -> Vec<Note> {
        let note = match self {
            Self::Discord => discord::warning(&discord::write(layout, start)),
            Self::Mbf | Self::Hex | Self::Pttacg => {
                Some(Note::new(Code::LeftOut, format!("{self} holds no start: it is {start}")))
            }
            _ => None,
        };
        note.into_iter().collect()
    }
}

impl Layout {
    /// The layout in `format`, with `start` as its first click: UTF-8 that ends in a line break,
    /// for all but [`LayoutFormat::Mbf`].
    ///
    /// Fails if the format cannot hold it, or if it has a start and that is not a safe cell.
    ///
    /// ```
    /// use boardmath::mines::{Cell, Layout, LayoutFormat};
    ///
    /// let layout = Layout::new(4, 4, [Cell::new(1, 2), Cell::new(3, 3)])?;
    /// assert_eq!(layout.write(LayoutFormat::Pttacg, Cell::new(0, 0))?, b"?b=44&m=080g\n");
    /// # Ok::<(), boardmath::Error>(())
    /// ```
    pub fn write(&self, format: LayoutFormat, start: Cell) -> Result<Vec<u8>> {
        format.check_sides(self.width(), self.height())?;
        if !matches!(format, LayoutFormat::Mbf | LayoutFormat::Hex | LayoutFormat::Pttacg) {
            self.check_start(start)?;
        }
        let text = match format {
            LayoutFormat::Mbf => return Ok(mbf::write(self)),
            LayoutFormat::Grid => rows::write(self, start, ""),
            LayoutFormat::Position => self.opened_at(start).to_string(),
            LayoutFormat::Tatham => tatham::write(self, start),
            LayoutFormat::Discord => discord::write(self, start),
            LayoutFormat::Hex => mbf::write_hex(self),
            LayoutFormat::Pttacg => pttacg::write(self),
            LayoutFormat::JsMinesweeper => self.opened_at(start).to_jsminesweeper_link()?,
        };
        Ok((text + "\n").into_bytes())
    }
}

impl Puzzle {
    /// As [`Layout::write`]. A grid also tells the puzzle's logic, and how it was made.
    pub fn write(&self, format: LayoutFormat) -> Result<Vec<u8>> {
        if format != LayoutFormat::Grid {
            return self.layout.write(format, self.start);
        }
        let origin = if self.uniform { "uniform" } else { "repaired" };
        let remark = format!(" (logic: {}; {origin})", self.logic);
        Ok((rows::write(&self.layout, self.start, &remark) + "\n").into_bytes())
    }
}
