//! Telling the format of layouts, and giving each its start.

use std::str::FromStr;

use super::{discord, mbf, pttacg, rows, tatham};
use crate::message::{Code, Error, Note, Parsed, Result, Setting, phrase};
use crate::mines::format::grid::{self, Encoded, Encoding, Entry, Purpose};
use crate::mines::format::legend::Legend;
use crate::mines::format::options::ReadOptions;
use crate::mines::model::{Cell, Layout, off_grid};
use crate::text::{Document, Example, Location, Packaging, is_title, skipped_title};

/// How to read layouts. A start alone, as an `Option<Cell>`, converts to this.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LayoutOptions {
    /// The first click. By default it is the one that the input names, or else the centre.
    pub start: Option<Cell>,
    /// Symbols of a grid with other meanings than the usual ones.
    pub legend: Legend,
}

impl From<Option<Cell>> for LayoutOptions {
    fn from(start: Option<Cell>) -> Self {
        Self { start, ..Self::default() }
    }
}

/// A layout with the cell that play starts from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StartedLayout {
    /// The mines.
    pub layout: Layout,
    /// The first click.
    pub start: Cell,
}

/// A layout, and its start if the input names one.
type ReadLayout = (Layout, Option<Cell>);

/// Reads every layout in `input`: grids of `*` and `.` or clues, the JSON of a
/// [`Puzzle`](crate::mines::Puzzle), or any [`LayoutFormat`](super::LayoutFormat) that shows the
/// mines.
///
/// ```
/// use boardmath::mines::{Cell, read_layouts};
///
/// let read = read_layouts(b"4x4:0,0,u0201", None)?.value;
/// assert_eq!(read[0].layout.mines().collect::<Vec<_>>(), [Cell::new(1, 2), Cell::new(3, 3)]);
/// assert_eq!(read[0].start, Cell::new(0, 0));
/// # Ok::<(), boardmath::Error>(())
/// ```
pub fn read_layouts(
    input: &[u8],
    options: impl Into<LayoutOptions>,
) -> Result<Parsed<Vec<StartedLayout>>> {
    let LayoutOptions { start, legend } = options.into();
    let Parsed { value: found, notes } = find(input, &legend)?;
    let mut parsed = Parsed::with_notes(Vec::new(), notes);
    if start.is_none() && found.iter().any(|(_, named)| named.is_none()) {
        let remark =
            phrase!["assumed a start at the centre; give another with ", Setting::FirstClick];
        parsed.add_notes([Note::new(Code::Assumed, remark)]);
    }
    for (layout, named) in found {
        let width = layout.width();
        let height = layout.height();
        let start = start.or(named).unwrap_or(Cell::centre(width, height));
        if start.row >= height || start.column >= width {
            return Err(off_grid(start, width, height));
        }
        parsed.value.push(StartedLayout { layout, start });
    }
    Ok(parsed)
}

fn find(input: &[u8], legend: &Legend) -> Result<Parsed<Vec<ReadLayout>>> {
    match mbf::read(input)? {
        Some(layouts) => Ok(Parsed::with_notes(without_starts(layouts), [])),
        None => read_text(input, legend),
    }
}

fn without_starts(layouts: Vec<Layout>) -> Vec<ReadLayout> {
    layouts.into_iter().map(|layout| (layout, None)).collect()
}

/// Reads the layouts in a text: a save file or hex whole, and anything else a line at a time.
fn read_text(mut input: &[u8], legend: &Legend) -> Result<Parsed<Vec<ReadLayout>>> {
    let document = Document::decode(input)
        .map_err(|error| error.with_remedy("give a text file, or a whole and valid mbf file"))?;
    let text = document.text();
    if let Some(offset) = text.find("SAVEFILE:") {
        let found = tatham::read_save_file(&text[offset..])
            .map_err(|error| document.locate(error.at(offset)))?;
        return Ok(Parsed::with_notes(vec![found], []));
    }
    if let Some(parsed) = read_hex(&document)? {
        return Ok(parsed);
    }
    let options = ReadOptions { legend: legend.clone(), ..ReadOptions::default() };
    let Parsed { value: entries, notes } = grid::read(&mut input, &options, Purpose::Layout)?;
    Ok(Parsed { value: read_entries(entries)?, notes })
}

