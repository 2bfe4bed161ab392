//! Every figure of the detail against exact fractions, on boards where floats cancel.

use std::collections::BTreeMap;

use boardmath::snakes::{Detail, Rules, Stats};
use num_bigint::BigInt;

use super::known::stats;
use crate::helpers::oracle::elimination::{Ratio, expected_sum};
use crate::helpers::oracle::snakes::PlainGame;
use crate::helpers::strategies::{self, check};

/// Dice whose chances are all multiples of 1/36. The uneven ones make some squares very hard to
/// pass.
const DICE: [&str; 7] = ["6", "1", "2", "2d3", "35,1", "34,1,1", "1:35"];

/// Checks a figure against a fraction to a relative 10^-9, so 0 must be exactly 0.
#[track_caller]
fn assert_nine_digits(found: Option<f64>, numerator: &BigInt, denominator: &BigInt) {
    let shift = (denominator.bits() + 80).saturating_sub(numerator.bits());
    let scaled: f64 = ((numerator << shift) / denominator).to_string().parse().unwrap();
    let exact = if scaled == 0.0 { 0.0 } else { scaled / 2f64.powi(shift as i32) };
    let found = found.unwrap();
    assert!((found - exact).abs() <= 1e-9 * exact.abs(), "{found} for {exact}");
}

/// The squares that a token rolls from, or `None` if it can be trapped.
fn live_squares(plain: &PlainGame) -> Option<Vec<u32>> {
    let distances = plain.distances_from(plain.rules.start);
    let live = (0..plain.squares).filter(|&square| distances[square as usize].is_some());
    let finishes = |square| plain.distances_from(square)[plain.squares as usize].is_some();
    live.map(|square| finishes(square).then_some(square)).collect()
}

fn turns_from(square: u32, plain: &PlainGame, live: &[u32]) -> Ratio {
    let mut moved = plain.clone();
    moved.rules.start = square;
    expected_sum(&moved, live, |roll, to| i64::from(plain.ends_turn(roll, to)))
}

/// Checks the squares, and the standard deviation, which follows from them.
fn assert_squares(stats: &Stats, detail: &Detail, plain: &PlainGame, live: &[u32]) {
    // Every sum over one set of squares has the same denominator, the determinant.
    let Ratio { numerator: mean, denominator } = turns_from(plain.rules.start, plain, live);
    let mut turns_left = BTreeMap::from([(plain.squares, BigInt::ZERO)]);
    turns_left
        .extend(live.iter().map(|&square| (square, turns_from(square, plain, live).numerator)));
    let mut second_moment = BigInt::ZERO;
    for &square in live {
        let found = detail.squares.iter().find(|found| found.square == square).unwrap();
        let arrivals = expected_sum(plain, live, |_, to| i64::from(to == square)).numerator;
        let visits = arrivals + &denominator * u32::from(square == plain.rules.start);
        assert_nine_digits(found.visits, &visits, &denominator);
        assert_nine_digits(found.turns_left, &turns_left[&square], &denominator);
        for &roll in plain.rules.die.rolls() {
            let to = plain.step(square, roll).map_or(square, |(_, to)| to);
            let weight = (36.0 * plain.rules.die.chance(roll)).round() as u32;
            if plain.ends_turn(roll, to) {
                second_moment += &visits * weight * (&denominator + &turns_left[&to] * 2);
            }
        }
    }
    assert_nine_digits(stats.mean, &mean, &denominator);
    let variance = second_moment - &mean * &mean * 36;
    let whole = &denominator * &denominator * 36;
    assert_nine_digits(stats.sd.map(|sd| sd * sd), &variance, &whole);
}

/// Checks each jump's figures, and counts what kinds of change it met in `coverage`.
fn assert_jumps(detail: &Detail, plain: &PlainGame, live: &[u32], coverage: &mut Coverage) {
    let with = turns_from(plain.rules.start, plain, live);
    for jump in &detail.jumps {
        let mut freed = plain.clone();
        freed.jumps.remove(&jump.from);
        let Some(live) = live_squares(&freed) else {
            assert_eq!((jump.mean_without, jump.mean_change), (None, None));
            continue;
        };
        let without = turns_from(plain.rules.start, &freed, &live);
        assert_nine_digits(jump.mean_without, &without.numerator, &without.denominator);
        let change =
            &without.numerator * &with.denominator - &with.numerator * &without.denominator;
        assert_nine_digits(jump.mean_change, &change, &(&with.denominator * &without.denominator));
        let size = jump.mean_change.unwrap().abs();
        coverage.tiny_changes +=
            usize::from(size > 0.0 && size < 1e-9 * jump.mean_without.unwrap());
        coverage.zero_changes += usize::from(size == 0.0 && jump.uses.unwrap() > 0.0);
    }
}

