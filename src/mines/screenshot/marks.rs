//! An answer drawn on the picture that its position was read from.

use super::floats::ramp;
use crate::mines::model::{Cell, Tile};
use crate::mines::solve::Odds;

type Point = (f32, f32);

/// Strokes between points of a cell, from 0 to 1 each way.
struct Symbol {
    strokes: &'static [[Point; 2]],
    colour: [u8; 3],
    /// The colour of the border that sets it off from any tile.
    outline: [u8; 3],
}

const TICK: Symbol = Symbol {
    strokes: &[[(0.26, 0.54), (0.43, 0.72)], [(0.43, 0.72), (0.75, 0.3)]],
    colour: [0, 130, 60],
    outline: [255; 3],
};
const CROSS: Symbol = Symbol {
    strokes: &[[(0.3, 0.3), (0.7, 0.7)], [(0.7, 0.3), (0.3, 0.7)]],
    colour: [200, 0, 30],
    outline: [255; 3],
};
const FRAME: Symbol = Symbol {
    strokes: &[
        [(0.0, 0.0), (1.0, 0.0)],
        [(1.0, 0.0), (1.0, 1.0)],
        [(1.0, 1.0), (0.0, 1.0)],
        [(0.0, 1.0), (0.0, 0.0)],
    ],
    colour: [255, 220, 0],
    outline: [0; 3],
};
/// How far a stroke and its border reach from its middle, in cells.
const STROKE: f32 = 0.06;
const BORDER: f32 = 0.11;

/// A tick for each safe cell, a cross for each certain mine that has no flag, and a frame for one
/// chosen cell, to be drawn on a [`Screenshot`](crate::mines::Screenshot)'s picture.
pub struct Marks {
    /// The board's left and top, and a cell's width and height, in pixels.
    corner: Point,
    pitch: Point,
    symbols: Vec<(Cell, &'static Symbol)>,
}

impl Marks {
    /// `bounds` are the screenshot's, `odds` are those of its position, and `chosen` is any cell to
    /// point out, such as a hint's.
    pub fn new(bounds: [f64; 4], odds: &Odds, chosen: Option<Cell>) -> Self {
        let [left, top, width, height] = bounds.map(|pixels| pixels as f32);
        let position = odds.position();
        let unflagged = odds.mined().filter(|&cell| position.tile(cell) != Some(Tile::Flag));
        let mut symbols: Vec<_> = odds.safe().map(|cell| (cell, &TICK)).collect();
        symbols.extend(unflagged.map(|cell| (cell, &CROSS)));
        symbols.extend(chosen.map(|cell| (cell, &FRAME)));
        let pitch = (width / position.width() as f32, height / position.height() as f32);
        Self { corner: (left, top), pitch, symbols }
    }

    /// Draws on `rgba`, which has four bytes a pixel in rows of `width`. What would fall outside it is
    /// left out.
    pub fn draw(&self, rgba: &mut [u8], width: usize) {
        let (pixels, _) = rgba.as_chunks_mut::<4>();
        let height = pixels.len().checked_div(width).unwrap_or(0);
        for &(cell, symbol) in &self.symbols {
            let left = self.corner.0 + cell.column as f32 * self.pitch.0;
            let top = self.corner.1 + cell.row as f32 * self.pitch.1;
            let reach = |start: f32, pitch: f32, length: usize| {
                (start - pitch / 4.0) as usize..length.min((start + 1.25 * pitch) as usize)
            };
            for y in reach(top, self.pitch.1, height) {
                for x in reach(left, self.pitch.0, width) {
                    let across = (x as f32 + 0.5 - left) / self.pitch.0;
                    let down = (y as f32 + 0.5 - top) / self.pitch.1;
                    symbol.paint(&mut pixels[y * width + x], (across, down), 0.5 / self.pitch.0);
                }
            }
        }
    }
}

impl Symbol {
    /// `blur` is half a pixel, in cells.
    fn paint(&self, pixel: &mut [u8; 4], point: Point, blur: f32) {
        let nearest = self.strokes.iter().map(|&it| distance(point, it)).fold(f32::MAX, f32::min);
        for ([red, green, blue], reach) in [(self.outline, BORDER), (self.colour, STROKE)] {
            let cover = 1.0 - ramp(nearest, reach - blur, reach + blur);
            for (level, ink) in pixel.iter_mut().zip([red, green, blue, u8::MAX]) {
                *level = (f32::from(*level) * (1.0 - cover) + f32::from(ink) * cover).round() as u8;
            }
        }
    }
}

fn distance((x, y): Point, [start, end]: [Point; 2]) -> f32 {
    let run = end.0 - start.0;
    let rise = end.1 - start.1;
    let share = ((x - start.0) * run + (y - start.1) * rise) / (run * run + rise * rise);
    let share = share.clamp(0.0, 1.0);
    libm::hypotf(x - start.0 - share * run, y - start.1 - share * rise)
}
