//! The red seven-segment counter above the board's left side, which shows the mines less the flags.

use super::grid::Grid;
use super::picture::{Picture, brightness};

/// A lit bar's red is at least this bright, and this many times its green and its blue.
const LIT_RED: u8 = 140;
const REDNESS: f32 = 2.0;
/// How far above the board to look for the counter, in cells.
const REACH: f32 = 8.0;
/// How tall a digit may be, in cells.
const HEIGHTS: std::ops::Range<f32> = 0.6..3.5;
/// The least height of a digit, in pixels.
const LEAST_HEIGHT: f32 = 9.0;
/// The bars in the usual order, `a` to `g`: each one's centre as shares of a digit's width and height.
const BARS: [(f32, f32); 7] =
    [(0.5, 0.06), (0.87, 0.27), (0.87, 0.73), (0.5, 0.94), (0.13, 0.73), (0.13, 0.27), (0.5, 0.5)];
/// The centres of the two holes of an 8, which are never lit.
const HOLES: [(f32, f32); 2] = [(0.5, 0.28), (0.5, 0.72)];
/// The lit bars of 0 to 9, with `a` as the lowest bit.
const DIGITS: [u8; 10] = [0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F];
const MINUS: u8 = 0x40;
/// A digit's width as a share of the distance from one to the next.
const DIGIT_WIDTH: f32 = 0.84;
/// The dimmest lit bar must pass the brightest unlit one by this share of the brightest.
const LEAST_MARGIN: f32 = 0.15;

/// The box round the lit bars.
#[derive(Clone, Copy)]
struct CounterBox {
    left: f32,
    right: f32,
    top: f32,
    bottom: f32,
}

/// The number on the counter, if there is one and every bar of it is clearly lit or unlit.
pub(super) fn read(picture: &Picture, grid: Grid) -> Option<i64> {
    let top = grid.rows.at(-REACH) as usize;
    let bottom = (grid.rows.start as usize).min(picture.height());
    let left = grid.columns.at(-1.0) as usize;
    let right = (grid.columns.at(grid.columns.count as f32 / 2.0) as usize).min(picture.width());
    let is_lit = |x: usize, y: usize| {
        let [red, green, blue, _] = picture.row(y)[x];
        red >= LIT_RED && f32::from(red) >= REDNESS * f32::from(green.max(blue))
    };
    let bridged_rows = (grid.rows.pitch / 5.0) as usize;
    for rows in
        runs(top..bottom, bridged_rows, &|y| (left..right).any(|x| is_lit(x, y))).into_iter().rev()
    {
        // A 1 is lit only on its right, so a wide gap comes before it.
        let bridged_columns = rows.len() * 2 / 3;
        for columns in runs(left..right, bridged_columns, &|x| rows.clone().any(|y| is_lit(x, y))) {
            let lit_rows =
                runs(rows.clone(), rows.len(), &|y| columns.clone().any(|x| is_lit(x, y)));
            let [left, right, top, bottom] =
                [columns.start, columns.end, lit_rows[0].start, lit_rows[0].end]
                    .map(|pixel| pixel as f32);
            // The picture's edge could make one digit of another.
            if left.min(top) > 0.0
                && bottom - top >= LEAST_HEIGHT
                && HEIGHTS.contains(&((bottom - top) / grid.rows.pitch))
                && let Some(number) = (CounterBox { left, right, top, bottom }).number(picture)
            {
                return Some(number);
            }
        }
    }
    None
}

/// The runs of places that pass `test`. A gap of up to `bridged` places does not end a run.
fn runs(
    places: std::ops::Range<usize>,
    bridged: usize,
    test: &dyn Fn(usize) -> bool,
) -> Vec<std::ops::Range<usize>> {
    let mut runs: Vec<std::ops::Range<usize>> = Vec::new();
    for place in places.filter(|&place| test(place)) {
        match runs.last_mut() {
            Some(run) if place - run.end <= bridged => run.end = place + 1,
            _ => runs.push(place..place + 1),
        }
    }
    runs
}

