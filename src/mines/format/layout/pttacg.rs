//! The query `b=SIZE&m=MINES` of the PTTACG ZiNi calculator, which Llama Sweeper takes too.

use super::bitmap;
use crate::message::{Code, Error, Result};
use crate::mines::model::{Layout, check_size};

/// The sizes that are written as `1`, `2` and `3`.
const STANDARD: [(usize, usize); 3] = [(9, 9), (16, 16), (30, 16)];
const BITS: usize = 5;

pub(super) fn read(size: &str, mines: &str) -> Result<Layout> {
    let damaged = |problem: String| {
        Error::new(Code::BadValue, format!("this PTTACG string {problem}"), "copy it again, whole")
    };
    let (width, height) =
        read_size(size).ok_or_else(|| damaged("has no size after `b=`".into()))?;
    let cells = check_size(width as u64, height as u64)?;
    Ok(Layout::from_mine_mask(width, bitmap::read(mines, BITS, cells).map_err(damaged)?))
}

fn read_size(digits: &str) -> Option<(usize, usize)> {
    let (width, height) = digits.split_at_checked(digits.len() / 2)?;
    match width {
        "" => STANDARD.get(height.parse::<usize>().ok()?.checked_sub(1)?).copied(),
        _ => Some((width.parse().ok()?, height.parse().ok()?)),
    }
}

pub(super) fn write(layout: &Layout) -> String {
    let width = layout.width();
    let height = layout.height();
    let places = width.max(height).to_string().len();
    let size = match STANDARD.iter().position(|&size| size == (width, height)) {
        Some(index) => (index + 1).to_string(),
        None => format!("{width:0places$}{height:0places$}"),
    };
    format!("?b={size}&m={}", bitmap::write(layout, BITS))
}
