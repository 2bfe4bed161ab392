//! A board as an input gives it, before the caller's options and the defaults fill the gaps.

use crate::message::english::quoted;
use crate::message::{Code, Error, Note, Result, Setting, phrase};
use crate::snakes::model::{Board, Game, ListedJump, RuleOverrides, Rules, check_squares};

const DEFAULT_SQUARES: u32 = 100;

/// Everything that one board's input says. `None` is what it leaves unsaid.
#[derive(Default)]
pub(crate) struct Draft {
    /// The offset at which the board starts.
    pub(crate) at: usize,
    /// A matrix's board, with the offset of each jump.
    pub(crate) matrix: Option<(Board, Vec<u32>)>,
    pub(crate) jumps: Option<Vec<ListedJump>>,
    /// The last square, where the form fixes it or has a key for it.
    pub(crate) squares: Option<u32>,
    pub(crate) stated_size: Option<StatedSize>,
    pub(crate) columns: Option<u32>,
    pub(crate) title: Option<String>,
    pub(crate) rules: RuleOverrides,
    pub(crate) notes: Vec<Note>,
}

/// A size under a name of the user's own, such as `BOARD_SIZE = 50`.
#[derive(Clone)]
pub(crate) struct StatedSize {
    pub(crate) name: String,
    /// `None` where it bears on the size but is not the last square, as `rows` does.
    pub(crate) value: Option<i64>,
    pub(crate) at: usize,
}

impl Draft {
    pub(crate) fn at(at: usize) -> Self {
        Self { at, ..Self::default() }
    }

    pub(crate) fn from_matrix(matrix: (Board, Vec<u32>), at: usize) -> Self {
        Self { matrix: Some(matrix), ..Self::at(at) }
    }

    pub(crate) fn from_jumps(jumps: Vec<ListedJump>, at: usize) -> Self {
        Self { jumps: Some(jumps), ..Self::at(at) }
    }

    /// A board that is played from square 1, as the judges have it.
    pub(crate) fn from_judge(squares: u32, jumps: Vec<ListedJump>, at: usize) -> Self {
        let rules = RuleOverrides { start: Some(1), ..RuleOverrides::default() };
        Self { squares: Some(squares), rules, ..Self::from_jumps(jumps, at) }
    }

    pub(crate) fn built_in(board: &Board, at: usize) -> Self {
        let jumps = board
            .jumps()
            .map(|jump| ListedJump { from: (jump.from.into(), at), to: (jump.to.into(), at) });
        let title = board.title().map(String::from);
        Self { squares: Some(board.squares()), title, ..Self::from_jumps(jumps.collect(), at) }
    }

    /// Of a side and its square, the square is kept. Other sizes that differ settle nothing.
    pub(crate) fn state_size(&mut self, mut size: StatedSize) {
        if let Some(StatedSize { value: Some(earlier), .. }) = self.stated_size {
            match size.value {
                Some(value) if value == earlier || earlier.checked_pow(2) == Some(value) => {}
                Some(value) if value.checked_pow(2) != Some(earlier) => size.value = None,
                _ => return,
            }
        }
        self.stated_size = Some(size);
    }

    pub(crate) fn assume(&mut self, remark: &str) {
        self.notes.push(Note::new(Code::Assumed, remark));
    }

    pub(crate) fn into_game(
        mut self,
        squares: Option<u32>,
        overrides: &RuleOverrides,
    ) -> Result<(Game, Vec<Note>)> {
        let squares = squares.or(self.squares);
        let rules =
            overrides.apply(self.rules.apply(Rules::starting_on(self.matrix.is_some().into())));
        let (mut board, offsets) = match (self.matrix.take(), self.jumps.take()) {
            (Some(_), Some(_)) => {
                let problem = "this board has both a matrix and a list of jumps";
                return Err(Error::new(Code::Repeated, problem, "keep one of them").at(self.at));
            }
            (Some(matrix), None) => self.check_matrix(&matrix.0, squares).map(|()| matrix)?,
            (None, jumps) => {
                let knows_start =
                    self.squares.is_some() || self.rules.start.or(overrides.start).is_some();
                let squares = self.settle_size(squares, knows_start)?;
                let mut jumps = jumps.unwrap_or_default();
                let board = Board::from_listed(squares, &mut jumps)?;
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
        self.notes.extend(oddities(&game));
        Ok((game, self.notes))
    }

    fn check_matrix(&self, board: &Board, squares: Option<u32>) -> Result<()> {
        let problem = format!("the matrix has {} squares, which", board.squares());
        if squares.is_some_and(|squares| squares != board.squares()) {
            let remedy = phrase!["leave out ", Setting::Squares, ", which is for a list of jumps"];
            return Err(
                Error::new(Code::BadShape, problem + " cannot be changed", remedy).at(self.at)
            );
        }
        match &self.stated_size {
            Some(StatedSize { name, value: Some(value), at })
                if ![board.squares(), board.squares().isqrt()].map(i64::from).contains(value) =>
            {
                let problem = format!("{problem} does not agree with {}", quoted(name));
                Err(Error::new(Code::BadShape, problem, "correct one of them").at(*at))
            }
            _ => Ok(()),
        }
    }

    /// The last square of a list of jumps, with a note of what was assumed.
    fn settle_size(&mut self, given: Option<u32>, knows_start: bool) -> Result<u32> {
        let (squares, assumed) = match (given, &self.stated_size) {
            (Some(squares), _) => (squares, None),
            (None, None) => (DEFAULT_SQUARES, Some(format!("{DEFAULT_SQUARES} squares"))),
            (None, Some(StatedSize { name, value: Some(value), at })) => {
                let squares = check_squares((*value).into()).map_err(|error| error.at(*at))?;
                (squares, Some(format!("{squares} squares, from {}", quoted(name))))
            }
            (None, Some(StatedSize { name, value: None, at })) => {
                let problem =
                    format!("{} bears on the board's size, but does not settle it", quoted(name));
                let remedy = phrase!["give the last square with ", Setting::Squares];
                return Err(Error::new(Code::Ambiguous, problem, remedy).at(*at));
            }
        };
        let size = assumed.map(|size| phrase![size, " (", Setting::Squares, ")"]);
        let start = (!knows_start).then(|| phrase!["a start off the board (", Setting::Start, ")"]);
        let both =
            size.into_iter().chain(start).reduce(|size, start| phrase![size, " and ", start]);
        self.notes.extend(both.map(|both| Note::new(Code::Assumed, phrase!["assumed ", both])));
        Ok(squares)
    }
}

/// What is unusual about a game, for whoever wrote it down.
fn oddities(game: &Game) -> impl Iterator<Item = Note> {
    let last = game.board().squares();
    let jump_on_last = game.board().jump_from(last).map(|to| {
        let remark = format!(
            "the last square, {last}, holds a jump: a roll that lands on it is sent to {to}"
        );
        Note::warning(Code::JumpOnLastSquare, remark)
    });
    let chances = game.rules().die.echo_weights();
    let chances = chances
        .map(|chances| Note::new(Code::DieChances, format!("the die's chances are {chances}")));
    jump_on_last.into_iter().chain(chances)
}
