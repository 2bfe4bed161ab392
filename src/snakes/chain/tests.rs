//! Iteration against elimination, and elimination against the equations that it solves, on boards
//! too large for the exact oracle outside.

use std::collections::BTreeMap;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use super::MarkovChain;
use super::arithmetic::Reals;
use super::cut::Cut;
use super::factor::Factor;
use super::iteration::Iteration;
use super::moments::MomentsQuery;
use super::sparse_sweep::SparseSweep;
use crate::budget::Budget;
use crate::helpers::oracle::snakes::PlainGame;
use crate::helpers::strategies::snakes::{jump_end, rules};
use crate::helpers::strategies::{check, draw, example};

/// `density` percent of the squares hold a jump. `long` percent of those go anywhere, and the
/// rest up to 50 squares.
fn large_game(
    squares: u32,
    density: u8,
    long: u8,
    dice: &[&str],
) -> impl Strategy<Value = PlainGame> + use<> {
    let draws = vec((draw(), draw(), any::<Index>()), squares as usize);
    (rules(dice), draws).prop_map(move |(mut rules, draws)| {
        let mut jumps = BTreeMap::new();
        for (from, (jump, length, end)) in (2..squares).zip(draws) {
            let reach = if length.wins(long) { squares } else { 50 };
            let to = jump_end(from, reach, squares, end);
            if jump.wins(density) && to != from {
                jumps.insert(from, to);
            }
        }
        rules.chain = false;
        PlainGame { squares, jumps, rules }
    })
}

#[test]
fn every_cut_gives_what_elimination_gives() {
    let meter = &mut Budget::default().meter();
    for (density, long) in [(10, 100), (10, 10), (33, 100), (33, 10)] {
        check(3, large_game(1500, density, long, &["6"]), |plain| {
            let game = plain.build().unwrap();
            let chain = MarkovChain::new(&game, meter).unwrap();
            // Each method is asked directly, so that neither can fall back to the other.
            let expected = chain.eliminate::<f64, _>(&MomentsQuery, 0.0, meter).unwrap().unwrap();
            for cut in [Cut::Snakes, Cut::LongerThan(60)] {
                let found = chain
                    .iterate(&MomentsQuery, cut, f64::INFINITY, meter)
                    .unwrap()
                    .expect("convergence");
                assert!(((found.mean / expected.mean).to_f64() - 1.0).abs() < 1e-9, "{cut:?}");
                let ratio = (found.variance / expected.variance).to_f64();
                assert!((ratio - 1.0).abs() < 1e-9, "{cut:?}");
            }
        });
    }
}

#[test]
fn house_rules_that_go_a_roll_at_a_time_can_be_iterated() {
    let meter = &mut Budget::default().meter();
    check(4, large_game(1000, 10, 100, &["2d3", "faces 0,1,2,6"]), |mut plain| {
        plain.rules.doubles = plain.rules.die.faces().is_none();
        plain.rules.miss = (1..1000).step_by(7).collect();
        let game = plain.build().unwrap();
        let chain = MarkovChain::new(&game, meter).unwrap();
        let expected = chain.eliminate::<f64, _>(&MomentsQuery, 0.0, meter).unwrap().unwrap();
        let found =
            chain.iterate(&MomentsQuery, Cut::Snakes, f64::INFINITY, meter).unwrap().unwrap();
        assert!(((found.mean / expected.mean).to_f64() - 1.0).abs() < 1e-9);
        assert!(((found.variance / expected.variance).to_f64() - 1.0).abs() < 1e-9);
    });
}

#[test]
fn a_wrong_estimate_does_not_change_the_answer() {
    let meter = &mut Budget::default().meter();
    check(6, large_game(1500, 10, 100, &["6", "7"]), |plain| {
        let game = plain.build().unwrap();
        let chain = MarkovChain::new(&game, meter).unwrap();
        let rewards = chain.rewards(&[], meter, |_, _| 1.0).unwrap();
        let mut iteration = Iteration::new(&chain, Cut::Snakes, meter).unwrap().unwrap();
        let expected = iteration.solve(&rewards, None, None, meter).unwrap().unwrap();
        for error in [1e-8, -0.5, 1e6] {
            let estimate = |square: usize| expected[square] * (1.0 + error * (square % 3) as f64);
            let found = iteration.solve(&rewards, None, Some(&estimate), meter).unwrap().unwrap();
            for (found, expected) in found.iter().zip(&expected) {
                assert!((found - expected).abs() <= 1e-9 * expected, "{found} for {expected}");
            }
        }
    });
}

