//! Running the user's program once, and leaving none of its processes behind.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use boardmath::testing::{Run, Verdict};
use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::terminal::failure::{Failure, Fault};
use crate::terminal::interrupt;

/// Enough for 2^(10^6) in full, which is a wrong answer but not a flood.
const MOST_OUTPUT: usize = 1 << 20;
/// What is kept of a flood, and of standard error.
const EXCERPT: usize = 2000;
const POLL: Duration = Duration::from_micros(500);
/// How long to wait for the end of a pipe, which a process that left the group may hold open.
const LONGEST_PIPE_WAIT: Duration = Duration::from_secs(1);

type Group = Box<dyn ChildWrapper>;

pub(super) struct Program<'a> {
    pub(super) command: &'a [OsString],
    /// For one run.
    pub(super) time_limit: Duration,
    /// Whether `--timeout` has passed, which ends the judging.
    pub(super) is_late: &'a dyn Fn() -> bool,
}

enum Ending {
    Exited(ExitStatus),
    Flooded,
    TimedOut,
}

impl Program<'_> {
    /// `None` if the run was stopped because the judging has to end.
    pub(super) fn run(&self, input: &str) -> Result<Option<Run>, Failure> {
        // A file, so that it does not matter whether the program reads it.
        let stdin = input_file(input).map_err(|error| {
            Failure::new(Fault::WriteFailed, format!("cannot write a temporary file: {error}"))
        })?;
        let mut run = Run::default();
        // The program's group gets no signal from the terminal, so it is ended here first.
        let outcome = interrupt::deferred(|| {
            let (mut group, stdout, stderr) = self.start(stdin)?;
            let started = Instant::now();
            let ending = self.wait(&mut group, started, &stdout);
            run.time = started.elapsed();
            // This fails if every process has already ended.
            let _ = group.kill();
            Ok((ending?, stdout, stderr))
        });
        let (ending, stdout, stderr) = outcome.map_err(|error| self.cannot_run(&error))?;
        let Some(ending) = ending else { return Ok(None) };

        let mut output = stdout.finish();
        let ending = if output.len() > MOST_OUTPUT { Ending::Flooded } else { ending };
        (run.verdict, run.detail) = match ending {
            Ending::Exited(status) if status.success() => (None, None),
            Ending::Exited(status) => {
                (Some(Verdict::Crashed), Some(format!("it ended with {status}")))
            }
            Ending::Flooded => {
                (Some(Verdict::Wrong), Some("it printed more than 1 MiB, and was stopped".into()))
            }
            Ending::TimedOut => {
                let detail = format!("it was stopped after {} s", self.time_limit.as_secs_f64());
                (Some(Verdict::TimedOut), Some(detail))
            }
        };
        if run.verdict.is_some() {
            output.truncate(EXCERPT);
        }
        run.output = String::from_utf8_lossy(&output).into_owned();
        run.stderr = String::from_utf8_lossy(&stderr.finish()).into_owned();
        Ok(Some(run))
    }

    /// Starts the program in a group of its own, and gives that with its standard output and error.
    fn start(&self, stdin: File) -> io::Result<(Group, Capture, Capture)> {
        let mut command = CommandWrap::with_new(&self.command[0], |command| {
            command.args(&self.command[1..]);
            command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut group = command.spawn()?;
        let stdout = group.stdout().take().expect("it was piped");
        let stderr = group.stderr().take().expect("it was piped");
        let enough = MOST_OUTPUT + 1;
        let stdout = Capture::last(enough, stdout.take(enough as u64));
        Ok((group, stdout, Capture::last(EXCERPT, stderr)))
    }

    /// `None` if the judging itself has to end first.
    fn wait(
        &self,
        group: &mut Group,
        started: Instant,
        stdout: &Capture,
    ) -> io::Result<Option<Ending>> {
        loop {
            // Only the program itself is waited for, not any that it started.
            if let Some(status) = group.inner_mut().try_wait()? {
                return Ok(Some(Ending::Exited(status)));
            }
            if lock(&stdout.bytes).len() > MOST_OUTPUT {
                return Ok(Some(Ending::Flooded));
            }
            if started.elapsed() > self.time_limit {
                return Ok(Some(Ending::TimedOut));
            }
            if (self.is_late)() || interrupt::is_pending() {
                return Ok(None);
            }
            thread::sleep(POLL);
        }
    }

    fn cannot_run(&self, error: &io::Error) -> Failure {
        let name = self.command[0].to_string_lossy();
        let why = match error.kind() {
            io::ErrorKind::NotFound if name.contains(' ') => {
                "no such program; there is no shell, so give each word as an argument of its own".into()
            }
            io::ErrorKind::NotFound => {
                "no such program; write ./NAME for one in this folder, and put a script's interpreter first".into()
            }
            _ => format!("{error}; give a compiled program, or an interpreter and its script"),
        };
        Failure::new(Fault::CannotRun, format!("cannot run `{name}`: {why}"))
    }
}

fn input_file(input: &str) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    writeln!(file, "{input}")?;
    file.rewind()?;
    Ok(file)
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A pipe that is read as it fills, so that the program never waits on it.
struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Capture {
    /// Keeps the last `length` bytes of `pipe`.
    fn last(length: usize, mut pipe: impl Read + Send + 'static) -> Self {
        let bytes = Arc::<Mutex<Vec<u8>>>::default();
        let shared = Arc::clone(&bytes);
        let reader = thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(count @ 1..) = pipe.read(&mut buffer) {
                let mut kept = lock(&shared);
                kept.extend_from_slice(&buffer[..count]);
                let excess = kept.len().saturating_sub(length);
                kept.drain(..excess);
            }
        });
        Self { bytes, reader }
    }

    fn finish(self) -> Vec<u8> {
        let started = Instant::now();
        while !self.reader.is_finished() && started.elapsed() < LONGEST_PIPE_WAIT {
            thread::sleep(POLL);
        }
        std::mem::take(&mut lock(&self.bytes))
    }
}
