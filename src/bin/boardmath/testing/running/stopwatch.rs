//! The processor time of a running process, and of those that it has started.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Reading the time means listing every process, so a quick run is never read.
const INTERVAL: Duration = Duration::from_millis(20);

/// Why a run has had its time.
#[derive(Clone, Copy)]
pub(super) enum Overrun {
    /// It used this limit of processor time.
    Working(Duration),
    /// It took this long by the clock, and hardly used the processor.
    Waiting(Duration),
}

pub(super) struct Stopwatch {
    root: Pid,
    system: Option<System>,
    /// The milliseconds that each process had used when it was last seen.
    milliseconds: HashMap<Pid, u64>,
    lap_start: Instant,
    /// The processor time before this lap. A later lap takes its first reading for that, which
    /// errs in the solution's favour.
    before_lap: Option<Duration>,
    /// The latest reading of this lap: its time by the clock, and the processor time.
    reading: (Duration, Duration),
}

impl Stopwatch {
    pub(super) fn start(process_id: u32) -> Self {
        Self {
            root: Pid::from_u32(process_id),
            system: None,
            milliseconds: HashMap::new(),
            lap_start: Instant::now(),
            before_lap: Some(Duration::ZERO),
            reading: Default::default(),
        }
    }

    /// Starts a new lap. Gives the last one's time by the clock, and its processor time at most.
    pub(super) fn lap(&mut self) -> (Duration, Duration) {
        let clock = self.lap_start.elapsed();
        let (read_at, used) = std::mem::take(&mut self.reading);
        self.lap_start = Instant::now();
        self.before_lap = None;
        (clock, used + (clock - read_at))
    }

    /// Whether this lap has passed `limit`.
    pub(super) fn overrun(&mut self, limit: Duration) -> Option<Overrun> {
        let clock = self.lap_start.elapsed();
        let is_needed = self.before_lap.is_none() || clock >= limit / 4;
        if !is_needed || clock < self.reading.0 + INTERVAL.max(clock / 50) {
            return None;
        }
        let total = self.read();
        let used = total.saturating_sub(*self.before_lap.get_or_insert(total));
        self.reading = (clock, used);
        // Work earns more time by the clock, so a thirtieth of a busy processor is enough.
        let patience = limit.saturating_mul(3).saturating_add(Duration::from_secs(2) + 30 * used);
        if used > limit {
            Some(Overrun::Working(limit))
        } else {
            (clock > patience).then_some(Overrun::Waiting(clock))
        }
    }

    fn read(&mut self) -> Duration {
        let system = self.system.get_or_insert_with(System::new);
        let wanted = ProcessRefreshKind::nothing().with_cpu().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        for (&id, process) in system.processes() {
            let lineage = std::iter::successors(Some(id), |&id| system.process(id)?.parent());
            // Where process numbers are reused, parents can form a loop.
            if lineage.take(system.processes().len()).any(|id| id == self.root) {
                self.milliseconds.insert(id, process.accumulated_cpu_time());
            }
        }
        Duration::from_millis(self.milliseconds.values().sum())
    }
}
