//! The batch runner: items are worked on in parallel, and their outcomes are taken in order.
//!
//! Each worker claims the next item, and leaves its outcome in a ring of slots. The thread that
//! takes the outcomes waits for no item past its time: it gives that item's worker up, and starts
//! another. A pool such as rayon's cannot do so, as it waits for every job that it has begun.
//!
//! ```text
//!   taken | done  running  done  running | not claimed | beyond the window
//!         ^ taken                        ^ unclaimed   ^ window_end
//! ```

use std::num::NonZero;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use boardmath::{Budget, Progress};

use super::console::Console;
use super::failure::Failure;
use super::limits::Limits;
use super::progress::Bar;
use super::watchdog::GRACE;

const MOST_THREADS: usize = 256;
/// Outcomes wait in memory for those before them, so workers run at most this far ahead.
const WIDEST_WINDOW: u64 = 1024;
/// The window doubles if it was crossed in this time, so slow or bulky outcomes do not pile up.
const QUICK: Duration = Duration::from_millis(200);
/// Workers and the taker signal each other once in this many items, and when one has to wait.
const ITEMS_PER_SIGNAL: u64 = WIDEST_WINDOW / 4;
/// The longest that an outcome lies ready without being noticed.
const LONGEST_WAIT: Duration = Duration::from_millis(20);

type Work<T> = dyn Fn(u64, &Budget) -> Result<T, Failure> + Send + Sync;

/// The outcomes of numbered items, in order. Each item is held to `--memory` and `--timeout`.
pub(crate) struct Batch<T> {
    shared: Arc<Shared<T>>,
    /// What the progress bar calls the work.
    stage: &'static str,
    /// The threads that were started and not given up.
    workers: u64,
    taken: u64,
    /// How far ahead of `taken` the workers may run.
    window: u64,
    /// The value of `taken` and the time when the window was last reconsidered.
    checkpoint: (u64, Instant),
}

struct Shared<T> {
    work: Box<Work<T>>,
    count: u64,
    limits: Limits,
    bar: Arc<Bar>,
    taker: Thread,
    unclaimed: AtomicU64,
    /// The first item that may not start yet. `None` once no more outcomes are wanted.
    window_end: Mutex<Option<u64>>,
    window_moved: Condvar,
    slots: Vec<Mutex<Slot<T>>>,
}

enum Slot<T> {
    Empty,
    Running {
        index: u64,
        started: Instant,
    },
    /// A panic is kept too, and goes on in the taker.
    Done(thread::Result<Result<T, Failure>>),
}

impl<T: Send + 'static> Batch<T> {
    /// Starts `work` on each index below `count`. It owns what it uses, since a worker that is
    /// given up may run until the process ends.
    pub(crate) fn start(
        console: &Console,
        stage: &'static str,
        count: u64,
        work: impl Fn(u64, &Budget) -> Result<T, Failure> + Send + Sync + 'static,
    ) -> Self {
        let threads = match count {
            0 | 1 => count,
            _ => count.min(threads(console) as u64),
        };
        let shared = Arc::new(Shared {
            work: Box::new(work),
            count,
            limits: Limits::of(&console.options),
            bar: Arc::clone(&console.bar),
            taker: thread::current(),
            unclaimed: AtomicU64::new(0),
            window_end: Mutex::new(Some(threads)),
            window_moved: Condvar::new(),
            slots: (0..count.min(WIDEST_WINDOW)).map(|_| Mutex::new(Slot::Empty)).collect(),
        });
        let checkpoint = (0, Instant::now());
        let mut batch = Self { shared, stage, workers: 0, taken: 0, window: threads, checkpoint };
        for _ in 0..threads {
            batch.add_worker();
        }
        batch
    }

    /// Lets the workers run far ahead from the start, since the outcomes take little memory.
    pub(crate) fn with_small_outcomes(mut self) -> Self {
        self.window = WIDEST_WINDOW;
        self
    }

    /// Whether the next outcome can be taken without a wait.
    pub(crate) fn is_ready(&self) -> bool {
        matches!(*self.shared.slot(self.taken), Slot::Done(_))
    }

    fn add_worker(&mut self) {
        let shared = Arc::clone(&self.shared);
        let spawned = thread::Builder::new().spawn(move || {
            shared.work_through();
            shared.taker.unpark();
        });
        self.workers += u64::from(spawned.is_ok());
    }

    /// The next outcome, if its item is done or late. Items start in order, so no other is later.
    fn try_take(&mut self) -> Option<Result<T, Failure>> {
        let timeout = self.shared.limits.timeout;
        let mut slot = self.shared.slot(self.taken);
        if let Slot::Running { started, .. } = *slot
            && started.elapsed() < timeout.saturating_add(GRACE)
        {
            return None;
        }
        let found = std::mem::replace(&mut *slot, Slot::Empty);
        drop(slot);
        match found {
            Slot::Empty => None,
            Slot::Done(outcome) => Some(outcome.unwrap_or_else(|why| panic::resume_unwind(why))),
            Slot::Running { .. } => {
                self.workers -= 1;
                self.add_worker();
                Some(Err(Failure::timed_out(timeout)))
            }
        }
    }

    /// Moves the window up to the items that are not taken yet, and shows the progress.
    fn advance(&mut self) {
        let (taken_then, then) = self.checkpoint;
        if self.taken - taken_then >= self.window {
            if then.elapsed() < QUICK {
                self.window = (2 * self.window).min(WIDEST_WINDOW);
            }
            self.checkpoint = (self.taken, Instant::now());
        }
        self.shared.set_window_end(Some(self.taken.saturating_add(self.window)));
        if self.shared.count > 1 {
            self.shared.bar.show(self.stage, self.taken as f64 / self.shared.count as f64);
        }
    }
}

