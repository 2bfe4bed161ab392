//! Judging a right function, in each language that is installed.

use std::process::Stdio;

use anyhow::Result;
use serde_json::Value;

use crate::{measure, report};

const SOLUTION: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/solutions/snakes/function");
const RUNS: usize = 5;

pub fn run() -> Result<()> {
    report::heading("Judging a right function, by the clock, compiling included");
    for extension in ["py", "java", "js", "ts", "cpp", "c", "rs", "go"] {
        let file = format!("{SOLUTION}.{extension}");
        let figure = match (judge(&file, &[])?, judge(&file, &["--input", "[[-1,-1],[-1,3]]"])?) {
            (Some((all, cases)), Some((one, _))) => {
                format!(
                    "{} for {cases} cases; {} for one",
                    report::duration(all),
                    report::duration(one)
                )
            }
            _ => "its tools are not installed".into(),
        };
        report::alone(&format!(".{extension}"), &figure);
    }
    Ok(())
}

/// The median seconds and the number of cases, or `None` if the file cannot be built.
fn judge(file: &str, flags: &[&str]) -> Result<Option<(f64, Value)>> {
    let binary = measure::binary()?;
    let command = [&[&binary, "snakes", "judge", file, "--json", "--seed", "1"], flags].concat();
    let mut times = Vec::new();
    let mut cases = Value::Null;
    for _ in 0..RUNS {
        let process = measure::once(&command, Stdio::null())?;
        if process.status == Some(2) {
            return Ok(None);
        }
        anyhow::ensure!(process.status == Some(0), "{file} did not pass");
        cases = serde_json::from_str::<Value>(&process.output)?["passed"].take();
        times.push(process.clock_seconds);
    }
    Ok(Some((measure::median(times), cases)))
}
