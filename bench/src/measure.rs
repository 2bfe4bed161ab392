//! Timing a function or a whole process. Every figure is a median.

use std::hint::black_box;
use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;
use wait4::Wait4;

/// The seconds that `work` takes, and its answer. It is repeated for about a quarter of a second.
pub fn time<T>(mut work: impl FnMut() -> T) -> (f64, T) {
    let started = Instant::now();
    let mut times = Vec::new();
    loop {
        let (seconds, answer) = time_once(&mut work);
        times.push(seconds);
        if started.elapsed().as_secs_f64() > 0.25 {
            return (median(times), answer);
        }
    }
}

pub fn time_once<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let started = Instant::now();
    let answer = black_box(work());
    (started.elapsed().as_secs_f64(), answer)
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// What a process cost and printed.
#[derive(Serialize, Deserialize)]
pub struct Process {
    /// `None` if a signal ended it.
    pub status: Option<i32>,
    /// User and system time.
    pub seconds: f64,
    pub clock_seconds: f64,
    pub peak_bytes: u64,
    pub output: String,
}

pub fn binary() -> Result<String> {
    std::env::var("BOARDMATH").context("start the benchmarks with bench/run")
}

/// The built command with these arguments.
pub fn ours(arguments: &[&str], runs: usize) -> Result<Process> {
    process(&on_one_thread(&binary()?, arguments), runs)
}

pub fn on_one_thread<'a>(binary: &'a str, arguments: &[&'a str]) -> Vec<&'a str> {
    [&[binary, "--threads", "1", "--quiet"], arguments].concat()
}

/// The built command and a `peer`, in turn, so that a change in the machine's pace affects both.
pub fn beside(arguments: &[&str], peer: &[&str], runs: usize) -> Result<[Process; 2]> {
    let mut all = [Vec::new(), Vec::new()];
    for _ in 0..runs {
        all[0].push(ours(arguments, 1)?);
        all[1].push(process(peer, 1)?);
    }
    Ok(all.map(with_median_seconds))
}

fn with_median_seconds(mut runs: Vec<Process>) -> Process {
    let seconds = median(runs.iter().map(|run| run.seconds).collect());
    Process { seconds, ..runs.swap_remove(0) }
}

/// A command that must succeed.
pub fn process(command: &[&str], runs: usize) -> Result<Process> {
    let run = |_| -> Result<Process> {
        let process = once(command, Stdio::inherit())?;
        ensure!(process.status == Some(0), "{command:?} failed");
        Ok(process)
    };
    (0..runs).map(run).collect::<Result<_>>().map(with_median_seconds)
}

/// Runs `command` once. A child starts with its parent's peak memory, so it goes through a small
/// launcher.
pub fn once(command: &[&str], stderr: Stdio) -> Result<Process> {
    let launched = Command::new(std::env::current_exe()?)
        .arg("launch")
        .args(command)
        .stderr(stderr)
        .output()?;
    ensure!(launched.status.success(), "{command:?} could not be run");
    Ok(serde_json::from_slice(&launched.stdout)?)
}

pub fn launch(command: &[String]) -> Result<()> {
    let started = Instant::now();
    let mut child = Command::new(&command[0]).args(&command[1..]).stdout(Stdio::piped()).spawn()?;
    let mut output = String::new();
    child.stdout.take().context("no pipe")?.read_to_string(&mut output)?;
    let ended = child.wait4()?;
    let process = Process {
        status: ended.status.code(),
        seconds: (ended.rusage.utime + ended.rusage.stime).as_secs_f64(),
        clock_seconds: started.elapsed().as_secs_f64(),
        peak_bytes: ended.rusage.maxrss,
        output,
    };
    println!("{}", serde_json::to_string(&process)?);
    Ok(())
}

/// An input on disk, for as long as this lives.
pub struct InputFile(NamedTempFile);

impl InputFile {
    pub fn new(bytes: impl AsRef<[u8]>) -> Result<Self> {
        let mut file = NamedTempFile::new()?;
        file.write_all(bytes.as_ref())?;
        file.as_file().sync_all()?;
        Ok(Self(file))
    }

    pub fn path(&self) -> &str {
        self.0.path().to_str().expect("a temporary folder with a UTF-8 name")
    }
}
