//! Answering each board or position of an input: in parallel, against the clock, and in order.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use boardmath::{Budget, Progress};
use rayon::prelude::*;

use super::console::{Answer, Console};
use super::failure::Failure;
use super::progress::Bar;
use crate::options::Common;

/// Answers wait in memory for those before them, so only so many are worked on at a time.
const LONGEST_CHUNK: u64 = 1024;
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);
const QUICK: Duration = Duration::from_millis(200);

/// Prints `answer` for each of `items`, which an error calls by `noun`. One that fails does not stop the rest.
pub(crate) fn answer_each<T: Sync>(
    console: &mut Console,
    noun: &str,
    items: &[T],
    answer: impl Fn(&T, &Budget) -> Result<Answer, Failure> + Sync,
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
    answer: impl Fn(u64, &Budget) -> Result<Answer, Failure> + Sync,
) -> Result<(), Failure> {
    let pool = if count > 1 { thread_pool(&console.options) } else { None };
    let (done, mut first) = (AtomicU64::new(0), 0);
    // Chunks start small, so that slow or bulky answers show early and do not pile up.
    let mut chunk_length = pool.as_ref().map_or(1, rayon::ThreadPool::current_num_threads) as u64;
    while first < count {
        let (options, bar, started) = (&console.options, &console.bar, Instant::now());
        let work = |offset: usize| {
            let outcome = within_budget(options, (count == 1).then_some(bar), |budget| {
                answer(first + offset as u64, budget)
            });
            if count > 1 {
                bar.show(
                    "solving",
                    (done.fetch_add(1, Ordering::Relaxed) + 1) as f64 / count as f64,
                );
            }
            outcome
        };
        let offsets = 0..chunk_length.min(count - first) as usize;
        let outcomes: Vec<_> = match &pool {
            Some(pool) => pool.install(|| offsets.into_par_iter().map(work).collect()),
            None => offsets.map(work).collect(),
        };
        if pool.is_some() && started.elapsed() < QUICK {
            chunk_length = (2 * chunk_length).min(LONGEST_CHUNK);
        }
        for outcome in outcomes {
            first += 1;
            console.print(outcome, (count > 1).then_some(Numbered(noun, first as usize)))?;
        }
        if console.is_terminal() {
            console.flush()?;
        }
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

/// `None` where the work should stay on this thread.
pub(crate) fn thread_pool(options: &Common) -> Option<rayon::ThreadPool> {
    const MOST_THREADS: usize = 256;
    let threads = options
        .threads
        .or_else(|| std::thread::available_parallelism().ok())?
        .get()
        .min(MOST_THREADS);
    (threads > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads).build().ok())?
}

/// Runs `work` under `--memory` and `--timeout`, with its progress on `bar`.
pub(crate) fn within_budget<T>(
    options: &Common,
    bar: Option<&Bar>,
    work: impl FnOnce(&Budget) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let (started, timeout) = (Instant::now(), options.timeout.unwrap_or(DEFAULT_TIMEOUT));
    let watcher = |progress: Progress| {
        if let Some(bar) = bar {
            bar.show(progress.stage, progress.fraction);
        }
        if started.elapsed() < timeout { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    work(&Budget::default().with_memory(options.memory).with_watcher(&watcher))
        .map_err(|failure| failure.timed(timeout))
}
