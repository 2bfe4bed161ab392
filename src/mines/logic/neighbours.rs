//! A cell's neighbours, as the bits of a mask:
//!
//! ```text
//! 0 1 2
//! 3 . 4      The way back from neighbour d is 7 - d.
//! 5 6 7
//! ```

/// What to add to an index to reach each neighbour, where rows are `stride` apart.
#[inline]
pub(crate) fn steps(stride: usize) -> [isize; 8] {
    let down = stride as isize;
    [-down - 1, -down, -down + 1, -1, 1, down - 1, down, down + 1]
}

/// Each mask of neighbours as a 3x3 picture, 8 bits to a row, which shifts can line up with another.
pub(crate) const PATCH: [u64; 256] = {
    let mut patches = [0; 256];
    let mut mask = 0;
    while mask < 256 {
        let bits = mask as u64;
        let middle = (bits >> 3 & 1) | (bits >> 4 & 1) << 2;
        patches[mask] = (bits & 7) | middle << 8 | (bits >> 5) << 16;
        mask += 1;
    }
    patches
};
