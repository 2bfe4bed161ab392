//! Measuring work through a budget, which gives the same figure on every machine.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};

use boardmath::{Budget, ErrorKind, Result};

/// What `work` gives, and how often it calls the watcher, which is about once a millisecond.
pub(crate) fn measured<T>(work: impl FnOnce(&Budget) -> T) -> (T, u64) {
    let calls = AtomicU64::new(0);
    let watcher = |_| {
        calls.fetch_add(1, Ordering::Relaxed);
        ControlFlow::Continue(())
    };
    let answer = work(&Budget::default().with_watcher(&watcher));
    (answer, calls.into_inner())
}

/// Checks that `work` on ten times `size` costs far less than a hundred times as much.
#[track_caller]
pub(crate) fn assert_near_linear(size: usize, work: impl Fn(usize, &Budget)) {
    let [small, large] = [size, 10 * size].map(|size| measured(|budget| work(size, budget)).1);
    assert!(large <= 25 * (small + 1), "{small} units of work, and then {large}");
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
