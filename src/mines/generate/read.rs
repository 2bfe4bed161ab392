//! Reading layouts, in every form that shows the mines.

use super::write::EMOJI;
use crate::cell::Cell;
use crate::error::{Error, Result};
use crate::mines::layout::Layout;
use crate::mines::position::{check_size, off_grid};
use crate::note::{Note, Parsed};
use crate::phrase::{character, counted};
use crate::text::{Document, Frame, Kind, Lexer, Role, is_quote, lines, reads_as_prose};

const FORMS: &str = "write * for a mine and . or its clue for any other cell";

/// A layout with the cell that play starts from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StartedLayout {
    /// The mines.
    pub layout: Layout,
    /// The first click.
    pub start: Cell,
}

/// Reads every layout in `input`: grids of `*` and `.` or clues, the JSON of a
/// [`Puzzle`](super::Puzzle), or any [`LayoutFormat`](super::LayoutFormat) that shows the mines.
/// The start is `start`, or else the input's, or else the centre.
///
/// ```
/// use boardmath::mines::{Cell, read_layouts};
///
/// let read = read_layouts(b"4x4:0,0,u0201", None)?.value;
/// assert_eq!(read[0].layout.mines().collect::<Vec<_>>(), [Cell::new(1, 2), Cell::new(3, 3)]);
/// assert_eq!(read[0].start, Cell::new(0, 0));
/// # Ok::<(), boardmath::Error>(())
/// ```
pub fn read_layouts(input: &[u8], start: Option<Cell>) -> Result<Parsed<Vec<StartedLayout>>> {
    let (found, mut notes) = match read_mbf(input) {
        Some(layouts) => (layouts.into_iter().map(|layout| (layout, None)).collect(), Vec::new()),
        None => {
            let document = Document::decode(input).map_err(|error| {
                error.with_remedy("give a text file, or a whole and valid mbf file")
            })?;
            read_text(document.text()).map_err(|error| document.locate(error))?
        }
    };
    if start.is_none() && found.iter().any(|(_, named)| named.is_none()) {
        notes.push(Note::new("assumed a start at the centre; give another with --start"));
    }
    let started = |(layout, named): (Layout, Option<Cell>)| {
        let (width, height) = (layout.width(), layout.height());
        let start = start.or(named).unwrap_or(super::centre(width, height));
        if start.row < height && start.column < width {
            Ok(StartedLayout { layout, start })
        } else {
            Err(off_grid(start, width, height))
        }
    };
    Ok(Parsed { value: found.into_iter().map(started).collect::<Result<_>>()?, notes })
}

/// `None` unless the whole input is boards in that format. No text is: its counts would not add up.
fn read_mbf(mut bytes: &[u8]) -> Option<Vec<Layout>> {
    let mut layouts = Vec::new();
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
        layouts.push(Layout::from_flags(width.into(), mines));
    }
    (bytes.is_empty() && !layouts.is_empty()).then_some(layouts)
}

type Found = (Layout, Option<Cell>);

/// A cell as written: its clue, or 9 for a mine, if it says; and its offset.
type Written = (Option<u8>, usize);
const MINE: u8 = 9;

/// The rows of one layout so far.
#[derive(Default)]
struct Rows {
    cells: Vec<Written>,
    width: usize,
    start: Option<Cell>,
}

fn read_text(text: &str) -> Result<(Vec<Found>, Vec<Note>)> {
    let (mut frame, mut found, mut rows, mut json_end) =
        (Frame::new(), Vec::new(), Rows::default(), 0);
    let is_title = |line: &str| {
        !line.contains(['{', '|'])
            && !line.starts_with(':')
            && named_start(line).is_none()
            && reads_as_prose(line, |piece| piece.chars().all(|c| "*.012345678".contains(c)))
    };
    for (number, (offset, line)) in (1..).zip(lines(text, 0)) {
        if offset < json_end {
            continue;
        }
        let Role::Data(skipped) = frame.sort(number, line, is_title)? else {
            found.extend(rows.finish()?);
            continue;
        };
        let data = line[skipped..].trim();
        let at = offset + line.trim_end().len() - data.len();
        if let Some(start) = named_start(data) {
            found.extend(rows.finish()?);
            rows.start = Some(start);
        } else if data.starts_with('{') {
            let mut lexer = Lexer::new(text, at);
            found.extend(rows.finish()?.into_iter().chain([read_json(&mut lexer)?]));
            json_end = lexer.offset();
            if lines(text, json_end).next().is_some_and(|(_, rest)| !rest.trim().is_empty()) {
                return Err(lexer.peek()?.unexpected("the end of the line"));
            }
        } else if data.starts_with(|c: char| c.is_ascii_digit()) && data.contains(':') {
            found.extend(
                rows.finish()?
                    .into_iter()
                    .chain([read_tatham(data).map_err(|error| error.at(at))?]),
            );
        } else {
            rows.push(data, at)?;
        }
    }
    found.extend(rows.finish()?);
    if found.is_empty() {
        Err(frame.no_data("layout", FORMS))
    } else {
        Ok((found, frame.into_notes()))
    }
}

/// The cell in a line such as `Start at [4,4]`.
fn named_start(line: &str) -> Option<Cell> {
    let rest =
        line.get(..5).filter(|word| word.eq_ignore_ascii_case("start")).map(|_| &line[5..])?;
    let mut numbers = rest.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty());
    format!("{},{}", numbers.next()?, numbers.next()?).parse().ok()
}