impl CounterBox {
    /// The number shown. It tries 2 to 4 digits and slight shifts of the box, and takes the reading
    /// with the widest margin between lit and unlit bars.
    fn number(self, picture: &Picture) -> Option<i64> {
        /// A digit's pitch as a share of its height.
        const ASPECT_RATIOS: std::ops::Range<f32> = 0.45..0.8;
        /// How much of the first digit's pitch is left of its lit bars: none, for a minus, for a 1.
        const UNLIT_STARTS: [f32; 3] = [0.0, 0.12, 0.62];
        const SHIFTS: [f32; 3] = [0.0, -0.7, 0.7];
        let mut best = (LEAST_MARGIN, None);
        for digits in 2..=4 {
            for unlit in UNLIT_STARTS {
                let pitch = (self.right - self.left) / (digits as f32 - 1.0 + DIGIT_WIDTH - unlit);
                if !ASPECT_RATIOS.contains(&(pitch / (self.bottom - self.top))) {
                    continue;
                }
                for across in SHIFTS {
                    for down in SHIFTS {
                        let moved = Self {
                            right: self.right + across,
                            top: self.top + down,
                            bottom: self.bottom + down,
                            ..self
                        };
                        let reading = moved.read_as(picture, digits, pitch);
                        if reading.0 > best.0 {
                            best = reading;
                        }
                    }
                }
            }
        }
        best.1
    }

    /// The margin between the lit bars and the unlit ones, and the number that they make.
    fn read_as(self, picture: &Picture, digits: usize, pitch: f32) -> (f32, Option<i64>) {
        let sampler = picture.sampler((self.bottom - self.top) / 24.0);
        let level = |digit: usize, (across, down): (f32, f32)| {
            let left = self.right - ((digits - 1 - digit) as f32 + DIGIT_WIDTH) * pitch;
            // An unlit bar may be dithered, and JPEG keeps brightness sharper than colour.
            let at = |shift: f32| {
                let (x, y) = if across == 0.5 { (shift, 0.0) } else { (0.0, shift) };
                let y = self.top + down * (self.bottom - self.top) + y;
                brightness(sampler.at(left + across * DIGIT_WIDTH * pitch + x, y))
            };
            at(-0.5) + at(0.5)
        };
        let mut number = 0;
        let mut sign = 1;
        let mut dimmest_lit = f32::MAX;
        let mut brightest_lit = 1.0f32;
        let mut brightest_unlit = 0.0f32;
        for digit in 0..digits {
            let bars = BARS.map(|bar| level(digit, bar));
            let hole = HOLES.map(|hole| level(digit, hole)).into_iter().fold(0.0, f32::max);
            let extremes = |shape: u8| {
                let mut lit = f32::MAX;
                let mut unlit = hole;
                for (bar, level) in bars.into_iter().enumerate() {
                    if shape >> bar & 1 == 1 {
                        lit = lit.min(level)
                    } else {
                        unlit = unlit.max(level)
                    }
                }
                (lit, unlit)
            };
            let margin = |shape: u8| extremes(shape).0 - extremes(shape).1;
            let shapes = DIGITS.into_iter().chain((digit == 0).then_some(MINUS));
            let shape = shapes.max_by(|&a, &b| margin(a).total_cmp(&margin(b))).unwrap_or(MINUS);
            match DIGITS.iter().position(|&known| known == shape) {
                Some(value) => number = number * 10 + value as i64,
                None => sign = -1,
            }
            dimmest_lit = dimmest_lit.min(extremes(shape).0);
            brightest_unlit = brightest_unlit.max(extremes(shape).1);
            brightest_lit = bars.into_iter().fold(brightest_lit, f32::max);
        }
        ((dimmest_lit - brightest_unlit) / brightest_lit, Some(sign * number))
    }
}
