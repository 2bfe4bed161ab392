//! A function of a board, which a harness in its own language calls.
//!
//! The harness reads `boards.txt` in its folder, where each line has n and then the cells. It prints
//! [`MARK`] and a line break once the user's code has loaded, and then [`MARK`], the answer and a
//! line break after each call. All else on standard output was printed by the function.

use std::fs;
use std::ops::ControlFlow;
use std::process::Stdio;
use std::time::Duration;

use boardmath::testing::{Run, Verdict};
use memchr::{memchr, memmem};

use super::process::{Deadline, EXCERPT, Ending, Event, Invocation, Process, keep_last};
use crate::terminal::failure::{Failure, Fault};

const MARK: &[u8] = b"#boardmath-answer ";
/// The status with which a harness says that the function needs something that it cannot supply.
const CANNOT_SUPPLY: i32 = 97;
/// The processor time for starting the language, and for any examples that the file runs.
const LOADING_LIMIT: Duration = Duration::from_secs(10);

pub(crate) struct Function<'s> {
    pub(crate) invocation: Invocation,
    pub(crate) deadline: &'s Deadline,
    pub(crate) time_limit: Duration,
}

impl Function<'_> {
    /// Fails if the user's code cannot even be loaded.
    pub(crate) fn check_loading(&self) -> Result<(), Failure> {
        self.run_each(&[], None, &mut |_| ControlFlow::Continue(()))
    }

    pub(super) fn run_each(
        &self,
        inputs: &[&str],
        short_limit: Option<Duration>,
        take: &mut dyn FnMut(Run) -> ControlFlow<()>,
    ) -> Result<(), Failure> {
        let folder = self.invocation.folder.as_ref().expect("a harness has a folder");
        let boards: String = inputs.iter().map(|input| board_line(input)).collect();
        fs::write(folder.join("boards.txt"), boards).map_err(Failure::no_temporary_file)?;
        let process = Process::start(&self.invocation, Stdio::null(), EXCERPT);
        let mut process = process.map_err(|error| self.invocation.cannot_run(&error))?;
        let mut unread = Vec::new();

        let loading = self.next_run(&mut process, &mut unread, LOADING_LIMIT)?;
        if let Some(detail) = loading.detail {
            let messages = process.stop();
            let message = match messages.trim_end() {
                "" => format!("the file does not load, as {detail}"),
                messages => format!("the file does not load:\n{messages}"),
            };
            return Err(Failure::new(Fault::DoesNotCompile, message));
        }
        let limit = short_limit.map_or(self.time_limit, |short| short.min(self.time_limit));
        for calls in 1..=inputs.len() {
            let mut run = self.next_run(&mut process, &mut unread, limit)?;
            let has_ended = run.verdict.is_some();
            if has_ended || calls == inputs.len() {
                run.stderr = process.stop();
            }
            if take(run).is_break() || has_ended {
                break;
            }
        }
        Ok(())
    }

    /// Waits for the next mark. The run has a verdict if the process ended first.
    fn next_run(
        &self,
        process: &mut Process,
        unread: &mut Vec<u8>,
        limit: Duration,
    ) -> Result<Run, Failure> {
        let ending = loop {
            if let Some((printed, answer)) = take_answer(unread) {
                let mut run = process.lap();
                run.printed = printed;
                run.output = answer;
                return Ok(run);
            }
            // A harness cuts its answers short, so this keeps any that is half read.
            keep_last(unread, 2 * EXCERPT);
            let event = process.next_event(limit, &|| self.deadline.has_passed());
            match event.map_err(|error| self.invocation.cannot_run(&error))? {
                Event::Output(bytes) => unread.extend(bytes),
                Event::Ended(ending) => break ending,
                Event::Abandoned => return Err(Failure::timed_out(self.deadline.timeout)),
            }
        };
        if matches!(ending, Ending::Exited(status) if status.code() == Some(CANNOT_SUPPLY)) {
            return Err(Failure::new(Fault::CannotRun, process.stop().trim_end()));
        }
        let mut run = process.lap();
        run.printed = String::from_utf8_lossy(unread).into_owned();
        run.verdict = Some(Verdict::Crashed);
        run.detail = Some("it ended the process without returning".into());
        ending.describe(&mut run);
        Ok(run)
    }
}

/// From a board in JSON.
fn board_line(input: &str) -> String {
    let side = input.matches('[').count() - 1;
    format!("{side} {}\n", input.replace(['[', ']'], "").replace(',', " "))
}

/// Takes the first answer out of `unread`, with what was printed before it.
fn take_answer(unread: &mut Vec<u8>) -> Option<(String, String)> {
    let mark = memmem::find(unread, MARK)?;
    let end = mark + memchr(b'\n', &unread[mark..])?;
    let answer = String::from_utf8_lossy(&unread[mark + MARK.len()..end]).into_owned();
    let printed = String::from_utf8_lossy(&unread[..mark]).into_owned();
    unread.drain(..=end);
    Some((printed, answer))
}