#[test]
fn a_sparse_sweep_gives_the_cut_jumps_what_a_sweep_of_every_square_gives() {
    let meter = &mut Budget::default().meter();
    let mut compared = 0;
    check(40, large_game(2500, 3, 80, &["6", "2d3", "2", "7"]), |plain| {
        let game = plain.build().unwrap();
        let chain = MarkovChain::new(&game, meter).unwrap();
        for cut in [Cut::Snakes, Cut::LongerThan(5)] {
            let chances = chain.steps.chances();
            let factor = Factor::new(&chain, Reals::<f64>::default(), chances, cut, meter);
            let factor = factor.unwrap().unwrap();
            let Some(sparse_sweep) = SparseSweep::new(&factor) else { continue };
            let mut expected = factor.blank_values();
            for (number, guess) in (1..).zip(&mut expected[chain.ends.len() + 1..]) {
                *guess = f64::from(1 + number * number % 11);
            }
            let mut found = expected.clone();
            factor.sweep(|_| 0.0, &mut expected, meter).unwrap();
            sparse_sweep.sweep(&factor, &factor.terms_for_cuts(), &mut found, meter).unwrap();
            for to in factor.cut_ends.iter().map(|&to| to as usize) {
                assert!((found[to] - expected[to]).abs() < 1e-11, "{cut:?} on {to}");
            }
            compared += 1;
        }
    });
    assert!(compared > 30, "only {compared} boards had a sparse sweep");
}

/// The board spans several blocks, and the dice fall on both sides of the sweep's window.
#[test]
fn eliminated_means_satisfy_the_equation_of_every_square() {
    let meter = &mut Budget::default().meter();
    check(24, large_game(2500, 10, 10, &["6", "2d3", "7", "2d6"]), |plain| {
        let game = plain.build().unwrap();
        let chain = MarkovChain::new(&game, meter).unwrap();
        let chances = chain.steps.chances();
        let factor = Factor::new(&chain, Reals::<f64>::default(), chances, Cut::Nothing, meter);
        let rolls_left =
            factor.unwrap().unwrap().solve(&vec![1.0; chain.ends.len()], meter).unwrap();
        assert!(chain.live.contains(plain.rules.start));
        for square in chain.live.iter() {
            let mut expected = 1.0;
            for &roll in plain.rules.die.rolls() {
                let to = plain.step(square, roll).map_or(square, |(_, to)| to);
                expected += plain.rules.die.chance(roll) * rolls_left[to as usize];
            }
            let found = rolls_left[square as usize];
            assert!((found / expected - 1.0).abs() < 1e-12, "{found} for {expected} on {square}");
        }
    });
}

#[test]
fn the_transposed_solve_gives_what_a_solve_for_each_square_gives() {
    let meter = &mut Budget::default().meter();
    check(24, large_game(150, 20, 50, &["6", "2d3", "7"]), |plain| {
        let game = plain.build().unwrap();
        let chain = MarkovChain::new(&game, meter).unwrap();
        let chances = chain.steps.chances();
        let factor = Factor::new(&chain, Reals::<f64>::default(), chances, Cut::Nothing, meter);
        let factor = factor.unwrap().unwrap();
        for (square, found) in factor.solve_transposed(meter).unwrap().into_iter().enumerate() {
            let mut rewards = vec![0.0; chain.ends.len()];
            rewards[square] = 1.0;
            let expected = factor.solve(&rewards, meter).unwrap()[chain.start()];
            assert!((found - expected).abs() <= 1e-12 * expected, "{found} for {expected}");
        }
    });
}

#[test]
fn the_method_follows_the_jumps() {
    let meter = &mut Budget::default().meter();
    for (long, cut) in [(0, Cut::Nothing), (2, Cut::LongerThan(256)), (100, Cut::Snakes)] {
        let game = example(large_game(200_000, 10, long, &["6"])).build().unwrap();
        assert_eq!(MarkovChain::new(&game, meter).unwrap().best_cut(), cut);
    }
}
