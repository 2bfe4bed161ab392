//! The parts of the grid that a hint is about, with its clues and cells marked.

use std::collections::{BTreeSet, HashMap};
use std::ops::RangeInclusive;

use boardmath::mines::{Cell, Hint, Position, Step, Tile};
use clap::builder::styling::Style;

use super::odds_table::{AXIS, MINE, OPEN, SAFE};

/// A larger part is cut down to the rows and columns nearest to the hint's cell.
const MOST_ROWS: usize = 30;
const MOST_COLUMNS: usize = 40;

/// What a cell is to the hint, in the order of the key.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Clue,
    Safe,
    Mine,
    UnflaggedMine,
    WouldBeSafe,
    WouldBeMine,
    /// A flag beside one of the clues that the hint does not take for a mine.
    IgnoredFlag,
}

impl Mark {
    fn key(self) -> &'static str {
        match self {
            Self::Clue => "( ) a clue used",
            Self::Safe => "S safe",
            Self::Mine => "M a mine",
            Self::UnflaggedMine => "* a known mine",
            Self::WouldBeSafe => "s would be safe",
            Self::WouldBeMine => "m would be a mine",
            Self::IgnoredFlag => "f a flag not relied on",
        }
    }
}

/// A position with marks on it.
pub(super) struct Diagram<'a> {
    position: &'a Position,
    marks: HashMap<Cell, Mark>,
    /// The letters of the groups that each cell is in, or is the clue of.
    letters: HashMap<Cell, String>,
    /// The cell that is framed.
    goal: Option<Cell>,
    /// The rows and the columns of each part that is drawn.
    parts: Vec<[RangeInclusive<usize>; 2]>,
}

impl<'a> Diagram<'a> {
    /// All of `position`, with no marks.
    pub(super) fn whole(position: &'a Position) -> Self {
        let parts = vec![[0..=position.height() - 1, 0..=position.width() - 1]];
        Self { position, marks: HashMap::new(), letters: HashMap::new(), goal: None, parts }
    }

    /// What `steps` of `hint` use and find, with the groups of the step that is `lettered`.
    pub(super) fn of_steps(
        position: &'a Position,
        hint: &Hint,
        steps: &[Step],
        lettered: Option<&Step>,
    ) -> Self {
        let marks = marks(position, hint, steps);
        let mut letters = HashMap::<Cell, String>::new();
        for group in lettered.iter().flat_map(|step| &step.groups) {
            for &cell in group.cells.iter().chain([&group.clue]) {
                letters.entry(cell).or_default().push(group.letter);
            }
        }
        let centre = hint.cell.expect("a hint with steps has a cell");
        let areas = match &hint.areas[..] {
            [] => &[bounds(position, marks.keys().copied(), centre)],
            areas => areas,
        };
        let part = |&[first, last]: &[Cell; 2]| {
            [
                nearest(first.row..=last.row, centre.row, MOST_ROWS),
                nearest(first.column..=last.column, centre.column, MOST_COLUMNS),
            ]
        };
        let goal = Some(centre).filter(|cell| marks.contains_key(cell));
        Self { position, marks, letters, goal, parts: areas.iter().map(part).collect() }
    }

    /// Each part with its row and column numbers, and then the key.
    pub(super) fn render(&self, has_colour: bool) -> String {
        let styled = |text: String, style: Style| {
            let style = if has_colour { style } else { Style::new() };
            format!("{style}{text}{style:#}")
        };
        let parts: Vec<String> = self.parts.iter().map(|part| self.grid(part, &styled)).collect();
        let key = self.key().map(|key| format!("\n{}", styled(key, AXIS)));
        parts.join("\n\n") + &key.unwrap_or_default()
    }

    fn grid(
        &self,
        part @ [rows, columns]: &[RangeInclusive<usize>; 2],
        styled: &dyn Fn(String, Style) -> String,
    ) -> String {
        let margin = (rows.end() + 1).to_string().len() + 1;
        let widest = cells_of(part).map(|cell| self.label(cell).0.len()).max().unwrap_or(0);
        let width = widest.max((columns.end() + 1).to_string().len() + 1);
        // A label ends in a bracket or a space, and a column's number ends just before that.
        let numbers: String =
            columns.clone().map(|column| format!("{:>1$} ", column + 1, width - 1)).collect();
        let mut lines = vec![styled(format!("{:margin$} {}", "", numbers.trim_end()), AXIS)];
        for row in rows.clone() {
            let mut line = styled(format!("{:>1$}: ", row + 1, margin - 1), AXIS);
            for (label, style) in columns.clone().map(|column| self.label(Cell::new(row, column))) {
                line += &styled(format!("{label:>width$}"), style);
            }
            lines.push(line.trim_end().into());
        }
        lines.join("\n")
    }

