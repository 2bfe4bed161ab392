//! What `cases`, `judge` and `validate` do alike for both games.
//!
//! [`set`] has the flags that choose cases, and [`cases`] prints them or writes them to a folder.
//! [`judge`] builds the user's [`source`], has it [`running`] on those cases or on [`own_cases`], and
//! words the outcome as a [`report`] that ends with a [`rerun`] command.

mod cases;
mod judge;
mod own_cases;
mod report;
mod rerun;
mod running;
mod set;
mod source;
mod validate;

pub(crate) use self::cases::CasesArgs;
pub(crate) use self::judge::{Game, JudgeArgs, Submission};
pub(crate) use self::running::Solution;
pub(crate) use self::set::SetArgs;
pub(crate) use self::validate::ValidateArgs;
