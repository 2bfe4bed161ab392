//! A layout in Discord's emoji, with the cells that are not open behind spoiler bars.

use super::rows::check_clues;
use crate::message::english::{counted, grouped, listed};
use crate::message::{Code, Error, Note, Result};
use crate::mines::format::grid::Encoded;
use crate::mines::model::{Cell, Layout, Tile, check_size, code};
use crate::text::{AS_EMOJI, KEYCAP};

const CLUES: [&str; 9] =
    [":zero:", ":one:", ":two:", ":three:", ":four:", ":five:", ":six:", ":seven:", ":eight:"];
const MINES: [&str; 4] = [":boom:", ":bomb:", "💥", "💣"];
const BARS: &str = "||";
const MOST_CHARACTERS: usize = 2000;
/// Discord's client drops what follows this many emoji and spoilers in a message.
const MOST_SYMBOLS: usize = 199;

pub(super) fn write(layout: &Layout, start: Cell) -> String {
    let opened = layout.opened_at(start);
    let mut text = String::new();
    for cell in opened.cells() {
        let bars = if opened.tile(cell) == Some(Tile::Covered) { BARS } else { "" };
        let emoji = layout.clue(cell).map_or(MINES[0], |clue| CLUES[usize::from(clue)]);
        let ending = if cell.column == 0 && cell.row > 0 { "\n" } else { "" };
        text.extend([ending, bars, emoji, bars]);
    }
    text
}

/// A note on where to split `text`, if it is more than one message can show.
pub(super) fn warning(text: &str) -> Option<Note> {
    let symbols = |text: &str| (text.matches(':').count() + text.matches(BARS).count()) / 2;
    let fits = |message: &str| message.len() <= MOST_CHARACTERS && symbols(message) <= MOST_SYMBOLS;
    if fits(text) {
        return None;
    }
    let mut message = String::new();
    let mut first_rows = Vec::new();
    for (number, row) in (1..).zip(text.lines()) {
        message = format!("{message}\n{row}");
        if !fits(message.trim_start()) {
            message = row.into();
            first_rows.push(number);
        }
    }
    let advice = match text.lines().all(fits) {
        true => format!("start a new message at row {}", listed(&first_rows)),
        false => "even one row is too long, so use a narrower board".into(),
    };
    let remark = format!(
        "one Discord message shows up to {MOST_SYMBOLS} emoji and spoilers in {} characters, and this has {} in {}; {advice}",
        grouped(MOST_CHARACTERS as u64),
        symbols(text),
        grouped(text.len() as u64)
    );
    Some(Note::warning(Code::TooLarge, remark))
}

/// Reads a layout and its start, which is the first 0 that is not behind bars.
pub(super) fn read(rows: &[Encoded]) -> Result<(Layout, Option<Cell>)> {
    let mut codes = Vec::new();
    let mut start = None;
    let mut width = 0;
    for (row, line) in rows.iter().enumerate() {
        let mut rest = line.text.trim_matches([' ', '\t', '`']);
        while !rest.is_empty() {
            let is_hidden = rest.starts_with(BARS);
            let (code, after) = read_cell(rest).ok_or_else(|| {
                let problem = "this is not a cell as Discord writes it";
                let error = Error::new(
                    Code::UnknownSymbol,
                    problem,
                    "write ||:one:||, ||:boom:|| or, if open, :one:",
                );
                let offset = line.text.trim_end_matches([' ', '\t', '`']).len() - rest.len();
                line.at.after(&line.text[..offset]).blame(error)
            })?;
            if code == code::ZERO && !is_hidden {
                start.get_or_insert(Cell::new(row, codes.len() - row * width));
            }
            codes.push(code);
            rest = after.trim_start();
        }
        let length = codes.len() - row * width;
        if row > 0 && length != width {
            let problem = format!(
                "the rows are ragged: this one has {}, but the one above has {width}",
                counted(length, "cell")
            );
            return Err(line.at.blame(Error::new(
                Code::BadShape,
                problem,
                "check whether the message was cut off",
            )));
        }
        width = length;
        check_size(width as u64, row as u64 + 1).map_err(|error| line.at.blame(error))?;
    }
    let layout =
        Layout::from_mine_mask(width, codes.iter().map(|&code| code == code::MINE).collect());
    check_clues(&layout, &codes, |cell| rows[cell.row].at)?;
    Ok((layout, start))
}

/// The code of the cell that `text` opens with, and the text after it.
fn read_cell(text: &str) -> Option<(u8, &str)> {
    let bars = if text.starts_with(BARS) { BARS } else { "" };
    let emoji = text[bars.len()..].trim_start();
    let named = (code::ZERO..).zip(CLUES).chain(MINES.map(|name| (code::MINE, name)));
    let keycap = || {
        let digit = emoji.bytes().next().filter(|&byte| code::is_clue(byte))?;
        Some((digit, emoji[1..].trim_start_matches([' ', AS_EMOJI]).strip_prefix(KEYCAP)?))
    };
    let (code, after) = named
        .into_iter()
        .find_map(|(code, name)| Some((code, emoji.strip_prefix(name)?)))
        .or_else(keycap)?;
    Some((code, after.trim_start_matches([' ', AS_EMOJI]).strip_prefix(bars)?))
}
