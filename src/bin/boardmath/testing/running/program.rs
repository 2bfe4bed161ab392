//! A program that reads one input from standard input, and prints its answer.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use boardmath::testing::{Run, Verdict};

use super::process::{Deadline, EXCERPT, Event, Invocation, Process};
use crate::terminal::failure::Failure;

/// Enough for 2^(10^6) in full, which is a wrong answer but not a flood.
const MOST_OUTPUT: usize = 1 << 20;

pub(crate) struct Program<'s> {
    pub(crate) invocation: Invocation,
    pub(crate) deadline: &'s Deadline,
    pub(crate) time_limit: Duration,
    /// How many of its processes may run at once.
    pub(crate) at_once: usize,
}

impl Program<'_> {
    pub(super) fn run_each(
        &self,
        inputs: &[&str],
        short_limit: Option<Duration>,
        take: &mut dyn FnMut(Run) -> ControlFlow<()>,
    ) -> Result<(), Failure> {
        let limit = short_limit.map_or(self.time_limit, |short| short.min(self.time_limit));
        let workers = self.at_once.min(inputs.len());
        if workers > 1 {
            return self.run_in_parallel(inputs, limit, workers, take);
        }
        for input in inputs {
            if take(self.run(input, limit, &|| false)?).is_break() {
                break;
            }
        }
        Ok(())
    }

    fn run_in_parallel(
        &self,
        inputs: &[&str],
        limit: Duration,
        workers: usize,
        take: &mut dyn FnMut(Run) -> ControlFlow<()>,
    ) -> Result<(), Failure> {
        let next = AtomicUsize::new(0);
        let is_done = AtomicBool::new(false);
        let is_unwanted = || is_done.load(Ordering::Relaxed);
        let (sender, finished) = mpsc::channel();
        thread::scope(|scope| {
            for sender in std::iter::repeat_n(sender, workers) {
                let next = &next;
                scope.spawn(move || {
                    while !is_unwanted() {
                        let index = next.fetch_add(1, Ordering::Relaxed);
                        let Some(input) = inputs.get(index) else { break };
                        let _ = sender.send((index, self.run(input, limit, &is_unwanted)));
                    }
                });
            }
            let mut early = BTreeMap::new();
            let outcome = (0..inputs.len()).try_for_each(|index| {
                while !early.contains_key(&index) {
                    early.extend([finished.recv().expect("a worker has taken each input")]);
                }
                match early.remove(&index).expect("it has come") {
                    Ok(mut run) => {
                        run.time /= workers as u32;
                        take(run).map_break(Ok)
                    }
                    Err(failure) => ControlFlow::Break(Err(failure)),
                }
            });
            is_done.store(true, Ordering::Relaxed);
            outcome.break_value().unwrap_or(Ok(()))
        })
    }

    fn run(
        &self,
        input: &str,
        limit: Duration,
        is_unwanted: &dyn Fn() -> bool,
    ) -> Result<Run, Failure> {
        // A file, so that it does not matter whether the program reads it.
        let stdin = input_file(input).map_err(Failure::no_temporary_file)?;
        let cannot_run = |error| self.invocation.cannot_run(&error);
        let mut process =
            Process::start(&self.invocation, stdin.into(), EXCERPT).map_err(cannot_run)?;
        let is_abandoned = || self.deadline.has_passed() || is_unwanted();
        let mut output = Vec::new();
        let mut ending = None;
        while ending.is_none() && output.len() <= MOST_OUTPUT {
            match process.next_event(limit, &is_abandoned).map_err(cannot_run)? {
                Event::Output(bytes) => output.extend(bytes),
                Event::Ended(end) => ending = Some(end),
                Event::Abandoned => return Err(Failure::timed_out(self.deadline.timeout)),
            }
        }

        let mut run = process.lap();
        run.stderr = process.stop();
        match ending {
            Some(ending) => ending.describe(&mut run),
            None => {
                run.verdict = Some(Verdict::Wrong);
                run.detail = Some("it printed more than 1 MiB, and was stopped".into());
            }
        }
        if run.verdict.is_some() {
            output.truncate(EXCERPT);
        }
        run.output = String::from_utf8_lossy(&output).into_owned();
        Ok(run)
    }
}

fn input_file(input: &str) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    writeln!(file, "{input}")?;
    file.rewind()?;
    Ok(file)
}
