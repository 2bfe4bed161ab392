//! Small tools that know nothing of either game.

mod bits;
mod branchless_vec;
mod random;

pub(crate) use self::bits::{highest, ones};
pub(crate) use self::branchless_vec::BranchlessVec;
pub(crate) use self::random::Random;
