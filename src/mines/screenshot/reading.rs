//! What a screenshot shows, what in it is doubtful, and the position that is safe to solve.

use serde::{Serialize, Serializer};

use super::cut::Side;
use super::raw_reading::{self, RawReading};
use super::total;
use crate::budget::Budget;
use crate::limits;
use crate::message::english::{counted, grouped, listed};
use crate::message::{Code, Error, Note, Parsed, Result, Setting, phrase};
use crate::mines::format::ReadOptions;
use crate::mines::model::{Cell, Position, Tile};

/// A Minesweeper board that was found in a picture.
///
/// It serialises as the JSON of `boardmath mines read`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Screenshot {
    /// The position to solve. It is `seen` with the unsure cells covered, and with a row or a column
    /// of covered cells added on each cut side.
    #[serde(skip)]
    pub position: Position,
    /// The cells of `position` that are unsure or were added, for [`HintOptions::avoided`](crate::mines::HintOptions::avoided).
    #[serde(skip)]
    pub unseen: Vec<Cell>,
    /// The likeliest tile in each cell of the picture, and the total if one was found.
    #[serde(flatten, serialize_with = "rows_and_total")]
    #[cfg_attr(feature = "schema", schemars(with = "SeenJson"))]
    pub seen: Position,
    /// The cells of `seen` that a person should check.
    pub unsure: Vec<Cell>,
    /// Whether any layout fits `seen`, allowing for its cut sides.
    pub consistent: bool,
    /// The sides on which the board goes on, past the edge of the picture.
    pub cut_sides: Vec<Side>,
    /// The left, top, width and height of `seen` in the picture, in pixels.
    #[serde(skip)]
    pub bounds: [f64; 4],
}

impl Screenshot {
    /// Finds and reads the board in a picture. `rgba` has four bytes a pixel, by rows from the top.
    /// Of `options`, only the total and the trust in flags apply.
    ///
    /// Fails if there is no board, past 50 million pixels, or if the budget runs out.
    ///
    /// ```
    /// use boardmath::Budget;
    /// use boardmath::mines::{ReadOptions, Screenshot};
    ///
    /// let white = vec![255; 4 * 64 * 48];
    /// let outcome = Screenshot::read(&white, 64, 48, &ReadOptions::default(), &Budget::default());
    /// assert_eq!(outcome.unwrap_err().code(), "no_data");
    /// ```
    pub fn read(
        rgba: &[u8],
        width: usize,
        height: usize,
        options: &ReadOptions,
        budget: &Budget,
    ) -> Result<Parsed<Self>> {
        Self::check_size(width as u64, height as u64)?;
        if rgba.len() as u64 != 4 * width as u64 * height as u64 {
            let problem = format!(
                "a picture of {width}x{height} does not have {}",
                counted(rgba.len(), "byte")
            );
            return Err(Error::new(Code::BadShape, problem, "give four bytes for each pixel"));
        }
        let Some(raw) = raw_reading::read(rgba, width, height, budget)? else {
            let remedy = "give an upright screenshot of a game, or type the position";
            return Err(Error::new(
                Code::NoData,
                "found no Minesweeper board in the picture",
                remedy,
            ));
        };
        if options.total.is_some() && !raw.cut_sides.is_empty() {
            let mut whole = Self::of(&raw, Vec::new(), options, budget)?;
            if whole.value.consistent {
                let remark =
                    "the board may go on past the picture, but took it as whole, since it fits ";
                whole.add_notes([Note::warning(Code::CutOff, phrase![remark, Setting::Mines])]);
                return Ok(whole);
            }
        }
        Self::of(&raw, raw.cut_sides.clone(), options, budget)
    }

    /// Fails past 50 million pixels. Call it with the size in a file's header, before decoding.
    pub fn check_size(width: u64, height: u64) -> Result<()> {
        if width.saturating_mul(height) <= limits::PIXELS {
            return Ok(());
        }
        let limit = grouped(limits::PIXELS);
        let problem = format!("a picture of {width}x{height} is over the limit of {limit} pixels");
        Err(Error::new(Code::TooLarge, problem, "crop it or shrink it"))
    }

    /// The cell of `position` that a cell of `seen` becomes.
    fn placed(&self, cell: Cell) -> Cell {
        let added = |side| usize::from(self.cut_sides.contains(&side));
        Cell::new(cell.row + added(Side::Top), cell.column + added(Side::Left))
    }

