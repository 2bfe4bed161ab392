//! Running the user's solution, within its time limit.
//!
//! A [`Solution`] is a [`program`] that reads one input in each process, or a [`function`] that a
//! harness calls on many. Both start a [`process`], whose processor time a [`stopwatch`] reads.

mod function;
mod process;
mod program;
mod stopwatch;

use std::ops::ControlFlow;
use std::time::Duration;

use boardmath::testing::{self, FreshStart, Run};

pub(super) use self::function::Function;
pub(super) use self::process::{Deadline, Invocation, raise_stack_limit};
pub(super) use self::program::Program;
use crate::terminal::failure::Failure;

pub(crate) enum Solution<'s> {
    Function(Function<'s>),
    Program(Program<'s>),
}

impl Solution<'_> {
    pub(crate) fn is_function(&self) -> bool {
        matches!(self, Self::Function(_))
    }

    /// The run of one input, in a fresh process.
    pub(crate) fn run_alone(&self, input: &str) -> Result<Run, Failure> {
        let mut only = Run::default();
        self.run_each(&[input], None, &mut |run| {
            only = run;
            ControlFlow::Break(())
        })?;
        Ok(only)
    }

    fn run_each(
        &self,
        inputs: &[&str],
        short_limit: Option<Duration>,
        take: &mut dyn FnMut(Run) -> ControlFlow<()>,
    ) -> Result<(), Failure> {
        match self {
            Self::Function(function) => function.run_each(inputs, short_limit, take),
            Self::Program(program) => program.run_each(inputs, short_limit, take),
        }
    }
}

impl testing::Program for Solution<'_> {
    type Error = Failure;

    fn fresh_start(&self) -> FreshStart {
        if self.is_function() { FreshStart::EachBatch } else { FreshStart::EachInput }
    }

    fn run(
        &mut self,
        inputs: &[&str],
        short_limit: Option<Duration>,
        take: &mut dyn FnMut(Run) -> ControlFlow<()>,
    ) -> Result<(), Failure> {
        self.run_each(inputs, short_limit, take)
    }
}
