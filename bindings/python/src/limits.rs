//! Running long work without the GIL, under `boardmath.limits`, and stopping it on Ctrl+C.

use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use boardmath::{Budget, Error, ErrorKind};
use pyo3::exceptions::PyRuntimeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

use crate::failure::{Failure, Result};

/// Looking for a signal takes the GIL, which can mean waiting for another thread.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

pub(crate) fn within_limits<T: Send, E: Into<Failure> + Send>(
    py: Python,
    work: impl FnOnce(&Budget) -> std::result::Result<T, E> + Send,
) -> Result<T> {
    Watch::start(py)?.run(py, |_, budget| work(budget).map_err(Into::into))
}

/// The same, for `work` that uses rayon. It gets a pool of its own, since a forked process would
/// inherit a lasting one without its threads.
pub(crate) fn in_parallel<T: Send>(
    py: Python,
    threads: Option<usize>,
    work: impl FnOnce(&Budget) -> Result<T> + Send,
) -> Result<T> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).build();
    let pool = pool.map_err(|error| PyRuntimeError::new_err(error.to_string()))?;
    Watch::start(py)?.run(py, |watch, budget| {
        let (sender, receiver) = channel();
        let outcome = pool.in_place_scope(|scope| {
            scope.spawn(move |_| drop(sender.send(work(budget))));
            loop {
                match receiver.recv_timeout(BETWEEN_LOOKS) {
                    Err(RecvTimeoutError::Timeout) => watch.look_for_signals(),
                    outcome => return outcome,
                }
            }
        });
        outcome.expect("the scope passes on a panic in the work")
    })
}

struct Watch {
    memory: Option<u64>,
    timeout: Option<f64>,
    started: Instant,
    /// Python runs signal handlers only on its main thread, which no worker is.
    caller: ThreadId,
    looks: AtomicU64,
    interruption: OnceLock<PyErr>,
}

impl Watch {
    fn start(py: Python) -> PyResult<Self> {
        static CURRENT: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let current = CURRENT.import(py, "boardmath._limits", "current")?;
        let (timeout, memory) = current.call_method0(intern!(py, "get"))?.extract()?;
        Ok(Self {
            memory,
            timeout,
            started: Instant::now(),
            caller: thread::current().id(),
            looks: AtomicU64::new(0),
            interruption: OnceLock::new(),
        })
    }

    fn run<T: Send>(
        mut self,
        py: Python,
        work: impl FnOnce(&Self, &Budget) -> Result<T> + Send,
    ) -> Result<T> {
        let watcher = |_| self.may_go_on();
        let budget = Budget::default().with_watcher(&watcher);
        let budget = self.memory.map_or(budget, |bytes| budget.with_memory(bytes));
        let outcome = py.detach(|| work(&self, &budget));
        if let Some(exception) = self.interruption.take() {
            return Err(exception.into());
        }
        outcome.map_err(|failure| match (&failure, self.timeout) {
            (Failure::Library(error) | Failure::InBatch(.., error), Some(seconds))
                if error.kind() == ErrorKind::Cancelled =>
            {
                Error::timed_out(Duration::from_secs_f64(seconds)).into()
            }
            _ => failure,
        })
    }

    fn may_go_on(&self) -> ControlFlow<()> {
        let elapsed = self.started.elapsed();
        let looks_due = elapsed.div_duration_f64(BETWEEN_LOOKS) as u64;
        if thread::current().id() == self.caller
            && self.looks.swap(looks_due, Ordering::Relaxed) < looks_due
        {
            self.look_for_signals();
        }
        let is_late = self.timeout.is_some_and(|seconds| elapsed.as_secs_f64() >= seconds);
        if is_late || self.interruption.get().is_some() {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }

    fn look_for_signals(&self) {
        if let Err(exception) = Python::attach(|py| py.check_signals()) {
            self.interruption.get_or_init(|| exception);
        }
    }
}
