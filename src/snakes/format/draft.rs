//! A board as an input gives it, before the caller's options and the defaults fill the gaps.

use crate::message::{Code, Error, Note, Result};
use crate::snakes::model::{Board, Game, ListedJump, RuleOverrides, Rules};

const DEFAULT_SQUARES: u32 = 100;

/// What an input calls a jump, which its direction must then bear out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Called {
    Ladder,
    Snake,
    Jump,
}

impl Called {
    /// What a name such as `ladders` or `SNAKE_MAP` calls its jumps, if it speaks of jumps at all.
    pub(super) fn by(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase();
        match (name.contains("ladder"), name.contains("snake") || name.contains("chute")) {
            (true, false) => Some(Self::Ladder),
            (false, true) => Some(Self::Snake),
            (both, _) => (both || name.contains("jump")).then_some(Self::Jump),
        }
    }

    pub(super) fn check(self, jump: ListedJump) -> Result<ListedJump> {
        let ((from, at), (to, _)) = (jump.from, jump.to);
        let problem = match self {
            Self::Ladder if to < from => {
                format!("{from} -> {to} is listed as a ladder, but goes down")
            }
            Self::Snake if to > from => format!("{from} -> {to} is listed as a snake, but goes up"),
            _ => return Ok(jump),
        };
        Err(Error::new(Code::BadSyntax, problem, "swap its ends, or move it to the other list")
            .at(at))
    }
}

/// Everything that one board's input says. `None` is what it leaves unsaid.
#[derive(Default)]
pub(super) struct Draft {
    /// The offset at which the board starts.
    pub(super) at: usize,
    /// A matrix's board, with the offset of each jump.
    pub(super) matrix: Option<(Board, Vec<u32>)>,
    pub(super) jumps: Option<Vec<ListedJump>>,
    pub(super) squares: Option<u32>,
    pub(super) columns: Option<u32>,
    pub(super) title: Option<String>,
    pub(super) rules: RuleOverrides,
}

impl Draft {
    pub(super) fn at(at: usize) -> Self {
        Self { at, ..Self::default() }
    }

    pub(super) fn from_matrix(matrix: (Board, Vec<u32>), at: usize) -> Self {
        Self { matrix: Some(matrix), ..Self::at(at) }
    }

    pub(super) fn from_jumps(jumps: Vec<ListedJump>, at: usize) -> Self {
        Self { jumps: Some(jumps), ..Self::at(at) }
    }

    /// A board of 100 squares played from square 1, as both judges have it.
    pub(super) fn from_judge(jumps: Vec<ListedJump>, at: usize) -> Self {
        let rules = RuleOverrides { start: Some(1), ..RuleOverrides::default() };
        Self { squares: Some(DEFAULT_SQUARES), rules, ..Self::from_jumps(jumps, at) }
    }

    pub(super) fn built_in(board: &Board, at: usize) -> Self {
        let jumps = board
            .jumps()
            .map(|jump| ListedJump { from: (jump.from.into(), at), to: (jump.to.into(), at) });
        let title = board.title().map(String::from);
        Self { squares: Some(board.squares()), title, ..Self::from_jumps(jumps.collect(), at) }
    }

    pub(super) fn into_game(
        self,
        squares: Option<u32>,
        overrides: &RuleOverrides,
        notes: &mut Vec<Note>,
    ) -> Result<Game> {
        let squares = squares.or(self.squares);
        let rules =
            overrides.apply(self.rules.apply(Rules::starting_on(self.matrix.is_some().into())));
        let (mut board, offsets) = match (self.matrix, self.jumps) {
            (Some(_), Some(_)) => {
                return Err(Error::new(
                    Code::BadSyntax,
                    "this board has both a matrix and a list of jumps",
                    "keep one of them",
                )
                .at(self.at));
            }
            (Some((board, _)), None)
                if squares.is_some_and(|squares| squares != board.squares()) =>
            {
                let problem =
                    format!("the matrix has {} squares, which cannot be changed", board.squares());
                return Err(Error::new(
                    Code::BadSyntax,
                    problem,
                    "leave out --squares, which is for a list of jumps",
                )
                .at(self.at));
            }
            (Some(matrix), None) => matrix,
            (None, jumps) => {
                let start_is_known =
                    self.squares.is_some() || self.rules.start.or(overrides.start).is_some();
                notes.extend(note_on_defaults(squares.is_some(), start_is_known));
                let mut jumps = jumps.unwrap_or_default();
                let board = Board::from_listed(squares.unwrap_or(DEFAULT_SQUARES), &mut jumps)?;
                (board, jumps.iter().map(|jump| jump.from.1 as u32).collect())
            }
        };
        if let Some(title) = self.title {
            board = board.with_title(title);
        }
        if let Some(columns) = self.columns {
            board = board.with_columns(columns)?;
        }
        let game =
            Game::located(board, rules, |rank| offsets.get(rank).map(|&offset| offset as usize));
        // Rules that the input does not state come from the caller, and have no place in it.
        let game = game.map_err(|error| {
            if self.rules == RuleOverrides::default() { error } else { error.at(self.at) }
        })?;
        notes.extend(
            game.notes().into_iter().filter(|note| notes.last() != Some(note)).collect::<Vec<_>>(),
        );
        Ok(game)
    }
}

fn note_on_defaults(size_is_known: bool, start_is_known: bool) -> Option<Note> {
    Some(Note::new(
        Code::Skipped,
        match (size_is_known, start_is_known) {
            (true, true) => return None,
            (true, false) => "assumed a start off the board (--start 0)",
            (false, true) => "assumed 100 squares (--squares 100)",
            (false, false) => {
                "assumed 100 squares and a start off the board (--squares 100 --start 0)"
            }
        },
    ))
}

impl Game {
    /// What is unusual about the game, for whoever wrote it down.
    fn notes(&self) -> Vec<Note> {
        let last = self.board().squares();
        let jump_on_last = self.board().jump_from(last).map(|to| {
            Note::warning(
                Code::Skipped,
                format!(
                    "the last square, {last}, holds a jump: a roll that lands on it is sent to {to}"
                ),
            )
        });
        let weights =
            self.rules().die.echo_weights().map(|chances| {
                Note::new(Code::Skipped, format!("the die's chances are {chances}"))
            });
        jump_on_last.into_iter().chain(weights).collect()
    }
}
