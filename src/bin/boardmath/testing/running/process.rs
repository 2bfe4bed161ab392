//! One process of the user's, and leaving none of those that it starts behind.

use std::ffi::OsString;
use std::io::{self, Read};
use std::path::PathBuf;
use std::process::{ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use boardmath::testing::{Run, Verdict};
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::stopwatch::{Overrun, Stopwatch};
use crate::terminal::failure::{Failure, Fault};
use crate::terminal::interrupt;

/// What is kept of standard error, of a flood, and of what a function prints.
pub(super) const EXCERPT: usize = 2000;
/// What Codeforces gives.
const STACK_BYTES: u64 = 256 << 20;
const POLL: Duration = Duration::from_micros(500);
/// How long to wait for the end of a pipe, which a process that left the group may hold open.
const LONGEST_PIPE_WAIT: Duration = Duration::from_secs(1);

/// When judging must stop: at `--timeout`, or at a signal.
pub(crate) struct Deadline {
    pub(crate) started: Instant,
    pub(crate) timeout: Duration,
}

impl Deadline {
    pub(crate) fn has_passed(&self) -> bool {
        self.started.elapsed() >= self.timeout || interrupt::is_pending()
    }
}

/// A command line, and where it runs.
#[derive(Clone)]
pub(crate) struct Invocation {
    pub(crate) words: Vec<OsString>,
    /// `None` is the user's own working folder.
    pub(crate) folder: Option<PathBuf>,
    /// Names in its messages, each with the one that the user knows it by.
    pub(crate) aliases: Vec<(String, String)>,
}

impl Invocation {
    /// Runs it to its end, with no limit but the deadline. Gives whether it succeeded, and its
    /// standard output and error.
    pub(crate) fn complete(
        &self,
        deadline: &Deadline,
    ) -> io::Result<Option<(bool, String, String)>> {
        const MOST_MESSAGES: usize = 1 << 20;
        let mut process = Process::start(self, Stdio::null(), MOST_MESSAGES)?;
        let mut output = Vec::new();
        let status = loop {
            match process.next_event(Duration::MAX, &|| deadline.has_passed())? {
                Event::Output(bytes) if output.len() < MOST_MESSAGES => output.extend(bytes),
                Event::Output(_) => {}
                Event::Ended(Ending::Exited(status)) => break status,
                Event::Ended(_) | Event::Abandoned => return Ok(None),
            }
        };
        Ok(Some((status.success(), self.in_users_words(&output), process.stop())))
    }

    fn in_users_words(&self, message: &[u8]) -> String {
        let text = String::from_utf8_lossy(message).into_owned();
        self.aliases.iter().fold(text, |text, (ours, theirs)| text.replace(ours, theirs))
    }

    pub(super) fn cannot_run(&self, error: &io::Error) -> Failure {
        let name = self.words[0].to_string_lossy();
        let why = match error.kind() {
            io::ErrorKind::NotFound if name.contains(' ') => {
                "no such program; there is no shell, so give each word as an argument of its own".into()
            }
            io::ErrorKind::NotFound => {
                "no such program; write ./NAME for one in this folder, or name a source file with no `--`".into()
            }
            _ => format!("{error}; give a compiled program, or name a source file with no `--`"),
        };
        Failure::new(Fault::CannotRun, format!("cannot run `{name}`: {why}"))
    }
}

/// Gives the processes that are started from now on the stack of an online judge, as far as the
/// system allows, and no core files.
pub(crate) fn raise_stack_limit() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

        let stack = getrlimit(Resource::Stack);
        let wanted = STACK_BYTES.min(stack.maximum.unwrap_or(u64::MAX));
        if stack.current.is_some_and(|current| current < wanted) {
            let _ = setrlimit(Resource::Stack, Rlimit { current: Some(wanted), ..stack });
        }
        let _ = setrlimit(Resource::Core, Rlimit { current: Some(0), ..getrlimit(Resource::Core) });
    }
}

pub(super) enum Event {
    Output(Vec<u8>),
    Ended(Ending),
    /// Its result is no longer wanted.
    Abandoned,
}

pub(super) enum Ending {
    Exited(ExitStatus),
    OutOfTime(Overrun),
}

