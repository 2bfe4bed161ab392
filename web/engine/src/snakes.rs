//! Reading, editing, studying, drawing and designing a board.

use boardmath::snakes::{
    self, Board, DesignOptions, DrawOptions, Game, Jump, ReadOptions, Rules, Solution, StatsOptions,
};
use boardmath::{Budget, percent};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::fault::{self, Result};
use crate::form;
use crate::source::Source;

/// The most that the library draws.
const MOST_SHOWN_SQUARES: u32 = 2500;
/// Routes and traps are cut short here, and sent with their full lengths.
const MOST_LISTED: usize = 200;
/// Enough for any board that people play, and over within a second.
const WORK: u64 = 100_000_000;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Edit {
    /// Moves the end of a jump that lies on `from`, or else adds a jump.
    Drag {
        from: u32,
        to: u32,
    },
    /// Removes the jump that starts on this square, or else one that ends there.
    Remove(u32),
    Set(Settings),
    /// Reads the text in this format.
    Settle(String),
}

/// The fields of the rules form. An empty one takes its default.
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
    fn rules(&self) -> Result<Rules> {
        let mut rules = Rules::starting_on(form::optional("Start", &self.start)?.unwrap_or(0));
        if !self.die.trim().is_empty() {
            rules.die = self.die.parse()?;
        }
        (rules.overshoot, rules.enter_on) =
            (self.overshoot.parse()?, form::optional("Enter on", &self.enter_on)?);
        (rules.chain, rules.roll_again) = (self.chain, self.roll_again);
        Ok(rules)
    }

    fn title(&self) -> Option<&str> {
        Some(self.title.as_str()).filter(|title| !title.is_empty())
    }

    /// The jumps of `old` that no longer fit are dropped, as is one that would block a new last square.
    fn game(&self, old: Option<&Board>) -> Result<Game> {
        let squares = form::optional("Squares", &self.squares)?.unwrap_or(100);
        let fits = |jump: &Jump| {
            jump.to <= squares && (jump.from < squares || old.map(Board::squares) == Some(squares))
        };
        let jumps = old.into_iter().flat_map(Board::jumps).filter(fits);
        let board = board(squares, jumps, self.title(), form::optional("Columns", &self.columns)?)?;
        Ok(Game::new(board, self.rules()?)?)
    }
}

fn board(
    squares: u32,
    jumps: impl Iterator<Item = Jump>,
    title: Option<&str>,
    columns: Option<u32>,
) -> Result<Board> {
    let board = Board::new(squares, jumps.map(|jump| (jump.from, jump.to)))?;
    let board = title.into_iter().fold(board, Board::with_title);
    Ok(columns.into_iter().try_fold(board, Board::with_columns)?)
}

fn game(source: &Source) -> Result<Game> {
    Ok(source.pick(snakes::read(source.text.as_bytes(), &ReadOptions::default())?.value))
}

fn stored(game: &Game) -> String {
    serde_json::to_string(game).expect("a game is plain data with string keys")
}

pub fn store(source: &Source) -> Result<String> {
    Ok(stored(&game(source)?) + "\n")
}

pub fn read(source: &Source) -> Result<Value> {
    let parsed = snakes::read(source.text.as_bytes(), &ReadOptions::default())?;
    let (items, game) = (parsed.value.len(), source.pick(parsed.value));
    let (board, is_shown) = (game.board(), game.board().squares() <= MOST_SHOWN_SQUARES);
    let (rolls, route, blocked) = match game.solve() {
        Solution::Route(route) => (Some(route.len()), route, None),
        Solution::Blocked(blockage) => (None, Vec::new(), Some(blockage.to_string())),
    };
    Ok(json!({
        "items": items,
        "notes": fault::notes(&parsed.notes),
        "title": board.title(),
        "squares": board.squares(),
        "columns": board.columns(),
        "rules": game.rules(),
        "caption": game.rules().to_string(),
        "rows": is_shown.then(|| board.rows().collect::<Vec<_>>()),
        "jumps": board.jumps().filter(|_| is_shown).collect::<Vec<_>>(),
        "rolls": rolls,
        "route": route[..route.len().min(MOST_LISTED)],
        "blocked": blocked,
    }))
}

