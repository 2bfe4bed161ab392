//! Small tools that know nothing of either game or of each other: the set bits of a mask, a list
//! that is pushed to without a branch, newer instructions, and seeded random draws.

mod bits;
mod branchless_vec;
mod instructions;
mod random;

pub(crate) use self::bits::{highest, ones};
pub(crate) use self::branchless_vec::BranchlessVec;
pub(crate) use self::instructions::with_best_instructions;
pub(crate) use self::random::Random;
