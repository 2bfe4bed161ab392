//! `boardmath.mines.Replay`

use boardmath::mines::{self, ReplayFile};
use boardmath_results::mines::{Exercise, Review};
use boardmath_results::to_json;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use super::game::Game;
use crate::convert::{COACHING, Object, REVIEWS};
use crate::failure::Result;
use crate::limits::within_limits;

/// A game as it was played.
///
/// `source` is the path or the bytes of an AVF, EVF, EVFS, MVF, RMV or RAWVF file or of a saved game, or a `Game`.
/// A file of several games needs the `index` of one.
#[pyclass(module = "boardmath.mines", frozen)]
pub(crate) struct Replay {
    pub(super) replay: mines::Replay,
    /// The name of its file, which may be empty.
    pub(super) name: String,
    /// Its place in a file of several games.
    pub(super) index: Option<usize>,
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
            Ok(Self {
                replay: file.read(index, budget)?,
                index: index.filter(|_| file.games() > 1),
                name: name.clone(),
                file: file.game_bytes(index)?.to_vec(),
            })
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
        let review = within_limits(py, |budget| self.replay.review(effort, budget))?;
        REVIEWS.convert(py, Review::from(review))
    }

    /// A puzzle of what there was to see before the move at `index`, from 0; or `None` if there is no fair one.
    fn exercise<'py>(&self, py: Python<'py>, index: usize) -> Result<Option<Object<'py>>> {
        let exercise = within_limits(py, |budget| self.replay.exercise(index, budget))?;
        exercise.map(|exercise| COACHING.convert(py, Exercise::from(exercise))).transpose()
    }

    fn __getnewargs__(&self) -> (&[u8],) {
        (&self.file,)
    }

    fn __repr__(&self) -> String {
        format!("<mines.Replay of {} moves>", self.replay.record().moves().len())
    }
}

/// The bytes of `source`, and its name.
pub(super) fn named_file(source: &Object) -> Result<(Vec<u8>, String)> {
    if let Ok(game) = source.extract::<PyRef<Game>>() {
        return Ok((to_json(&game.0).into_bytes(), String::new()));
    }
    let most = mines::Replay::MOST_BYTES + 1;
    let input = source.py().import("boardmath._input")?;
    let named = input.call_method1("as_named_file", (source, most))?;
    let (bytes, name): (PyBackedBytes, String) = named.extract()?;
    Ok((bytes.to_vec(), name))
}