impl Rows {
    /// Takes one line, or several rows between slashes.
    fn push(&mut self, line: &str, at: usize) -> Result<()> {
        line.split('/').try_fold(at, |at, row| {
            let first = self.cells.len();
            if row.contains(':') { self.push_emoji(row, at) } else { self.push_symbols(row, at) }?;
            let width = self.cells.len() - first;
            if first > 0 && width != self.width {
                let problem = format!(
                    "the rows are ragged: this one has {}, but the one above has {}",
                    counted(width, "cell"),
                    self.width
                );
                return Err(Error::input(
                    problem,
                    "give every row the same length, and put a blank line between layouts",
                )
                .at(at));
            }
            self.width = width;
            check_size(self.cells.len() as u64, 1)
                .map(|_| at + row.len() + 1)
                .map_err(|error| error.at(at))
        })?;
        Ok(())
    }

    fn push_symbols(&mut self, row: &str, at: usize) -> Result<()> {
        for (offset, symbol) in
            row.char_indices().filter(|&(_, c)| !" \t,;".contains(c) && !is_quote(c))
        {
            let shown = match symbol {
                '.' => None,
                '*' => Some(MINE),
                '0'..='8' => Some(symbol as u8 - b'0'),
                '?' | 'H' | 'h' | '#' | 'x' | 'F' => {
                    let problem = "this is a position, which hides its mines, and only a layout can be checked";
                    return Err(Error::input(
                        problem,
                        format!("{FORMS}, or ask `mines hint` about the position"),
                    )
                    .at(at + offset));
                }
                _ => {
                    return Err(Error::input(
                        format!("{} is not a cell of a layout", character(symbol)),
                        FORMS,
                    )
                    .at(at + offset));
                }
            };
            self.cells.push((shown, at + offset));
        }
        Ok(())
    }

    /// Discord's emoji. The first 0 that is not behind bars is the start.
    fn push_emoji(&mut self, row: &str, at: usize) -> Result<()> {
        let (mut rest, first) = (row, self.cells.len());
        while !rest.is_empty() {
            let (offset, bars) =
                (at + row.len() - rest.len(), if rest.starts_with("||") { "||" } else { "" });
            let after = |name: &str| {
                rest[bars.len()..]
                    .strip_prefix(':')?
                    .strip_prefix(name)?
                    .strip_prefix(':')?
                    .strip_prefix(bars)
            };
            let Some((shown, after)) =
                (0..).zip(EMOJI).find_map(|(shown, name)| Some((shown, after(name)?)))
            else {
                return Err(Error::input(
                    "this is not a cell as Discord writes it",
                    "write ||:one:||, ||:boom:|| or, if open, :one:",
                )
                .at(offset));
            };
            if shown == 0 && bars.is_empty() {
                self.start
                    .get_or_insert(Cell::new(first / self.width.max(1), self.cells.len() - first));
            }
            self.cells.push((Some(shown), offset));
            rest = after.trim_start();
        }
        Ok(())
    }

    /// The layout, if there are rows. Every clue written must be true.
    fn finish(&mut self) -> Result<Option<Found>> {
        if self.cells.is_empty() {
            return Ok(None);
        }
        let Self { cells, width, start } = std::mem::take(self);
        let layout = Layout::from_flags(
            width,
            cells.iter().map(|&(shown, _)| shown == Some(MINE)).collect(),
        );
        for (index, &(shown, at)) in cells.iter().enumerate() {
            if let Some((shown, clue)) = shown
                .zip(layout.clue(Cell::new(index / width, index % width)))
                .filter(|(shown, clue)| shown != clue)
            {
                let problem =
                    format!("this cell shows {shown} but touches {}", counted(clue, "mine"));
                return Err(
                    Error::input(problem, "correct it, or write . for every safe cell").at(at)
                );
            }
        }
        Ok(Some((layout, start)))
    }
}

fn read_json(lexer: &mut Lexer) -> Result<Found> {
    lexer.clone().skip_value()?;
    let (opener, mut rows) = (lexer.next()?, Rows::default());
    while lexer.next_item(Kind::Close('}'))? {
        let key = lexer.next()?;
        if !lexer.accept(Kind::Mark(':'))? {
            return Err(lexer.peek()?.unexpected("`:`"));
        }
        if !matches!(key.unquoted(), "rows" | "start") || !lexer.accept(Kind::Open(']'))? {
            lexer.skip_value()?;
            continue;
        }
        let mut numbers = Vec::new();
        while lexer.next_item(Kind::Close(']'))? {
            match (key.unquoted(), lexer.next()?) {
                ("rows", row) if row.kind == Kind::Text => rows.push(
                    row.unquoted(),
                    row.at + row.text.chars().next().map_or(0, char::len_utf8),
                )?,
                ("rows", other) => return Err(other.unexpected("a row in quotes")),
                (_, number) => numbers.push(number.text),
            }
        }
        if key.unquoted() == "start" {
            rows.start = Some(numbers.join(",").parse().map_err(|error: Error| error.at(key.at))?);
        }
    }
    rows.finish()?.ok_or_else(|| {
        Error::input("this object has no `rows`", "give the grid as a list of rows").at(opener.at)
    })
}

/// `WxH:column,row,u` and the bitmap. The size may be followed by the game's other settings.
fn read_tatham(id: &str) -> Result<Found> {
    let bad = |problem: &str| {
        Error::input(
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
