//! No-guess boards, beside ms_toollib and Simon Tatham's Mines (Debian's `sgt-puzzles`).

use std::path::Path;

use anyhow::{Result, ensure};
use boardmath::Budget;
use boardmath::mines::{Cell, Layout, read_layouts};

use crate::measure::{self, time_once};
use crate::report;

const TATHAM: &str = "/usr/games/sgt-mines";

pub fn run() -> Result<()> {
    report::heading("No-guess boards, mean for one");
    for (width, height, mines, boards) in
        [(30, 16, 99, 500), (30, 16, 170, 100), (30, 30, 240, 100), (9, 18, 72, 100)]
    {
        let size = format!("{width}x{height}x{mines}");
        let count = boards.to_string();
        let process = measure::ours(
            &["mines", "generate", &size, "--count", &count, "--seed", "1", "--json"],
            5,
        )?;
        let ours = process.seconds / f64::from(boards);
        for made in read_layouts(process.output.as_bytes(), None)?.value {
            ensure!(
                made.layout.check(made.start, &Budget::default())?.logic().is_some(),
                "{size}: a board needs a guess"
            );
        }
        let work = format!(
            "{size}, {}",
            if process.output.contains("\"uniform\":false") { "by repair" } else { "uniform" }
        );
        if Path::new(TATHAM).exists() {
            let (theirs, peer) = tatham(&format!("{width}x{height}n{mines}"), boards)?;
            report::versus(&work, ours, &peer, theirs);
        } else {
            report::alone(
                &work,
                &format!("{}; install sgt-puzzles to compare", report::duration(ours)),
            );
        }
        if mines == 99 {
            let start = Cell::new(height / 2, width / 2);
            let lay = |_| {
                ms_toollib::laymine_solvable(
                    height,
                    width,
                    mines,
                    start.row,
                    start.column,
                    1_000_000,
                )
                .0
            };
            let (seconds, theirs) = time_once(|| (0..boards).map(lay).collect::<Vec<_>>());
            for board in theirs {
                let cells =
                    (0..width * height).map(|index| Cell::new(index / width, index % width));
                let layout = Layout::new(
                    width,
                    height,
                    cells.filter(|cell| board[cell.row][cell.column] == -1),
                )?;
                ensure!(
                    layout.check(start, &Budget::default())?.logic().is_some(),
                    "the verdicts on one of the peer's boards differ"
                );
            }
            report::versus(
                &work,
                ours,
                "ms_toollib `laymine_solvable`",
                seconds / f64::from(boards),
            );
        }
    }
    Ok(())
}

/// The seconds that Tatham's Mines takes for one board, less its start-up, and its name. On dense
/// boards it can loop for ever, so it is run in batches, and those that stall are left out in its
/// favour.
fn tatham(size: &str, boards: u32) -> Result<(f64, String)> {
    const BATCH: u32 = 10;
    let start_up = measure::process(&[TATHAM, "--generate", "1", "4x4n1"], 9)?.seconds;
    let batch = ["timeout", "5", TATHAM, "--generate", &BATCH.to_string(), size];
    let times: Vec<f64> = (0..boards / BATCH)
        .filter_map(|_| Some(measure::process(&batch, 1).ok()?.seconds - start_up))
        .collect();
    ensure!(!times.is_empty(), "Tatham's Mines stalls on every batch of {size}");
    let name = match boards / BATCH - times.len() as u32 {
        0 => "Tatham's Mines".into(),
        stalled => {
            format!("Tatham's Mines, but for {stalled} of {} batches that stall", boards / BATCH)
        }
    };
    Ok((times.iter().sum::<f64>() / (times.len() as f64 * f64::from(BATCH)), name))
}
