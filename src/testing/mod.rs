//! Testing a program that solves LeetCode 909 or Codeforces 404D.
//!
//! [`snakes::cases`](crate::snakes::cases) and [`mines::cases`](crate::mines::cases) make a
//! [`TestSet`]. It lists its cases, and judges a program that you run for it.
//!
//! ```
//! use boardmath::testing::{CaseOptions, Run};
//! use boardmath::{Budget, Error, mines};
//!
//! let set = mines::cases(&CaseOptions::default(), &Budget::default())?;
//! let always_one = |_: &str| Ok::<_, Error>(Run::printing("1"));
//! let failure = set.judge(always_one, &Budget::default())?.failure.unwrap();
//! assert_eq!([failure.input, failure.expected, failure.got], ["?", "2", "1"]);
//! # Ok::<(), Error>(())
//! ```

// Each game supplies a `Problem` and `Sources` of inputs, and reads a user's own with some
// `strictness`. `selection` picks the inputs, and `test_set` answers them and judges a `Program`,
// making each `Run` through the `runner`. A failure goes to `confirm`, and then to an
// `investigation`, which shrinks the input and gathers `evidence`. From that, `cause` names a known
// mistake and `observed` describes the failures, for the `Report`.
mod case;
mod cause;
mod confirm;
mod evidence;
mod investigation;
mod observed;
mod problem;
mod program;
mod report;
mod run;
mod runner;
mod selection;
mod strictness;
mod test_set;

pub use self::case::{Case, CaseOptions};
pub(crate) use self::problem::{Mistake, Probe, Problem, Samples, Traits, halving_lengths};
pub use self::program::{FreshStart, Program};
pub use self::report::{Counterexample, Report};
pub use self::run::{Run, Verdict};
pub(crate) use self::selection::{Candidate, Sources};
pub(crate) use self::strictness::{Strictness, unexpected};
pub use self::test_set::TestSet;
