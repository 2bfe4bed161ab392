//! The requests of the tab for Snakes and Ladders.

use boardmath::snakes::{
    self, Board, DrawOptions, Game, Jump, ReadOptions, Solution, StatsOptions,
};
use boardmath::{Budget, percent};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::fault::{self, Result};
use crate::form;
use crate::settings::Settings;
use crate::source::{Source, stored};

/// The most that the library draws.
const MOST_SHOWN_SQUARES: u32 = 2500;
/// A route is cut short here, and sent with its full length.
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

/// The name and title of each.
pub fn built_in() -> Value {
    let boards = Board::BUILT_IN.iter().filter_map(|name| Some((name, Board::built_in(name)?)));
    boards.map(|(name, board)| json!([name, board.title()])).collect()
}

fn game(source: &Source) -> Result<Game> {
    Ok(source.pick(snakes::read(source.text.as_bytes(), &ReadOptions::default())?.value))
}

pub fn store(source: &Source) -> Result<String> {
    Ok(stored(&game(source)?) + "\n")
}

pub fn read(source: &Source) -> Result<Value> {
    let parsed = snakes::read(source.text.as_bytes(), &ReadOptions::default())?;
    let items = parsed.value.len();
    let game = source.pick(parsed.value);
    let board = game.board();
    let is_shown = board.squares() <= MOST_SHOWN_SQUARES;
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

/// The text after `edit`, in the stored format and with the input's other boards kept, and any
/// jumps that it dropped.
pub fn edit(source: &Source, edit: Edit) -> Result<Value> {
    let mut options = ReadOptions::default();
    match &edit {
        Edit::Settle(format) => options.format = Some(format.parse()?),
        Edit::Set(settings) if source.text.trim().is_empty() => {
            let (game, dropped) = settings.game(None)?;
            return Ok(json!({ "text": stored(&game), "dropped": dropped }));
        }
        // The size may be just what a list of jumps lacked.
        Edit::Set(settings) if game(source).is_err() => {
            options.squares = settings.squares()?.map(u64::from);
        }
        _ => {}
    }
    let mut all = snakes::read(source.text.as_bytes(), &options)?.value;
    let shown = source.shown(all.len());
    let (edited, dropped) = apply(edit, &all[shown])?;
    all[shown] = edited;
    let texts: Vec<String> = all.iter().map(stored).collect();
    Ok(json!({ "text": texts.join("\n"), "dropped": dropped }))
}

fn apply(edit: Edit, game: &Game) -> Result<(Game, Vec<Jump>)> {
    let mut board = game.board().clone();
    match edit {
        Edit::Drag { from, to } => match board.jump_touching(from) {
            Some(_) => board.move_jump_end(from, to)?,
            None => board.add_jump(from, to)?,
        },
        Edit::Remove(square) => {
            if let Some(jump) = board.jump_touching(square) {
                board.remove_jump(jump.from);
            }
        }
        Edit::Set(settings) => return settings.game(Some(&board)),
        Edit::Settle(_) => {}
    }
    Ok((Game::new(board, game.rules().clone())?, Vec::new()))
}

pub fn study(source: &Source, players: &str, budget: &Budget) -> Result<Value> {
    let game = game(source)?;
    let mut options = StatsOptions::default();
    options.players = form::optional("Players", players)?;
    options.distribution = true;
    options.work = WORK;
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
    options.route = view.route;
    options.heat = view.heat;
    match &view.paper {
        Some(paper) => options.paper = paper.parse()?,
        None => options.board_only = true,
    }
    Ok(game(source)?.to_svg(&options, budget)?)
}
