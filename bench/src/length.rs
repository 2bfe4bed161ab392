//! The mean and standard deviation of a game's length, beside scipy.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use rand::RngExt;
use serde::Deserialize;

use crate::measure::{self, InputFile};
use crate::report::{self, cost};
use crate::{python, seeded};

/// How long scipy may take over a board, in seconds.
const TIMEOUT: &str = "60";

#[derive(Deserialize)]
struct Figures {
    mean: f64,
    sd: f64,
    #[serde(default)]
    mean_seconds: f64,
    #[serde(default)]
    both_seconds: f64,
}

pub fn run() -> Result<()> {
    let python = python::with(&["scipy"])?;
    report::heading("Length of a game, whole process against scipy's solves alone");
    for (kind, long_share, methods) in [
        ("within 50", 0.0, &["spsolve"][..]),
        ("anywhere", 1.0, &["gmres"]),
        ("99% within 50", 0.01, &["spsolve", "gmres"]),
    ] {
        for (size, squares) in [("10^5", 100_000), ("10^6", 1_000_000)] {
            let file = InputFile::new(board(squares, long_share))?;
            let work = format!("{size} squares, jumps {kind}");
            let process = measure::ours(&["snakes", "stats", "--json", file.path()], 5)?;
            let ours: Figures = serde_json::from_str(&process.output)?;
            report::alone(&work, &cost(&process));
            for method in methods.iter().filter(|_| squares == 1_000_000) {
                let Some(theirs) = scipy(&python, file.path(), method)? else {
                    report::alone(
                        "the same",
                        &format!("`{method}` gives no answer in {TIMEOUT} s"),
                    );
                    continue;
                };
                // scipy's variance is a difference of large numbers, so its SD has fewer digits.
                ensure!(
                    (theirs.mean / ours.mean - 1.0).abs() < 1e-7
                        && (theirs.sd / ours.sd - 1.0).abs() < 1e-4,
                    "{work}: the figures differ"
                );
                report::versus(
                    "the same",
                    process.seconds,
                    &format!("`{method}`, mean and SD"),
                    theirs.both_seconds,
                );
                report::versus(
                    "the same",
                    process.seconds,
                    &format!("`{method}`, mean only"),
                    theirs.mean_seconds,
                );
            }
        }
    }
    let everything =
        ["snakes", "stats", "classic", "--json", "--exact", "--distribution", "--players", "4"];
    report::alone("`classic`, everything but `--detail`", &cost(&measure::ours(&everything, 21)?));
    for players in ["2", "3"] {
        let race =
            measure::ours(&["snakes", "stats", "classic", "--bump", "--players", players], 3)?;
        report::alone(&format!("`classic`, {players} players who bump"), &cost(&race));
    }
    report::alone(
        "`design --mean 25`",
        &cost(&measure::ours(&["snakes", "design", "--mean", "25", "--seed", "1"], 5)?),
    );
    Ok(())
}

/// One square in ten holds a jump; `long_share` of them go anywhere, and the rest within 50.
fn board(squares: u32, long_share: f64) -> String {
    let mut random = seeded(4);
    let jump = |from: u32| {
        let reach = if random.random_bool(long_share) { squares } else { 50 };
        let to = random.random_range(from.saturating_sub(reach).max(1)..=squares.min(from + reach));
        random.random_bool(0.1).then_some([from, to])
    };
    serde_json::json!({"squares": squares, "jumps": (2..squares).filter_map(jump).collect::<Vec<_>>()}).to_string()
}

fn scipy(python: &Path, board: &str, method: &str) -> Result<Option<Figures>> {
    let mut command = Command::new("timeout");
    command
        .arg(TIMEOUT)
        .arg(python)
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/scipy_peer.py"))
        .args([board, method]);
    // One thread, like ours, and the kernels that suit this processor.
    command
        .env("OPENBLAS_NUM_THREADS", "1")
        .env_remove("OPENBLAS_CORETYPE")
        .env_remove("OPENBLAS_L2_SIZE");
    Ok(serde_json::from_slice(&command.output()?.stdout).ok())
}
