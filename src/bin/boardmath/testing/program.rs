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

/// Enough for 2^(10^6) in full, which is a wrong answer but not a flood.
const MOST_OUTPUT: usize = 1 << 20;
/// What is kept of a flood, and of standard error.
const EXCERPT: usize = 2000;
const POLL: Duration = Duration::from_micros(500);
/// How long to wait for the end of a pipe, which a process that left the group may hold open.
const PIPE_PATIENCE: Duration = Duration::from_secs(1);
const INTERRUPTED: i32 = 130;

type Group = Option<Box<dyn ChildWrapper>>;

pub(super) struct Program<'a> {
    command: &'a [OsString],
    time_limit: Duration,
    /// The run in progress. Its group gets no Ctrl+C from the terminal, so a handler ends it.
    running: Arc<Mutex<Group>>,
}

enum Ending {
    Exited(ExitStatus),
    Flooded,
    TimedOut,
}

impl<'a> Program<'a> {
    pub(super) fn new(command: &'a [OsString], time_limit: Duration) -> Result<Self, Failure> {
        let program = Self { command, time_limit, running: Arc::default() };
        let running = Arc::clone(&program.running);
        let handled = ctrlc::set_handler(move || {
            // The lock is held to the end, so that no other run can start.
            let mut group = lock(&running);
            kill(&mut group);
            std::process::exit(INTERRUPTED);
        });
        handled.map_err(|error| program.cannot_run(&io::Error::other(error)))?;
        Ok(program)
    }

    pub(super) fn run(&self, input: &str) -> Result<Run, Failure> {
        // A file, so that it does not matter whether the program reads it.
        let stdin = input_file(input).map_err(|error| {
            Failure::new(Fault::WriteFailed, format!("cannot write a temporary file: {error}"))
        })?;
        let (stdout, stderr) = self.start(stdin).map_err(|error| self.cannot_run(&error))?;
        let started = Instant::now();
        let ending = self.wait(started, &stdout);
        let mut run = Run::default();
        run.time = started.elapsed();
        kill(&mut lock(&self.running));

        let mut output = stdout.finish();
        let ending = match ending.map_err(|error| self.cannot_run(&error))? {
            _ if output.len() > MOST_OUTPUT => Ending::Flooded,
            ending => ending,
        };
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
        Ok(run)
    }

    /// Starts the program in a group of its own, and gives its standard output and error.
    fn start(&self, stdin: File) -> io::Result<(Capture, Capture)> {
        let mut command = CommandWrap::with_new(&self.command[0], |command| {
            command.args(&self.command[1..]);
            command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut running = lock(&self.running);
        let group = running.insert(command.spawn()?);
        let stdout = group.stdout().take().expect("it was piped");
        let stderr = group.stderr().take().expect("it was piped");
        let enough = MOST_OUTPUT + 1;
        Ok((Capture::last(enough, stdout.take(enough as u64)), Capture::last(EXCERPT, stderr)))
    }

    fn wait(&self, started: Instant, stdout: &Capture) -> io::Result<Ending> {
        loop {
            // Only the program itself is waited for, not any that it started.
            if let Some(group) = lock(&self.running).as_mut()
                && let Some(status) = group.inner_mut().try_wait()?
            {
                return Ok(Ending::Exited(status));
            }
            if lock(&stdout.bytes).len() > MOST_OUTPUT {
                return Ok(Ending::Flooded);
            }
            if started.elapsed() > self.time_limit {
                return Ok(Ending::TimedOut);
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
        Failure::new(Fault::CannotRun, format!("cannot run `{}`: {why}", name.escape_debug()))
    }
}

fn input_file(input: &str) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    writeln!(file, "{input}")?;
    file.rewind()?;
    Ok(file)
}

fn kill(group: &mut Group) {
    if let Some(mut group) = group.take() {
        // This fails if every process has already ended.
        let _ = group.kill();
    }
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
        while !self.reader.is_finished() && started.elapsed() < PIPE_PATIENCE {
            thread::sleep(POLL);
        }
        std::mem::take(&mut lock(&self.bytes))
    }
}
