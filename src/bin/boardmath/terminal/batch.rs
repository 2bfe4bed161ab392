//! Answering each board or position of an input: in parallel, against the clock, and in order.

use std::num::NonZero;
use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use boardmath::{Budget, Progress};
use rayon::prelude::*;

use super::backstop::{Outcome, Print, Supervisor};
use super::console::Console;
use super::failure::Failure;
use super::progress::Bar;
use super::prompt_writer::LONGEST_WAIT;
use crate::options::Common;

/// Answers wait in memory for those before them, so only so many are worked on at a time.
const LONGEST_CHUNK: u64 = 1024;
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);
const MOST_THREADS: usize = 256;
const QUICK: Duration = Duration::from_millis(200);

/// Prints `answer` for each of `items`, which an error calls by `noun`. One that fails does not
/// stop the rest.
///
/// This must be a command's last act: rather than wait for work that has outlasted `--timeout`,
/// it ends the process once all is printed.
pub(crate) fn answer_each<T: Sync>(
    console: &mut Console,
    noun: &str,
    items: &[T],
    answer: impl Fn(&T, &Budget) -> Outcome + Sync,
) -> Result<(), Failure> {
    for_each_in_order(console, items.len() as u64, noun, |index, budget| {
        answer(&items[index as usize], budget)
    })
}

/// The same, for `count` items known only by their index.
pub(crate) fn for_each_in_order(
    console: &mut Console,
    count: u64,
    noun: &str,
    answer: impl Fn(u64, &Budget) -> Outcome + Sync,
) -> Result<(), Failure> {
    run_batch(console, Batch { count, names: Names::Numbered(noun), is_last: true }, &answer)
}

/// Some of a command's answers.
#[derive(Clone, Copy)]
pub(crate) struct Batch<'a> {
    pub(crate) count: u64,
    pub(crate) names: Names<'a>,
    /// Whether the command has nothing to do afterwards.
    pub(crate) is_last: bool,
}

