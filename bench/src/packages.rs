//! Expert odds from Python and from Node.js, beside the library and ms_toollib's wheel.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use boardmath::Budget;
use boardmath::mines::{self, ReadOptions};
use serde::Deserialize;

use crate::measure::{InputFile, time};
use crate::{positions, python, report};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
const PEER: &str = "ms_toollib==1.5.20";

/// A line that a script prints, once it has checked its answers.
#[derive(Deserialize)]
struct Timing {
    work: String,
    /// The seconds for one position.
    seconds: f64,
    /// The peer's name and seconds. `None` means that the peer is the Rust library.
    peer: Option<(String, f64)>,
}

pub fn run(file: Option<&Path>) -> Result<()> {
    let text = match file {
        Some(file) => std::fs::read_to_string(file)?,
        None => positions::played((30, 16, 99), 0.0..1.0, false, 500)?,
    };
    let interpreter = build_packages()?;
    let positions = mines::read(text.as_bytes(), &ReadOptions::default())?.value;
    let budget = Budget::default();
    let mut cases = Vec::new();
    for position in &positions {
        let chances: Vec<_> = position.odds(&budget)?.chances().collect();
        let numbers = position.to_numbers();
        let board: Vec<_> = numbers.chunks(position.width()).collect();
        cases.push(
            serde_json::json!({ "board": board, "mines": position.total(), "chances": chances }),
        );
    }
    let cases = InputFile::new(serde_json::to_string(&cases)?)?;

    report::heading("Odds from the packages, mean for one position");
    for (program, script) in
        [(&*interpreter, "python_odds.py"), (Path::new("node"), "node_odds.js")]
    {
        let solve_all =
            || positions.iter().filter(|position| position.odds(&budget).is_ok()).count();
        let library = time(solve_all).0 / positions.len() as f64;
        let script = format!("{ROOT}/bench/{script}");
        let ended = Command::new(program).args([&script, cases.path()]).output()?;
        ensure!(ended.status.success(), "{}", String::from_utf8_lossy(&ended.stderr));
        for timing in serde_json::Deserializer::from_slice(&ended.stdout).into_iter() {
            let Timing { work, seconds, peer } = timing?;
            let (name, theirs) = peer.unwrap_or(("the Rust library".into(), library));
            report::versus(&work, seconds, &name, theirs);
        }
    }
    Ok(())
}

/// Gives a Python that has the wheel.
fn build_packages() -> Result<std::path::PathBuf> {
    for script in ["python/build", "js/compile"] {
        let status = Command::new(format!("{ROOT}/bindings/{script}")).status()?;
        ensure!(status.success(), "bindings/{script} failed");
    }
    let wheel = std::fs::read_dir(format!("{ROOT}/bindings/python/dist"))?.next();
    let wheel = wheel.context("no wheel was built")??.path();
    python::with(&[PEER, "numpy"])?;
    python::with(&["--force-reinstall".as_ref(), "--no-deps".as_ref(), wheel.as_os_str()])
}
