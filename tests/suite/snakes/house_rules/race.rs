//! Races with and without bumps, from the start and from the middle, against a walk and against play.

use std::collections::BTreeSet;

use boardmath::snakes::{DesignOptions, Game, Rules, StatsOptions, design};
use boardmath::{Budget, ErrorKind};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use super::{assert_agrees, assert_chances, moments};
use crate::helpers::oracle::seeded;
use crate::helpers::oracle::snakes::PlainGame;
use crate::helpers::strategies::check;
use crate::helpers::strategies::snakes::house_game;
use crate::snakes::stats::known::stats;

fn classic(rules: &str) -> PlainGame {
    let game: Game = "classic".parse().unwrap();
    let jumps = game.board().jumps().map(|jump| (jump.from, jump.to)).collect();
    PlainGame { squares: 100, jumps, rules: serde_json::from_str(rules).unwrap() }
}

/// Gives whether the race always ends, if the walk is short enough to tell.
fn compare_with_walk(plain: &PlainGame, at: &[u32]) -> Option<bool> {
    let walk = plain.walk(at, 1500)?;
    let stats = stats(&plain.build().unwrap(), |options| {
        options.at = at.into();
        options.distribution = true;
    });
    let race = stats.race.unwrap();
    let by_round: Vec<f64> = walk.wins.chunks(at.len()).map(|round| round.iter().sum()).collect();
    assert_chances(&race.pmf.unwrap()[1..], &by_round);
    assert_agrees(race.finish_probability, walk.wins.iter().sum());
    for (seat, odds) in stats.seat_odds.unwrap().into_iter().enumerate() {
        assert_agrees(odds, walk.wins.iter().skip(seat).step_by(at.len()).sum());
    }
    let always_ends = walk.dead.is_empty();
    assert_eq!(
        [race.finish_probability == 1.0, race.mean.is_some(), stats.mean_moves.is_some()],
        [always_ends; 3]
    );
    if always_ends {
        assert_agrees(race.mean.unwrap(), moments(&by_round).0);
        assert_agrees(stats.mean_moves.unwrap(), moments(&walk.wins).0);
    }
    Some(always_ends)
}

#[test]
fn a_race_matches_a_walk_over_all_turns() {
    let mut counts = [[0; 2]; 2];
    for (cases, players, most_squares) in [(40, 1, 12), (260, 2, 11), (70, 3, 7), (12, 4, 5)] {
        let squares = vec(proptest::option::of(any::<Index>()), players);
        check(cases, (house_game(most_squares), squares), |(plain, squares)| {
            let start = plain.rules.start;
            let mut taken = BTreeSet::new();
            let square = |drawn: Option<Index>| {
                let square = drawn.map(|drawn| 1 + drawn.index(plain.squares as usize) as u32);
                let is_free = |&square: &u32| {
                    square < plain.squares && (taken.insert(square) || !plain.rules.bump)
                };
                square.filter(is_free).unwrap_or(start)
            };
            let at: Vec<u32> = squares.into_iter().map(square).collect();
            if let Some(always_ends) = compare_with_walk(&plain, &at) {
                counts[usize::from(plain.rules.bump && players > 1)][usize::from(always_ends)] += 1;
            }
        });
    }
    assert!(counts.iter().all(|&[may_stall, ends]| may_stall > 5 && ends > 70), "{counts:?}");
}

