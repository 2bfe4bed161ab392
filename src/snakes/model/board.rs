//! A board: its squares, and the snakes and ladders on them.

use std::fmt;

use super::jump_table::JumpTable;
use super::square_set::SquareSet;
use crate::limits;
use crate::message::english::grouped;
use crate::message::{Code, Error, Result, Setting, phrase};

/// A snake or a ladder. It serialises as `[from, to]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Jump {
    /// The square that a token lands on.
    pub from: u32,
    /// The square that it is sent to.
    pub to: u32,
}

impl Jump {
    /// Whether the jump leads forward.
    pub fn is_ladder(self) -> bool {
        self.to > self.from
    }
}

impl fmt::Display for Jump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} -> {}", self.from, self.to)
    }
}

/// Squares numbered from 1, some of which hold a jump. Every jump stays on the board.
///
/// ```
/// use boardmath::snakes::Board;
///
/// let board = Board::new(100, [(4, 14), (16, 6)])?;
/// assert_eq!(board.jumps().count(), 2);
/// assert!(Board::new(100, [(4, 101)]).is_err());
/// # Ok::<(), boardmath::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    squares: u32,
    table: JumpTable,
    columns: Option<u32>,
    title: Option<Box<str>>,
    players: Option<u32>,
    seconds_per_turn: Option<Seconds>,
}

/// A finite time, and so one that equals itself.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Seconds(f64);

impl Eq for Seconds {}

/// A jump as an input gives it: unchecked, with the offsets of its two numbers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ListedJump {
    pub(crate) from: (i64, usize),
    pub(crate) to: (i64, usize),
}

const CLASSIC_LADDERS: [(u32, u32); 9] =
    [(1, 38), (4, 14), (9, 31), (21, 42), (28, 84), (36, 44), (51, 67), (71, 91), (80, 100)];
/// The snakes that both editions share.
const CLASSIC_SNAKES: [(u32, u32); 9] =
    [(16, 6), (49, 11), (56, 53), (62, 19), (64, 60), (87, 24), (93, 73), (95, 75), (98, 78)];

impl Board {
    /// The names that [`Board::built_in`] knows.
    pub const BUILT_IN: &[&str] = &["classic", "classic-48"];

    /// A board of up to 10^8 squares with these `(from, to)` jumps, in any order. A jump to its
    /// own square is a plain square.
    ///
    /// Fails if a jump leaves the board or two jumps start on one square.
    pub fn new(squares: u32, jumps: impl IntoIterator<Item = (u32, u32)>) -> Result<Self> {
        let listed = jumps
            .into_iter()
            .map(|(from, to)| ListedJump { from: (from.into(), 0), to: (to.into(), 0) });
        let squares = check_squares(squares.into())?;
        Self::from_listed(squares, &mut listed.collect())
    }

    /// The board called `classic`, which is Milton Bradley's Chutes and Ladders, or `classic-48`,
    /// the edition whose snake to 26 starts on 48 instead of 47.
    pub fn built_in(name: &str) -> Option<Self> {
        let (snake, title) = match name {
            "classic" => ((47, 26), "Classic board"),
            "classic-48" => ((48, 26), "Classic board, 48 edition"),
            _ => return None,
        };
        let jumps = CLASSIC_LADDERS.into_iter().chain(CLASSIC_SNAKES).chain([snake]);
        Some(Self::new(100, jumps).ok()?.with_title(title))
    }

    /// Checks `jumps`, and leaves it sorted and without the jumps that go nowhere.
    pub(crate) fn from_listed(squares: u32, jumps: &mut Vec<ListedJump>) -> Result<Self> {
        let mut ends = jumps.iter().flat_map(|jump| [jump.from, jump.to]);
        if let Some((square, at)) = ends.find(|(square, _)| !(1..=squares.into()).contains(square))
        {
            let remedy = if square < 1 {
                phrase![
                    "number the squares from 1, and give the square that a jump leads to, not its length"
                ]
            } else {
                phrase!["correct it, or set the size with ", Setting::Squares]
            };
            return Err(off_board(square, squares).with_remedy(remedy).at(at));
        }
        jumps.sort_unstable_by_key(|jump| jump.from);
        if let Some([first, second]) =
            jumps.windows(2).find(|pair| pair[0].from.0 == pair[1].from.0)
        {
            let problem = format!(
                "two jumps start on square {}: to {} and to {}",
                first.from.0, first.to.0, second.to.0
            );
            return Err(Error::new(Code::BadJump, problem, "keep one of them").at(second.from.1));
        }
        jumps.retain(|jump| jump.from.0 != jump.to.0);
        let mut starts = SquareSet::new(squares);
        for jump in jumps.iter() {
            starts.insert(jump.from.0 as u32);
        }
        let targets = jumps.iter().map(|jump| jump.to.0 as u32).collect();
        Ok(Self::from_table(squares, JumpTable::new(starts, targets)))
    }

