//! `boardmath.mines.Replay`

use boardmath::mines::{self, Review, ReviewedGuess, ReviewedMove};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use super::game::Game;
use super::grid::{cell, cells, optional_cell};
use super::results;
use crate::convert::{Object, record, to_json};
use crate::failure::{Result, noted};
use crate::limits::within_limits;

const REVIEWS: &str = "boardmath.mines._reviews";

/// A game as it was played.
///
/// `source` is the path or the bytes of an AVF, EVF, MVF, RMV or RAWVF file or of a saved game, or a `Game`.
#[pyclass(module = "boardmath.mines", frozen)]
pub struct Replay {
    replay: mines::Replay,
    /// What it was read from, which is what it pickles as.
    file: Vec<u8>,
}

#[pymethods]
impl Replay {
    #[new]
    fn new(source: &Object) -> Result<Self> {
        if let Ok(game) = source.extract::<PyRef<Game>>() {
            return Ok(Self { replay: game.0.clone().into(), file: to_json(&game.0).into_bytes() });
        }
        let py = source.py();
        let most = mines::Replay::MOST_BYTES + 1;
        let named = py.import("boardmath._input")?.call_method1("as_named_file", (source, most))?;
        let (file, name): (PyBackedBytes, String) = named.extract()?;
        let replay = noted(py, py.detach(|| mines::Replay::read(&file, &name))?)?;
        Ok(Self { replay, file: file.to_vec() })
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
