//! Game IDs of Simon Tatham's Mines.

use super::rows::Found;
use crate::message::english::counted;
use crate::message::{Code, Error, Result};
use crate::mines::model::{Cell, Layout, check_size};

/// `WxH:column,row,u` and the bitmap. The size may be followed by the game's other settings.
pub(super) fn read(id: &str) -> Result<Found> {
    let bad = |problem: &str| {
        Error::new(
            Code::BadSyntax,
            format!("this game ID {problem}"),
            "write it as WxH:column,row,u and the mines in hex",
        )
    };
    let parts = || {
        let (settings, game) = id.split_once(':')?;
        let (width, height) = settings
            .split(|c: char| c.is_ascii_alphabetic() && c != 'x')
            .next()?
            .split_once('x')?;
        let [column, row, bitmap] = game.split(',').collect::<Vec<_>>().try_into().ok()?;
        Some((
            width.parse::<u64>().ok()?,
            height.parse::<u64>().ok()?,
            Cell::new(row.parse().ok()?, column.parse().ok()?),
            bitmap,
        ))
    };
    let (width, height, start, bitmap) = parts().ok_or_else(|| bad("lacks a part"))?;
    let cells = check_size(width, height)?;
    let hex = bitmap.strip_prefix('u').ok_or_else(|| bad("has its mines masked"))?;
    let digits: Vec<u32> = hex
        .chars()
        .map(|digit| digit.to_digit(16))
        .collect::<Option<_>>()
        .ok_or_else(|| bad("has a digit that is not hex"))?;
    let mut mines: Vec<bool> =
        digits.iter().flat_map(|digit| [8, 4, 2, 1].map(|bit| digit & bit != 0)).collect();
    if digits.len() != cells.div_ceil(4) || mines.drain(cells..).any(|is_mine| is_mine) {
        return Err(bad(&format!(
            "needs {} of hex for its size",
            counted(cells.div_ceil(4), "digit")
        )));
    }
    Ok((Layout::from_flags(width as usize, mines), Some(start)))
}
