//! The Minesweeper Board Format: the width, the height, the number of mines in two bytes, and each
//! mine's column and row. It is also passed around as hex.

use crate::message::Result;
use crate::mines::model::Layout;
use crate::text::check_held;

pub(super) const LONGEST_SIDE: usize = u8::MAX as usize;

pub(super) fn write(layout: &Layout) -> Vec<u8> {
    let mut bytes = vec![layout.width() as u8, layout.height() as u8];
    bytes.extend((layout.mines().count() as u16).to_be_bytes());
    bytes.extend(layout.mines().flat_map(|mine| [mine.column as u8, mine.row as u8]));
    bytes
}

pub(super) fn write_hex(layout: &Layout) -> String {
    let pairs: Vec<String> = write(layout).iter().map(|byte| format!("{byte:02X}")).collect();
    pairs.join(" ")
}

/// The bytes of `text`, if it is all pairs of hex digits.
pub(super) fn from_hex(text: &str) -> Option<Vec<u8>> {
    let pairs = text.split_whitespace().flat_map(|group| group.as_bytes().chunks(2));
    let digit = |byte: &u8| char::from(*byte).to_digit(16);
    pairs.map(|pair| Some((16 * digit(&pair[0])? + digit(pair.get(1)?)?) as u8)).collect()
}

/// Reads every board. `None` unless the whole input is boards in this format, which no text can be,
/// as its counts would not add up.
pub(super) fn read(mut bytes: &[u8]) -> Result<Option<Vec<Layout>>> {
    let mut layouts = Vec::new();
    let mut held = 0;
    while !bytes.is_empty() {
        let Some((layout, rest)) = read_one(bytes) else { return Ok(None) };
        held += size_of::<Layout>() + layout.width() * layout.height();
        check_held(2 * held)?;
        layouts.push(layout);
        bytes = rest;
    }
    Ok(Some(layouts).filter(|layouts| !layouts.is_empty()))
}

fn read_one(bytes: &[u8]) -> Option<(Layout, &[u8])> {
    let &[width @ 1..=255, height @ 1..=255, high, low, ref rest @ ..] = bytes else { return None };
    let (places, rest) = rest.split_at_checked(2 * usize::from(u16::from_be_bytes([high, low])))?;
    let mut mines = vec![false; usize::from(width) * usize::from(height)];
    for &[column, row] in places.as_chunks().0 {
        let mine = mines.get_mut(usize::from(row) * usize::from(width) + usize::from(column))?;
        if column >= width || *mine {
            return None;
        }
        *mine = true;
    }
    Some((Layout::from_mine_mask(width.into(), mines), rest))
}
