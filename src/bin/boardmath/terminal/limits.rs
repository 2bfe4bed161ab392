//! `--memory` and `--timeout` as the library's `Budget`.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use boardmath::{Budget, Progress};

use super::failure::Failure;
use crate::options::Common;

#[derive(Clone, Copy)]
pub(super) struct Limits {
    memory: u64,
    pub(super) timeout: Duration,
}

impl Limits {
    pub(super) fn of(options: &Common) -> Self {
        Self { memory: options.memory, timeout: options.timeout }
    }

    /// Runs `work` under a budget of these limits, with its time running from `started`.
    pub(super) fn apply<T>(
        self,
        started: Instant,
        on_progress: impl Fn(Progress) + Sync,
        work: impl FnOnce(&Budget) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let watcher = |progress: Progress| {
            if started.elapsed() >= self.timeout {
                return ControlFlow::Break(());
            }
            on_progress(progress);
            ControlFlow::Continue(())
        };
        work(&Budget::default().with_memory(self.memory).with_watcher(&watcher))
            .map_err(|failure| failure.cancelled_as_timed_out(self.timeout))
    }
}
