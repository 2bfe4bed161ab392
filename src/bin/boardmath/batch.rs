//! Answering each board or position of an input: in parallel, against the clock, and in order.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use boardmath::{Budget, Progress};
use rayon::prelude::*;

use crate::args::Common;
use crate::console::{Answer, Console};
use crate::failure::Failure;
use crate::progress::Bar;

/// Answers wait in memory for those before them, so this many are worked on at a time.
const CHUNK: usize = 256;

/// Prints `answer` for each of `items`, which an error calls by `noun`. One that fails does not stop the rest.
pub(crate) fn answer_each<T: Sync>(
    console: &mut Console,
    noun: &str,
    items: &[T],
    answer: impl Fn(&T, &Budget) -> Result<Answer, Failure> + Sync,
) -> Result<(), Failure> {
    let pool = if items.len() > 1 { thread_pool(&console.options) } else { None };
    let chunk_length = if pool.is_some() { CHUNK } else { 1 };
    let (done, mut number) = (AtomicUsize::new(0), 0);
    for chunk in items.chunks(chunk_length) {
        let (options, bar) = (&console.options, &console.bar);
        let work = |item: &T| {
            if items.len() == 1 {
                return within_budget(options, Some(bar), |budget| answer(item, budget));
            }
            let outcome = within_budget(options, None, |budget| answer(item, budget));
            bar.show(
                "solving",
                (done.fetch_add(1, Ordering::Relaxed) + 1) as f64 / items.len() as f64,
            );
            outcome
        };
        let outcomes: Vec<_> = match &pool {
            Some(pool) => pool.install(|| chunk.par_iter().with_max_len(1).map(work).collect()),
            None => chunk.iter().map(work).collect(),
        };
        for outcome in outcomes {
            number += 1;
            console.print(outcome, (items.len() > 1).then_some(Numbered(noun, number)))?;
        }
        if console.is_terminal() {
            console.flush()?;
        }
    }
    Ok(())
}

struct Numbered<'a>(&'a str, usize);

impl std::fmt::Display for Numbered<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} {}", self.0, self.1)
    }
}

/// `None` where the work should stay on this thread.
fn thread_pool(options: &Common) -> Option<rayon::ThreadPool> {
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
    let started = Instant::now();
    let watcher = |progress: Progress| {
        if let Some(bar) = bar {
            bar.show(progress.stage, progress.fraction);
        }
        if started.elapsed() < options.timeout {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    work(&Budget::default().with_memory(options.memory).with_watcher(&watcher))
        .map_err(|failure| failure.timed(options.timeout))
}
