//! `boardmath.snakes.Game`

use std::collections::BTreeMap;

use boardmath::snakes::{self, Board, DrawOptions, StatsOptions};
use boardmath_results::snakes::{Rules, Solution, Stats};
use boardmath_results::to_json;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};

use super::read_options;
use crate::convert::{Object, Reduced, SNAKES, from_json, reduce};
use crate::failure::{Result, warn};
use crate::input;
use crate::limits::within_limits;

/// A board with its rules. It never changes: the `with_` methods give a new one.
///
/// `board` is a LeetCode matrix, a list or dict of jumps, an array, text in any form that the
/// command reads, a `Path`, or the name `"classic"`. The keywords `start`, `die`, `faces`,
/// `overshoot`, `chain`, `roll_again`, `doubles`, `third_again`, `enter_on`, `miss` and `bump`
/// replace its rules.
#[pyclass(module = "boardmath.snakes", frozen, eq)]
#[derive(PartialEq)]
pub(crate) struct Game(pub(crate) snakes::Game);

impl Game {
    fn edited(&self, edit: impl FnOnce(Board) -> boardmath::Result<Board>) -> Result<Self> {
        Ok(Self(snakes::Game::new(edit(self.0.board().clone())?, self.0.rules().clone())?))
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (board, *, format=None, squares=None, **rules))]
    fn new(
        board: &Object,
        format: Option<&str>,
        squares: Option<u64>,
        rules: Option<&Bound<PyDict>>,
    ) -> Result<Self> {
        let options = read_options(format, squares, rules)?;
        input::read(board, |bytes| snakes::read(bytes, &options)?.only("boards")).map(Self)
    }

    /// The last square.
    #[getter]
    fn squares(&self) -> u32 {
        self.0.board().squares()
    }

    /// The squares in a row, if the board says.
    #[getter]
    fn columns(&self) -> Option<u32> {
        self.0.board().columns()
    }

    #[getter]
    fn title(&self) -> Option<&str> {
        self.0.board().title()
    }

    /// How many play, if the board says.
    #[getter]
    fn players(&self) -> Option<u32> {
        self.0.board().players()
    }

    #[getter]
    fn seconds_per_turn(&self) -> Option<f64> {
        self.0.board().seconds_per_turn()
    }

    /// Where each snake and ladder leads, by the square that it starts on.
    #[getter]
    fn jumps(&self) -> BTreeMap<u32, u32> {
        self.0.board().jumps().map(|jump| (jump.from, jump.to)).collect()
    }

    #[getter]
    fn rules<'py>(&self, py: Python<'py>) -> Result<Object<'py>> {
        SNAKES.convert(py, Rules::from(self.0.rules()))
    }

    /// The fewest rolls that reach the last square, or `None` if no rolls do.
    fn fewest_rolls(&self, py: Python) -> Result<Option<u32>> {
        within_limits(py, |budget| self.0.fewest_rolls_within(budget))
    }

    /// A route with the fewest rolls, or what blocks the way.
    fn solve<'py>(&self, py: Python<'py>) -> Result<Object<'py>> {
        SNAKES.convert(py, Solution::from(within_limits(py, |budget| self.0.solve_within(budget))?))
    }

    /// What `roll` does to a token on `square`. `None` if the token does not move.
    fn play<'py>(&self, py: Python<'py>, square: u32, roll: u32) -> Result<Option<Object<'py>>> {
        self.0.play(square, roll).map(|step| SNAKES.convert(py, step)).transpose()
    }

    /// Whether a player who rolls `roll` rolls again in the same turn. Under `doubles`, look at the
    /// faces too.
    fn earns_another(&self, roll: u32) -> bool {
        self.0.rules().earns_another(roll)
    }

    /// How long one token's game lasts, in turns.
    ///
    /// `players` adds the length of their `race` and each seat's odds, `exact` the mean as a fraction,
    /// `distribution` the chance of ending on each turn, and `detail` each square's and each
    /// jump's part. With `at`, the race is from those squares, and the first moves next.
    /// `seconds_per_turn` adds its minutes.
    #[pyo3(signature = (
        *, players=None, at=None, seconds_per_turn=None,
        exact=false, distribution=false, detail=false, work=None
    ))]
    #[expect(clippy::too_many_arguments, reason = "each keyword is a parameter")]
    fn stats<'py>(
        &self,
        py: Python<'py>,
        players: Option<u32>,
        at: Option<&Object>,
        seconds_per_turn: Option<f64>,
        exact: bool,
        distribution: bool,
        detail: bool,
        work: Option<u64>,
    ) -> Result<Object<'py>> {
        let mut options = stats_options(players, at, work)?;
        options.seconds_per_turn = seconds_per_turn;
        options.exact = exact;
        options.distribution = distribution;
        options.detail = detail;
        let stats = within_limits(py, |budget| self.0.stats(&options, budget))?;
        warn(py, &stats.notes)?;
        SNAKES.convert(py, Stats::from(stats))
    }

    /// The table `"distribution"`, `"squares"`, `"jumps"` or `"matrix"`, with a header row.
    #[pyo3(signature = (table, *, players=None, at=None, work=None))]
    fn to_csv(
        &self,
        py: Python,
        table: &str,
        players: Option<u32>,
        at: Option<&Object>,
        work: Option<u64>,
    ) -> Result<String> {
        let table = table.parse()?;
        let options = stats_options(players, at, work)?;
        within_limits(py, |budget| self.0.to_csv(table, &options, budget))
    }

    /// A bar chart of the game's length, or with several `players` of the race's.
    #[pyo3(signature = (*, players=None, at=None, work=None))]
    fn to_chart_svg(
        &self,
        py: Python,
        players: Option<u32>,
        at: Option<&Object>,
        work: Option<u64>,
    ) -> Result<String> {
        let options = stats_options(players, at, work)?;
        within_limits(py, |budget| self.0.to_chart_svg(&options, budget))
    }

    /// A sheet to print, or with `paper=None` the board alone.
    ///
    /// `route` adds a quickest route, and `heat` the expected visits to each square.
    #[pyo3(signature = (*, route=false, heat=false, paper=Some("a4")))]
    #[pyo3(text_signature = "($self, *, route=False, heat=False, paper='a4')")]
    fn to_svg(&self, py: Python, route: bool, heat: bool, paper: Option<&str>) -> Result<String> {
        let mut options = DrawOptions::default();
        options.route = route;
        options.heat = heat;
        match paper {
            Some(paper) => options.paper = paper.parse()?,
            None => options.board_only = true,
        }
        within_limits(py, |budget| self.0.to_svg(&options, budget))
    }

    /// The game with one more snake or ladder.
    fn with_jump(&self, start: u32, end: u32) -> Result<Self> {
        self.edited(|mut board| board.add_jump(start, end).map(|()| board))
    }

    /// The game without any jump that starts on `start`.
    fn without_jump(&self, start: u32) -> Result<Self> {
        self.edited(|mut board| {
            board.remove_jump(start);
            Ok(board)
        })
    }

    fn with_title(&self, title: &str) -> Result<Self> {
        self.edited(|board| Ok(board.with_title(title)))
    }

    fn with_columns(&self, columns: u32) -> Result<Self> {
        self.edited(|board| board.with_columns(columns))
    }

    /// The game for so many players, and at this pace if it is given.
    #[pyo3(signature = (players, *, seconds_per_turn=None))]
    fn with_players(&self, players: u32, seconds_per_turn: Option<f64>) -> Result<Self> {
        self.edited(|board| {
            seconds_per_turn
                .into_iter()
                .try_fold(board.with_players(players)?, Board::with_seconds_per_turn)
        })
    }

    /// The game with these rules in place of its own.
    #[pyo3(signature = (**rules))]
    fn with_rules(&self, rules: Option<&Bound<PyDict>>) -> Result<Self> {
        let rules = super::rules::overrides(rules)?.apply(self.0.rules().clone());
        Ok(Self(snakes::Game::new(self.0.board().clone(), rules)?))
    }

    /// The stored format, which the command, the page and every later version read.
    fn to_json(&self) -> String {
        to_json(&self.0)
    }

    #[classmethod]
    fn from_json(_class: &Bound<PyType>, text: &str) -> Result<Self> {
        from_json(text).map(Self)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py, String>> {
        reduce::<Self>(py, &self.0)
    }

    fn __repr__(&self) -> String {
        let board = self.0.board();
        format!("<snakes.Game of {} squares and {} jumps>", board.squares(), board.jumps().count())
    }

    fn _repr_svg_(&self, py: Python) -> Option<String> {
        self.to_svg(py, false, false, None).ok()
    }
}

fn stats_options(
    players: Option<u32>,
    at: Option<&Object>,
    work: Option<u64>,
) -> Result<StatsOptions> {
    let mut options = StatsOptions::default();
    options.players = players;
    options.work = work.unwrap_or(options.work);
    options.at = at.map(super::rules::numbers).transpose()?.unwrap_or_default();
    Ok(options)
}
