//! RAWVF, the text into which the other formats are converted: a header, the mines and the events.

use std::fmt::Write;
use std::iter::Peekable;

use super::mode::Mode;
use super::recording::{
    Button, EndMarker, Event, Input, Recording, StatedResult, USUAL_CELL_SIZE, second_game,
};
use crate::budget::Meter;
use crate::message::english::{counted, quoted};
use crate::message::{Code, Error, Result};
use crate::mines::model::{Layout, check_size};
use crate::text::lines;

const INPUTS: [(&str, Input); 9] = [
    ("mv", Input::Motion),
    ("lc", Input::Press(Button::Left)),
    ("lr", Input::Release(Button::Left)),
    ("rc", Input::Press(Button::Right)),
    ("rr", Input::Release(Button::Right)),
    ("mc", Input::Press(Button::Middle)),
    ("mr", Input::Release(Button::Middle)),
    ("sc", Input::ShiftPress),
    ("mt", Input::ToggleQuestionMarks),
];

/// The keys of the header that are used. Any other is passed over.
const KEYS: [&str; 10] = [
    "Program",
    "Width",
    "Height",
    "Mines",
    "SquareSize",
    "Marks",
    "QuestionMarks",
    "SuperClick",
    "Time",
    "Mode",
];

/// A line, or a part of one, and its offset.
type Excerpt<'a> = (usize, &'a str);

pub(crate) fn is_rawvf(text: &str) -> bool {
    lines(text, 0).any(is_width)
}

fn is_width(line: Excerpt) -> bool {
    entry(line).is_some_and(|(key, _)| key.eq_ignore_ascii_case("width"))
}

/// Reads a replay. An error has an offset in `text`, which the caller turns into a place.
pub(crate) fn read<'a>(text: &str, meter: &'a Meter<'a>) -> Result<Recording<'a>> {
    let remedy = "use a whole copy of the file, which for an unfinished game must give its `Time`";
    let cut_off =
        Error::new(Code::Missing, "the RAWVF replay breaks off", remedy).at(text.trim_end().len());
    let mut lines = lines(text, 0).filter(|(_, line)| !line.trim().is_empty()).peekable();
    let header = Header::read(&mut lines)?;
    if lines.peek().is_none() {
        return Err(cut_off);
    }
    let layout = read_layout(&header, &mut lines, &cut_off)?;
    let mut recording = Recording::new(layout, cut_off, meter);
    recording.mode = Mode::from_name(header.text("Mode"));
    // The format does not say whether the board is the one before the mines moved or after.
    recording.may_have_changed_clues = recording.mode == Mode::MovingMines;
    recording.has_only_moves = header.text("Program") == "boardmath";
    recording.has_question_marks = header.is_on("Marks")? || header.is_on("QuestionMarks")?;
    recording.left_click_chords = header.is_on("SuperClick")?;
    recording.end_marker = end_marker(&header, text);
    recording.cell_size = header.number("SquareSize", 1)?.unwrap_or(USUAL_CELL_SIZE);
    for (offset, line) in lines {
        if is_width((offset, line)) {
            return Err(second_game().at(offset));
        }
        recording.stated_result = stated_result(line).or(recording.stated_result);
        read_event(line, &mut recording).map_err(|error| error.at(offset))?;
    }
    Ok(recording)
}

struct Header<'a>(Vec<(&'static str, Excerpt<'a>)>);

impl<'a> Header<'a> {
    /// Reads the header. Some writers leave out the line `Board:`, so it runs to the first row of
    /// the board.
    fn read(lines: &mut Peekable<impl Iterator<Item = Excerpt<'a>>>) -> Result<Self> {
        let mut header = Self(Vec::new());
        while let Some(line) = lines.next_if(|(_, line)| !is_row(line)) {
            match entry(line) {
                Some((key, _)) if key.eq_ignore_ascii_case("board") => break,
                Some((key, value)) => header.add(key, value)?,
                None => {}
            }
        }
        Ok(header)
    }

