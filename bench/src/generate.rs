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
        let (size, count) = (format!("{width}x{height}x{mines}"), boards.to_string());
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
            let theirs = measure::process(
                &[TATHAM, "--generate", &count, &format!("{width}x{height}n{mines}")],
                1,
            )?;
            report::versus(&work, ours, "Tatham's Mines", theirs.seconds / f64::from(boards));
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