    fn label(&self, cell: Cell) -> (String, Style) {
        let mark = self.marks.get(&cell).copied();
        let (symbol, style) = symbol(self.position.tile(cell), mark);
        let text = match (self.letters.get(&cell), symbol) {
            (None, _) => symbol.to_string(),
            (Some(letters), '?') => letters.clone(),
            (Some(letters), _) => format!("{letters}:{symbol}"),
        };
        let label = match mark {
            _ if Some(cell) == self.goal => format!("[{text}]"),
            Some(Mark::Clue) => format!("({text})"),
            _ => format!(" {text} "),
        };
        (label, style)
    }

    fn key(&self) -> Option<String> {
        let drawn = self.parts.iter().flat_map(cells_of);
        let shown: BTreeSet<Mark> =
            drawn.filter_map(|cell| self.marks.get(&cell).copied()).collect();
        let mut key: Vec<&str> = shown.into_iter().map(Mark::key).collect();
        if !self.letters.is_empty() {
            key.push("A a cell of group A");
        }
        (!key.is_empty()).then(|| format!("Key: {}.", key.join(", ")))
    }
}

fn cells_of([rows, columns]: &[RangeInclusive<usize>; 2]) -> impl Iterator<Item = Cell> {
    rows.clone().flat_map(|row| columns.clone().map(move |column| Cell::new(row, column)))
}

fn marks(position: &Position, hint: &Hint, steps: &[Step]) -> HashMap<Cell, Mark> {
    let is_flag = |cell: Cell| position.tile(cell) == Some(Tile::Flag);
    let mut marks = HashMap::new();
    for &clue in steps.iter().flat_map(|step| &step.clues) {
        marks.insert(clue, Mark::Clue);
        for row in clue.row.saturating_sub(1)..=clue.row + 1 {
            let around = (clue.column.saturating_sub(1)..=clue.column + 1)
                .map(|column| Cell::new(row, column));
            let ignored =
                around.filter(|&cell| is_flag(cell) && hint.given.binary_search(&cell).is_err());
            marks.extend(ignored.map(|cell| (cell, Mark::IgnoredFlag)));
        }
    }
    let unflagged = hint.given.iter().filter(|&&cell| !is_flag(cell));
    marks.extend(unflagged.map(|&cell| (cell, Mark::UnflaggedMine)));
    for inner in steps.iter().flat_map(|step| &step.steps) {
        marks.extend(inner.safe.iter().map(|&cell| (cell, Mark::WouldBeSafe)));
        marks.extend(inner.mined.iter().map(|&cell| (cell, Mark::WouldBeMine)));
    }
    for step in steps {
        marks.extend(step.safe.iter().map(|&cell| (cell, Mark::Safe)));
        marks.extend(step.mined.iter().map(|&cell| (cell, Mark::Mine)));
    }
    marks
}

/// The rectangle round `centre` and `cells`, with one more row or column on each side.
fn bounds(position: &Position, cells: impl Iterator<Item = Cell>, centre: Cell) -> [Cell; 2] {
    let [first, last] = cells.fold([centre; 2], |[first, last], Cell { row, column }| {
        [
            Cell::new(first.row.min(row), first.column.min(column)),
            Cell::new(last.row.max(row), last.column.max(column)),
        ]
    });
    [
        Cell::new(first.row.saturating_sub(1), first.column.saturating_sub(1)),
        Cell::new(
            (last.row + 1).min(position.height() - 1),
            (last.column + 1).min(position.width() - 1),
        ),
    ]
}

/// Up to `most` of `lines`, as near to `centre` as they can be.
fn nearest(lines: RangeInclusive<usize>, centre: usize, most: usize) -> RangeInclusive<usize> {
    let (first, last) = lines.into_inner();
    let start = centre.saturating_sub(most / 2).min((last + 1).saturating_sub(most)).max(first);
    start..=last.min(start + most - 1)
}

fn symbol(tile: Option<Tile>, mark: Option<Mark>) -> (char, Style) {
    match (tile, mark) {
        (Some(Tile::Clue(mines)), Some(_)) => (char::from(b'0' + mines), OPEN.bold()),
        (Some(Tile::Clue(mines)), None) => (char::from(b'0' + mines), AXIS),
        (Some(Tile::Safe), _) | (_, Some(Mark::Safe)) => ('S', SAFE),
        (_, Some(Mark::Mine)) => ('M', MINE),
        (Some(Tile::Mine), _) | (_, Some(Mark::UnflaggedMine)) => ('*', MINE),
        (_, Some(Mark::WouldBeSafe)) => ('s', OPEN),
        (_, Some(Mark::WouldBeMine)) => ('m', OPEN),
        (_, Some(Mark::IgnoredFlag)) => ('f', Style::new()),
        (Some(Tile::Flag), _) => ('F', Style::new()),
        _ => ('?', Style::new()),
    }
}
