//! The progress bar, which shows only on a terminal and only for work past a second.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

const DELAY: Duration = Duration::from_secs(1);
const STEPS: u64 = 1000;

pub(crate) struct Bar {
    /// When the run began, if a bar is wanted at all.
    started: Option<Instant>,
    shown: Mutex<Option<ProgressBar>>,
}

impl Bar {
    pub(crate) fn new(is_wanted: bool) -> Self {
        Self { started: is_wanted.then(Instant::now), shown: Mutex::new(None) }
    }

    pub(crate) fn show(&self, stage: &'static str, fraction: f64) {
        if self.started.is_none_or(|started| started.elapsed() < DELAY) {
            return;
        }
        let mut shown = self.shown.lock().unwrap_or_else(PoisonError::into_inner);
        let bar = shown.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%");
            ProgressBar::new(STEPS)
                .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        });
        bar.set_message(stage);
        bar.set_position((fraction * STEPS as f64) as u64);
    }

    /// Takes the bar off the screen until there is more progress.
    pub(crate) fn clear(&self) {
        self.while_hidden(|| ());
    }

    /// Clears the bar, and keeps other threads from drawing it while `print` runs.
    pub(super) fn while_hidden<T>(&self, print: impl FnOnce() -> T) -> T {
        let mut shown = self.shown.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(bar) = shown.take() {
            bar.finish_and_clear();
        }
        print()
    }
}