    fn add(&mut self, key: &str, (offset, value): Excerpt<'a>) -> Result<()> {
        let Some(key) = KEYS.into_iter().find(|known| known.eq_ignore_ascii_case(key)) else {
            return Ok(());
        };
        match self.value(key) {
            None => self.0.push((key, (offset, value))),
            Some((_, earlier)) if earlier == value || key == "Program" => {}
            Some(_) => {
                let problem = format!("`{key}` is given twice, with different values");
                return Err(Error::new(Code::Repeated, problem, "keep one").at(offset));
            }
        }
        Ok(())
    }

    fn value(&self, key: &str) -> Option<Excerpt<'a>> {
        self.0.iter().find(|&&(other, _)| other == key).map(|&(_, value)| value)
    }

    /// The value of `key`, or nothing if it is absent.
    fn text(&self, key: &str) -> &'a str {
        self.value(key).map_or("", |(_, value)| value)
    }

    fn is_on(&self, key: &str) -> Result<bool> {
        let Some((offset, value)) = self.value(key) else { return Ok(false) };
        match value.to_ascii_lowercase().as_str() {
            "on" | "true" | "yes" | "1" => Ok(true),
            "off" | "false" | "no" | "0" | "" => Ok(false),
            _ => {
                let problem = format!("`{key}` cannot be {}", quoted(value));
                Err(Error::new(Code::BadValue, problem, "give `on` or `off`").at(offset))
            }
        }
    }

    fn number(&self, key: &str, least: u32) -> Result<Option<u32>> {
        let Some((offset, value)) = self.value(key) else { return Ok(None) };
        let number = value.parse().ok().filter(|&number| number >= least).ok_or_else(|| {
            let problem = format!("`{key}` cannot be {}", quoted(value));
            Error::new(Code::BadValue, problem, format!("give a whole number from {least} up"))
        });
        number.map(Some).map_err(|error| error.at(offset))
    }

    fn side(&self, key: &str) -> Result<usize> {
        let side = self.number(key, 1)?.ok_or_else(|| {
            let remedy = "add it above the board";
            Error::new(Code::Missing, format!("the header has no `{key}`"), remedy).at(0)
        })?;
        Ok(side as usize)
    }
}

fn end_marker(header: &Header, text: &str) -> EndMarker {
    let has_whole_last_line = text.trim_end_matches(' ').ends_with(['\n', '\r', ')']);
    let time = milliseconds(header.text("Time")).and_then(|time| time.try_into().ok());
    time.filter(|_| has_whole_last_line).map_or(EndMarker::Absent, EndMarker::Duration)
}

/// Reads a line such as `Won` or `27.887 boom`.
fn stated_result(line: &str) -> Option<StatedResult> {
    const WORDS: [(&str, StatedResult); 3] =
        [("won", StatedResult::Won), ("lost", StatedResult::Lost), ("boom", StatedResult::Lost)];
    let word = line.trim().trim_start_matches(|symbol: char| !symbol.is_alphabetic());
    WORDS.iter().find(|(known, _)| known.eq_ignore_ascii_case(word)).map(|&(_, result)| result)
}

/// The key and the value of a line of the header.
fn entry((offset, line): Excerpt<'_>) -> Option<(&str, Excerpt<'_>)> {
    let (key, value) = line.split_once(':')?;
    Some((key.trim(), (offset + line.len() - value.trim_start().len(), value.trim())))
}

fn is_row(line: &str) -> bool {
    line.trim().bytes().all(|symbol| matches!(symbol, b'*' | b'0'))
}

