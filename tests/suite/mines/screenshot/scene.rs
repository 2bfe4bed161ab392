//! Screenshots that the tests draw: a board in a window, on a desktop.

use std::ops::Range;

use boardmath::Budget;
use boardmath::mines::{Cell, Position, Size, Tile};
use image::RgbaImage;

use super::glyphs::{Font, Point, bar_at, pointer_at};
use super::looks::{Colour, Look, shifted};

/// The window's frame, in cells. `HEADER` and `COUNTER_DIGIT` are in cells too.
pub(crate) const FRAME: f32 = 0.7;
pub(crate) const HEADER: f32 = 3.0;
const COUNTER_DIGIT: Point = (0.82, 1.44);

#[derive(Clone, Debug)]
pub(crate) struct Scene {
    pub(crate) rows: Vec<String>,
    pub(crate) look: Look,
    /// The side of a cell, in pixels.
    pub(crate) pitch: f32,
    /// The desktop on each side of the window, in pixels.
    pub(crate) margin: Point,
    pub(crate) counter: Option<i64>,
    /// Ordinary digits above the board.
    pub(crate) text: String,
    /// The tip of a mouse pointer, in cells from the board's corner.
    pub(crate) pointer: Option<Point>,
}

impl Scene {
    pub(crate) fn new(rows: &[String], look: Look, pitch: f32) -> Self {
        Self {
            rows: rows.into(),
            look,
            pitch,
            margin: (0.0, 0.0),
            counter: None,
            text: String::new(),
            pointer: None,
        }
    }

    /// The board's top left corner, in pixels.
    pub(crate) fn origin(&self) -> Point {
        (self.margin.0 + FRAME * self.pitch, self.margin.1 + HEADER * self.pitch)
    }

    pub(crate) fn draw(&self) -> RgbaImage {
        let (columns, rows) = self.size();
        let width = (columns + 2.0 * FRAME) * self.pitch + 2.0 * self.margin.0;
        let height = (rows + HEADER + FRAME) * self.pitch + 2.0 * self.margin.1;
        self.draw_part(0..width as u32, 0..height as u32)
    }

    pub(crate) fn draw_part(&self, xs: Range<u32>, ys: Range<u32>) -> RgbaImage {
        const SAMPLES: [Point; 4] =
            [(0.125, 0.625), (0.375, 0.125), (0.625, 0.875), (0.875, 0.375)];
        let font = self.look.font();
        RgbaImage::from_fn(xs.len() as u32, ys.len() as u32, |x, y| {
            let pixel = ((xs.start + x) as f32, (ys.start + y) as f32);
            let samples = SAMPLES.map(|at| self.colour(&font, (pixel.0 + at.0, pixel.1 + at.1)));
            let mean =
                |at: usize| (samples.iter().map(|it| u32::from(it[at])).sum::<u32>() / 4) as u8;
            [mean(0), mean(1), mean(2), 255].into()
        })
    }

    /// Whether the pointer reaches into the middle of `cell`.
    pub(crate) fn is_under_pointer(&self, cell: Cell) -> bool {
        let within = |line: usize, step: usize| line as f32 + 0.25 + step as f32 / 8.0;
        (0..25).any(|at| {
            self.on_pointer((within(cell.column, at % 5), within(cell.row, at / 5))).is_some()
        })
    }

    fn on_pointer(&self, (x, y): Point) -> Option<Colour> {
        let tip = self.pointer?;
        pointer_at((x - tip.0, y - tip.1)).map(|is_outline| [if is_outline { 0 } else { 255 }; 3])
    }

    /// The point is measured in cells from the board's corner.
    fn on_text(&self, font: &Font, (x, y): Point) -> Option<Colour> {
        const ADVANCE: f32 = 0.56;
        let place = Some((x - 0.5) / ADVANCE).filter(|&place| place >= 0.0)?;
        let character = *self.text.as_bytes().get(place as usize)?;
        let ink = if self.look.frame()[1] < 128 { 250 } else { 30 };
        font.covers(character, (0.5 + (place.fract() - 0.5) * ADVANCE, y + 2.0)).then_some([ink; 3])
    }

    fn size(&self) -> Point {
        (self.rows[0].len() as f32, self.rows.len() as f32)
    }

