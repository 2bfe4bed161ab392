//! The length of game that a design aims for, checked.

use super::options::DesignOptions;
use crate::limits;
use crate::message::english::{counted, grouped};
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::snakes::model::{Board, check_players, check_seconds_per_turn};

const SECONDS_PER_TURN: f64 = 10.0;
/// How far a design may be from its target, as a share of it.
pub(super) const TOLERANCE: f64 = 0.005;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Target {
    /// One token's mean, in turns.
    Mean(f64),
    Time {
        minutes: f64,
        players: u32,
        seconds_per_turn: f64,
    },
}

impl Target {
    pub(super) fn of(options: &DesignOptions) -> Result<Self> {
        match options.minutes {
            Some(minutes) => Self::of_time(minutes, options),
            None => Self::of_mean(options),
        }
    }

    fn of_mean(options: &DesignOptions) -> Result<Self> {
        if options.players.is_some() || options.seconds_per_turn.is_some() {
            let problem = "the players and their pace matter only to a length in minutes";
            let remedy = phrase!["give ", Setting::Minutes, " in place of ", Setting::Mean];
            return Err(Error::new(Code::Missing, problem, remedy));
        }
        let Some(mean) = options.mean else {
            let remedy = phrase![
                "give ",
                Setting::Mean,
                " a number above 0, or give ",
                Setting::Minutes,
                " and ",
                Setting::Players
            ];
            return Err(Error::new(Code::BadValue, "a design needs a length of game", remedy));
        };
        check_length(mean, "turns", Setting::Mean)?;
        Ok(Self::Mean(mean))
    }

    fn of_time(minutes: f64, options: &DesignOptions) -> Result<Self> {
        if options.mean.is_some() {
            let problem = "the length of a game is given both in turns and in minutes";
            let remedy = phrase!["leave out ", Setting::Mean, " or ", Setting::Minutes];
            return Err(Error::new(Code::Repeated, problem, remedy));
        }
        check_length(minutes, "minutes", Setting::Minutes)?;
        let seconds_per_turn =
            check_seconds_per_turn(options.seconds_per_turn.unwrap_or(SECONDS_PER_TURN))?;
        let Some(players) = options.players.map(check_players).transpose()? else {
            let problem = "the minutes that a game lasts depend on how many play";
            return Err(Error::new(Code::Missing, problem, phrase!["add ", Setting::Players]));
        };
        let target = Self::Time { minutes, players, seconds_per_turn };
        if target.moves() > limits::TIMED_MOVES.into() {
            let limit = grouped(limits::TIMED_MOVES.into());
            let problem = format!("a game of that many minutes is over the limit of {limit} turns");
            let remedy =
                phrase!["give fewer ", Setting::Minutes, " or more ", Setting::SecondsPerTurn];
            return Err(Error::new(Code::TooLarge, problem, remedy));
        }
        Ok(target)
    }

    pub(super) fn players(self) -> u32 {
        match self {
            Self::Mean(_) => 1,
            Self::Time { players, .. } => players,
        }
    }

    /// `board`, with the players and their pace if the target is for some.
    pub(super) fn kept_in(self, board: Board) -> Result<Board> {
        let Self::Time { players, seconds_per_turn, .. } = self else { return Ok(board) };
        board.with_players(players)?.with_seconds_per_turn(seconds_per_turn)
    }

    /// The mean turns of all players together until one wins.
    pub(super) fn moves(self) -> f64 {
        match self {
            Self::Mean(mean) => mean,
            Self::Time { minutes, seconds_per_turn, .. } => 60.0 * minutes / seconds_per_turn,
        }
    }

    /// About how many turns each player takes.
    pub(super) fn rounds(self) -> f64 {
        self.moves() / f64::from(self.players())
    }

    /// The minutes that `moves` take, if the target is a time.
    pub(super) fn minutes_of(self, moves: f64) -> Option<f64> {
        let Self::Time { seconds_per_turn, .. } = self else { return None };
        Some(moves * seconds_per_turn / 60.0)
    }

    pub(super) fn is_met_by(self, moves: f64) -> bool {
        (moves - self.moves()).abs() <= TOLERANCE * self.moves()
    }

    /// The error for a search whose `nearest` board takes `moves`.
    pub(super) fn missed_by(self, nearest: &Board, moves: f64) -> Error {
        let wanted = match self {
            Self::Mean(mean) => format!("a mean of {mean} turns"),
            Self::Time { minutes, players, .. } => {
                format!(
                    "a game of {} for {}",
                    counted(minutes, "minute"),
                    counted(players, "player")
                )
            }
        };
        let length = match self.minutes_of(moves) {
            Some(minutes) => format!("{minutes:.2} minutes"),
            None => format!("{moves:.4}"),
        };
        let problem = format!("{wanted} is out of reach: the nearest found is {length}");
        let is_too_short = moves < self.moves();
        let (more, fewer, size) = if is_too_short {
            (Setting::Snakes, Setting::Ladders, " or more ")
        } else {
            (Setting::Ladders, Setting::Snakes, " or fewer ")
        };
        let mut remedy = phrase!["try more ", more];
        if nearest.jumps().any(|jump| jump.is_ladder() == is_too_short) {
            remedy = phrase![remedy, ", fewer ", fewer];
        }
        let remedy = phrase![remedy, size, Setting::Squares];
        Error::new(Code::NotFound, problem, remedy)
    }
}

fn check_length(length: f64, unit: &str, setting: Setting) -> Result<()> {
    if length.is_finite() && length > 0.0 {
        return Ok(());
    }
    let problem = format!("a game cannot last {length} {unit}");
    Err(Error::new(Code::BadValue, problem, phrase!["give ", setting, " a number above 0"]))
}
