//! The fields of the forms for a board's rules and for a design. An empty one takes its default.

use boardmath::Budget;
use boardmath::snakes::{self, Board, DesignOptions, Game, Jump, Rules};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::fault::Result;
use crate::form;
use crate::source::stored;

const DEFAULT_SQUARES: u32 = 100;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    title: String,
    squares: String,
    columns: String,
    start: String,
    die: String,
    overshoot: String,
    chain: bool,
    roll_again: bool,
    enter_on: String,
}

impl Settings {
    pub fn squares(&self) -> Result<Option<u32>> {
        form::optional("Squares", &self.squares)
    }

    /// The game with these settings and the jumps of `old`, and the jumps that no longer fit.
    pub fn game(&self, old: Option<&Board>) -> Result<(Game, Vec<Jump>)> {
        let squares = self.squares()?.unwrap_or(DEFAULT_SQUARES);
        let mut resized = match old {
            Some(old) => old.clone(),
            None => Board::new(squares, [])?,
        };
        let dropped = resized.resize(squares)?;

        // A new board, so that an emptied field clears the old title or columns.
        let mut board = Board::new(squares, resized.jumps().map(|jump| (jump.from, jump.to)))?;
        if !self.title.is_empty() {
            board = board.with_title(&self.title);
        }
        if let Some(columns) = self.columns()? {
            board = board.with_columns(columns)?;
        }
        Ok((Game::new(board, self.rules()?)?, dropped))
    }

    fn columns(&self) -> Result<Option<u32>> {
        form::optional("Columns", &self.columns)
    }

    fn rules(&self) -> Result<Rules> {
        let mut rules = Rules::default();
        if let Some(start) = form::optional("Start", &self.start)? {
            rules.start = start;
        }
        if !self.die.trim().is_empty() {
            rules.die = self.die.parse()?;
        }
        rules.overshoot = self.overshoot.parse()?;
        rules.enter_on = form::optional("Enter on", &self.enter_on)?;
        rules.chain = self.chain;
        rules.roll_again = self.roll_again;
        Ok(rules)
    }

    /// Whether the user gave the title, rather than the built-in board that was on show.
    fn has_own_title(&self) -> bool {
        let mut built_in = Board::BUILT_IN.iter().filter_map(|name| Board::built_in(name));
        !self.title.is_empty() && built_in.all(|board| board.title() != Some(&self.title))
    }
}

#[derive(Deserialize)]
pub struct Order {
    mean: String,
    ladders: String,
    snakes: String,
    seed: String,
    settings: Settings,
}

impl Order {
    pub fn design(&self, budget: &Budget) -> Result<Value> {
        let mut options = DesignOptions::new(form::required("Mean turns", &self.mean)?);
        if let Some(squares) = self.settings.squares()? {
            options.squares = squares.into();
        }
        options.columns = self.settings.columns()?;
        options.ladders = form::optional("Ladders", &self.ladders)?;
        options.snakes = form::optional("Snakes", &self.snakes)?;
        options.rules = self.settings.rules()?;
        let found = snakes::design(&options, form::required("Seed", &self.seed)?, budget)?;

        let mut board = found.game.board().clone();
        if self.settings.has_own_title() {
            board = board.with_title(&self.settings.title);
        }
        let text = stored(&Game::new(board, options.rules)?);
        Ok(json!({ "text": text, "mean": found.mean, "isOnTarget": found.is_on_target }))
    }
}