    fn colour(&self, font: &Font, pixel: Point) -> Colour {
        let (columns, rows) = self.size();
        let (left, top) = self.origin();
        let x = (pixel.0 - left) / self.pitch;
        let y = (pixel.1 - top) / self.pitch;
        if let Some(colour) = self.on_pointer((x, y)) {
            return colour;
        }
        if (0.0..columns).contains(&x) && (0.0..rows).contains(&y) {
            return self.look.colour(font, self.rows[y as usize].as_bytes()[x as usize], (x, y));
        }
        if !(-FRAME..columns + FRAME).contains(&x) || !(-HEADER..rows + FRAME).contains(&y) {
            return desktop(pixel);
        }
        let is_groove = (-0.15..columns + 0.15).contains(&x) && (-0.15..rows + 0.15).contains(&y);
        let frame =
            shifted(self.look.frame(), if is_groove && self.look != Look::Tiled { -45 } else { 0 });
        self.on_counter(((x - 0.4) / COUNTER_DIGIT.0, (y + 2.3) / COUNTER_DIGIT.1))
            .or_else(|| self.on_text(font, (x, y)))
            .unwrap_or(frame)
    }

    /// The point is measured in the counter's digits.
    fn on_counter(&self, (x, y): Point) -> Option<Colour> {
        let digits = format!("{:03}", self.counter?);
        if !(0.0..3.0).contains(&x) || !(0.0..1.0).contains(&y) {
            return None;
        }
        Some(match bar_at(digits.as_bytes()[x as usize].into(), (x.fract(), y)) {
            Some(true) => [250, 0, 0],
            Some(false) => [70, 0, 0],
            None => [0, 0, 0],
        })
    }
}

/// A slope of colour, with rows of icons and lines like those of text.
fn desktop((x, y): Point) -> Colour {
    let column = (x / 83.0) as u32;
    let row = (y / 71.0) as u32;
    let x_in_icon = x % 83.0;
    let y_in_icon = y % 71.0;
    if (14.0..62.0).contains(&x_in_icon) && (8.0..50.0).contains(&y_in_icon) {
        return [column * 67 + row * 31, column * 13 + row * 101, row * 59]
            .map(|level| level as u8);
    }
    if (56.0..63.0).contains(&y_in_icon) && ((x * x / 40.0) as u32).is_multiple_of(3) {
        return [240, 240, 240];
    }
    [20 + (x / 16.0) as u8, 60 + (y / 16.0) as u8, 110]
}

/// A game under way: some safe cells clicked, and some of the mines beside them flagged.
pub(crate) fn played(size: Size, seed: u64) -> Vec<String> {
    let reach = (size.width() + size.height()) * (2 + seed as usize % 4) / 6;
    played_where(size, seed, |cell, _| {
        cell.row + cell.column < reach && !(cell.row * 7 + cell.column).is_multiple_of(5)
    })
}

/// A game with each cell opened or flagged that `is_reached`, which is told whether it is a mine.
pub(crate) fn played_where(
    size: Size,
    seed: u64,
    mut is_reached: impl FnMut(Cell, bool) -> bool,
) -> Vec<String> {
    let covered = Position::covered(size.width(), size.height()).unwrap();
    let mut position = covered.with_total(Some(size.mines() as u64));
    let layout = position.filler(&Budget::default()).unwrap().draw(seed, 0);
    let is_mine = |cell: Cell| layout.is_mine(cell);
    let cells: Vec<Cell> = position.cells().collect();
    let around = |cell: Cell| {
        let is_near = move |other: &Cell| {
            other.row.abs_diff(cell.row).max(other.column.abs_diff(cell.column)) == 1
        };
        cells.iter().copied().filter(is_near)
    };
    let mut clicked: Vec<Cell> =
        cells.iter().copied().filter(|&cell| is_reached(cell, is_mine(cell))).collect();
    while let Some(cell) = clicked.pop() {
        if position.tile(cell) != Some(Tile::Covered) {
            continue;
        }
        let mines = around(cell).filter(|&near| is_mine(near)).count() as u8;
        position.set(cell, if is_mine(cell) { Tile::Flag } else { Tile::Clue(mines) }).unwrap();
        if mines == 0 && !is_mine(cell) {
            clicked.extend(around(cell));
        }
    }
    position.rows()
}
