//! How much a long computation may use, and the caller's view of it while it runs.

use std::fmt;
use std::ops::ControlFlow;

use crate::message::{Code, Error, ErrorKind, Result, Setting, phrase};

/// Called now and then during long work. Return `Break` to cancel it.
type Watcher<'a> = dyn Fn(Progress) -> ControlFlow<()> + Sync + 'a;

/// The memory that a computation may take, and a watcher that can cancel it.
///
/// The library reads no clock. For a timeout, give a watcher that does:
///
/// ```
/// use std::ops::ControlFlow;
/// use std::time::{Duration, Instant};
///
/// let deadline = Instant::now() + Duration::from_secs(5);
/// let watcher = |_| if Instant::now() < deadline { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
/// let budget = boardmath::Budget::default().with_memory(256 << 20).with_watcher(&watcher);
/// ```
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    memory: u64,
    /// The steps after which an attempt is given up.
    most_steps: u64,
    watcher: Option<&'a Watcher<'a>>,
}

/// How far a computation has come.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Progress {
    /// What is being done, in a word or two for people to read.
    pub stage: &'static str,
    /// How much of this stage is done, from 0 to 1.
    pub fraction: f64,
}

impl Default for Budget<'_> {
    /// 2 GiB, and no watcher.
    fn default() -> Self {
        Self { memory: 2 << 30, most_steps: u64::MAX, watcher: None }
    }
}

impl<'a> Budget<'a> {
    /// Limits tables and big numbers to `bytes`. Past that, work fails with [`ErrorKind::Limit`].
    /// Work on a grid also takes some bytes for each cell, which are not counted.
    pub fn with_memory(self, bytes: u64) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Calls `watcher` about once a millisecond during long work, and not at all during short
    /// work. If it returns `Break`, the work fails with [`ErrorKind::Cancelled`].
    pub fn with_watcher(self, watcher: &'a Watcher<'a>) -> Self {
        Self { watcher: Some(watcher), ..self }
    }

    /// Holds the caller's own work, such as writing out a long result, to this budget. It fails if
    /// `held_bytes` is over the memory limit, or if the watcher, which is told of `stage`, cancels.
    pub fn check(&self, stage: &'static str, held_bytes: u64) -> Result<()> {
        let mut meter = self.meter();
        meter.check_memory(held_bytes)?;
        meter.set_progress(stage, 0, 1);
        meter.report()
    }

    /// This budget, cut down for work that has a fallback. Past `steps` or `bytes`, that work fails
    /// with [`ErrorKind::Limit`].
    pub(crate) fn for_attempt(self, steps: u64, bytes: u64) -> Self {
        Self { memory: self.memory.min(bytes), most_steps: steps, ..self }
    }

    pub(crate) fn meter(&self) -> Meter<'a> {
        Meter {
            budget: *self,
            stage: "working",
            parts_done: 0,
            parts: 1,
            unreported_steps: 0,
            held_by_callers: 0,
        }
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("memory", &self.memory)
            .field("is_watched", &self.watcher.is_some())
            .finish()
    }
}

/// Counts one computation's steps and checks its memory against a [`Budget`]. A step is about a
/// nanosecond's work.
pub(crate) struct Meter<'a> {
    budget: Budget<'a>,
    stage: &'static str,
    parts_done: usize,
    parts: usize,
    unreported_steps: usize,
    /// The bytes that callers hold while this work runs.
    held_by_callers: u64,
}