    /// A board with this one's title, columns and players. Fails as [`Board::new`] does.
    pub(super) fn with_jumps(
        &self,
        squares: u32,
        jumps: impl IntoIterator<Item = Jump>,
    ) -> Result<Self> {
        let bare = Self::new(squares, jumps.into_iter().map(|jump| (jump.from, jump.to)))?;
        Ok(Self { squares, table: bare.table, title: self.title.clone(), ..*self })
    }

    pub(crate) fn from_table(squares: u32, table: JumpTable) -> Self {
        Self { squares, table, columns: None, title: None, players: None, seconds_per_turn: None }
    }

    /// The same board with a title.
    pub fn with_title(mut self, title: impl Into<String>) -> Self {
        self.title = Some(title.into().into());
        self
    }

    /// The same board, laid out in rows of `columns` squares. Fails for 0.
    pub fn with_columns(mut self, columns: u32) -> Result<Self> {
        self.columns = Some(check_columns(columns)?);
        Ok(self)
    }

    /// The same board, for a race of so many `players`, from 1 to 100. Its figures are for those
    /// unless they are asked for others.
    pub fn with_players(mut self, players: u32) -> Result<Self> {
        self.players = Some(check_players(players)?);
        Ok(self)
    }

    /// The same board, on which one player's turn takes so many `seconds`, above 0.
    pub fn with_seconds_per_turn(mut self, seconds: f64) -> Result<Self> {
        self.seconds_per_turn = Some(Seconds(check_seconds_per_turn(seconds)?));
        Ok(self)
    }

    /// The same squares and jumps, with no title, columns, players or pace.
    pub fn bare(self) -> Self {
        Self::from_table(self.squares, self.table)
    }

    /// How many play, if the board says.
    pub fn players(&self) -> Option<u32> {
        self.players
    }

    /// The time that one player's turn takes, if the board says.
    pub fn seconds_per_turn(&self) -> Option<f64> {
        self.seconds_per_turn.map(|seconds| seconds.0)
    }

    /// The number of the last square.
    pub fn squares(&self) -> u32 {
        self.squares
    }

    /// The squares in a row, if the board says.
    pub fn columns(&self) -> Option<u32> {
        self.columns
    }

    /// The title, if the board has one.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// Where the jump on `square` leads, if it holds one.
    pub(crate) fn jump_from(&self, square: u32) -> Option<u32> {
        if square <= self.squares { self.table.get(square) } else { None }
    }

    /// Every jump, in order of the square it starts on.
    pub fn jumps(&self) -> impl Iterator<Item = Jump> + '_ {
        self.table.iter().map(|(from, to)| Jump { from, to })
    }

    pub(crate) fn table(&self) -> &JumpTable {
        &self.table
    }
}

/// Checks a number of squares, before anything is allocated for them.
pub(crate) fn check_squares(squares: i128) -> Result<u32> {
    if squares < 1 {
        return Err(Error::new(
            Code::BadValue,
            format!("a board cannot have {squares} squares"),
            "give 1 or more",
        ));
    }
    u32::try_from(squares).ok().filter(|&squares| squares <= limits::SQUARES).ok_or_else(|| {
        let problem =
            format!("{squares} squares is over the limit of {}", grouped(limits::SQUARES.into()));
        Error::new(Code::TooLarge, problem, "use a smaller board")
    })
}

pub(crate) fn check_columns(columns: u32) -> Result<u32> {
    if columns == 0 {
        Err(Error::new(Code::BadValue, "a board cannot have 0 columns", "give 1 or more"))
    } else {
        Ok(columns)
    }
}

pub(crate) fn check_players(players: u32) -> Result<u32> {
    let (code, problem) = match players {
        0 => (Code::BadValue, "a race cannot have 0 players".into()),
        1..=limits::PLAYERS => return Ok(players),
        _ => {
            (Code::TooLarge, format!("{players} players is over the limit of {}", limits::PLAYERS))
        }
    };
    let range = format!(" a number from 1 to {}", limits::PLAYERS);
    Err(Error::new(code, problem, phrase!["give ", Setting::Players, range]))
}

pub(crate) fn check_seconds_per_turn(seconds: f64) -> Result<f64> {
    if seconds.is_finite() && seconds > 0.0 {
        return Ok(seconds);
    }
    let remedy = phrase!["give ", Setting::SecondsPerTurn, " a number above 0"];
    Err(Error::new(Code::BadValue, format!("a turn cannot last {seconds} seconds"), remedy))
}

/// Checks a board against the lower limit of some `work`.
pub(crate) fn check_limit(squares: u32, limit: u32, work: &str) -> Result<()> {
    if squares <= limit {
        return Ok(());
    }
    let problem = format!(
        "{} squares is over the limit of {} for {work}",
        grouped(squares.into()),
        grouped(limit.into())
    );
    Err(Error::new(Code::TooLarge, problem, "use a smaller board"))
}

pub(crate) fn off_board(square: i64, squares: u32) -> Error {
    Error::new(
        Code::OffBoard,
        format!("square {square} is off the board, which runs from 1 to {squares}"),
        "correct it",
    )
}
