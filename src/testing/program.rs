//! The program under test, as the judge sees it.

use std::ops::ControlFlow;
use std::time::Duration;

use super::run::Run;
use crate::message::Error;

/// When a program starts afresh, with nothing left from earlier inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FreshStart {
    /// Each input has a process of its own.
    EachInput,
    /// The inputs of one call of [`Program::run`] share a process.
    EachBatch,
    /// It is a function in the caller's own process.
    Never,
}

/// A solution that [`TestSet::judge_program`](super::TestSet::judge_program) can have run.
pub trait Program {
    /// Why it could not be run. A solution that fails is no error, but a [`Run`] with a verdict.
    type Error: From<Error>;

    /// When it starts afresh.
    fn fresh_start(&self) -> FreshStart;

    /// Runs `inputs` and gives their runs to `take` in order, until that breaks. It may stop early
    /// after a run with a verdict.
    ///
    /// A run may be stopped as timed out after `short_limit`, if that is given. Such a timeout only
    /// guides the search, and is never reported.
    fn run(
        &mut self,
        inputs: &[&str],
        short_limit: Option<Duration>,
        take: &mut dyn FnMut(Run) -> ControlFlow<()>,
    ) -> Result<(), Self::Error>;
}

/// A function in this process.
pub(super) struct Function<F>(pub(super) F);

impl<E: From<Error>, F: FnMut(&str) -> Result<Run, E>> Program for Function<F> {
    type Error = E;

    fn fresh_start(&self) -> FreshStart {
        FreshStart::Never
    }

    fn run(
        &mut self,
        inputs: &[&str],
        _: Option<Duration>,
        take: &mut dyn FnMut(Run) -> ControlFlow<()>,
    ) -> Result<(), E> {
        for input in inputs {
            if take(self.0(input)?).is_break() {
                break;
            }
        }
        Ok(())
    }
}