impl Meter<'_> {
    pub(crate) const STEPS_PER_REPORT: usize = 1 << 20;

    /// Records that `done` of the `total` parts of `stage` are finished, for the watcher's next
    /// call.
    #[inline]
    pub(crate) fn set_progress(&mut self, stage: &'static str, done: usize, total: usize) {
        self.stage = stage;
        self.parts_done = done;
        self.parts = total;
    }

    /// Counts `steps` of work. Now and then it calls the watcher, and fails if that cancels.
    #[inline]
    pub(crate) fn spend(&mut self, steps: usize) -> Result<()> {
        self.unreported_steps = self.unreported_steps.saturating_add(steps);
        if self.unreported_steps < Self::STEPS_PER_REPORT { Ok(()) } else { self.report() }
    }

    #[cold]
    fn report(&mut self) -> Result<()> {
        let steps = std::mem::take(&mut self.unreported_steps) as u64;
        self.budget.most_steps = self.budget.most_steps.saturating_sub(steps);
        if self.budget.most_steps == 0 {
            return Err(Error::new(Code::TooLarge, "the work is too long", "ask about less"));
        }
        let fraction = self.parts_done as f64 / self.parts.max(1) as f64;
        let progress = Progress { stage: self.stage, fraction };
        match self.budget.watcher {
            Some(watcher) if watcher(progress).is_break() => {
                Err(Error::new(Code::Cancelled, "the work was cancelled", "allow it more time"))
            }
            _ => Ok(()),
        }
    }

    /// Tries `work` that has a fallback. `None` if it takes over `steps`, or passes another limit.
    pub(crate) fn attempt<T>(
        &mut self,
        steps: u64,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<Option<T>> {
        let whole = self.budget;
        let allowed = steps.min(whole.most_steps);
        self.budget = whole.for_attempt(allowed, whole.memory);
        let outcome = work(self);
        let spent = allowed - self.budget.most_steps;
        self.budget.most_steps = whole.most_steps - spent;
        match outcome {
            Err(error) if error.kind() == ErrorKind::Limit => Ok(None),
            other => other.map(Some),
        }
    }

    /// Runs `work` with the memory limit lowered by `bytes`, which the caller holds meanwhile.
    #[inline]
    pub(crate) fn while_holding<T>(
        &mut self,
        bytes: usize,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.held_by_callers += bytes as u64;
        let outcome = work(self);
        self.held_by_callers -= bytes as u64;
        outcome
    }

    #[inline]
    pub(crate) fn has_room(&self, bytes: u64) -> bool {
        bytes.saturating_add(self.held_by_callers) <= self.budget.memory
    }

    /// Fails if tables of `bytes` in all would not fit.
    #[inline]
    pub(crate) fn check_memory(&self, bytes: u64) -> Result<()> {
        if self.has_room(bytes) { Ok(()) } else { Err(self.out_of_memory()) }
    }

    /// Makes room for `more` items in a table, while `held` bytes are in use. Tables are indexed
    /// by `u32`, and one that the system cannot hold is an error, not an abort.
    #[inline]
    pub(crate) fn grow<T>(&self, table: &mut Vec<T>, more: usize, held: usize) -> Result<()> {
        self.check_memory(held as u64 + more as u64 * size_of::<T>() as u64)?;
        let fits = table.len() as u64 + more as u64 <= u64::from(u32::MAX / 2)
            && (table.try_reserve(more).is_ok()
                || table.try_reserve_exact(more + table.len() / 8).is_ok());
        if fits { Ok(()) } else { Err(self.out_of_memory()) }
    }

    #[cold]
    pub(crate) fn out_of_memory(&self) -> Error {
        let limit = match self.budget.memory {
            bytes @ ..0x10_0000 => format!("{bytes} bytes"),
            bytes => format!("{} MiB", bytes >> 20),
        };
        Error::new(
            Code::OutOfMemory,
            format!("an exact answer needs tables larger than the memory limit of {limit}"),
            phrase!["raise ", Setting::Memory],
        )
    }
}

/// The memory that tables of `bytes` take from the system if they have grown piece by piece. An
/// allocator keeps some of the blocks that they have outgrown, though never very large ones.
#[inline]
pub(crate) fn with_outgrown_blocks(bytes: usize) -> usize {
    bytes + (bytes / 4).min(32 << 20)
}
