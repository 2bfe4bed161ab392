//! The fewest rolls, beside a plain breadth-first search and the `pathfinding` crate's.

use std::collections::VecDeque;
use std::path::Path;

use anyhow::{Result, ensure};
use boardmath::snakes::{Board, Game, Rules};
use rand::RngExt;

use crate::measure::{self, InputFile, time};
use crate::{report, seeded};

/// Boards for each row, since one board's search may end early by luck.
const BOARDS: u64 = 3;

pub fn run() -> Result<()> {
    report::heading("Fewest rolls");
    for (size, squares) in [("10^6", 1_000_000), ("10^7", 10_000_000)] {
        for (kind, reach) in [("anywhere", squares), ("within 50", 50)] {
            let mut ours = 0.0;
            let mut plain = 0.0;
            let mut library = 0.0;
            for seed in 0..BOARDS {
                let targets = random_targets(squares, reach, seed);
                let game = Game::new(
                    Board::new(squares, (1..).zip(targets[1..].iter().copied()))?,
                    Rules::starting_on(1),
                )?;
                let timed = [
                    time(|| game.fewest_rolls()),
                    time(|| plain_search(&targets)),
                    time(|| pathfinding_search(&targets)),
                ];
                ensure!(
                    timed[0].1.is_some() && timed.iter().all(|(_, rolls)| *rolls == timed[0].1),
                    "the rolls differ"
                );
                for (mean, (seconds, _)) in
                    [&mut ours, &mut plain, &mut library].into_iter().zip(timed)
                {
                    *mean += seconds / BOARDS as f64;
                }
            }
            let work = format!("search, {size} squares, jumps {kind}");
            report::versus(&work, ours, "queue and visited", plain);
            report::versus(&work, ours, "`pathfinding`", library);
        }
    }
    for (side, kind, reach) in
        [(2000, "anywhere", u32::MAX), (2000, "within 50", 50), (6325, "anywhere", u32::MAX)]
    {
        let json =
            serde_json::to_vec(&matrix(&random_targets(side * side, reach, 0), side as usize))?;
        let file = InputFile::new(&json)?;
        let ours = measure::ours(&["snakes", "solve", file.path()], 5)?;
        let theirs = measure::process(
            &[&std::env::current_exe()?.to_string_lossy(), "plain-solve", file.path()],
            5,
        )?;
        ensure!(ours.output == theirs.output, "{side}x{side}: the rolls differ");
        let work = format!("{side}x{side} JSON, jumps {kind}, whole process");
        report::versus(&work, ours.seconds, "serde_json, queue and visited", theirs.seconds);
        let beyond = (ours.peak_bytes as f64 - json.len() as f64) / f64::from(side * side);
        report::alone(
            "the same, with peak memory",
            &format!("{}; {beyond:.1} bytes a square beyond the input", report::cost(&ours)),
        );
    }
    Ok(())
}

/// Where each square sends a token, from square 0. One in ten holds a jump of up to `reach`.
fn random_targets(squares: u32, reach: u32, seed: u64) -> Vec<u32> {
    let mut random = seeded(seed);
    let target = |square: u32| {
        if (2..squares).contains(&square) && random.random_bool(0.1) {
            random.random_range(
                square.saturating_sub(reach).max(1)..=square.saturating_add(reach).min(squares),
            )
        } else {
            square
        }
    };
    (0..=squares).map(target).collect()
}

fn square_at(row: usize, column: usize, side: usize) -> usize {
    let up = side - 1 - row;
    up * side + if up.is_multiple_of(2) { column + 1 } else { side - column }
}

fn matrix(targets: &[u32], side: usize) -> Vec<Vec<i32>> {
    let cell = |square: usize| {
        if targets[square] as usize == square { -1 } else { targets[square] as i32 }
    };
    (0..side)
        .map(|row| (0..side).map(|column| cell(square_at(row, column, side))).collect())
        .collect()
}

pub fn plain_solve(file: &Path) -> Result<()> {
    let rows: Vec<Vec<i32>> = serde_json::from_slice(&std::fs::read(file)?)?;
    let mut targets = vec![0; rows.len() * rows.len() + 1];
    for (row, cells) in rows.iter().enumerate() {
        for (column, &cell) in cells.iter().enumerate() {
            let square = square_at(row, column, rows.len());
            targets[square] = if cell == -1 { square as u32 } else { cell as u32 };
        }
    }
    println!("{}", plain_search(&targets).map_or(-1, i64::from));
    Ok(())
}

fn reachable(targets: &[u32], square: u32) -> &[u32] {
    &targets[square as usize + 1..targets.len().min(square as usize + 7)]
}

fn plain_search(targets: &[u32]) -> Option<u32> {
    let mut visited = vec![false; targets.len()];
    visited[1] = true;
    let mut queue = VecDeque::from([(1, 0)]);
    while let Some((square, rolls)) = queue.pop_front() {
        for &to in reachable(targets, square) {
            if to as usize == targets.len() - 1 {
                return Some(rolls + 1);
            }
            if !visited[to as usize] {
                visited[to as usize] = true;
                queue.push_back((to, rolls + 1));
            }
        }
    }
    None
}

fn pathfinding_search(targets: &[u32]) -> Option<u32> {
    let successors = |&square: &u32| reachable(targets, square).iter().copied();
    let path = pathfinding::directed::bfs::bfs(&1, successors, |&square| {
        square as usize == targets.len() - 1
    })?;
    Some(path.len() as u32 - 1)
}
