//! The watchdog, which holds the main thread to `--timeout` where no budget is asked: in a read
//! that blocks, in a parser, or in the printing of one long number. It ends the process.
//!
//! Its thread is not started until the run shows signs of being long, so a tiny job has none.

use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// How long work has past its time to stop by itself, which may give a better answer than a failure.
pub(super) const GRACE: Duration = Duration::from_millis(200);
/// Work or a wait that lasts this long is no longer tiny.
pub(super) const BRIEF: Duration = Duration::from_millis(20);
/// Work on a small input can pass a timeout under this without asking its budget once.
const SHORT_TIMEOUT: Duration = Duration::from_secs(10);

/// What the main thread is doing.
#[derive(Clone, Copy)]
pub(super) enum Stage {
    Reading,
    /// Answering the input's only board or position.
    Answering,
}

pub(super) struct Watchdog {
    shared: Arc<Shared>,
    thread: Once,
}

struct Shared {
    timeout: Duration,
    clock: Mutex<Clock>,
    report: Box<dyn Fn(Stage) -> u8 + Send + Sync>,
}

struct Clock {
    started: Instant,
    /// `None` while the main thread is not watched.
    stage: Option<Stage>,
}

impl Watchdog {
    /// `report` prints the failure of a stage that is late, and gives the exit status.
    pub(super) fn new(
        timeout: Duration,
        report: impl Fn(Stage) -> u8 + Send + Sync + 'static,
    ) -> Self {
        let clock = Mutex::new(Clock { started: Instant::now(), stage: None });
        let shared = Arc::new(Shared { timeout, clock, report: Box::new(report) });
        Self { shared, thread: Once::new() }
    }

    /// Runs `work`, and ends the process if the time runs out first. No result may have been
    /// printed yet. A file for `-o` stays as it was, since its draft has no name.
    pub(super) fn watch<T>(&self, stage: Stage, work: impl FnOnce() -> T) -> T {
        self.shared.clock().stage = Some(stage);
        if self.shared.timeout < SHORT_TIMEOUT {
            self.wake();
        }
        let outcome = work();
        self.shared.clock().stage = None;
        outcome
    }

    /// When the time that is running began.
    pub(super) fn started(&self) -> Instant {
        self.shared.clock().started
    }

    /// Allows the whole timeout again, from now.
    pub(super) fn restart(&self) {
        self.shared.clock().started = Instant::now();
    }

    pub(super) fn is_awake(&self) -> bool {
        self.thread.is_completed()
    }

    /// Starts the thread, if that has not been done.
    pub(super) fn wake(&self) {
        self.thread.call_once(|| {
            let shared = Arc::clone(&self.shared);
            // If the system has no thread to give, the budget still stops most work.
            let _ = thread::Builder::new().spawn(move || shared.exit_when_late());
        });
    }
}

impl Shared {
    fn exit_when_late(&self) {
        let allowed = self.timeout.saturating_add(GRACE);
        loop {
            let clock = self.clock();
            let left = allowed.saturating_sub(clock.started.elapsed());
            if let Some(stage) = clock.stage
                && left.is_zero()
            {
                // The clock stays locked, so the main thread cannot go on to print an answer.
                std::process::exit((self.report)(stage).into());
            }
            drop(clock);
            thread::sleep(left.max(BRIEF));
        }
    }

    fn clock(&self) -> MutexGuard<'_, Clock> {
        self.clock.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