/// Reads mbf in hex. `None` unless every example in the text is that.
fn read_hex(document: &Document) -> Result<Option<Parsed<Vec<ReadLayout>>>> {
    let text = document.text();
    let is_hex = |piece: &str| !piece.is_empty() && mbf::from_hex(piece).is_some();
    let examples = Packaging::new(|_| false).find_examples(text, |line| is_title(line, is_hex));
    let mut parsed = Parsed::with_notes(Vec::new(), []);
    for Example { data, titles } in examples.unwrap_or_default() {
        let hex = text[data.clone()].trim();
        let Some(bytes) = mbf::from_hex(hex) else { return Ok(None) };
        match mbf::read(&bytes)? {
            Some(layouts) => parsed.value.extend(without_starts(layouts)),
            None if hex.contains(' ') && hex.split_whitespace().nth(2) == Some("00") => {
                let problem = "these bytes of mbf do not add up: a mine is missing, repeated or off the board";
                let error = Error::new(Code::BadValue, problem, "copy them again, whole");
                return Err(document.locate(error.at(data.start)));
            }
            None => return Ok(None),
        }
        parsed.add_notes(titles.into_iter().map(|(line, title)| skipped_title(line, &text[title])));
    }
    Ok(Some(parsed).filter(|parsed| !parsed.value.is_empty()))
}

fn read_entries(entries: Vec<Entry>) -> Result<Vec<ReadLayout>> {
    let mut found = Vec::new();
    let mut named_start = None;
    let mut entries = entries.into_iter().peekable();
    while let Some(entry) = entries.next() {
        let (layout, start) = match entry {
            Entry::Grid(grid) => (rows::read(&grid)?, grid.start),
            Entry::Encoded(line) => {
                let at = line.at;
                let place =
                    |error: Error| if error.place().is_some() { error } else { at.blame(error) };
                match line.encoding {
                    Encoding::Start => {
                        named_start = Some(read_start(&line).map_err(place)?);
                        continue;
                    }
                    Encoding::Discord => {
                        let mut lines = vec![line];
                        while let Some(Entry::Encoded(next)) =
                            entries.next_if(|next| continues(&lines, next))
                        {
                            lines.push(next);
                        }
                        discord::read(&lines)
                    }
                    Encoding::Pttacg => pttacg::read(&line.parameter("b"), &line.parameter("m"))
                        .map(|layout| (layout, None)),
                    Encoding::Tatham => tatham::read(&line.text),
                    Encoding::JsMinesweeper => Err(rows::position_not_layout()),
                }
                .map_err(place)?
            }
        };
        found.push((layout, named_start.take().or(start)));
    }
    if found.is_empty() {
        let error = Error::new(
            Code::NoData,
            "found a start, and no layout",
            "check whether the input was cut off",
        );
        return Err(Location::START.blame(error));
    }
    Ok(found)
}

fn read_start(line: &Encoded) -> Result<Cell> {
    line.numbers().take(2).collect::<Vec<_>>().join(",").parse()
}

/// Whether `next` is the Discord row directly under `rows`.
fn continues(rows: &[Encoded], next: &Entry) -> bool {
    let expected = rows[0].at.line + rows.len() as u64;
    matches!(next, Entry::Encoded(line) if line.encoding == Encoding::Discord && line.at.line == expected)
}

impl Layout {
    /// Reads exactly one layout as [`read_layouts`] does, and drops any start.
    pub fn read(input: &[u8], legend: &Legend) -> Result<Parsed<Self>> {
        Ok(find(input, legend)?.only("layouts")?.map(|(layout, _)| layout))
    }
}

impl FromStr for Layout {
    type Err = Error;

    /// As [`Layout::read`], and drops the notes.
    fn from_str(text: &str) -> Result<Self> {
        Ok(Self::read(text.as_bytes(), &Legend::default())?.value)
    }
}
