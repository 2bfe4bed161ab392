//! The length of a game on random boards, against exact elimination and against play.

use boardmath::Natural;
use boardmath::snakes::Stats;
use num_bigint::BigInt;
use proptest::prelude::*;

use super::known::{assert_close, stats};
use crate::helpers::oracle::elimination::expected_sum;
use crate::helpers::oracle::seeded;
use crate::helpers::oracle::snakes::PlainGame;
use crate::helpers::strategies::{self, check};

/// Dice whose chances are all multiples of 1/36.
const DICE: [&str; 8] = ["6", "6", "1", "2", "4", "2d3", "1,0,2", "0,1,0,0,3"];

#[test]
fn random_boards_match_plain_exact_elimination() {
    let mut ending = 0;
    let mut trapped = 0;
    let mut with_distribution = 0;
    check(2400, strategies::snakes::game(24, &DICE), |plain| {
        let stats = stats(&plain.build().unwrap(), |options| {
            options.exact = true;
            options.distribution = true;
            options.detail = true;
            options.work = 1_000_000;
        });
        let (live, traps) = live_squares_and_traps(&plain);
        assert_eq!(stats.traps, traps);
        if live.is_empty() {
            assert_eq!(stats.finish_probability, f64::from(traps.is_empty()));
            return;
        }
        assert_eq!(stats.pmf.is_none(), stats.partial);
        with_distribution += u32::from(stats.pmf.is_some());
        assert_finishes(&stats, &plain, &live);
        if traps.is_empty() {
            assert_length(&stats, &plain, &live);
            ending += 1;
        } else {
            trapped += 1;
        }
    });
    assert!(ending > 1000 && trapped > 30, "{ending} always end, {trapped} have traps");
    assert!(with_distribution > 1000, "only {with_distribution} had a distribution");
}

/// The squares before the last that a token can reach, by whether it can finish from them.
fn live_squares_and_traps(plain: &PlainGame) -> (Vec<u32>, Vec<u32>) {
    let distances = plain.distances_from(plain.rules.start);
    let reachable = (0..plain.squares).filter(|&square| distances[square as usize].is_some());
    reachable.partition(|&square| plain.distances_from(square)[plain.squares as usize].is_some())
}

fn assert_finishes(stats: &Stats, plain: &PlainGame, live: &[u32]) {
    let finishes = expected_sum(plain, live, |_, to| i64::from(to == plain.squares));
    assert_close(stats.finish_probability, finishes.to_f64(), 1e-12);
    if let Some(pmf) = &stats.pmf {
        let whole = pmf.iter().sum::<f64>() + stats.pmf_tail.unwrap();
        assert_close(whole, stats.finish_probability, 1e-11);
        let earliest = pmf.iter().position(|&chance| chance > 0.0);
        assert_eq!(earliest, stats.min.map(|turns| turns as usize));
    }
}

fn assert_length(stats: &Stats, plain: &PlainGame, live: &[u32]) {
    let turns = expected_sum(plain, live, |roll, to| i64::from(plain.ends_turn(roll, to)));
    let exact = stats.mean_exact.as_ref().unwrap();
    let big = |number: &Natural| number.to_string().parse::<BigInt>().unwrap();
    assert_eq!(
        big(exact.numerator()) * &turns.denominator,
        big(exact.denominator()) * &turns.numerator
    );
    let mean = turns.to_f64();
    assert_close(stats.mean.unwrap(), mean, 1e-12);
    if let Some(pmf) = &stats.pmf {
        let spread = |(turn, chance): (usize, &f64)| chance * (turn as f64 - mean).powi(2);
        let variance: f64 = pmf.iter().enumerate().map(spread).sum();
        assert_close(stats.sd.unwrap().powi(2), variance, 1e-7);
    }
    let squares = &stats.detail.as_ref().unwrap().squares;
    let rolled_from = squares.iter().filter(|detail| detail.square != plain.squares);
    let rolls: f64 = rolled_from.map(|detail| detail.visits.unwrap()).sum();
    assert_close(rolls, expected_sum(plain, live, |_, _| 1).to_f64(), 1e-11);
}

#[test]
fn the_distribution_matches_following_every_roll() {
    let mut compared = 0;
    check(200, strategies::snakes::game(20, &["6", "2", "2d3", "1,0,2", "9"]), |plain| {
        let stats = stats(&plain.build().unwrap(), |options| {
            options.distribution = true;
            options.work = 1_000_000;
        });
        let Some(pmf) = stats.pmf else { return };
        for (&found, expected) in pmf.iter().zip(plain.finishing_chances(12)) {
            assert_close(found, expected, 1e-11);
        }
        compared += u32::from(pmf.len() > 2);
    });
    assert!(compared > 100, "{compared}");
}

#[test]
fn random_boards_match_seeded_play() {
    const RACES: u32 = 1500;
    const PLAYERS: usize = 3;
    let short_games =
        strategies::snakes::game(40, &DICE).prop_filter("too long to play", |plain| {
            let mean = stats(&plain.build().unwrap(), |options| options.work = 0).mean;
            mean.is_some_and(|mean| (1.0..60.0).contains(&mean))
        });
    check(40, short_games, |plain| {
        let stats = stats(&plain.build().unwrap(), |options| {
            options.players = Some(PLAYERS as u32);
            options.detail = true;
            options.work = 10_000_000;
        });
        let mut random = seeded(44);
        let mut turns = 0;
        let mut wins = [0; PLAYERS];
        let mut landings = vec![0; plain.squares as usize + 1];
        for _ in 0..RACES {
            let race = [(); PLAYERS].map(|()| plain.play(&mut random, &mut landings));
            turns += race.iter().sum::<u32>();
            let winner = (0..PLAYERS).min_by_key(|&seat| race[seat]).unwrap();
            wins[winner] += 1;
        }

        let games = f64::from(RACES) * PLAYERS as f64;
        let standard_error = stats.sd.unwrap() / games.sqrt();
        let miss = (f64::from(turns) / games - stats.mean.unwrap()).abs();
        assert!(miss <= 4.5 * standard_error + 1e-9, "{miss}");
        for (wins, odds) in wins.into_iter().zip(stats.seat_odds.unwrap()) {
            assert!((f64::from(wins) / f64::from(RACES) - odds).abs() < 0.06, "{odds}");
        }
        // A chained jump is also used by tokens that never land on it.
        if !plain.rules.chain {
            for jump in stats.detail.unwrap().jumps {
                let uses = jump.uses.unwrap();
                let played = f64::from(landings[jump.from as usize]) / games;
                assert!((played - uses).abs() < 0.05 * (1.0 + uses), "{jump:?}");
            }
        }
    });
}
