//! Reading layouts, in every form that shows the mines.

mod mbf;
mod rows;
mod tatham;
mod write;

pub use self::write::LayoutFormat;

use std::str::FromStr;

use self::rows::{FORMS, Found, Rows, empty_cell};
use crate::message::{Code, Error, Note, Parsed, Result};
use crate::mines::model::{Cell, Layout, off_grid};
use crate::text::{
    Document, Kind, Lexer, Packaging, Role, cells_after_label, check_held, labelled_row, lines,
    reads_as_prose,
};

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
    let (found, mut notes) = match mbf::read(input) {
        Some(layouts) => (layouts?.into_iter().map(|layout| (layout, None)).collect(), Vec::new()),
        None => {
            let document = Document::decode(input).map_err(|error| {
                error.with_remedy("give a text file, or a whole and valid mbf file")
            })?;
            read_text(document.text()).map_err(|error| document.locate(error))?
        }
    };
    if start.is_none() && found.iter().any(|(_, named)| named.is_none()) {
        notes.push(Note::new(
            Code::Skipped,
            "assumed a start at the centre; give another with --start",
        ));
    }
    let started = |(layout, named): (Layout, Option<Cell>)| {
        let (width, height) = (layout.width(), layout.height());
        let start = start.or(named).unwrap_or(Cell::centre(width, height));
        if start.row < height && start.column < width {
            Ok(StartedLayout { layout, start })
        } else {
            Err(off_grid(start, width, height))
        }
    };
    Ok(Parsed { value: found.into_iter().map(started).collect::<Result<_>>()?, notes })
}

fn read_text(text: &str) -> Result<(Vec<Found>, Vec<Note>)> {
    let (mut frame, mut found, mut rows, mut json_end) =
        (Packaging::new(), Vec::new(), Rows::default(), 0);
    // A blank line may be an accident, so the first that ends a bare grid is noted.
    let mut first_gap = None;
    let (mut held, mut counted) = (0, 0);
    let is_title = |line: &str| {
        !line.contains(['{', '|'])
            && !line.starts_with(':')
            && named_start(line).is_none()
            && reads_as_prose(line, |piece| piece.chars().all(|c| "*.012345678".contains(c)))
    };
    for (number, (offset, line)) in (1..).zip(lines(text, 0)) {
        let size = |(layout, _): &Found| 4 * size_of::<Found>() + layout.width() * layout.height();
        held +=
            found[std::mem::replace(&mut counted, found.len())..].iter().map(size).sum::<usize>();
        check_held(held)?;
        if offset < json_end {
            continue;
        }
        let skipped = match frame.sort(number, line, is_title)? {
            Role::Data(skipped) => skipped,
            Role::Separators(skipped) if line.contains([',', ';']) => {
                return Err(empty_cell().at(offset + skipped));
            }
            Role::Packaging
                if !frame.is_past_example()
                    && cells_after_label(line, |c| "*.".contains(c)).is_some() =>
            {
                return Err(labelled_row().at(offset));
            }
            _ => {
                let above = rows.finish()?;
                if above.as_ref().is_some_and(|(_, start)| start.is_none()) {
                    first_gap.get_or_insert((number, found.len()));
                }
                found.extend(above);
                continue;
            }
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
                    .chain([tatham::read(data).map_err(|error| error.at(at))?]),
            );
        } else {
            // Tabs that lead or end a line may stand for a spreadsheet's empty cells.
            let has_gap = line[skipped..].trim_matches(' ').split('\t').any(str::is_empty);
            if has_gap && data.contains('\t') {
                return Err(empty_cell().at(at));
            }
            rows.push(data, at)?;
        }
    }
    found.extend(rows.finish()?);
    if found.is_empty() {
        Err(frame.no_data("layout", FORMS))
    } else {
        let gap = first_gap.filter(|&(_, index)| index + 1 < found.len()).map(|(line, _)| {
            Note::new(Code::Skipped, format!("took the gap on line {line} to part two layouts"))
        });
        Ok((found, frame.into_notes().into_iter().chain(gap).collect()))
    }
}

/// The cell in a line such as `Start at [4,4]`.
fn named_start(line: &str) -> Option<Cell> {
    let rest =
        line.get(..5).filter(|word| word.eq_ignore_ascii_case("start")).map(|_| &line[5..])?;
    let mut numbers = rest.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty());
    format!("{},{}", numbers.next()?, numbers.next()?).parse().ok()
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
                (_, number) => numbers.push(
                    number
                        .integer()
                        .ok_or_else(|| number.unexpected("a whole number"))?
                        .to_string(),
                ),
            }
        }
        if key.unquoted() == "start" {
            rows.start = Some(numbers.join(",").parse().map_err(|error: Error| error.at(key.at))?);
        }
    }
    rows.finish()?.ok_or_else(|| {
        Error::new(Code::BadSyntax, "this object has no `rows`", "give the grid as a list of rows")
            .at(opener.at)
    })
}

impl FromStr for Layout {
    type Err = Error;

    /// Reads exactly one layout as [`read_layouts`] does, and drops its start and the notes.
    fn from_str(text: &str) -> Result<Self> {
        Ok(read_layouts(text.as_bytes(), None)?.only("layouts")?.layout)
    }
}