#[test]
fn a_race_on_the_classic_board_matches_a_walk_to_its_end() {
    assert_eq!(compare_with_walk(&classic(r#"{"bump":true}"#), &[0, 0]), Some(true));
}

#[test]
fn bumps_can_free_a_trapped_token_or_hold_up_every_one() {
    let bare = |rules| PlainGame { squares: 7, jumps: [].into(), ..classic(rules) };
    // No sum of two dice is 1, but only one token can be stuck on the last square but one.
    assert_eq!(compare_with_walk(&bare(r#"{"die":"2d2","bump":true}"#), &[0, 0]), Some(true));
    assert_eq!(compare_with_walk(&bare(r#"{"die":"2d2"}"#), &[0, 0]), Some(false));
    assert_eq!(compare_with_walk(&bare(r#"{"die":"1","bump":true}"#), &[0, 0]), Some(false));
}

#[test]
fn the_classic_board_matches_seeded_play() {
    const RACES: usize = 4000;
    for (rules, at) in [
        (r#"{"bump":true,"roll_again":true,"miss":[7,14,84],"enter_on":[1,6]}"#, &[0, 0][..]),
        (r#"{"bump":true,"die":"2d6","doubles":true,"third_again":"back"}"#, &[30, 33]),
        (r#"{"faces":[0,1,2,3,6],"roll_again":true,"third_again":"start"}"#, &[10, 15, 27, 27]),
    ] {
        let plain = classic(rules);
        let stats = stats(&plain.build().unwrap(), |options| options.at = at.into());
        let mut random = seeded(30);
        let winning: Vec<usize> = (0..RACES).map(|_| plain.race(at, &mut random)).collect();
        let assert_mean = |expected: f64, of: &dyn Fn(usize) -> f64| {
            let mean = winning.iter().map(|&at| of(at)).sum::<f64>() / RACES as f64;
            let spread: f64 = winning.iter().map(|&at| (of(at) - mean).powi(2)).sum();
            assert!(
                (mean - expected).abs() < 4.0 * spread.sqrt() / RACES as f64,
                "{mean} for {expected}"
            );
        };
        assert_mean(stats.mean_moves.unwrap(), &|winning| winning as f64 + 1.0);
        for (seat, odds) in stats.seat_odds.unwrap().into_iter().enumerate() {
            assert_mean(odds, &|winning| f64::from(winning % at.len() == seat));
        }
    }
}

#[test]
fn a_race_that_is_too_large_is_refused_with_what_fits() {
    let game = classic(r#"{"bump":true}"#).build().unwrap();
    let refusal = |players, budget: Budget| {
        let mut options = StatsOptions::default();
        options.players = Some(players);
        let error = game.stats(&options, &budget).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Limit);
        error.to_string()
    };
    assert!(refusal(5, Budget::default()).contains("3 players would fit; about "));
    assert!(refusal(100, Budget::default()).contains("3 players would fit"));
    let message = refusal(3, Budget::default().with_memory(4 << 20));
    assert!(message.contains("2 players would fit") && message.ends_with("--memory"), "{message}");
}

#[test]
fn the_squares_that_are_said_to_fit_do_so() {
    for rules in [r#"{"bump":true}"#, r#"{"bump":true,"roll_again":true,"third_again":"back"}"#] {
        let mut options = StatsOptions::default();
        options.players = Some(2);
        options.work = 3_000_000;
        let race = |squares| {
            let plain = PlainGame { squares, jumps: [].into(), ..classic(rules) };
            plain.build().unwrap().stats(&options, &Budget::default())
        };
        for squares in [400, 1_000_000] {
            let refusal = race(squares).unwrap_err().to_string();
            let fitting = refusal.split("about ").nth(1).unwrap().split(' ').next().unwrap();
            let fitting = fitting.parse().unwrap();
            assert!(race(fitting).is_ok() && race(3 * fitting).is_err(), "{refusal}");
        }
    }
}

#[test]
fn a_design_meets_its_time_under_house_rules_and_keeps_its_players() {
    let rules = r#"{"bump":true,"roll_again":true,"third_again":"stop","miss":[7,12]}"#;
    let mut options = DesignOptions::for_minutes(5.0, 2);
    options.squares = 30;
    options.rules = serde_json::from_str::<Rules>(rules).unwrap();
    let found = design(&options, 1, &Budget::default()).unwrap();
    let jumps = found.game.board().jumps().map(|jump| (jump.from, jump.to));
    let plain = PlainGame { squares: 30, jumps: jumps.collect(), rules: options.rules.clone() };
    assert!(
        plain
            .jumps
            .iter()
            .all(|(from, to)| !plain.rules.miss.contains(from) && !plain.rules.miss.contains(to))
    );
    let moves = moments(&plain.walk(&[0, 0], 3000).unwrap().wins).0;
    assert!(found.is_on_target && (moves - 30.0).abs() <= 0.15, "{moves}");
    assert_agrees(stats(&found.game, |_| {}).race.unwrap().minutes.unwrap(), moves / 6.0);

    options.players = Some(9);
    let error = design(&options, 1, &Budget::default()).unwrap_err();
    assert!(error.kind() == ErrorKind::Limit && error.problem().contains("players would fit"));
}