/// How a failure tells which item it belongs to.
#[derive(Clone, Copy)]
pub(crate) enum Names<'a> {
    /// By this noun and the item's number.
    Numbered(&'a str),
    Files(&'a [String]),
}

/// As [`for_each_in_order`], for a command that may have several batches.
pub(crate) fn run_batch(
    console: &mut Console,
    batch: Batch,
    answer: &(dyn Fn(u64, &Budget) -> Outcome + Sync),
) -> Result<(), Failure> {
    let limits = Limits::of(&console.options);
    let bar = console.bar.clone();
    let done = AtomicU64::new(0);
    let work = |index: u64, started: Instant| {
        if batch.count == 1 {
            return limits.hold(started, Some(&bar), |budget| answer(index, budget));
        }
        let outcome = limits.hold(started, None, |budget| answer(index, budget));
        bar.show("solving", (done.fetch_add(1, Ordering::Relaxed) + 1) as f64 / batch.count as f64);
        outcome
    };
    let threads = if batch.count > 1 { threads(&console.options) } else { 1 };
    if let Some(timeout) = console.options.timeout {
        // The time of a single item includes its reading.
        let started = console.started.take().filter(|_| batch.count == 1);
        return std::thread::scope(|scope| {
            let mut supervisor =
                Supervisor { scope, work: &work, threads, timeout, started, has_given_up: false };
            let outcome = print_in_chunks(console, batch, threads, |items, print| {
                supervisor.answer(items, print)
            });
            if supervisor.has_given_up && batch.is_last {
                std::process::exit(console.finish(outcome).into());
            }
            outcome
        });
    }
    let work = |index| work(index, Instant::now());
    match (threads > 1).then(|| thread_pool(&console.options)).flatten() {
        Some(pool) => print_in_chunks(console, batch, threads, |items, print| {
            answer_on_pool(&pool, items, &work, print)
        }),
        None => (0..batch.count).try_for_each(|index| print(console, batch, index, [work(index)])),
    }
}

fn print_in_chunks(
    console: &mut Console,
    batch: Batch,
    threads: usize,
    mut answer_all: impl FnMut(Range<u64>, &mut Print) -> Result<(), Failure>,
) -> Result<(), Failure> {
    // Chunks start small, so that slow or bulky answers show early and do not pile up.
    let mut chunk_length = threads as u64;
    let mut first = 0;
    while first < batch.count {
        let end = first + chunk_length.min(batch.count - first);
        let started = Instant::now();
        answer_all(first..end, &mut |outcomes| {
            let count = outcomes.len() as u64;
            if count > 0 {
                print(console, batch, first, outcomes)?;
            }
            first += count;
            Ok(())
        })?;
        if started.elapsed() < QUICK {
            chunk_length = (2 * chunk_length).min(LONGEST_CHUNK);
        }
    }
    Ok(())
}

/// Looks for finished items only now and then, so that quick ones cost no message each and a slow
/// one holds back none before it.
fn answer_on_pool(
    pool: &rayon::ThreadPool,
    items: Range<u64>,
    work: &(impl Fn(u64) -> Outcome + Sync),
    print: &mut Print,
) -> Result<(), Failure> {
    let slots: Vec<Mutex<Option<Outcome>>> = items.clone().map(|_| Mutex::default()).collect();
    let lock = |offset: usize| slots[offset].lock().unwrap_or_else(PoisonError::into_inner);
    let is_abandoned = AtomicBool::new(false);
    let (at_work, ended) = mpsc::channel::<()>();
    pool.in_place_scope(|scope| {
        scope.spawn(|_| {
            (0..slots.len()).into_par_iter().for_each(|offset| {
                if !is_abandoned.load(Ordering::Relaxed) {
                    let outcome = work(items.start + offset as u64);
                    *lock(offset) = Some(outcome);
                }
            });
            drop(at_work);
        });
        let mut printed = 0;
        loop {
            let has_ended = ended.recv_timeout(LONGEST_WAIT) != Err(RecvTimeoutError::Timeout);
            let ready: Vec<Outcome> =
                (printed..slots.len()).map_while(|offset| lock(offset).take()).collect();
            printed += ready.len();
            print(ready).inspect_err(|_| is_abandoned.store(true, Ordering::Relaxed))?;
            if has_ended {
                return Ok(());
            }
        }
    })
}

/// Prints the `outcomes` of the items from index `first` on.
fn print(
    console: &mut Console,
    batch: Batch,
    first: u64,
    outcomes: impl IntoIterator<Item = Outcome>,
) -> Result<(), Failure> {
    for (outcome, number) in outcomes.into_iter().zip(first as usize + 1..) {
        match batch.names {
            Names::Numbered(noun) => {
                console.print(outcome, (batch.count > 1).then_some(Numbered(noun, number)))?
            }
            Names::Files(files) => {
                let outcome = outcome.map_err(|failure| failure.in_file(&files[number - 1]));
                console.print(outcome, None::<&str>)?;
            }
        }
    }
    if console.is_terminal() {
        console.flush()?;
    }
    Ok(())
}

/// A noun and a number, as in `position 3`.
pub(crate) struct Numbered<'a>(pub(crate) &'a str, pub(crate) usize);

impl std::fmt::Display for Numbered<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} {}", self.0, self.1)
    }
}

fn threads(options: &Common) -> usize {
    let wanted = options.threads.or_else(|| std::thread::available_parallelism().ok());
    wanted.map_or(1, NonZero::get).min(MOST_THREADS)
}

/// `None` where the work should stay on this thread.
pub(crate) fn thread_pool(options: &Common) -> Option<rayon::ThreadPool> {
    match threads(options) {
        1 => None,
        threads => rayon::ThreadPoolBuilder::new().num_threads(threads).build().ok(),
    }
}

/// Runs `work` under `--memory` and `--timeout`, with its progress on `bar`.
pub(crate) fn within_budget<T>(
    options: &Common,
    bar: Option<&Bar>,
    work: impl FnOnce(&Budget) -> Result<T, Failure>,
) -> Result<T, Failure> {
    Limits::of(options).hold(Instant::now(), bar, work)
}

#[derive(Clone, Copy)]
struct Limits {
    memory: u64,
    timeout: Duration,
}

impl Limits {
    fn of(options: &Common) -> Self {
        Self { memory: options.memory, timeout: options.timeout.unwrap_or(DEFAULT_TIMEOUT) }
    }

    /// Holds `work` to these limits, with its time running from `started`.
    fn hold<T>(
        self,
        started: Instant,
        bar: Option<&Bar>,
        work: impl FnOnce(&Budget) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let watcher = |progress: Progress| {
            if started.elapsed() >= self.timeout {
                return ControlFlow::Break(());
            }
            if let Some(bar) = bar {
                bar.show(progress.stage, progress.fraction);
            }
            ControlFlow::Continue(())
        };
        work(&Budget::default().with_memory(self.memory).with_watcher(&watcher))
            .map_err(|failure| failure.timed(self.timeout))
    }
}
