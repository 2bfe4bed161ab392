//! What a screenshot shows, what in it is doubtful, and the position that is safe to solve.

use serde::{Serialize, Serializer};

use super::raw_reading::{self, RawReading};
use super::total;
use crate::budget::Budget;
use crate::limits;
use crate::message::english::{counted, grouped, listed};
use crate::message::{Code, Error, Note, Parsed, Result, Setting, phrase};
use crate::mines::format::ReadOptions;
use crate::mines::model::{Cell, Conflict, Padded, Position, Side, Sides, Tile};

/// A Minesweeper board that was found in a picture.
///
/// It serialises as the JSON of `boardmath mines read`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Screenshot {
    /// The position to solve. It knows its cut sides and its unsure cells, and has a total only if the
    /// picture shows one.
    #[serde(skip)]
    pub position: Position,
    /// The likeliest tile in each cell of the picture, and the total if one was found.
    #[serde(flatten, serialize_with = "rows_and_total")]
    #[cfg_attr(feature = "schema", schemars(with = "SeenJson"))]
    pub seen: Position,
    /// The cells that a person should check.
    pub unsure: Vec<Cell>,
    /// Whether any layout fits `seen`, allowing for its cut sides.
    pub consistent: bool,
    /// The sides on which the board may go on, past the edge of the picture.
    pub cut_sides: Vec<Side>,
    /// The left, top, width and height of the board in the picture, in pixels.
    #[serde(skip)]
    pub bounds: [f64; 4],
}

impl Screenshot {
    /// Finds and reads the board in a picture. `rgba` has four bytes a pixel, by rows from the top.
    /// Of `options`, only the total, the density, the cut sides and the trust in flags apply.
    ///
    /// Fails if there is no board, past 50 million pixels, if a total is given for a board that is
    /// cut, or if the budget runs out.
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
        let Some(raw) = raw_reading::read(rgba, width, height, options, budget)? else {
            let remedy = "give an upright screenshot of a game, or type the position";
            return Err(Error::new(
                Code::NoData,
                "found no Minesweeper board in the picture",
                remedy,
            ));
        };
        Self::of(&raw, options, budget)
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

    fn of(raw: &RawReading, options: &ReadOptions, budget: &Budget) -> Result<Parsed<Self>> {
        let cells = &raw.cells;
        let (width, height) = cells.grid.size();
        let mut seen = Position::covered(width, height)?.with_cut(raw.cut).with_unknown_total();
        let mut likeliest = seen.clone();
        let mut position = seen.clone();
        let mut unsure = Vec::new();
        for (index, cell) in seen.cells().enumerate() {
            let tile = cells.tiles[index];
            let trusted = if tile == Tile::Flag && options.trust_flags { Tile::Mine } else { tile };
            seen.set(cell, tile)?;
            likeliest.set(cell, trusted)?;
            match cells.is_unsure[index] {
                true => unsure.push(cell),
                false => position.set(cell, trusted)?,
            }
        }
        position = options.applied_to(position.with_unsure(&unsure)?);
        position.check_total()?;

        let mut notes = vec![summary(&seen)];
        if !raw.cut.is_empty() {
            notes.extend(options.cut.is_none().then(|| cut_sides_note(raw.cut)));
        } else if !position.has_odds() {
            let (with_total, note) = total::find(raw, position, budget)?;
            position = with_total;
            notes.push(note);
        }
        let mut conflict = conflict(&likeliest, position.total(), budget)?;
        if conflict.is_some()
            && let Some(cell) = false_digit(&likeliest, &unsure, position.total(), budget)?
        {
            seen.set(cell, Tile::Covered)?;
            conflict = None;
        }
        notes.extend(unsure_cells_note(&seen, &unsure));
        notes.extend(conflict.as_ref().map(|conflict| {
            let remark = format!("the reading breaks the rules, as {conflict}; check it");
            Note::warning(Code::CluesConflict, remark)
        }));
        if position.total().is_some() {
            seen = seen.with_total(position.total());
        }
        let shot = Self {
            position,
            seen,
            unsure,
            consistent: conflict.is_none(),
            cut_sides: raw.cut.to_vec(),
            bounds: raw.bounds,
        };
        Ok(Parsed::with_notes(shot, notes))
    }
}

fn conflict(position: &Position, total: Option<u64>, budget: &Budget) -> Result<Option<Conflict>> {
    let padded = Padded::new(position);
    let count =
        padded.position.clone().with_total(total).count(Some(Default::default()), budget)?;
    Ok(count.conflict().map(|conflict| padded.in_original(conflict)))
}

/// An unsure digit without which the clues would fit. It is more likely a mark on a covered cell.
fn false_digit(
    likeliest: &Position,
    unsure: &[Cell],
    total: Option<u64>,
    budget: &Budget,
) -> Result<Option<Cell>> {
    const MOST_TRIED: usize = 8;
    let digits = unsure.iter().filter(|&&cell| matches!(likeliest.tile(cell), Some(Tile::Clue(_))));
    for &cell in digits.take(MOST_TRIED) {
        let mut without = likeliest.clone();
        without.set(cell, Tile::Covered)?;
        if conflict(&without, total, budget)?.is_none() {
            return Ok(Some(cell));
        }
    }
    Ok(None)
}

fn summary(seen: &Position) -> Note {
    let count = |is_wanted: fn(Tile) -> bool| {
        seen.cells().filter_map(|cell| seen.tile(cell)).filter(|&it| is_wanted(it)).count()
    };
    let remark = format!(
        "read a board of {}x{} from the picture, with {} and {}",
        seen.width(),
        seen.height(),
        counted(count(|tile| matches!(tile, Tile::Clue(_))), "open cell"),
        counted(count(|tile| tile == Tile::Flag), "flag")
    );
    Note::new(Code::FromPicture, remark)
}

fn cut_sides_note(cut: Sides) -> Note {
    let remark = format!(
        "saw no frame at the {}, so the board may go on there; if it is whole, add ",
        listed(&cut.to_vec())
    );
    Note::warning(Code::CutOff, phrase![remark, Setting::Cut.set_to("none")])
}

fn unsure_cells_note(seen: &Position, unsure: &[Cell]) -> Option<Note> {
    let described = |&cell: &Cell| match seen.tile(cell) {
        Some(Tile::Clue(mines)) => format!("{cell} (perhaps {mines})"),
        Some(Tile::Flag) => format!("{cell} (perhaps a flag)"),
        Some(Tile::Mine) => format!("{cell} (perhaps a mine)"),
        _ => cell.to_string(),
    };
    let cells: Vec<String> = unsure.iter().map(described).collect();
    (!cells.is_empty()).then(|| {
        let unsure = counted(cells.len(), "unsure cell");
        Note::warning(Code::Unsure, format!("took {unsure} as covered: {}", listed(&cells)))
    })
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct SeenJson {
    /// The likeliest tile in each cell of the picture, as a string for each row.
    rows: Vec<String>,
    /// The mine total, if the picture shows it or it was given.
    mines: Option<u64>,
}

fn rows_and_total<S: Serializer>(seen: &Position, serializer: S) -> Result<S::Ok, S::Error> {
    SeenJson { rows: seen.rows(), mines: seen.total() }.serialize(serializer)
}
