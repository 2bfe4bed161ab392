//! Reading positions: from a [`grid`] of symbols, or from a link to [`jsminesweeper`].

mod jsminesweeper;

use std::io::Read;
use std::str::FromStr;

use super::grid::{self, Cells, Entry, Purpose};
use super::options::ReadOptions;
use crate::budget::Budget;
use crate::message::{Code, Error, Note, Parsed, Result, Setting, phrase};
use crate::mines::model::{Position, code, too_many_cells};
use crate::mines::solve::row::{Kernel, RowCounter, RowSummary};
use crate::mines::solve::{Count, Countable, Kept};
use crate::number::Modulus;

/// Reads every position in `input`, in any form and common encoding. There is at least one.
///
/// ```
/// use boardmath::mines::{ReadOptions, read};
///
/// let parsed = read("3x2x2\n1HH\nHHH\n\n2x1x1\nH1\n".as_bytes(), &ReadOptions::default())?;
/// assert_eq!(parsed.value.len(), 2);
/// assert_eq!(parsed.value[0].total(), Some(2));
/// # Ok::<(), boardmath::Error>(())
/// ```
pub fn read(mut input: impl Read, options: &ReadOptions) -> Result<Parsed<Vec<Position>>> {
    let Parsed { value, notes } = read_for(Purpose::Position, &mut input, options)?;
    let whole = |Countable(kept)| match kept {
        Kept::Whole(position) => Ok(position),
        Kept::Summary { .. } => Err(too_many_cells()),
    };
    Ok(Parsed { value: value.into_iter().map(whole).collect::<Result<_>>()?, notes })
}

/// Reads as [`read`] does, but for counting only. A single row may then be of any length: it is
/// counted as it streams past, in under 16 MiB.
///
/// ```
/// use std::io::Read;
///
/// use boardmath::{Budget, Modulus, mines};
///
/// let endless = std::io::repeat(b'?');
/// let fields = mines::scan(endless.take(1_000_000), &mines::ReadOptions::default())?.value;
/// let count = fields[0].count(Some(Modulus::default()), &Budget::default())?;
/// assert_eq!(count.to_string(), "235042059");
/// # Ok::<(), boardmath::Error>(())
/// ```
pub fn scan(mut input: impl Read, options: &ReadOptions) -> Result<Parsed<Vec<Countable>>> {
    read_for(Purpose::Count, &mut input, options)
}

/// Reads as [`scan`] does, but only an input that is one field over `*?012`, with nothing after it
/// but a line's ending. It is faster on a long one, as it keeps no cell.
///
/// Gives `None` for any other input. Hand that to `scan` from its start.
pub fn scan_field(mut input: impl Read, options: &ReadOptions) -> Option<Parsed<Countable>> {
    const PIECE_BYTES: usize = 16 << 10;
    if *options != (ReadOptions { total: options.total, ..ReadOptions::default() }) {
        return None;
    }
    let kernel = Kernel::best();
    let mut counter = RowCounter::new(kernel, options.total.is_some());
    let mut has_covered = false;
    let mut piece = [0; PIECE_BYTES];
    loop {
        let length = input.read(&mut piece).ok()?;
        let (cells, rest) = piece[..length].split_at(kernel.plain_prefix(&piece[..length]));
        counter.extend(cells);
        has_covered = has_covered || cells.contains(&code::COVERED);
        if length == 0 || !rest.is_empty() {
            let mut ending = rest.to_vec();
            input.take(3).read_to_end(&mut ending).ok()?;
            let is_field = has_covered && matches!(ending[..], [] | [b'\n'] | [b'\r', b'\n']);
            let kept = Kept::Summary { line: counter.finish(), total: options.total };
            return is_field.then(|| Parsed::with_notes(Countable(kept), []));
        }
    }
}

/// Counts the layouts of one field over `*?012` that is already in memory, without copying it:
/// modulo `modulus` or, for `None`, in full. Any other form of one position is read as by [`scan`].
pub fn count_field(field: &[u8], modulus: Option<Modulus>) -> Result<Count> {
    let cells = field.trim_ascii();
    if !cells.is_empty() && Kernel::best().plain_prefix(cells) == cells.len() {
        return RowSummary::of(cells, false).count(None, modulus, &mut Budget::default().meter());
    }
    let position = scan(field, &ReadOptions::default())?.only("positions")?.value;
    position.count(modulus, &Budget::default())
}

fn read_for(
    purpose: Purpose,
    input: &mut dyn Read,
    options: &ReadOptions,
) -> Result<Parsed<Vec<Countable>>> {
    let Parsed { value: entries, notes } = grid::read(input, options, purpose)?;
    let mut parsed = Parsed::with_notes(Vec::with_capacity(entries.len()), notes);
    let is_view = options.density.is_some() || options.cut.is_some_and(|cut| !cut.is_empty());
    for entry in entries {
        let (kept, stated) = match entry {
            Entry::Grid(grid) => match grid.cells {
                Cells::Kept(codes) => {
                    let total = options.total.or(grid.total);
                    let mut position = Position::from_codes(grid.width as usize, codes, total);
                    if let Some(view) = grid.view {
                        position =
                            view.applied_to(position).map_err(|error| grid.at.blame(error))?;
                    }
                    (Kept::Whole(options.applied_to(position)), grid.total)
                }
                Cells::Counted(_) if grid.view.is_some() || is_view => {
                    let problem = "so long a row is counted only as a whole board";
                    let remedy = "give it with no cut side, unsure cell or density";
                    return Err(grid.at.blame(Error::new(Code::CutOff, problem, remedy)));
                }
                Cells::Counted(line) => {
                    (Kept::Summary { line, total: options.total.or(grid.total) }, grid.total)
                }
            },
            Entry::Encoded(line) => {
                let position =
                    jsminesweeper::read(&line.parameter("analysis"), options.trust_flags);
                let position = position.map_err(|error| line.at.blame(error))?;
                let stated = position.total();
                (Kept::Whole(options.applied_to(position)), stated)
            }
        };
        if options.total.zip(stated).is_some_and(|(given, stated)| given != stated) {
            let remark = phrase!["used ", Setting::Mines, " in place of the input's total"];
            parsed.add_notes([Note::new(Code::Overridden, remark)]);
        }
        parsed.value.push(Countable(kept));
    }
    Ok(parsed)
}

impl FromStr for Position {
    type Err = Error;

    /// Reads exactly one position as [`read`] does, and drops the notes.
    fn from_str(text: &str) -> Result<Self> {
        Ok(read(text.as_bytes(), &ReadOptions::default())?.only("positions")?.value)
    }
}
