//! Reading, changing and drawing a board.

use boardmath::snakes::{self, Board, BoardFormat, DrawOptions, Game, Paper, ReadOptions};
use boardmath_results::snakes::Rules;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::rules::RuleOptions;
use crate::convert::{converted, give, load, notes_json, present, save, take};
use crate::failure::Result;
use crate::host::budget;

#[derive(Serialize, Tsify)]
pub struct GameData {
    saved: String,
    squares: u32,
    columns: Option<u32>,
    title: Option<String>,
    players: Option<u32>,
    seconds_per_turn: Option<f64>,
    /// As JSON.
    rules: String,
    caption: String,
}

impl From<Game> for GameData {
    fn from(game: Game) -> Self {
        Self {
            saved: save(&game),
            squares: game.board().squares(),
            columns: game.board().columns(),
            title: game.board().title().map(str::to_owned),
            players: game.board().players(),
            seconds_per_turn: game.board().seconds_per_turn(),
            rules: save(&Rules::from(game.rules())),
            caption: game.rules().to_string(),
        }
    }
}

/// A snake or a ladder: the square that it starts on, and the one that it leads to.
#[derive(Serialize, Tsify)]
pub struct Jump(u32, u32);

impl From<snakes::Jump> for Jump {
    fn from(jump: snakes::Jump) -> Self {
        Self(jump.from, jump.to)
    }
}

#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct BoardReading {
    /// The form of the input. By default it is told from the content.
    #[tsify(type = r#""matrix" | "jumps" | "board" | "hackerrank" | "baekjoon""#)]
    format: Option<BoardFormat>,
    /// The last square. A list of jumps has 100 by default.
    squares: Option<u64>,
}

#[derive(Serialize, Tsify)]
pub struct GamesRead {
    games: Vec<GameData>,
    notes: String,
}

#[wasm_bindgen(js_name = readBoards)]
pub fn read_boards(
    bytes: &[u8],
    reading: Ts<BoardReading>,
    rules: Ts<RuleOptions>,
    must_be_one: bool,
) -> Result<Ts<GamesRead>> {
    let reading = take(reading)?;
    let mut options = ReadOptions::default();
    options.format = reading.format;
    options.squares = reading.squares;
    options.rules = take(rules)?.overrides()?;
    let mut parsed = snakes::read(bytes, &options)?;
    if must_be_one {
        parsed = parsed.only("boards")?.map(|game| vec![game]);
    }
    give(GamesRead { games: converted(parsed.value), notes: notes_json(&parsed.notes) })
}

#[wasm_bindgen(js_name = loadBoard)]
pub fn load_board(saved: &str) -> Result<Ts<GameData>> {
    give(load::<Game>(saved)?.into())
}

#[wasm_bindgen(js_name = builtInBoards)]
pub fn built_in_boards() -> Vec<String> {
    converted(Board::BUILT_IN.iter().copied())
}

#[derive(Serialize, Tsify)]
pub struct Jumps(Vec<Jump>);

#[wasm_bindgen(js_name = boardJumps)]
pub fn board_jumps(saved: &str) -> Result<Ts<Jumps>> {
    give(Jumps(converted(load::<Game>(saved)?.board().jumps())))
}

#[derive(Serialize, Tsify)]
pub struct SquareRows(Vec<Vec<Option<u32>>>);

#[wasm_bindgen(js_name = boardRows)]
pub fn board_rows(saved: &str) -> Result<Ts<SquareRows>> {
    give(SquareRows(load::<Game>(saved)?.board().rows().collect()))
}

#[derive(Deserialize, Tsify)]
pub struct Square(u32);

#[wasm_bindgen(js_name = jumpTouching)]
pub fn jump_touching(saved: &str, square: Ts<Square>) -> Result<Option<Ts<Jump>>> {
    let jump = load::<Game>(saved)?.board().jump_touching(take(square)?.0);
    jump.map(|jump| give(jump.into())).transpose()
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum JumpEdit {
    Add(u32, u32),
    Remove(u32),
    MoveEnd(u32, u32),
}

#[wasm_bindgen(js_name = editJumps)]
pub fn edit_jumps(saved: &str, edit: Ts<JumpEdit>) -> Result<Ts<GameData>> {
    let game: Game = load(saved)?;
    let mut board = game.board().clone();
    match take(edit)? {
        JumpEdit::Add(from, to) => board.add_jump(from, to)?,
        JumpEdit::Remove(from) => drop(board.remove_jump(from)),
        JumpEdit::MoveEnd(square, target) => board.move_jump_end(square, target)?,
    }
    give(Game::new(board, game.rules().clone())?.into())
}

#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct BoardChanges {
    /// Jumps that no longer fit are dropped.
    squares: Option<u32>,
    #[serde(deserialize_with = "present")]
    #[tsify(type = "number | null")]
    columns: Option<Option<u32>>,
    #[serde(deserialize_with = "present")]
    #[tsify(type = "string | null")]
    title: Option<Option<String>>,
    #[serde(deserialize_with = "present")]
    #[tsify(type = "number | null")]
    players: Option<Option<u32>>,
    #[serde(deserialize_with = "present")]
    #[tsify(type = "number | null")]
    seconds_per_turn: Option<Option<f64>>,
}

#[wasm_bindgen(js_name = changeBoard)]
pub fn change_board(
    saved: &str,
    changes: Ts<BoardChanges>,
    rules: Ts<RuleOptions>,
) -> Result<Ts<GameData>> {
    let game: Game = load(saved)?;
    let changes = take(changes)?;
    let mut old = game.board().clone();
    old.resize(changes.squares.unwrap_or(old.squares()))?;
    let mut board = old.clone().bare();
    if let Some(title) = changes.title.unwrap_or(old.title().map(str::to_owned)) {
        board = board.with_title(title);
    }
    if let Some(columns) = changes.columns.unwrap_or(old.columns()) {
        board = board.with_columns(columns)?;
    }
    if let Some(players) = changes.players.unwrap_or(old.players()) {
        board = board.with_players(players)?;
    }
    if let Some(seconds) = changes.seconds_per_turn.unwrap_or(old.seconds_per_turn()) {
        board = board.with_seconds_per_turn(seconds)?;
    }
    give(Game::new(board, take(rules)?.overrides()?.apply(game.rules().clone()))?.into())
}

#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct PictureOptions {
    /// Adds a quickest route.
    route: bool,
    /// Adds the expected visits to each square.
    heat: bool,
    /// The sheet to print on, by default A4; or `null` for the board alone.
    #[serde(deserialize_with = "present")]
    #[tsify(type = r#""a4" | "letter" | null"#)]
    paper: Option<Option<Paper>>,
}

#[wasm_bindgen(js_name = drawBoard)]
pub fn draw_board(saved: &str, picture: Ts<PictureOptions>) -> Result<String> {
    let picture = take(picture)?;
    let mut options = DrawOptions::default();
    options.route = picture.route;
    options.heat = picture.heat;
    options.board_only = picture.paper == Some(None);
    options.paper = picture.paper.flatten().unwrap_or(options.paper);
    Ok(load::<Game>(saved)?.to_svg(&options, &budget())?)
}
