//! Random boards and positions for property tests, and the seeded runner that tries them.
//!
//! A strategy draws enough for its largest board and crops that to size, so a failing board
//! shrinks by losing squares or cells while the rest stay as they were.

pub(crate) mod mines;
pub(crate) mod snakes;

use std::cell::RefCell;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngAlgorithm, RngSeed, TestError, TestRunner};

/// The same cases on every run, so a failure needs no file to remember it.
fn runner(cases: u32) -> TestRunner {
    TestRunner::new(Config {
        cases,
        rng_algorithm: RngAlgorithm::XorShift,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 100_000,
        max_shrink_time: 10_000,
        ..Config::default()
    })
}

/// Runs `test` on `cases` values, and fails with the simplest value on which it panics.
///
/// Unlike the body of `proptest!`, `test` may count what it sees, to show afterwards that the
/// cases reached every kind of answer.
#[track_caller]
pub(crate) fn check<S: Strategy>(cases: u32, strategy: S, test: impl FnMut(S::Value)) {
    let test = RefCell::new(test);
    let result = runner(cases).run(&strategy, |value| {
        test.borrow_mut()(value);
        Ok(())
    });
    if let Err(TestError::Fail(_, simplest)) = result {
        eprintln!("the simplest failing case: {simplest:?}");
        // Failing again outside the runner shows the assertion's own line.
        test.borrow_mut()(simplest);
        panic!("the case failed once, and passed when it was repeated");
    }
    result.unwrap();
}

/// One value, always the same, for a test that needs a large board but no variety.
pub(crate) fn example<S: Strategy>(strategy: S) -> S::Value {
    strategy.new_tree(&mut runner(1)).unwrap().current()
}

/// A draw that succeeds with whatever chance it is later asked about, and shrinks to failing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Draw(u8);

impl Draw {
    pub(crate) fn wins(self, percent: u8) -> bool {
        self.0 >= 100 - percent
    }
}

pub(crate) fn draw() -> impl Strategy<Value = Draw> {
    (0..100u8).prop_map(Draw)
}
