//! Every cell's odds, beside the faster of ms_toollib's engines on each set.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use boardmath::Budget;
use boardmath::mines::{self, Odds, ReadOptions};

use crate::measure::{self, InputFile, time};
use crate::odds_peer::{self, Engine, Solved};
use crate::positions;
use crate::report::{self, duration};

/// A peer that fails this many positions in a row from the start is not given the rest.
const GIVE_UP_AFTER: usize = 2;

pub fn run(files: &[PathBuf]) -> Result<()> {
    report::heading("Odds of every cell, mean for one position");
    for file in files {
        compare(
            &file.file_stem().unwrap_or_default().to_string_lossy(),
            &std::fs::read_to_string(file)?,
            true,
        )?;
    }
    if files.is_empty() {
        compare("expert", &positions::played((30, 16, 99), 0.0..1.0, false, 500)?, true)?;
        compare("large", &positions::played((100, 100, 2000), 0.75..1.0, true, 10)?, true)?;
        compare("midgame", &positions::played((100, 100, 2000), 0.3..0.7, true, 10)?, true)?;
        compare("scattered30", &positions::scattered(30, 16, 15)?, true)?;
        compare("scattered50", &positions::scattered(50, 50, 6)?, true)?;
        compare("scattered100", &positions::scattered(100, 100, 3)?, false)?;
        compare("scattered300", &positions::scattered(300, 300, 3)?, false)?;
        compare("lattice", &positions::lattices(&[15, 19, 21, 25, 25, 25])?, false)?;
    }
    Ok(())
}

fn compare(name: &str, text: &str, with_peer: bool) -> Result<()> {
    let file = InputFile::new(text)?;
    let positions = mines::read(text.as_bytes(), &ReadOptions::default())?.value;
    let solve_all = || {
        positions
            .iter()
            .map(|position| measure::time_once(|| position.odds(&Budget::default())))
            .collect::<Vec<_>>()
    };
    // Whole passes, so that no position is timed with its own branches freshly learnt.
    let ours = time(solve_all)
        .1
        .into_iter()
        .map(|(seconds, odds)| Ok((seconds, odds?)))
        .collect::<Result<Vec<_>>>()?;
    let (sum, slowest) = ours
        .iter()
        .fold((0.0, 0f64), |(sum, slowest), &(seconds, _)| (sum + seconds, slowest.max(seconds)));
    let process =
        measure::ours(&["mines", "odds", "--json", file.path()], if sum < 0.1 { 9 } else { 1 })?;
    let count = positions.len();
    let peak = process.peak_bytes >> 20;
    report::alone(
        &format!("`{name}`, all {count}"),
        &format!("{}; slowest {}; {peak} MiB", duration(sum / count as f64), duration(slowest)),
    );

    let mut best: Option<(Engine, Vec<Option<Solved>>)> = None;
    for engine in [Engine::Enum, Engine::Onboard].into_iter().filter(|_| with_peer) {
        let answers = odds_peer::solve_all(file.path(), engine, count, GIVE_UP_AFTER)?;
        let seconds = |answers: &[Option<Solved>]| {
            answers
                .iter()
                .map(|answer| {
                    answer
                        .as_ref()
                        .map_or(odds_peer::TIMEOUT.as_secs_f64(), |solved| solved.seconds)
                })
                .sum::<f64>()
        };
        best = Some(
            best.take_if(|(_, best)| seconds(best) <= seconds(&answers))
                .unwrap_or((engine, answers)),
        );
    }
    let Some((engine, answers)) = best else { return Ok(()) };
    let both: Vec<_> = ours
        .iter()
        .zip(&answers)
        .filter_map(|(ours, theirs)| Some((ours, theirs.as_ref()?)))
        .collect();
    if both.is_empty() {
        report::alone(&format!("`{name}`"), &format!("ms_toollib fails the first {GIVE_UP_AFTER}"));
        return Ok(());
    }
    let differing = both.iter().filter(|((_, odds), theirs)| !agree(odds, theirs)).count();
    let (our_sum, their_sum) = both.iter().fold((0.0, 0.0), |sums, ((seconds, _), theirs)| {
        (sums.0 + seconds, sums.1 + theirs.seconds)
    });
    let (peer, solved) =
        (format!("ms_toollib `{}`; {differing} answers differ", engine.name()), both.len() as f64);
    report::versus(
        &format!("`{name}`, the {solved} that the peer solves"),
        our_sum / solved,
        &peer,
        their_sum / solved,
    );
    if both.len() == count {
        report::versus(
            &format!("`{name}`, whole process with `--json`"),
            process.seconds / solved,
            "the same",
            their_sum / solved,
        );
    }
    ensure!(2 * differing < both.len() || both.len() < 3, "{name}: most answers differ");
    Ok(())
}

fn agree(ours: &Odds, theirs: &Solved) -> bool {
    let is_close = |cell: mines::Cell, chance: f64| {
        theirs.odds[cell.row][cell.column].is_some_and(|theirs| (theirs - chance).abs() < 1e-6)
    };
    ours.position()
        .cells()
        .all(|cell| ours.chance(cell).is_none_or(|chance| is_close(cell, chance)))
}