/// What the boards of one test have covered.
#[derive(Debug, Default)]
struct Coverage {
    /// The boards that were checked, which are those that always end after at least one roll.
    boards: usize,
    /// Changes that are under a billionth of the mean without being 0.
    tiny_changes: usize,
    /// Changes that are 0 although the jump is used.
    zero_changes: usize,
}

fn assert_detail(plain: &PlainGame, coverage: &mut Coverage) {
    let Some(live) = live_squares(plain).filter(|live| !live.is_empty()) else { return };
    let stats = stats(&plain.build().unwrap(), |options| {
        options.detail = true;
        options.work = 0;
    });
    let detail = stats.detail.as_ref().unwrap();
    assert_squares(&stats, detail, plain, &live);
    assert_jumps(detail, plain, &live, coverage);
    coverage.boards += 1;
}

#[test]
fn random_boards_have_nine_digits_in_every_figure() {
    let mut coverage = Coverage::default();
    check(400, strategies::snakes::game(20, &DICE), |plain| assert_detail(&plain, &mut coverage));
    assert!(coverage.boards > 200 && coverage.zero_changes > 5, "{coverage:?}");
}

/// A small random board leads to a row of snakes that only a rare roll gets past.
#[test]
fn snake_heavy_boards_have_nine_digits_in_every_figure() {
    let mut coverage = Coverage::default();
    let boards = strategies::snakes::game(8, &["35,1", "34,1,1"]);
    check(60, (boards, 18..40u32), |(mut plain, squares)| {
        plain.squares = squares;
        plain.jumps.extend((10..squares).step_by(2).map(|from| (from, 9)));
        assert_detail(&plain, &mut coverage);
    });
    assert!(coverage.boards > 20 && coverage.tiny_changes > 5, "{coverage:?}");
}

#[test]
fn a_small_change_in_a_vast_mean_keeps_its_digits() {
    let snakes = (20..100).filter(|from| from % 4 != 0).map(|from| (from, 10));
    let jumps = snakes.chain([(1, 5)]).collect();
    let plain = PlainGame { squares: 100, jumps, rules: Rules::default() };
    let detail = stats(&plain.build().unwrap(), |options| options.detail = true).detail.unwrap();
    assert_eq!(format!("{:.9}", detail.jumps[0].mean_change.unwrap()), "0.184867665");
    let mut coverage = Coverage::default();
    assert_detail(&plain, &mut coverage);
    assert_eq!(coverage.boards, 1);
}

/// Here the games without a jump are solved by iteration, and the library's fractions check them.
#[test]
fn a_board_full_of_long_jumps_has_nine_digits_in_its_changes() {
    let jumps = (2..1500).step_by(5).map(|from| (from, 1 + from * from % 1499)).collect();
    let mut plain = PlainGame { squares: 1500, jumps, rules: Rules::default() };
    plain.rules.die = "2".parse().unwrap();
    let exact_mean = |plain: &PlainGame| {
        let mean = stats(&plain.build().unwrap(), |options| {
            options.exact = true;
            options.work = 0;
        });
        let mean = mean.mean_exact.unwrap();
        [mean.numerator(), mean.denominator()]
            .map(|part| part.to_string().parse::<BigInt>().unwrap())
    };
    let found = stats(&plain.build().unwrap(), |options| {
        options.detail = true;
        options.work = 0;
    });
    let size = |jump: &&boardmath::snakes::JumpDetail| jump.mean_change.unwrap().abs().to_bits();
    let jumps = found.detail.unwrap().jumps;
    let least = jumps.iter().min_by_key(size).unwrap();
    let mut freed = plain.clone();
    freed.jumps.remove(&least.from);
    let [with, with_below] = exact_mean(&plain);
    let [without, without_below] = exact_mean(&freed);
    let change = without * &with_below - with * &without_below;
    assert_nine_digits(least.mean_change, &change, &(with_below * without_below));
}
