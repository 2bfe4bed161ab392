//! ms_toollib's two engines for odds. They cannot be cancelled, so they run in a child process
//! that is stopped when a position takes too long.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use anyhow::{Context, Result};
use boardmath::mines::{self, Cell, Position, ReadOptions, Tile};
use serde::{Deserialize, Serialize};

use crate::measure::time_once;

pub const TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Engine {
    Enum,
    Onboard,
}

impl Engine {
    pub fn name(self) -> &'static str {
        match self {
            Self::Enum => "enum",
            Self::Onboard => "onboard",
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Solved {
    pub seconds: f64,
    /// By rows; a value that is not a number is `None`.
    pub odds: Vec<Vec<Option<f64>>>,
}

/// The answer for each of the `count` positions in `file`, or `None` where there is none in time.
/// If the first `give_up_after` all fail, so do the rest.
pub fn solve_all(
    file: &str,
    engine: Engine,
    count: usize,
    give_up_after: usize,
) -> Result<Vec<Option<Solved>>> {
    let mut answers = Vec::new();
    while answers.len() < count
        && (answers.len() < give_up_after || answers.iter().any(Option::is_some))
    {
        let mut command = Command::new(std::env::current_exe()?);
        command
            .args(["peer-odds", file, engine.name(), &answers.len().to_string()])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut child = command.spawn()?;
        let lines = BufReader::new(child.stdout.take().context("no pipe")?).lines();
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || {
            lines.map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        // The lines are parsed afterwards, so that this process is idle while the peer is timed.
        let lines: Vec<String> =
            std::iter::from_fn(|| receiver.recv_timeout(TIMEOUT).ok()).collect();
        child.kill()?;
        child.wait()?;
        answers.extend(lines.iter().filter_map(|line| serde_json::from_str(line).ok()));
        answers.extend((answers.len() < count).then_some(None));
    }
    answers.resize_with(count, || None);
    Ok(answers)
}

/// The child: prints a line for each position from `first` on.
pub fn serve(file: &Path, engine: Engine, first: usize) -> Result<()> {
    for position in
        &mines::read(std::fs::File::open(file)?, &ReadOptions::default())?.value[first..]
    {
        let board = matrix(position);
        let (seconds, odds) = time_once(|| solve(board, position.total().unwrap_or(0), engine));
        let odds = odds
            .map(|rows| rows.into_iter().map(|row| row.into_iter().map(Some).collect()).collect());
        println!("{}", serde_json::to_string(&odds.map(|odds| Solved { seconds, odds }))?);
    }
    Ok(())
}

fn matrix(position: &Position) -> Vec<Vec<i32>> {
    let code = |row, column| match position.tile(Cell::new(row, column)) {
        Some(Tile::Clue(mines)) => mines.into(),
        Some(Tile::Mine) => 11,
        _ => 10,
    };
    (0..position.height())
        .map(|row| (0..position.width()).map(|column| code(row, column)).collect())
        .collect()
}

fn solve(mut board: Vec<Vec<i32>>, total: u64, engine: Engine) -> Option<Vec<Vec<f64>>> {
    ms_toollib::mark_board(&mut board, true).ok()?;
    match engine {
        Engine::Onboard => Some(ms_toollib::cal_probability_onboard(&board, total as f64).ok()?.0),
        Engine::Enum => {
            let (frontier, interior, ..) =
                ms_toollib::cal_probability_enum(&board, total as f64).ok()?;
            let marked = |&code: &i32| if code == 10 { interior } else { f64::from(code == 11) };
            let mut odds: Vec<Vec<f64>> =
                board.iter().map(|row| row.iter().map(marked).collect()).collect();
            frontier.into_iter().for_each(|((row, column), chance)| odds[row][column] = chance);
            Some(odds)
        }
    }
}
