//! The Minesweeper Board Format.

use crate::message::Result;
use crate::mines::model::Layout;
use crate::text::check_held;

/// `None` unless the whole input is boards in that format. No text is: its counts would not add up.
pub(super) fn read(mut bytes: &[u8]) -> Option<Result<Vec<Layout>>> {
    let (mut layouts, mut held) = (Vec::new(), 0);
    while let &[width @ 1..=255, height @ 1..=255, high, low, ref rest @ ..] = bytes {
        let places;
        (places, bytes) =
            rest.split_at_checked(2 * usize::from(u16::from_be_bytes([high, low])))?;
        let mut mines = vec![false; usize::from(width) * usize::from(height)];
        for &[column, row] in places.as_chunks().0 {
            if column >= width
                || row >= height
                || std::mem::replace(
                    &mut mines[usize::from(row) * usize::from(width) + usize::from(column)],
                    true,
                )
            {
                return None;
            }
        }
        held += size_of::<Layout>() + mines.len();
        if let Err(error) = check_held(2 * held) {
            return Some(Err(error));
        }
        layouts.push(Layout::from_flags(width.into(), mines));
    }
    (bytes.is_empty() && !layouts.is_empty()).then_some(Ok(layouts))
}