    fn of(
        raw: &RawReading,
        cut_sides: Vec<Side>,
        options: &ReadOptions,
        budget: &Budget,
    ) -> Result<Parsed<Self>> {
        let grid = raw.cells.grid;
        let (width, height) = grid.size();
        let mut seen = Position::covered(width, height)?;
        for (cell, &tile) in seen.cells().zip(&raw.cells.tiles) {
            seen.set(cell, tile)?;
        }
        let unsure = grid.indices().filter(|&index| raw.cells.is_unsure[index]);
        let added = |sides: [Side; 2]| cut_sides.iter().filter(|it| sides.contains(it)).count();
        let mut shot = Self {
            position: Position::covered(
                width + added([Side::Left, Side::Right]),
                height + added([Side::Top, Side::Bottom]),
            )?,
            unseen: Vec::new(),
            seen,
            unsure: unsure.map(|index| grid.cell(index)).collect(),
            consistent: true,
            cut_sides,
            bounds: raw.bounds,
        };
        let likeliest = shot.fill_position(options.trust_flags)?;

        let mut notes = vec![shot.summary()];
        let mut total = options.total;
        if !shot.cut_sides.is_empty() {
            // A total is of the whole board, of which this is a part.
            notes.push(shot.cut_sides_note(total.take().is_some()));
        } else if total.is_none() {
            let (found, note) = total::find(raw, &shot.position, budget)?;
            total = found;
            notes.push(note);
        }
        notes.extend(shot.unsure_cells_note());
        let count = likeliest.with_total(total).count(Some(Default::default()), budget)?;
        if let Some(conflict) = count.conflict() {
            let remark = format!("the reading breaks the rules, as {conflict}; check it");
            notes.push(Note::warning(Code::CluesConflict, remark));
            shot.consistent = false;
        }
        shot.seen = shot.seen.with_total(total);
        shot.position = shot.position.with_total(total);
        Ok(Parsed::with_notes(shot, notes))
    }

    /// Fills in `position` and `unseen`. Gives the position with the unsure cells as they seem.
    fn fill_position(&mut self, trust_flags: bool) -> Result<Position> {
        let mut likeliest = self.position.clone();
        let mut sure = Vec::new();
        for cell in self.seen.cells() {
            let place = self.placed(cell);
            let tile = match self.seen.tile(cell) {
                Some(Tile::Flag) if trust_flags => Tile::Mine,
                tile => tile.unwrap_or(Tile::Covered),
            };
            likeliest.set(place, tile)?;
            if self.unsure.binary_search(&cell).is_err() {
                self.position.set(place, tile)?;
                sure.push(place);
            }
        }
        self.unseen = likeliest.cells().filter(|cell| sure.binary_search(cell).is_err()).collect();
        Ok(likeliest)
    }

    fn summary(&self) -> Note {
        let count = |is_wanted: fn(Tile) -> bool| {
            self.seen
                .cells()
                .filter_map(|cell| self.seen.tile(cell))
                .filter(|&it| is_wanted(it))
                .count()
        };
        let remark = format!(
            "read a board of {}x{} from the picture, with {} and {}",
            self.seen.width(),
            self.seen.height(),
            counted(count(|tile| matches!(tile, Tile::Clue(_))), "open cell"),
            counted(count(|tile| tile == Tile::Flag), "flag")
        );
        Note::new(Code::FromPicture, remark)
    }

    fn cut_sides_note(&self, has_total: bool) -> Note {
        let remark = format!(
            "the board seems to go on past the {} of the picture, so added a line of covered cells there",
            listed(&self.cut_sides)
        );
        let remark = match has_total {
            true => phrase![remark, ", and left out the total"],
            false => phrase![remark, "; if it is whole, give its total with ", Setting::Mines],
        };
        Note::warning(Code::CutOff, remark)
    }

    fn unsure_cells_note(&self) -> Option<Note> {
        let described = |&cell: &Cell| {
            let place = self.placed(cell);
            match self.seen.tile(cell) {
                Some(Tile::Clue(mines)) => format!("{place} (perhaps {mines})"),
                Some(Tile::Flag) => format!("{place} (perhaps a flag)"),
                Some(Tile::Mine) => format!("{place} (perhaps a mine)"),
                _ => place.to_string(),
            }
        };
        let cells: Vec<String> = self.unsure.iter().map(described).collect();
        (!cells.is_empty()).then(|| {
            let unsure = counted(cells.len(), "unsure cell");
            Note::warning(Code::Unsure, format!("took {unsure} as covered: {}", listed(&cells)))
        })
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct SeenJson {
    /// The likeliest tile in each cell of the picture, as a string for each row.
    rows: Vec<String>,
    /// The mine total, if one was found.
    mines: Option<u64>,
}

fn rows_and_total<S: Serializer>(seen: &Position, serializer: S) -> Result<S::Ok, S::Error> {
    SeenJson { rows: seen.rows(), mines: seen.total() }.serialize(serializer)
}
