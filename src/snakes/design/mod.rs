//! Boards made to order.
//!
//! The caller's `options` are checked into a `target` length. `sketch` plans roughly where each
//! jump should lie, and `placement` puts the jumps on squares and proposes changes. `anneal`
//! accepts or rejects each change, by its `layout_cost` and by the length that the `estimator`
//! gives.

mod anneal;
mod estimator;
mod layout_cost;
mod options;
mod placement;
mod sketch;
mod target;

use self::anneal::Annealer;
use self::layout_cost::PlacedJump;
pub use self::options::DesignOptions;
use self::target::Target;
use crate::budget::Budget;
use crate::limits;
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::snakes::chain::MarkovChain;
use crate::snakes::model::{Board, Game, Grid, check_limit, check_squares};
use crate::snakes::stats::StatsOptions;

/// The work allowed for timing a race on the finished board. It is enough for the longest target.
const RACE_WORK: u64 = 10_000_000_000;

/// The outcome of a search for a board.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Design {
    /// The board with its rules, and with its players if minutes were asked for.
    pub game: Game,
    /// The mean length of one token's game, in turns.
    pub mean: f64,
    /// If minutes were asked for, the mean of all players' turns together until one wins.
    pub mean_moves: Option<f64>,
    /// The minutes that those turns take.
    pub minutes: Option<f64>,
    /// Whether the length is within 0.5% of the target. If not, this is the nearest board found.
    pub is_on_target: bool,
    #[serde(skip)]
    target: Target,
}

impl Design {
    /// Fails unless the board is on target, with the settings that would bring it nearer.
    pub fn check_target(&self) -> Result<()> {
        if self.is_on_target {
            return Ok(());
        }
        Err(self.target.missed_by(self.game.board(), self.mean_moves.unwrap_or(self.mean)))
    }

    /// Works out the design's figures in full, since the search's own may be estimates.
    fn measured(game: Game, target: Target, budget: &Budget) -> Result<Self> {
        let meter = &mut budget.meter();
        let mean =
            MarkovChain::new(&game, meter)?.mean(meter)?.ok_or_else(no_valid_board)?.to_f64();
        let mean_moves = match target {
            Target::Mean(_) => None,
            Target::Time { players: 1, .. } => Some(mean),
            Target::Time { players, .. } => Some(race_moves(&game, players, budget)?),
        };
        Ok(Self {
            game,
            mean,
            mean_moves,
            minutes: mean_moves.and_then(|moves| target.minutes_of(moves)),
            is_on_target: target.is_met_by(mean_moves.unwrap_or(mean)),
            target,
        })
    }
}

/// Searches for a board whose games last as long as asked. It has no trap, no square is the end
/// of two jumps, none is on the first or last square, and each leaves its row. Where the
/// target allows, it cannot be won in under four rolls. The same seed gives the same board.
///
/// ```
/// use boardmath::Budget;
/// use boardmath::snakes::{DesignOptions, design};
///
/// let found = design(&DesignOptions::new(25.0), 1, &Budget::default())?;
/// assert!(found.is_on_target && (found.mean - 25.0).abs() <= 0.125);
/// assert_eq!(found.game.board().jumps().count(), 16);
///
/// let lesson = design(&DesignOptions::for_minutes(10.0, 4), 1, &Budget::default())?;
/// assert!(lesson.mean_moves.is_some_and(|turns| (turns - 60.0).abs() <= 0.3));
/// # Ok::<(), boardmath::Error>(())
/// ```
pub fn design(options: &DesignOptions, seed: u64, budget: &Budget) -> Result<Design> {
    let squares = check_squares(options.squares.into())?;
    check_limit(squares, limits::STUDIED_SQUARES, "design")?;
    let target = Target::of(options)?;
    check_room(options, squares)?;
    let build = |jumps: &[PlacedJump], columns| {
        let board =
            Board::new(squares, jumps.iter().map(PlacedJump::ends))?.with_columns(columns)?;
        Game::new(target.kept_in(board)?, options.rules.clone())
    };
    // An empty board shows whether the columns and the rules suit this many squares.
    build(&[], options.columns.unwrap_or(1))?;

    let grid = Grid::new(squares, options.columns);
    let best = Annealer::new(options, target, squares, grid, seed).run(&mut budget.meter())?;
    let jumps = best.ok_or_else(no_valid_board)?;
    Design::measured(build(&jumps, grid.columns)?, target, budget)
}

fn check_room(options: &DesignOptions, squares: u32) -> Result<()> {
    let (ladders, snakes) = options.counts();
    let jumps = ladders + snakes;
    let free = (2..squares).filter(|square| !options.rules.miss.contains(square));
    let room = free.count() as u32 / 2;
    if jumps <= room.into() {
        return Ok(());
    }
    let problem =
        format!("{squares} squares have room for {room} jumps with ends of their own, not {jumps}");
    let fewer = phrase!["give fewer ", Setting::Ladders, " and ", Setting::Snakes];
    Err(Error::new(Code::NoRoom, problem, phrase![fewer, ", or more ", Setting::Squares]))
}

fn no_valid_board() -> Error {
    let problem = "found no board on which every game ends and every jump leaves its row";
    Error::new(Code::NotFound, problem, "try other rules, fewer jumps or more rows")
}

fn race_moves(game: &Game, players: u32, budget: &Budget) -> Result<f64> {
    let options = StatsOptions { players: Some(players), work: RACE_WORK, ..Default::default() };
    game.stats(&options, budget)?.mean_moves.ok_or_else(|| {
        let problem = "the nearest board found has games too long to be timed";
        let remedy = phrase!["try fewer ", Setting::Snakes, " or fewer ", Setting::Squares];
        Error::new(Code::NotFound, problem, remedy)
    })
}
