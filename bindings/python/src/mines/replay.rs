//! `boardmath.mines.Replay`

use boardmath::mines::{self, ReplayFile, Review, ReviewedGuess, ReviewedMove};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use super::game::Game;
use super::grid::{cell, cells, optional_cell};
use super::results;
use crate::convert::{Object, record, to_json};
use crate::failure::Result;
use crate::limits::within_limits;

const REVIEWS: &str = "boardmath.mines._reviews";

/// A game as it was played.
///
/// `source` is the path or the bytes of an AVF, EVF, EVFS, MVF, RMV or RAWVF file or of a saved game, or a `Game`.
/// A file of several games needs the `index` of one.
#[pyclass(module = "boardmath.mines", frozen)]
pub struct Replay {
    replay: mines::Replay,
    /// The file of this one game, which is what it pickles as.
    file: Vec<u8>,
}

#[pymethods]
impl Replay {
    #[new]
    #[pyo3(signature = (source, *, index=None))]
    fn new(source: &Object, index: Option<usize>) -> Result<Self> {
        let (bytes, name) = named_file(source)?;
        within_limits(source.py(), |budget| -> boardmath::Result<Self> {
            let file = ReplayFile::new(&bytes, &name)?;
            Ok(Self { replay: file.read(index, budget)?, file: file.game_bytes(index)?.to_vec() })
        })
    }

    /// How many games a file holds. Only EVFS holds more than one.
    #[staticmethod]
    fn count(source: &Object) -> Result<usize> {
        let (bytes, name) = named_file(source)?;
        Ok(ReplayFile::new(&bytes, &name)?.games())
    }

    /// A copy of the game as it ended.
    #[getter]
    fn game(&self) -> Game {
        Game(self.replay.record().clone())
    }

    /// The figures of speed, and the verdict on every move.
    #[pyo3(signature = (*, effort="normal"))]
    fn review<'py>(&self, py: Python<'py>, effort: &str) -> Result<Object<'py>> {
        let effort = effort.parse()?;
        review(py, within_limits(py, |budget| self.replay.review(effort, budget))?)
    }

    fn __getnewargs__(&self) -> (&[u8],) {
        (&self.file,)
    }

    fn __repr__(&self) -> String {
        format!("<mines.Replay of {} moves>", self.replay.record().moves().len())
    }
}

/// The bytes of `source`, and the end of its name.
fn named_file(source: &Object) -> Result<(Vec<u8>, String)> {
    if let Ok(game) = source.extract::<PyRef<Game>>() {
        return Ok((to_json(&game.0).into_bytes(), String::new()));
    }
    let most = mines::Replay::MOST_BYTES + 1;
    let input = source.py().import("boardmath._input")?;
    let named = input.call_method1("as_named_file", (source, most))?;
    let (bytes, name): (PyBackedBytes, String) = named.extract()?;
    Ok((bytes.to_vec(), name))
}

fn review(py: Python<'_>, review: Review) -> Result<Object<'_>> {
    let text = review.to_string();
    let figures = review.figures;
    let guesses = review
        .guesses
        .map(|all| all.into_iter().map(|one| guess(py, one)).collect::<Result<Vec<_>>>());
    let moves = review.moves.iter().map(|made| reviewed_move(py, made));
    Ok(record!(py, REVIEWS, "Review", {
        text: text,
        mode: review.mode.to_string(),
        conditions: review.conditions,
        width: review.width,
        height: review.height,
        mines: review.mines,
        rows: review.rows,
        won: review.won,
        exploded: optional_cell(py, review.exploded)?,
        time: review.time,
        bbbv: figures.bbbv,
        solved_bbbv: figures.solved_bbbv,
        openings: figures.openings,
        islands: figures.islands,
        zini: figures.zini,
        left: figures.left,
        right: figures.right,
        double: figures.double,
        clicks: figures.clicks,
        effective_clicks: figures.effective_clicks,
        bbbv_per_second: figures.bbbv_per_second,
        ioe: figures.ioe,
        throughput: figures.throughput,
        correctness: figures.correctness,
        guesses: guesses.transpose()?,
        survival: review.survival,
        loss: review.loss.map(|loss| results::loss(py, loss)).transpose()?,
        moves: moves.collect::<Result<Vec<_>>>()?,
    }))
}

fn guess(py: Python<'_>, guess: ReviewedGuess) -> Result<Object<'_>> {
    Ok(record!(py, REVIEWS, "ReviewedGuess", {
        text: guess.to_string(),
        index: guess.index,
        time: guess.time,
        cells: cells(py, guess.cells)?,
        chord: optional_cell(py, guess.chord)?,
        risk: guess.risk,
        needless: guess.needless,
        lowest_risk: guess.lowest_risk,
        best: cell(py, guess.best)?,
        as_good_as_best: guess.as_good_as_best,
        fatal: guess.fatal,
        mine_proof: guess.mine_proof.map(|proof| results::hint(py, proof)).transpose()?,
        hint: results::hint(py, guess.hint)?,
    }))
}

fn reviewed_move<'py>(py: Python<'py>, made: &ReviewedMove) -> Result<Object<'py>> {
    Ok(record!(py, REVIEWS, "ReviewedMove", {
        text: made.to_string(),
        time: made.time,
        action: made.action.to_string(),
        cell: cell(py, made.cell)?,
        verdict: made.verdict.map(|verdict| verdict.to_string()),
        risk: made.risk,
    }))
}
