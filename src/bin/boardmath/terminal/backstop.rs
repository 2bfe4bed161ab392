//! Holding `--timeout` where no budget is asked: in a read that blocks, in a parser, or in the
//! printing of one long number. Another thread watches the clock, and gives the work up.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

use super::console::{Answer, Console, report};
use super::failure::Failure;

/// How long work has to stop by itself, which it may do with a better answer than a failure.
const GRACE: Duration = Duration::from_millis(200);

pub(super) type Outcome = Result<Answer, Failure>;
/// Takes the next outcomes of a batch, of which there may be none.
pub(super) type Print<'a> = dyn FnMut(Vec<Outcome>) -> Result<(), Failure> + 'a;

/// Runs `work`, and ends the process if that outlasts `--timeout`. No result may have been
/// printed yet. A file for `-o` stays as it was, since its draft has no name.
pub(super) fn exit_if_late<T>(console: &Console, work: impl FnOnce() -> T) -> T {
    let Some(timeout) = console.options.timeout else { return work() };
    let bar = &console.bar;
    let json = console.options.json;
    let (at_work, ended) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            if ended.recv_timeout(timeout.saturating_add(GRACE)) == Err(RecvTimeoutError::Timeout) {
                let failure = Failure::out_of_time(timeout);
                bar.clear();
                report(&failure, json);
                std::process::exit(failure.status().into());
            }
        });
        let outcome = work();
        drop(at_work);
        outcome
    })
}

/// Has items answered on other threads, and does not wait for one that is late.
pub(super) struct Supervisor<'scope, 'env> {
    pub(super) scope: &'scope Scope<'scope, 'env>,
    /// Answers the item with this index, whose time runs from this instant.
    pub(super) work: &'scope (dyn Fn(u64, Instant) -> Outcome + Sync),
    pub(super) threads: usize,
    pub(super) timeout: Duration,
    /// When the time of every item began, if that was before its work.
    pub(super) started: Option<Instant>,
    /// Whether some thread may still be at work on an item that was given up.
    pub(super) has_given_up: bool,
}

enum Event {
    Started(u64, Instant),
    Finished(u64, Outcome),
}

impl Supervisor<'_, '_> {
    /// Gives `print` the outcomes of `items`, in order and as they come.
    pub(super) fn answer(&mut self, items: Range<u64>, print: &mut Print) -> Result<(), Failure> {
        let count = (items.end - items.start) as usize;
        let next = Arc::new(AtomicU64::new(items.start));
        let (sender, events) = mpsc::channel();
        for _ in 0..self.threads.min(count) {
            self.add_thread(next.clone(), items.end, sender.clone());
        }
        let allowed = self.timeout.saturating_add(GRACE);
        let mut running = BTreeMap::<u64, Instant>::new();
        let mut outcomes = BTreeMap::new();
        let mut unprinted = items.start;
        while unprinted < items.end {
            // Items start in order, so the first that is running is the first to be late.
            let elapsed = running.values().next().map_or(Duration::ZERO, Instant::elapsed);
            match events.recv_timeout(allowed.saturating_sub(elapsed)) {
                Ok(Event::Started(index, started)) => {
                    running.insert(index, started);
                }
                Ok(Event::Finished(index, outcome)) => {
                    // One that was given up has its outcome already.
                    if running.remove(&index).is_some() {
                        outcomes.insert(index, outcome);
                    }
                }
                Err(_) => {
                    let Some((late, _)) = running.pop_first() else { continue };
                    outcomes.insert(late, Err(Failure::out_of_time(self.timeout)));
                    self.has_given_up = true;
                    self.add_thread(next.clone(), items.end, sender.clone());
                }
            }
            let ready: Vec<Outcome> =
                (unprinted..).map_while(|index| outcomes.remove(&index)).collect();
            unprinted += ready.len() as u64;
            print(ready).inspect_err(|_| next.store(items.end, Ordering::Relaxed))?;
        }
        Ok(())
    }

    /// Starts a thread that takes the `next` item until there is none before `end`.
    fn add_thread(&self, next: Arc<AtomicU64>, end: u64, events: Sender<Event>) {
        let &Self { work, started, .. } = self;
        self.scope.spawn(move || {
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                if index >= end {
                    return;
                }
                let started = started.unwrap_or_else(Instant::now);
                // No one listens once the last outcome is in, which a late item may be after.
                let _ = events.send(Event::Started(index, started));
                let _ = events.send(Event::Finished(index, work(index, started)));
            }
        });
    }
}
