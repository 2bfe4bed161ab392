//! `boardmath.mines.summarise` and `boardmath.mines.practice`

use boardmath::mines::{self, GameName, Practice, ReplayFile};
use boardmath_results::mines::{Exercise, Summary, game_name};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use super::replay::{Replay, named_file};
use crate::convert::{COACHING, Object, parsed, seed_or_random};
use crate::failure::{Failure, Result};
use crate::limits::within_limits;

/// What the games have to teach: the patterns that were missed, the longest pauses, and what lost.
///
/// Each of `replays` is a `Replay`, or anything that one is made from. A file of several games gives them all.
/// The advice calls a game by its path, or else by its place, as in `replay 3`.
#[pyfunction]
#[pyo3(signature = (replays, *, effort="normal"))]
pub(super) fn summarise<'py>(replays: &Object<'py>, effort: &str) -> Result<Object<'py>> {
    let py = replays.py();
    let effort = effort.parse()?;
    let games = games_in(replays)?;
    let summary = within_limits(py, |budget| mines::Summary::of(&games, effort, budget))?;
    COACHING.convert(py, Summary::from(summary))
}

/// Puzzles with a safe cell to find, of one `pattern` or else from easy to hard. There are 5 by default.
///
/// With `replays`, as `summarise` takes them, they come from those games' mistakes and pauses. There may then be
/// fewer than `count`, and none is a `NotFoundError`.
#[pyfunction]
#[pyo3(signature = (pattern=None, *, count=None, seed=None, replays=None))]
pub(super) fn practice<'py>(
    py: Python<'py>,
    pattern: Option<&str>,
    count: Option<usize>,
    seed: Option<u64>,
    replays: Option<&Object<'py>>,
) -> Result<Vec<Object<'py>>> {
    let count = count.unwrap_or(Practice::USUAL_COUNT);
    let practice = Practice::new(parsed(pattern)?, count, seed_or_random(py, seed)?);
    let games = replays.map(games_in).transpose()?;
    let exercises = within_limits(py, |budget| match &games {
        Some(games) => practice.exercises_from(games, budget),
        None => practice.exercises(budget),
    })?;
    exercises.into_iter().map(|one| COACHING.convert(py, Exercise::from(one))).collect()
}

fn games_in(replays: &Object) -> Result<Vec<(GameName, mines::Replay)>> {
    if replays.is_instance_of::<PyString>() || replays.is_instance_of::<PyBytes>() {
        return Err(PyTypeError::new_err("give a list of replays, even for one").into());
    }
    let mut games = Vec::new();
    for (place, source) in replays.try_iter()?.enumerate() {
        let source = source?;
        if let Ok(held) = source.extract::<PyRef<Replay>>() {
            games.push((game_name(place, &held.name, held.index), held.replay.clone()));
            continue;
        }
        let (bytes, name) = named_file(&source)?;
        games.extend(within_limits(source.py(), |budget| {
            let all = || -> boardmath::Result<Vec<_>> {
                let file = ReplayFile::new(&bytes, &name)?;
                let named = |index| game_name(place, &name, (file.games() > 1).then_some(index));
                let game = |index| Ok((named(index), file.read(Some(index), budget)?));
                (0..file.games()).map(game).collect()
            };
            all().map_err(|error| Failure::InBatch("replay", place, error))
        })?);
    }
    Ok(games)
}
