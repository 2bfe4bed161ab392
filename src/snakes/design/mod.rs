//! Boards made to order.

mod anneal;
mod looks;
mod placement;

use self::anneal::{Candidate, Search};
use self::looks::Piece;
use crate::budget::Budget;
use crate::limits;
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::snakes::model::{Board, Game, Rules, Winding, check_limit, check_squares};

/// How far a design's mean may be from the target, as a share of it.
const TOLERANCE: f64 = 0.005;

/// The board that is wanted.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DesignOptions {
    /// The mean length of a game, in turns.
    pub mean: f64,
    /// The last square, up to 2,500. The default is 100.
    pub squares: u64,
    /// The squares in a row. By default the board is about square.
    pub columns: Option<u32>,
    /// The number of ladders. The default is one for each 12 squares.
    pub ladders: Option<u32>,
    /// The number of snakes, with the same default.
    pub snakes: Option<u32>,
    /// The rules that it will be played under.
    pub rules: Rules,
}

impl DesignOptions {
    /// The defaults, for games of `mean` turns.
    pub fn new(mean: f64) -> Self {
        Self {
            mean,
            squares: 100,
            columns: None,
            ladders: None,
            snakes: None,
            rules: Rules::default(),
        }
    }

    /// The numbers of ladders and of snakes.
    fn counts(&self) -> (u64, u64) {
        let count = |asked: Option<u32>| asked.map_or(self.squares / 12, u64::from);
        (count(self.ladders), count(self.snakes))
    }
}

/// The outcome of a search for a board.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Design {
    /// The board with its rules.
    pub game: Game,
    /// Its mean length, in turns.
    pub mean: f64,
    /// Whether that is within 0.5% of the target. If not, this is the nearest board found.
    pub is_on_target: bool,
    target: f64,
}

impl Design {
    /// Fails unless the board is on target, with the settings that would bring it nearer.
    pub fn check_target(&self) -> Result<()> {
        if self.is_on_target {
            return Ok(());
        }
        let Self { mean, target, .. } = self;
        let problem =
            format!("a mean of {target} turns is out of reach: the nearest found is {mean:.4}");
        let (more, fewer, size) = if mean > target {
            (Setting::Ladders, Setting::Snakes, " or fewer ")
        } else {
            (Setting::Snakes, Setting::Ladders, " or more ")
        };
        let remedy = phrase!["try more ", more, ", fewer ", fewer, size, Setting::Squares];
        Err(Error::new(Code::NotFound, problem, remedy))
    }
}

/// Searches for a board whose games last as long as asked. It has no trap, no square is the end
/// of two jumps, none is on the first or last square, and each leaves its row. The same seed
/// gives the same board.
///
/// ```
/// use boardmath::Budget;
/// use boardmath::snakes::{DesignOptions, design};
///
/// let found = design(&DesignOptions::new(25.0), 1, &Budget::default())?;
/// assert!(found.is_on_target && (found.mean - 25.0).abs() <= 0.125);
/// assert_eq!(found.game.board().jumps().count(), 16);
/// # Ok::<(), boardmath::Error>(())
/// ```
pub fn design(options: &DesignOptions, seed: u64, budget: &Budget) -> Result<Design> {
    let squares = check_squares(options.squares.into())?;
    check_limit(squares, limits::STUDIED_SQUARES, "design")?;
    if !(options.mean.is_finite() && options.mean > 0.0) {
        return Err(Error::new(
            Code::BadValue,
            format!("a game cannot last {} turns", options.mean),
            phrase!["give ", Setting::Mean, " a number above 0"],
        ));
    }
    let (ladders, snakes) = options.counts();
    let room = squares.saturating_sub(2) / 2;
    if ladders + snakes > room.into() {
        let problem = format!(
            "{squares} squares have room for {room} jumps with ends of their own, not {}",
            ladders + snakes
        );
        return Err(Error::new(
            Code::NoRoom,
            problem,
            phrase![
                "give fewer ",
                Setting::Ladders,
                " and ",
                Setting::Snakes,
                ", or more ",
                Setting::Squares
            ],
        ));
    }
    let build = |pieces: &[Piece], columns| {
        let board = Board::new(squares, pieces.iter().map(Piece::jump))?.with_columns(columns)?;
        Game::new(board, options.rules.clone())
    };
    // An empty board shows whether the columns and the rules suit this many squares.
    build(&[], options.columns.unwrap_or(1))?;

    let winding = Winding::new(squares, options.columns);
    let best = Search::new(options, squares, winding, seed).run(&mut budget.meter())?;
    let Some(Candidate { pieces, mean: Some(mean), .. }) = best else {
        let problem = "found no board on which every game ends and every jump leaves its row";
        return Err(Error::new(
            Code::NotFound,
            problem,
            "try other rules, fewer jumps or more rows",
        ));
    };
    Ok(Design {
        game: build(&pieces, winding.columns)?,
        mean,
        is_on_target: (mean - options.mean).abs() <= TOLERANCE * options.mean,
        target: options.mean,
    })
}
