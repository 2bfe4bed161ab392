//! The fewest rolls, beside a plain breadth-first search, the `pathfinding` crate's and a C program.

use std::collections::VecDeque;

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
    whole_processes()
}

fn whole_processes() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let peer = folder.path().join("solve_peer").to_string_lossy().into_owned();
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/solve_peer.c");
    measure::process(&["cc", "-O3", "-march=native", source, "-o", &peer], 1)?;
    for (side, kind, reach, runs) in [
        (20, "anywhere", u32::MAX, 301),
        (2000, "anywhere", u32::MAX, 21),
        (2000, "within 50", 50, 21),
        (6325, "anywhere", u32::MAX, 5),
    ] {
        let targets = random_targets(side * side, reach, 0);
        let file = InputFile::new(serde_json::to_vec(&matrix(&targets, side as usize))?)?;
        let [ours, theirs] =
            measure::beside(&["snakes", "solve", file.path()], &[&peer, file.path()], runs)?;
        ensure!(ours.output == theirs.output, "{side}x{side}: the rolls differ");
        let work = format!("{side}x{side} JSON, jumps {kind}, whole process");
        report::versus(&work, ours.seconds, "the C program", theirs.seconds);
        report::alone("the same, with peak memory", &report::cost(&ours));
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
