//! The game IDs of Simon Tatham's Mines, bare or in a link or a save file.

use sha1_smol::Sha1;

use super::bitmap;
use crate::message::{Code, Error, Result};
use crate::mines::model::{Cell, Layout, check_size};

const BITS: usize = 4;

pub(super) fn write(layout: &Layout, start: Cell) -> String {
    let width = layout.width();
    let height = layout.height();
    format!("{width}x{height}:{},{},u{}", start.column, start.row, bitmap::write(layout, BITS))
}

/// Reads `SETTINGS:column,row,` and the mines in hex, after `u` if plain or `m` if masked.
pub(super) fn read(line: &str) -> Result<(Layout, Option<Cell>)> {
    let line = line.trim_matches([' ', '\t', '`', '"', '<', '>']);
    let id = line.split_once('#').filter(|_| line.starts_with("http")).map_or(line, |(_, id)| id);
    let id = percent_encoding::percent_decode_str(id).decode_utf8_lossy();
    let bad = |problem: String| {
        let remedy = "copy it again, whole: it is WxH:column,row, then m or u and the mines in hex";
        Error::new(Code::BadValue, format!("this game ID {problem}"), remedy)
    };
    let Some((settings, board)) = id.split_once(':').filter(|(_, board)| !board.starts_with('r'))
    else {
        let problem = "this game ID holds no mines, as they are laid at the first click";
        return Err(Error::new(Code::Missing, problem, "click once in the game, then copy its ID"));
    };
    let (width, height) = read_size(settings).ok_or_else(|| bad("has no size".into()))?;
    let cells = check_size(width, height)?;
    let (start, digits) = match board.rsplit_once(',') {
        Some((click, digits)) => {
            (Some(read_click(click).ok_or_else(|| bad("has a bad first click".into()))?), digits)
        }
        None => (None, board),
    };
    let mut mines = bitmap::read(digits.strip_prefix(['m', 'u']).unwrap_or(digits), BITS, cells)
        .map_err(bad)?;
    if digits.starts_with('m') {
        mines = unmasked(&mines);
    }
    Ok((Layout::from_mine_mask(width as usize, mines), start))
}

/// Reads a width, and a height unless it is the same. What follows them only steers the game's
/// generator.
fn read_size(settings: &str) -> Option<(u64, u64)> {
    let size = settings.split(|c: char| c.is_ascii_alphabetic() && c != 'x').next()?;
    let (width, height) = size.split_once('x').unwrap_or((size, size));
    Some((width.parse().ok()?, height.parse().ok()?))
}

fn read_click(text: &str) -> Option<Cell> {
    let (column, row) = text.split_once(',')?;
    Some(Cell::new(row.parse().ok()?, column.parse().ok()?))
}

/// Undoes the two rounds of a Feistel network over SHA-1 that keep a player from reading the mines.
fn unmasked(bits: &[bool]) -> Vec<bool> {
    let mut bytes = vec![0u8; bits.len().div_ceil(8)];
    for (index, &bit) in bits.iter().enumerate() {
        bytes[index / 8] |= u8::from(bit) << (7 - index % 8);
    }
    let spare_bits = 8 * bytes.len() - bits.len();
    let half = bytes.len() / 2;
    let (front, back) = bytes.split_at_mut(half);
    add_pad(back, front);
    back[back.len() - 1] &= u8::MAX << spare_bits;
    add_pad(front, back);
    (0..bits.len()).map(|index| bytes[index / 8] >> (7 - index % 8) & 1 == 1).collect()
}

fn add_pad(bytes: &mut [u8], key: &[u8]) {
    let keyed = Sha1::from(key);
    let pad = (0u32..).flat_map(|counter| {
        let mut hash = keyed.clone();
        hash.update(counter.to_string().as_bytes());
        hash.digest().bytes()
    });
    for (byte, mask) in bytes.iter_mut().zip(pad) {
        *byte ^= mask;
    }
}

/// Reads the ID in a save file, whose lines are `KEY:LENGTH:VALUE`.
pub(super) fn read_save_file(text: &str) -> Result<(Layout, Option<Cell>)> {
    let value_of = |wanted: &str| {
        let mut records = text.split(['\n', '\r']).filter_map(|line| line.split_once(':'));
        Some(records.find(|(key, _)| key.trim() == wanted)?.1.split_once(':')?.1.trim())
    };
    match (value_of("GAME"), value_of("CPARAMS").or(value_of("PARAMS")), value_of("DESC")) {
        (Some("Mines"), Some(settings), Some(board)) => read(&format!("{settings}:{board}")),
        _ => {
            let problem = "this save file holds no game of Mines";
            Err(Error::new(
                Code::Missing,
                problem,
                "check the game, and whether the file was cut off",
            ))
        }
    }
}
