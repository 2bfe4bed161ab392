//! The `analysis` links of David Hill's JSMinesweeper.
//!
//! The text is the width, the height and the total in base 62, and then the cells as runs. Each kind
//! of cell has digits of its own, in which the length of a run is written. Clues may have the mines
//! of two of the kinds taken off.

use crate::message::english::{character, counted};
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::mines::model::{Position, Tile, check_size, code};

const ADDRESS: &str = "https://davidnhill.github.io/JSMinesweeper/?analysis=";
const BASE_62: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
/// How many digits the width, the height and the total take.
const HEAD_DIGITS: [u32; 3] = [2, 2, 4];

/// A kind's digits, its tile's code, and whether it is taken off the clues around it. A kind with
/// one digit is written as a tally.
const KINDS: [(&str, u8, bool); 13] = [
    ("abcdefghij", b'0', false),
    ("klmnopq", b'1', false),
    ("rstuv", b'2', false),
    ("wxyzA", b'3', false),
    ("BCDE", b'4', false),
    ("FGH", b'5', false),
    ("IJK", b'6', false),
    ("L", b'7', false),
    ("M", b'8', false),
    ("RSTUVWXYZ0", code::COVERED, false),
    ("9", code::FLAG, false),
    ("NOPQ", code::COVERED, true),
    ("12345678", code::FLAG, true),
];

pub(super) fn read(text: &str, trusts_flags: bool) -> Result<Position> {
    let damaged = |problem: String| {
        Error::new(Code::BadValue, format!("this link {problem}"), "copy it again, whole")
    };
    if let Some(stray) = text.chars().find(|c| !c.is_ascii_alphanumeric()) {
        return Err(damaged(format!("holds {}", character(stray))));
    }
    let (head, runs) =
        text.split_at_checked(8).ok_or_else(|| damaged("ends before its cells".into()))?;
    let [width, height, total] =
        [&head[..2], &head[2..4], &head[4..]].map(|digits| value(digits.as_bytes(), BASE_62));
    let cells = check_size(width, height)?;
    let kind_of =
        |digit: &u8| KINDS.into_iter().find(|(digits, ..)| digits.as_bytes().contains(digit));
    let mut codes = Vec::new();
    let mut taken_off = Vec::new();
    for run in runs.as_bytes().chunk_by(|a, b| kind_of(a) == kind_of(b)) {
        let (digits, code, is_taken_off) =
            kind_of(&run[0]).expect("every letter and digit has a kind");
        let length = if digits.len() == 1 { run.len() as u64 } else { value(run, digits) };
        let end = (codes.len() as u64).saturating_add(length).min(cells as u64 + 1) as usize;
        codes.resize(end, if code == code::FLAG && trusts_flags { code::MINE } else { code });
        taken_off.resize(end, is_taken_off);
    }
    if codes.len() != cells {
        return Err(damaged(format!("does not hold the {} of its size", counted(cells, "cell"))));
    }
    let mut position = Position::from_codes(width as usize, codes, Some(total));
    for (mine, _) in position.cells().zip(taken_off).filter(|&(_, is_taken_off)| is_taken_off) {
        for cell in mine.neighbours() {
            if let Some(Tile::Clue(clue)) = position.tile(cell) {
                let raised = position.set(cell, Tile::Clue(clue + 1));
                raised.map_err(|_| damaged(format!("has a clue above 8 at {cell}")))?;
            }
        }
    }
    Ok(position)
}

fn value(written: &[u8], digits: &str) -> u64 {
    written.iter().fold(0, |value: u64, &digit| {
        let worth = digits.find(char::from(digit)).unwrap_or(0);
        value.saturating_mul(digits.len() as u64).saturating_add(worth as u64)
    })
}

/// `value` in `digits`, with at least `places` of them.
fn written(value: u64, digits: &str, places: u32) -> String {
    let base = digits.len() as u64;
    let places = places.max(value.checked_ilog(base).map_or(1, |log| log + 1));
    let digit = |place| char::from(digits.as_bytes()[(value / base.pow(place) % base) as usize]);
    (0..places).rev().map(digit).collect()
}

impl Position {
    /// A link that opens the position in David Hill's JSMinesweeper, and that [`read`](super::read)
    /// reads. It shows a known mine as a flag and a safe tile as covered. The top left cell cannot
    /// hold a flag there, so that is covered too.
    ///
    /// Fails without a mine total, or if a side is over 3,843.
    pub fn to_jsminesweeper_link(&self) -> Result<String> {
        self.check_total()?;
        let total = self.total().ok_or_else(|| {
            let remedy = phrase!["give it with ", Setting::Mines];
            Error::new(Code::TotalNeeded, "a link to JSMinesweeper needs the mine total", remedy)
        })?;
        let mut link = ADDRESS.to_owned();
        for (number, places) in
            [self.width() as u64, self.height() as u64, total].into_iter().zip(HEAD_DIGITS)
        {
            if number >= 62u64.pow(places) {
                let problem =
                    format!("a link to JSMinesweeper cannot hold a side or a total of {number}");
                return Err(Error::new(
                    Code::TooLarge,
                    problem,
                    "use a smaller board or another format",
                ));
            }
            link += &written(number, BASE_62, places);
        }
        let shown = |(index, &code): (usize, &u8)| match code {
            code::MINE | code::FLAG if index > 0 => code::FLAG,
            _ if code::is_clue(code) => code,
            _ => code::COVERED,
        };
        let codes: Vec<u8> = self.codes().iter().enumerate().map(shown).collect();
        for run in codes.chunk_by(u8::eq) {
            let (digits, ..) =
                KINDS.into_iter().find(|kind| kind.1 == run[0]).expect("every code has a kind");
            link += &if digits.len() == 1 {
                digits.repeat(run.len())
            } else {
                written(run.len() as u64, digits, 1)
            };
        }
        Ok(link)
    }
}
