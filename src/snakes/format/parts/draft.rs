//! A board as an input gives it, before the caller's options and the defaults fill the gaps.

use super::statement::{Claim, Statement};
use super::topic::Topic;
use crate::message::english::alternatives;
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
    pub(crate) statements: Vec<Statement>,
    pub(crate) columns: Option<u32>,
    pub(crate) title: Option<String>,
    pub(crate) rules: RuleOverrides,
    /// The version of the stored format.
    pub(crate) version: Option<i64>,
    pub(crate) players: Option<u32>,
    pub(crate) seconds_per_turn: Option<f64>,
    pub(crate) notes: Vec<Note>,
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

    /// Whether the game's rules allow its jumps, on a board of some size.
    pub(crate) fn is_playable(&self) -> bool {
        let jumps = self.jumps.as_deref().unwrap_or_default();
        let mut starts: Vec<i64> = jumps.iter().map(|jump| jump.from.0).collect();
        starts.sort_unstable();
        starts.dedup();
        starts.len() == jumps.len() && jumps.iter().all(|jump| jump.from.0.min(jump.to.0) > 0)
    }

    pub(crate) fn assume(&mut self, remark: &str) {
        self.notes.push(Note::new(Code::Assumed, remark));
    }

    pub(crate) fn into_game(
        mut self,
        squares: Option<u32>,
        overrides: &RuleOverrides,
    ) -> Result<(Game, Vec<Note>)> {
        let stated_size = self.stated_size()?;
        self.take_stated_rules()?;
        self.check_unclear(squares.is_some(), overrides, stated_size.is_some())?;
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
                let squares = squares.or(stated_size);
                self.note_defaults(squares.is_some(), knows_start);
                let squares = squares.unwrap_or(DEFAULT_SQUARES);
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
        if let Some(players) = self.players {
            board = board.with_players(players)?;
        }
        if let Some(seconds) = self.seconds_per_turn {
            board = board.with_seconds_per_turn(seconds)?;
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
        if squares.is_none_or(|squares| squares == board.squares()) {
            return Ok(());
        }
        let problem =
            format!("the matrix has {} squares, which cannot be changed", board.squares());
        let remedy = phrase!["leave out ", Setting::Squares, ", which is for a list of jumps"];
        Err(Error::new(Code::BadShape, problem, remedy).at(self.at))
    }

    /// The last square, if the form fixes it or a statement gives it. A statement may also give the
    /// side of a square board whose size is known.
    fn stated_size(&self) -> Result<Option<u32>> {
        let sizes = self.statements.iter().filter_map(|statement| match statement.claim {
            Claim::Size(size) => Some((size, statement)),
            _ => None,
        });
        let fixed = self.matrix.as_ref().map(|(board, _)| board.squares()).or(self.squares);
        let squares = match (fixed, sizes.clone().max_by_key(|&(size, _)| size)) {
            (Some(squares), _) => squares,
            (None, Some((size, statement))) => {
                check_squares(size.into()).map_err(|error| error.at(statement.at))?
            }
            (None, None) => return Ok(None),
        };
        let fits = |size: i64| [Some(size), size.checked_pow(2)].contains(&Some(squares.into()));
        match sizes.clone().find(|&(size, _)| !fits(size)) {
            Some((_, statement)) => {
                Err(statement.contradicts(&format!("the board's {squares} squares")))
            }
            None => Ok(Some(squares)),
        }
    }

    fn take_stated_rules(&mut self) -> Result<()> {
        fn differs<T: Clone + PartialEq>(rule: &mut Option<T>, stated: &T) -> bool {
            rule.get_or_insert_with(|| stated.clone()) != stated
        }
        for statement in &self.statements {
            let contradicts = match &statement.claim {
                Claim::Start(start) => differs(&mut self.rules.start, start),
                Claim::Die(die) => differs(&mut self.rules.die, die),
                Claim::Overshoot(overshoot) => differs(&mut self.rules.overshoot, overshoot),
                Claim::Size(_) | Claim::Unclear(_) => false,
            };
            if contradicts {
                return Err(statement.contradicts("the rule that the board has"));
            }
        }
        Ok(())
    }

    /// Refuses the first unclear statement whose topic nothing settles.
    fn check_unclear(
        &self,
        gives_size: bool,
        given: &RuleOverrides,
        states_size: bool,
    ) -> Result<()> {
        let is_settled = |topic| match topic {
            Topic::Size => gives_size || states_size,
            Topic::Finish => gives_size,
            Topic::Start => given.start.is_some(),
            Topic::Die => given.die.is_some(),
            Topic::Overshoot => given.overshoot.is_some(),
            Topic::Other => false,
        };
        self.statements.iter().try_for_each(|statement| match statement.claim {
            Claim::Unclear(topic) if !is_settled(topic) => Err(statement.unclear(topic)),
            _ => Ok(()),
        })
    }

    /// Tells of the defaults that a list of jumps takes.
    fn note_defaults(&mut self, knows_size: bool, knows_start: bool) {
        let size = (!knows_size)
            .then(|| phrase![format!("{DEFAULT_SQUARES} squares ("), Setting::Squares, ")"]);
        let start = (!knows_start).then(|| phrase!["a start off the board (", Setting::Start, ")"]);
        let both =
            size.into_iter().chain(start).reduce(|size, start| phrase![size, " and ", start]);
        self.notes.extend(both.map(|both| Note::new(Code::Assumed, phrase!["assumed ", both])));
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
    jump_on_last.into_iter().chain(chances).chain(passed_misses(game))
}

/// Names the squares that would cost a turn, but that a jump always takes a token from.
fn passed_misses(game: &Game) -> Option<Note> {
    let mut passed = game.rules().miss.clone();
    passed.retain(|&square| game.board().jump_from(square).is_some());
    if !passed.is_empty() {
        for (_, to) in game.jumps().iter() {
            passed.remove(&to);
        }
    }
    (!passed.is_empty()).then(|| {
        let squares = alternatives(&Vec::from_iter(passed));
        let remark = format!("no turn is missed on {squares}, since a jump starts there");
        Note::new(Code::Skipped, remark)
    })
}