fn read_layout<'a>(
    header: &Header,
    lines: &mut Peekable<impl Iterator<Item = Excerpt<'a>>>,
    cut_off: &Error,
) -> Result<Layout> {
    let width = header.side("Width")?;
    let height = header.side("Height")?;
    check_size(width as u64, height as u64)?;
    let misfit = |offset: usize, problem: String| {
        Error::new(Code::BadShape, problem, "correct the board or the header").at(offset)
    };
    let start = lines.peek().map_or(0, |&(offset, _)| offset);
    let mut mines = Vec::new();
    for row in 1..=height {
        let (offset, line) = lines.next().ok_or_else(|| cut_off.clone())?;
        if !is_row(line) || line.trim().len() != width {
            let cells = counted(width, "cell");
            return Err(misfit(
                offset,
                format!("row {row} of the board is not {cells} of * and 0"),
            ));
        }
        mines.extend(line.trim().bytes().map(|symbol| symbol == b'*'));
    }
    if let Some((offset, _)) = lines.next_if(|(_, line)| is_row(line) && line.trim().len() == width)
    {
        return Err(misfit(offset, format!("the board has more than {}", counted(height, "row"))));
    }
    let layout = Layout::from_mine_mask(width, mines);
    let found = layout.mines().count();
    match header.number("Mines", 0)? {
        Some(total) if total as usize != found => {
            let mines = counted(found, "mine");
            Err(misfit(start, format!("the board has {mines}, and the header gives {total}")))
        }
        _ if found == width * height => Err(misfit(start, "the board has no safe cell".into())),
        _ => Ok(layout),
    }
}

/// Reads `1.25 lc 2 1 (24 8)`, and passes over any line that is not about the mouse. Writers
/// disagree on whether the column and the row count from 0 or 1, so only the pixels are used.
fn read_event(line: &str, recording: &mut Recording) -> Result<()> {
    let mut words = line.split_ascii_whitespace();
    let (Some(time), Some(name)) = (words.next(), words.next()) else { return Ok(()) };
    let Some(&(_, input)) = INPUTS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))
    else {
        return Ok(());
    };
    let point = if input == Input::ToggleQuestionMarks { Some([0, 0]) } else { pixels(line) };
    let (time, point) = milliseconds(time).zip(point).ok_or_else(|| {
        let problem = format!("{} is not a whole event", quoted(line.trim()));
        Error::new(Code::BadSyntax, problem, "write one as in `1.25 lc (24 8)`")
    })?;
    recording.push(time, input, point)
}

fn pixels(line: &str) -> Option<[i64; 2]> {
    let (inside, _) = line.split_once('(')?.1.split_once(')')?;
    let (x, y) = inside.trim().split_once(char::is_whitespace)?;
    Some([x.parse().ok()?, y.trim_start().parse().ok()?])
}

fn milliseconds(seconds: &str) -> Option<i64> {
    const LONGEST: f64 = 1e12;
    let seconds = seconds.replace(',', ".").parse::<f64>().ok()?;
    (seconds.abs() < LONGEST).then(|| (1000.0 * seconds).round() as i64)
}

/// Writes a standard game. An event that is outside the grid, or has no name in the format, is left
/// out.
pub(crate) fn write(layout: &Layout, events: &[Event]) -> String {
    let seconds = |event: &Event| format!("{:.3}", event.time as f64 / 1000.0);
    let size = (layout.width(), layout.height(), layout.mines().count());
    let level = match size {
        (8, 8, 10) => "Beginner",
        (16, 16, 40) => "Intermediate",
        (30, 16, 99) => "Expert",
        _ => "Custom",
    };
    let (width, height, mines) = size;
    let version = env!("CARGO_PKG_VERSION");
    let time = events.last().map_or("0.000".into(), seconds);
    let rows = layout.rows(|cell| if layout.is_mine(cell) { '*' } else { '0' }).join("\n");
    let mut text = format!(
        "RawVF_Version: Rev6\nProgram: boardmath\nVersion: {version}\nLevel: {level}\n\
         Width: {width}\nHeight: {height}\nMines: {mines}\nMarks: Off\nMode: Classic\n\
         Time: {time}\nBoard:\n{rows}\nEvents:\n"
    );
    for event in events {
        let named = INPUTS.iter().find(|&&(_, input)| input == event.input);
        let (Some((name, _)), Some(cell)) = (named, event.cell) else { continue };
        let size = USUAL_CELL_SIZE as usize;
        let [x, y] = [cell.column, cell.row].map(|at| at * size + size / 2);
        let column = cell.column + 1;
        let row = cell.row + 1;
        writeln!(text, "{} {name} {column} {row} ({x} {y})", seconds(event))
            .expect("it is a string");
    }
    text
}
