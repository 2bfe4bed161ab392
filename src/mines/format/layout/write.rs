//! The formats that a puzzle is written in.

use crate::message::{Code, Error, Result};
use crate::mines::model::{Cell, Puzzle, START_LINE, Size, Tile};
use crate::text::keyword;

/// Discord's names for the clues, and then for a mine.
pub(crate) const EMOJI: [&str; 10] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "boom"];

/// A way to write a puzzle. `docs/input.md` shows each.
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
}

keyword!(LayoutFormat, "a format");

impl LayoutFormat {
    /// Fails if the format cannot hold a board of this size.
    pub fn check_size(self, size: Size) -> Result<()> {
        if self == Self::Mbf && size.width().max(size.height()) > 255 {
            return Err(Error::new(
                Code::TooLarge,
                "the mbf format is limited to sides of 255",
                "use a smaller board or another format",
            ));
        }
        Ok(())
    }
}

impl Puzzle {
    /// The puzzle in `format`: UTF-8 that ends in a line break, for all but [`LayoutFormat::Mbf`].
    /// Fails if the format cannot hold it.
    pub fn write(&self, format: LayoutFormat) -> Result<Vec<u8>> {
        let Self { layout, start, logic, uniform } = self;
        let (width, height) = (layout.width(), layout.height());
        let size = Size::new(width, height, layout.mines().count())?;
        format.check_size(size)?;
        let text = match format {
            LayoutFormat::Grid => {
                let rows =
                    layout.rows(|cell| if layout.is_mine(cell) { '*' } else { '.' }).join("\n");
                format!(
                    "{START_LINE} {start} (logic: {logic}; {})\n{rows}",
                    if *uniform { "uniform" } else { "repaired" }
                )
            }
            LayoutFormat::Position => layout.opened_at(*start).to_string(),
            LayoutFormat::Mbf => {
                let places = layout.mines().flat_map(|mine| [mine.column as u8, mine.row as u8]);
                return Ok([width as u8, height as u8]
                    .into_iter()
                    .chain((size.mines() as u16).to_be_bytes())
                    .chain(places)
                    .collect());
            }
            LayoutFormat::Tatham => {
                let is_mine =
                    |index: usize| layout.is_mine(Cell::new(index / width, index % width));
                let digit = |first: usize| {
                    (first..first + 4)
                        .fold(0, |digit, index| digit << 1 | u32::from(is_mine(index)))
                };
                let bitmap: String = (0..width * height)
                    .step_by(4)
                    .filter_map(|first| char::from_digit(digit(first), 16))
                    .collect();
                format!("{width}x{height}:{},{},u{bitmap}", start.column, start.row)
            }
            LayoutFormat::Discord => {
                let opened = layout.opened_at(*start);
                let emoji = |cell: Cell| {
                    let bars = if opened.tile(cell) == Some(Tile::Covered) { "||" } else { "" };
                    format!("{bars}:{}:{bars}", EMOJI[layout.clue(cell).map_or(9, usize::from)])
                };
                (0..height)
                    .map(|row| (0..width).map(|column| emoji(Cell::new(row, column))).collect())
                    .collect::<Vec<String>>()
                    .join("\n")
            }
        };
        Ok((text + "\n").into_bytes())
    }
}
