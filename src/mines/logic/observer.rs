//! A view of the rules at work, for charging them to a budget or recording what they settle.

use std::convert::Infallible;

use crate::budget::Meter;
use crate::message::Error;

/// The one or two clues that force a cell.
#[derive(Clone, Copy)]
pub(crate) struct Reason {
    /// A clue that has too few cells left, because of the safe cells around it.
    pub(crate) short_of_cells: Option<u32>,
    /// A clue that has too few mines left, because of the mines around it.
    pub(crate) short_of_mines: Option<u32>,
}

pub(crate) trait Observer {
    /// The error with which the observer may stop the work.
    type Stop;

    /// Called after about `steps` nanoseconds of work.
    fn worked(&mut self, steps: usize) -> Result<(), Self::Stop>;

    /// Called for each cell as it is settled.
    #[inline]
    fn settled(&mut self, _cell: usize, _reason: Reason) {}
}

/// No observer.
impl Observer for () {
    type Stop = Infallible;

    #[inline]
    fn worked(&mut self, _: usize) -> Result<(), Infallible> {
        Ok(())
    }
}

impl Observer for Meter<'_> {
    type Stop = Error;

    #[inline]
    fn worked(&mut self, steps: usize) -> Result<(), Error> {
        self.spend(steps)
    }
}
