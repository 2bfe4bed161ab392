//! What the fuzz targets share.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU32, Ordering};

use boardmath::{Budget, Error, ErrorKind};

/// Runs `work` with 16 MiB and about 10 ms, counted so that a finding repeats.
pub fn on_a_small_budget<T>(work: impl FnOnce(&Budget) -> T) -> T {
    let reports = AtomicU32::new(0);
    let watcher = |_| match reports.fetch_add(1, Ordering::Relaxed) {
        ..10 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    };
    work(&Budget::default().with_memory(16 << 20).with_watcher(&watcher))
}

/// A reader's error is short, safe to print, and blames the input or a limit.
pub fn check_refusal(error: &Error) {
    let message = error.to_string();
    assert!(matches!(error.kind(), ErrorKind::Input | ErrorKind::Limit), "{error:?}");
    assert!(message.len() < 1000 && !message.contains(char::is_control), "{message:?}");
    assert!(error.place().is_none_or(|place| place.line() > 0 && place.column() > 0), "{error:?}");
}