impl Ending {
    /// Gives `run` the verdict that this ending earns.
    pub(super) fn describe(&self, run: &mut Run) {
        let (verdict, detail) = match *self {
            Self::Exited(status) if status.success() => return,
            Self::Exited(status) => (Verdict::Crashed, format!("it ended with {status}")),
            Self::OutOfTime(Overrun::Working(limit)) => {
                let seconds = limit.as_secs_f64();
                (Verdict::TimedOut, format!("it was stopped after {seconds} s of processor time"))
            }
            Self::OutOfTime(Overrun::Waiting(clock)) => {
                let seconds = clock.as_secs();
                (
                    Verdict::TimedOut,
                    format!("it was stopped after {seconds} s of waiting, not working"),
                )
            }
        };
        run.verdict = Some(verdict);
        run.detail = Some(detail);
    }
}

/// It has a group of its own, which gets no signal from the terminal and is ended with it.
pub(super) struct Process<'i> {
    invocation: &'i Invocation,
    group: Box<dyn ChildWrapper>,
    stdout: Receiver<Vec<u8>>,
    /// Gives the end of standard error, once that has closed.
    stderr: Receiver<Vec<u8>>,
    exit: Option<(ExitStatus, Instant)>,
    stopwatch: Stopwatch,
}

impl<'i> Process<'i> {
    pub(super) fn start(
        invocation: &'i Invocation,
        stdin: Stdio,
        stderr_bytes: usize,
    ) -> io::Result<Self> {
        let mut command = CommandWrap::with_new(&invocation.words[0], |command| {
            command.args(&invocation.words[1..]).env("ONLINE_JUDGE", "true");
            command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
            if let Some(folder) = &invocation.folder {
                command.current_dir(folder);
            }
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut group = command.spawn()?;
        let stopwatch = Stopwatch::start(group.id());

        // Both pipes are read as they fill, so that the process never waits on one.
        let pipe = group.stdout().take().expect("it was piped");
        let (sender, stdout) = mpsc::sync_channel(16);
        thread::spawn(move || chunks(pipe).try_for_each(|chunk| sender.send(chunk)));
        let pipe = group.stderr().take().expect("it was piped");
        let (sender, stderr) = mpsc::channel();
        thread::spawn(move || {
            let mut kept = Vec::new();
            for chunk in chunks(pipe) {
                kept.extend(chunk);
                keep_last(&mut kept, stderr_bytes);
            }
            sender.send(kept)
        });
        Ok(Self { invocation, group, stdout, stderr, exit: None, stopwatch })
    }

    /// Waits for output or for the end, with `limit` on the processor time since the last lap.
    pub(super) fn next_event(
        &mut self,
        limit: Duration,
        is_abandoned: &dyn Fn() -> bool,
    ) -> io::Result<Event> {
        loop {
            if is_abandoned() {
                return Ok(Event::Abandoned);
            }
            if self.exit.is_none() {
                // Only the process itself is waited for, not any that it started.
                if let Some(status) = self.group.inner_mut().try_wait()? {
                    self.exit = Some((status, Instant::now()));
                    let _ = self.group.start_kill();
                } else if let Some(overrun) = self.stopwatch.overrun(limit) {
                    return Ok(Event::Ended(Ending::OutOfTime(overrun)));
                }
            }
            match (self.stdout.recv_timeout(POLL), self.exit) {
                (Ok(bytes), _) => return Ok(Event::Output(bytes)),
                (Err(RecvTimeoutError::Disconnected), None) => thread::sleep(POLL),
                (Err(RecvTimeoutError::Timeout), None) => {}
                (Err(RecvTimeoutError::Timeout), Some((_, exited)))
                    if exited.elapsed() < LONGEST_PIPE_WAIT => {}
                (Err(_), Some((status, _))) => return Ok(Event::Ended(Ending::Exited(status))),
            }
        }
    }

    /// A run with the times since the last lap, which ends here.
    pub(super) fn lap(&mut self) -> Run {
        let (clock, processor) = self.stopwatch.lap();
        let mut run = Run::default();
        run.time = clock;
        run.processor_time = Some(processor);
        run
    }

    /// Ends every process of the group, and gives the end of their standard error.
    pub(super) fn stop(&mut self) -> String {
        let _ = self.group.start_kill();
        let stderr = self.stderr.recv_timeout(LONGEST_PIPE_WAIT).unwrap_or_default();
        self.invocation.in_users_words(&stderr)
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        // This fails if every process has already ended.
        let _ = self.group.kill();
    }
}

fn chunks(mut pipe: impl Read) -> impl Iterator<Item = Vec<u8>> {
    let mut buffer = vec![0; 1 << 16];
    std::iter::from_fn(move || {
        let count = pipe.read(&mut buffer).ok().filter(|&count| count > 0)?;
        Some(buffer[..count].to_vec())
    })
}

pub(super) fn keep_last(bytes: &mut Vec<u8>, length: usize) {
    bytes.drain(..bytes.len().saturating_sub(length));
}