impl<T: Send + 'static> Iterator for Batch<T> {
    type Item = Result<T, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.taken < self.shared.count {
            if let Some(outcome) = self.try_take() {
                self.taken += 1;
                if self.taken.is_multiple_of(ITEMS_PER_SIGNAL) {
                    self.advance();
                }
                return Some(outcome);
            }
            self.advance();
            if self.workers > 0 {
                thread::park_timeout(LONGEST_WAIT);
            } else {
                // The system has no thread to give.
                self.shared.run(self.shared.unclaimed.fetch_add(1, Ordering::Relaxed));
            }
        }
        None
    }
}

impl<T> Drop for Batch<T> {
    fn drop(&mut self) {
        self.shared.set_window_end(None);
    }
}

impl<T> Shared<T> {
    /// A worker's life. It ends when no item is left or wanted, or when the worker is given up.
    fn work_through(&self) {
        let mut window_end = 0;
        loop {
            let index = self.unclaimed.fetch_add(1, Ordering::Relaxed);
            if index >= self.count {
                return;
            }
            if index >= window_end {
                let Some(end) = self.wait_for_window(index) else { return };
                window_end = end;
            }
            if !self.run(index) {
                return;
            }
            if index.is_multiple_of(ITEMS_PER_SIGNAL) {
                self.taker.unpark();
            }
        }
    }

    /// Gives the window's end once it is past `index`.
    fn wait_for_window(&self, index: u64) -> Option<u64> {
        let mut end = lock(&self.window_end);
        while index >= (*end)? {
            self.taker.unpark();
            end = self.window_moved.wait(end).unwrap_or_else(PoisonError::into_inner);
        }
        *end
    }

    fn set_window_end(&self, end: Option<u64>) {
        if std::mem::replace(&mut *lock(&self.window_end), end) != end {
            self.window_moved.notify_all();
        }
    }

    /// Works on one item, and tells whether the taker still waited for it.
    fn run(&self, index: u64) -> bool {
        let started = Instant::now();
        *self.slot(index) = Slot::Running { index, started };
        let lone_bar = (self.count == 1).then_some(&self.bar);
        let on_progress = |progress: Progress| {
            if let Some(bar) = lone_bar {
                bar.show(progress.stage, progress.fraction);
            }
        };
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
            self.limits.apply(started, on_progress, |budget| (self.work)(index, budget))
        }));
        let mut slot = self.slot(index);
        let is_awaited = matches!(*slot, Slot::Running { index: running, .. } if running == index);
        if is_awaited {
            *slot = Slot::Done(outcome);
        }
        is_awaited
    }

    fn slot(&self, index: u64) -> MutexGuard<'_, Slot<T>> {
        lock(&self.slots[(index % self.slots.len() as u64) as usize])
    }
}

fn threads(console: &Console) -> usize {
    let wanted = console.options.threads.or_else(|| thread::available_parallelism().ok());
    wanted.map_or(1, NonZero::get).min(MOST_THREADS)
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
