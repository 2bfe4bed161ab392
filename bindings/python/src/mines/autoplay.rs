//! `boardmath.mines.Autoplay`

use boardmath::mines::{self, Opening, Size, WinRate};
use pyo3::prelude::*;
use rayon::prelude::*;

use super::grid::{cell, size};
use super::layout::Layout;
use super::odds::Odds;
use crate::convert::{MINES, Object, seed_or_random};
use crate::failure::{Failure, Result};
use crate::limits::{in_parallel, within_limits};

/// A numbered series of games, each of which depends only on the seed and its number.
///
/// They are the games of `boardmath mines autoplay`, which numbers them from 1. With the `"classic"`
/// opening the first click is a safe corner, and with `"modern"` it is a 0 at (3, 3).
#[pyclass(module = "boardmath.mines", frozen)]
pub(crate) struct Autoplay {
    series: mines::Autoplay,
    size: Size,
    opening: Opening,
    /// The seed that was given or drawn.
    #[pyo3(get)]
    seed: u64,
}

#[pymethods]
impl Autoplay {
    #[new]
    #[pyo3(signature = (size, seed=None, opening="classic"))]
    fn new(size: &Object, seed: Option<u64>, opening: &str) -> Result<Self> {
        let seed = seed_or_random(size.py(), seed)?;
        let size = self::size(size)?;
        let opening = opening.parse()?;
        Ok(Self { series: mines::Autoplay::new(size, opening, seed)?, size, opening, seed })
    }

    /// The first click.
    #[getter]
    fn start<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        cell(py, self.series.start())
    }

    /// The mines of game number `game`, for another player to be tried on.
    fn layout(&self, game: u64) -> Layout {
        Layout(self.series.layout(game))
    }

    /// Whether the engine wins game number `game`.
    #[pyo3(signature = (game, *, effort="normal"))]
    fn play(&self, py: Python, game: u64, effort: &str) -> Result<bool> {
        let effort = effort.parse()?;
        within_limits(py, |budget| self.series.play(game, effort, budget))
    }

    /// Each point in game number `game` at which the engine had to guess.
    #[pyo3(signature = (game, *, effort="normal"))]
    fn guesses<'py>(&self, py: Python<'py>, game: u64, effort: &str) -> Result<Vec<Object<'py>>> {
        let effort = effort.parse()?;
        let guesses = within_limits(py, |budget| self.series.guesses(game, effort, budget))?;
        let class = py.import("boardmath.mines._forced_guess")?.getattr("ForcedGuess")?;
        let convert = |guess: mines::ForcedGuess| {
            Ok(class.call1((guess.game, Odds::new(guess.odds, false), cell(py, guess.cell)?))?)
        };
        guesses.into_iter().map(convert).collect()
    }

    /// The share of `games` games that the engine wins, played on all cores or on `threads`.
    #[pyo3(signature = (games, *, first_game=1, effort="normal", threads=None))]
    fn win_rate<'py>(
        &self,
        py: Python<'py>,
        games: u32,
        first_game: u32,
        effort: &str,
        threads: Option<usize>,
    ) -> Result<Object<'py>> {
        let effort = effort.parse()?;
        let numbers = u64::from(first_game)..u64::from(first_game) + u64::from(games);
        let wins = in_parallel(py, threads, |budget| {
            let play = |game| {
                budget.check("playing", 0)?;
                Ok::<_, Failure>(u64::from(self.series.play(game, effort, budget)?))
            };
            numbers.into_par_iter().map(play).try_reduce(|| 0, |wins, more| Ok(wins + more))
        })?;
        MINES.convert(py, WinRate::new(games.into(), wins))
    }

    fn __getnewargs__(&self) -> (String, u64, String) {
        (self.size.to_string(), self.seed, self.opening.to_string())
    }

    fn __repr__(&self) -> String {
        format!(
            "mines.Autoplay(\"{}\", seed={}, opening=\"{}\")",
            self.size, self.seed, self.opening
        )
    }
}