/// The text after `edit`, in the stored format, with the input's other boards kept.
pub fn edit(source: &Source, edit: Edit) -> Result<String> {
    let mut options = ReadOptions::default();
    match &edit {
        Edit::Settle(format) => options.format = Some(format.parse()?),
        Edit::Set(settings) if source.text.trim().is_empty() => {
            return Ok(stored(&settings.game(None)?));
        }
        // The size may be just what a list of jumps lacked.
        Edit::Set(settings) if game(source).is_err() => {
            options.squares = form::optional("Squares", &settings.squares)?
        }
        _ => {}
    }
    let mut all = snakes::read(source.text.as_bytes(), &options)?.value;
    let shown = source.shown(all.len());
    all[shown] = apply(edit, &all[shown])?;
    Ok(all.iter().map(stored).collect::<Vec<_>>().join("\n"))
}

fn apply(edit: Edit, game: &Game) -> Result<Game> {
    let old = game.board();
    let touching = |square| {
        old.jumps().find(|jump| jump.from == square).or(old.jumps().find(|jump| jump.to == square))
    };
    let (removed, added) = match edit {
        Edit::Drag { from, to } => match touching(from) {
            Some(jump) if jump.from == from => (Some(jump), Some(Jump { from: to, ..jump })),
            Some(jump) => (Some(jump), Some(Jump { to, ..jump })),
            None => (None, Some(Jump { from, to })),
        },
        Edit::Remove(square) => (touching(square), None),
        Edit::Set(settings) => return settings.game(Some(old)),
        Edit::Settle(_) => (None, None),
    };
    let jumps = old.jumps().filter(|&jump| Some(jump) != removed).chain(added);
    Ok(Game::new(board(old.squares(), jumps, old.title(), old.columns())?, game.rules().clone())?)
}

pub fn study(source: &Source, players: &str, budget: &Budget) -> Result<Value> {
    let (game, mut options) = (game(source)?, StatsOptions::default());
    (options.players, options.distribution, options.work) =
        (form::optional("Players", players)?, true, WORK);
    options.detail = game.board().squares() <= MOST_SHOWN_SQUARES;
    let stats = game.stats(&options, budget)?;
    let seats = stats.seat_odds.iter().flatten().map(|&odds| json!([odds, percent(odds, 2)]));
    let bars = stats.histogram(48).map(|bars| {
        bars.into_iter()
            .map(|(turns, chance)| json!([turns.start(), turns.end(), chance, percent(chance, 1)]))
            .collect::<Value>()
    });
    Ok(json!({
        "mean": stats.mean,
        "meanLog10": stats.mean_log10,
        "sd": stats.sd,
        "median": stats.median,
        "quantiles": stats.quantiles,
        "bars": bars,
        "seats": seats.collect::<Value>(),
        "finishes": percent(stats.finish_probability, 2),
        "trapCount": stats.traps.len(),
        "traps": stats.traps[..stats.traps.len().min(MOST_SHOWN_SQUARES as usize)],
        "detail": stats.detail,
        "notes": fault::notes(&stats.notes),
    }))
}

/// What to draw: the board alone, or a sheet of `paper`.
#[derive(Deserialize)]
pub struct View {
    route: bool,
    heat: bool,
    paper: Option<String>,
}

pub fn draw(source: &Source, view: &View, budget: &Budget) -> Result<String> {
    let mut options = DrawOptions::default();
    (options.route, options.heat, options.board_only) =
        (view.route, view.heat, view.paper.is_none());
    options.paper = view.paper.as_deref().map(str::parse).transpose()?.unwrap_or_default();
    Ok(game(source)?.to_svg(&options, budget)?)
}

/// The fields of the design form, with those of the rules form.
#[derive(Deserialize)]
pub struct Order {
    mean: String,
    ladders: String,
    snakes: String,
    seed: String,
    settings: Settings,
}

impl Order {
    pub fn fill(&self, budget: &Budget) -> Result<Value> {
        let mut options = DesignOptions::new(form::required("Mean turns", &self.mean)?);
        options.squares =
            form::optional("Squares", &self.settings.squares)?.unwrap_or(options.squares);
        options.columns = form::optional("Columns", &self.settings.columns)?;
        options.ladders = form::optional("Ladders", &self.ladders)?;
        options.snakes = form::optional("Snakes", &self.snakes)?;
        options.rules = self.settings.rules()?;
        let found = snakes::design(&options, form::required("Seed", &self.seed)?, budget)?;
        // The form's title carries over, unless it names the built-in board that was on show.
        let is_own = |title: &&str| {
            !["classic", "classic-48"]
                .into_iter()
                .filter_map(Board::built_in)
                .any(|board| board.title() == Some(title))
        };
        let board = self
            .settings
            .title()
            .filter(is_own)
            .into_iter()
            .fold(found.game.board().clone(), Board::with_title);
        let titled = Game::new(board, options.rules)?;
        Ok(json!({ "text": stored(&titled), "mean": found.mean, "isOnTarget": found.is_on_target }))
    }
}
