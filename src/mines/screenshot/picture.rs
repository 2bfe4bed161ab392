//! The pixels, at several sizes, and the colour at any point between them.

use std::array::from_fn;
use std::cell::OnceCell;

/// Red, green and blue, each from 0 to 255.
pub(super) type Colour = [f32; 3];
/// Red, green and blue as bytes, and a fourth byte that is not used.
pub(super) type Pixel = [u8; 4];

/// The least width or height of a picture, in pixels: room for three of the smallest cells.
const SHORTEST_SIDE: usize = 27;
/// A picture with more pixels is shrunk by a whole factor. A 4K screen is kept as it is.
const WORKING_PIXELS: usize = 9_000_000;
const HALVINGS: usize = 3;
/// Samples that are further apart than this many pixels could step over a thin line.
const WIDEST_STEP: f32 = 1.5;

pub(super) fn brightness([red, green, blue]: Colour) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

pub(super) struct Picture {
    whole: Layer,
    /// Copies at a half, a quarter and an eighth of the size, each made when it is first needed.
    halvings: [OnceCell<Layer>; HALVINGS],
    /// The factor by which the caller's picture was shrunk.
    pub(super) shrink_factor: usize,
}

struct Layer {
    rows: Vec<Vec<Pixel>>,
}

impl Picture {
    /// A bound on the memory that reading a picture takes.
    pub(super) fn working_bytes(width: usize, height: usize) -> u64 {
        const BYTES_A_PIXEL: u64 = 10;
        BYTES_A_PIXEL * (width * height).min(WORKING_PIXELS) as u64
    }

    /// `rgba` has four bytes for each of the pixels. `None` if a side is too short for a board.
    pub(super) fn new(rgba: &[u8], width: usize, height: usize) -> Option<Self> {
        let mut shrink_factor = 1;
        while (width / shrink_factor) * (height / shrink_factor) > WORKING_PIXELS {
            shrink_factor += 1;
        }
        if width.min(height) / shrink_factor < SHORTEST_SIDE {
            return None;
        }
        let row = |strip: &[Pixel]| match shrink_factor {
            1 => over_white(strip),
            _ => shrunk(&strip.chunks(width).map(over_white).collect::<Vec<_>>()),
        };
        let rows = rgba.as_chunks().0.chunks_exact(width * shrink_factor).map(row).collect();
        Some(Self { whole: Layer { rows }, halvings: Default::default(), shrink_factor })
    }

    pub(super) fn width(&self) -> usize {
        self.row(0).len()
    }

    pub(super) fn height(&self) -> usize {
        self.whole.rows.len()
    }

    pub(super) fn row(&self, y: usize) -> &[Pixel] {
        &self.whole.rows[y]
    }

    /// A sampler of the size of the picture that suits samples `step` pixels apart.
    pub(super) fn sampler(&self, step: f32) -> ColourSampler<'_> {
        let mut sampler = ColourSampler { layer: &self.whole, scale: 1.0 };
        for halving in &self.halvings {
            if step * sampler.scale > WIDEST_STEP {
                let halve =
                    || Layer { rows: sampler.layer.rows.chunks_exact(2).map(shrunk).collect() };
                sampler =
                    ColourSampler { layer: halving.get_or_init(halve), scale: sampler.scale / 2.0 };
            }
        }
        sampler
    }
}

/// Gives the colour at any point. The first pixel's centre is at (0.5, 0.5), and a point outside takes
/// the colour of the nearest edge.
pub(super) struct ColourSampler<'a> {
    layer: &'a Layer,
    scale: f32,
}

/// The pixels on each side of a coordinate, and how far it is from the first to the second.
#[derive(Clone, Copy)]
pub(super) struct Interpolation(usize, usize, f32);

impl ColourSampler<'_> {
    pub(super) fn at(&self, x: f32, y: f32) -> Colour {
        self.colour(self.column(x), self.row(y))
    }

    pub(super) fn column(&self, x: f32) -> Interpolation {
        Interpolation::new(x * self.scale, self.layer.rows[0].len())
    }

    pub(super) fn row(&self, y: f32) -> Interpolation {
        Interpolation::new(y * self.scale, self.layer.rows.len())
    }

    #[inline]
    pub(super) fn colour(
        &self,
        Interpolation(left, right, across): Interpolation,
        Interpolation(top, bottom, down): Interpolation,
    ) -> Colour {
        let mix = |from: [f32; 4], to: [f32; 4], share: f32| {
            from_fn(|at| from[at] + (to[at] - from[at]) * share)
        };
        let along = |row: &[Pixel]| {
            mix(from_fn(|at| row[left][at].into()), from_fn(|at| row[right][at].into()), across)
        };
        let [red, green, blue, _] =
            mix(along(&self.layer.rows[top]), along(&self.layer.rows[bottom]), down);
        [red, green, blue]
    }
}

impl Interpolation {
    fn new(place: f32, length: usize) -> Self {
        let place = (place - 0.5).clamp(0.0, (length - 1) as f32);
        let before = (place as usize).min(length - 1);
        Self(before, (before + 1).min(length - 1), place - before as f32)
    }
}

// A browser optimises a WebAssembly function only between calls, so here and in `edges` the loops over
// every pixel are kept in functions that are called for each row.

/// Shrinks `n` rows to one, in which each pixel is the mean of an `n` by `n` square.
#[inline(never)]
fn shrunk(rows: &[Vec<Pixel>]) -> Vec<Pixel> {
    let by = rows.len();
    let mut sums = vec![0; 4 * rows[0].len()];
    for row in rows {
        for (sum, &level) in sums.iter_mut().zip(row.as_flattened()) {
            *sum += i32::from(level);
        }
    }
    let share = 1.0 / (by * by) as f32;
    let mean = |square: &[[i32; 4]]| {
        let total = square.iter().fold([0; 4], |total, sum| from_fn(|at| total[at] + sum[at]));
        from_fn(|at| (total[at] as f32 * share + 0.5) as i32 as u8)
    };
    sums.as_chunks().0.chunks_exact(by).map(mean).collect()
}

#[inline(never)]
fn over_white(row: &[Pixel]) -> Vec<Pixel> {
    let mut row = row.to_vec();
    for pixel in row.iter_mut().filter(|pixel| pixel[3] < u8::MAX) {
        let alpha = u16::from(pixel[3]);
        *pixel = pixel.map(|level| 255 - (u16::from(255 - level) * alpha / 255) as u8);
    }
    row
}
