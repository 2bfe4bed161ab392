//! Checks on how much work is done, which hold on a slow or a busy machine.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use boardmath::{Budget, ErrorKind, Result};
use cpu_time::ThreadTime;

/// What `work` gives, and how much work it reports: its calls to the watcher, which come about once
/// a millisecond. The count is the same on every machine.
pub(crate) fn measured<T>(work: impl FnOnce(&Budget) -> T) -> (T, u64) {
    let calls = AtomicU64::new(0);
    let watcher = |_| {
        calls.fetch_add(1, Ordering::Relaxed);
        ControlFlow::Continue(())
    };
    let answer = work(&Budget::default().with_watcher(&watcher));
    (answer, calls.into_inner())
}

/// Checks that `work` on ten times `size` costs far less than a hundred times as much, both in the
/// work that it reports and in processor time, which also shows a loop that reports nothing.
#[track_caller]
pub(crate) fn assert_near_linear(size: usize, work: impl Fn(usize, &Budget)) {
    // Linear work gives a ratio of about 10, and quadratic work about 100.
    const MOST_TIME_RATIO: f64 = 30.0;
    const ATTEMPTS: usize = 3;
    let mut ratios = Vec::new();
    // A busy machine can slow one run, but only a faster growth slows them all.
    for _ in 0..ATTEMPTS {
        let small = Cost::of(|budget| work(size, budget));
        let large = Cost::of(|budget| work(10 * size, budget));
        assert!(large.reported <= 25 * (small.reported + 1), "{small:?}, and then {large:?}");
        let ratio = large.time.div_duration_f64(small.time);
        if ratio <= MOST_TIME_RATIO {
            return;
        }
        ratios.push(ratio);
    }
    panic!("ten times the size took {ratios:.0?} times the processor time");
}

/// The cost of one run of some work.
#[derive(Debug)]
struct Cost {
    /// As [`measured`] counts it.
    reported: u64,
    /// This thread's processor time, which leaves out other tests and any wait for a core.
    time: Duration,
}

impl Cost {
    /// Repeats short `work` and takes the mean, since some systems' clocks tick only every 16 ms.
    fn of(work: impl Fn(&Budget)) -> Self {
        const LEAST_TIME: Duration = Duration::from_millis(100);
        let start = ThreadTime::now();
        let ((), reported) = measured(&work);
        let mut runs = 1;
        while start.elapsed() < LEAST_TIME {
            measured(&work);
            runs += 1;
        }
        Self { reported, time: start.elapsed() / runs }
    }
}

/// Checks that `work` asks the watcher at least `calls` times, and stops when told to.
#[track_caller]
pub(crate) fn assert_can_be_stopped<T>(calls: u64, work: impl FnOnce(&Budget) -> Result<T>) {
    let made = AtomicU64::new(1);
    let watcher = |_| match made.fetch_add(1, Ordering::Relaxed) < calls {
        true => ControlFlow::Continue(()),
        false => ControlFlow::Break(()),
    };
    let outcome = work(&Budget::default().with_watcher(&watcher));
    assert_eq!(outcome.err().map(|error| error.kind()), Some(ErrorKind::Cancelled));
}
