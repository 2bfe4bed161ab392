//! Results about a board, as the dataclasses of `boardmath.snakes`.

use boardmath::snakes::{Detail, Move, Race, Rules, Solution, Stats};
use numpy::IntoPyArray;
use pyo3::prelude::*;
use pyo3::types::IntoPyDict;

use crate::convert::{Object, fraction, record};
use crate::failure::Result;

pub const RESULTS: &str = "boardmath.snakes._results";

pub fn rules<'py>(py: Python<'py>, rules: &Rules) -> Result<Object<'py>> {
    Ok(record!(py, RESULTS, "Rules", {
        start: rules.start,
        die: rules.die.to_string(),
        overshoot: rules.overshoot.to_string(),
        chain: rules.chain,
        roll_again: rules.roll_again,
        enter_on: rules.enter_on,
    }))
}

pub fn step(py: Python<'_>, step: Move) -> Result<Object<'_>> {
    Ok(record!(py, RESULTS, "Move", { roll: step.roll, land: step.land, to: step.to }))
}

pub fn solution<'py>(py: Python<'py>, solution: &Solution) -> Result<Object<'py>> {
    Ok(match solution {
        Solution::Route(route) => record!(py, RESULTS, "Solution", {
            rolls: route.len(),
            route: route.iter().map(|&roll| step(py, roll)).collect::<Result<Vec<_>>>()?,
            blocked: py.None(),
        }),
        Solution::Blocked(blockage) => record!(py, RESULTS, "Solution", {
            rolls: py.None(),
            route: Vec::<Object>::new(),
            blocked: record!(py, RESULTS, "Blockage", {
                farthest: blockage.farthest,
                snakes: blockage.snakes.iter().map(|jump| (jump.from, jump.to)).into_py_dict(py)?,
                reason: blockage.to_string(),
            }),
        }),
    })
}

pub fn stats(py: Python<'_>, stats: Stats) -> Result<Object<'_>> {
    Ok(record!(py, RESULTS, "Stats", {
        min: stats.min,
        mean: stats.mean,
        sd: stats.sd,
        mean_log10: stats.mean_log10,
        median: stats.median,
        mode: stats.mode,
        quantiles: stats.quantiles.into_py_dict(py)?,
        finish_probability: stats.finish_probability,
        traps: stats.traps,
        mean_exact: stats.mean_exact.map(|mean| fraction(py, &mean)).transpose()?,
        pmf: stats.pmf.map(|pmf| pmf.into_pyarray(py)),
        pmf_tail: stats.pmf_tail,
        race: stats.race.map(|found| race(py, found)).transpose()?,
        seat_odds: stats.seat_odds,
        mean_moves: stats.mean_moves,
        partial: stats.partial,
        detail: stats.detail.map(|found| detail(py, &found)).transpose()?,
    }))
}

fn race(py: Python<'_>, race: Race) -> Result<Object<'_>> {
    Ok(record!(py, RESULTS, "Race", {
        players: race.players,
        mean: race.mean,
        median: race.median,
        quantiles: race.quantiles.into_py_dict(py)?,
        finish_probability: race.finish_probability,
        pmf: race.pmf.map(|pmf| pmf.into_pyarray(py)),
    }))
}

fn detail<'py>(py: Python<'py>, detail: &Detail) -> Result<Object<'py>> {
    let squares = detail.squares.iter().map(|square| {
        Ok(record!(py, RESULTS, "SquareDetail", {
            square: square.square,
            visits: square.visits,
            turns_left: square.turns_left,
        }))
    });
    let jumps = detail.jumps.iter().map(|jump| {
        Ok(record!(py, RESULTS, "JumpDetail", {
            start: jump.from,
            end: jump.to,
            uses: jump.uses,
            mean_without: jump.mean_without,
            mean_change: jump.mean_change,
        }))
    });
    Ok(record!(py, RESULTS, "Detail", {
        squares: squares.collect::<Result<Vec<_>>>()?,
        jumps: jumps.collect::<Result<Vec<_>>>()?,
    }))
}
