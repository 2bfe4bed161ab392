//! The length of a game of several players, and its chart.

use boardmath::Budget;
use boardmath::snakes::{Game, Race, StatsOptions};
use proptest::prelude::*;

use super::known::{assert_close, stats};
use crate::helpers::oracle::seeded;
use crate::helpers::oracle::snakes::PlainGame;
use crate::helpers::strategies::{self, check};

const DICE: [&str; 4] = ["6", "2", "2d3", "0,1,0,0,3"];

fn short_games() -> impl Strategy<Value = PlainGame> {
    strategies::snakes::game(40, &DICE).prop_filter("too long to play", |plain| {
        let mean = stats(&plain.build().unwrap(), |options| options.work = 0).mean;
        mean.is_some_and(|mean| (1.0..60.0).contains(&mean))
    })
}

fn race(game: &Game, players: u32) -> Race {
    let found = stats(game, |options| {
        options.players = Some(players);
        options.distribution = true;
    });
    found.race.unwrap()
}

fn chart(game: &Game, players: Option<u32>) -> String {
    let mut options = StatsOptions::default();
    options.players = players;
    game.to_chart_svg(&options, &Budget::default()).unwrap()
}

#[test]
fn a_race_matches_seeded_play() {
    const RACES: usize = 2000;
    check(30, (short_games(), 2..=5u32), |(plain, players)| {
        let race = race(&plain.build().unwrap(), players);
        let mut random = seeded(15);
        let mut landings = vec![0; plain.squares as usize + 1];
        let mut first_win = || (0..players).map(|_| plain.play(&mut random, &mut landings)).min();
        let rounds: Vec<f64> = (0..RACES).map(|_| first_win().unwrap().into()).collect();

        let mean = race.mean.unwrap();
        let spreads = (0u32..).zip(race.pmf.unwrap());
        let variance: f64 =
            spreads.map(|(round, chance)| chance * (f64::from(round) - mean).powi(2)).sum();
        let miss = (rounds.iter().sum::<f64>() / RACES as f64 - mean).abs();
        assert!(miss <= 4.5 * (variance / RACES as f64).sqrt() + 1e-9, "{miss}");

        let share_by =
            |by: f64| rounds.iter().filter(|&&won| won <= by).count() as f64 / RACES as f64;
        for (chance, round) in race.quantiles.into_iter().chain([(0.5, race.median)]) {
            let round = round.unwrap() as f64;
            assert!(share_by(round) > chance - 0.05 && share_by(round - 1.0) < chance + 0.05);
        }
    });
}

#[test]
fn a_race_goes_on_only_while_every_token_does() {
    const ROUNDS: usize = 30;
    let mut long_races = 0;
    let mut trapped = 0;
    check(200, (strategies::snakes::game(20, &DICE), 1..=6u32), |(plain, players)| {
        let found = stats(&plain.build().unwrap(), |options| {
            options.players = Some(players);
            options.distribution = true;
        });
        let pmf = found.race.unwrap().pmf.unwrap();
        long_races += u32::from(players > 1 && pmf.len() > ROUNDS);
        trapped += u32::from(!found.traps.is_empty());
        // A distribution stops once next to nothing is still to end.
        let by_round = pmf.into_iter().chain(std::iter::repeat(0.0));
        let mut one_has_ended = 0.0;
        let mut race_has_ended = 0.0;
        for (alone, first) in plain.finishing_chances(ROUNDS).into_iter().zip(by_round) {
            one_has_ended += alone;
            race_has_ended += first;
            assert_close(race_has_ended, 1.0 - (1.0 - one_has_ended).powi(players as i32), 1e-8);
        }
    });
    assert!(long_races > 60 && trapped > 30, "{long_races} long races, {trapped} with traps");
}

#[test]
fn a_race_that_may_never_end_has_no_mean() {
    let text = r#"{"squares":9,"jumps":[[1,8],[4,2],[5,2]],"rules":{"die":"2"}}"#;
    let game: Game = text.parse().unwrap();
    let race = race(&game, 2);
    assert_close(race.finish_probability, 0.75, 1e-12);
    assert_eq!((race.mean, race.quantiles[3]), (None, (0.9, None)));
    assert!(chart(&game, Some(2)).contains("25.0% never end"));
}

#[test]
fn a_chart_is_well_formed_and_names_its_axes() {
    check(60, (short_games(), prop::option::of(2..=4u32)), |(plain, players)| {
        let svg = chart(&plain.build().unwrap(), players);
        assert!(!svg.contains("NaN") && !svg.contains("inf"));
        let document = roxmltree::Document::parse(&svg).unwrap();
        let of_class = |class| {
            document.descendants().filter(move |node| node.attribute("class") == Some(class))
        };
        let names: Vec<_> = of_class("axis-name").filter_map(|name| name.text()).collect();
        let unit = if players.is_some() { "Rounds" } else { "Turns" };
        assert!(names[0] == "Share of games" && names[1].starts_with(unit), "{names:?}");

        let titles = of_class("bar").filter_map(|bar| bar.first_child()?.text());
        let shares = titles.filter_map(|title| title.split('%').next()?.parse::<f64>().ok());
        assert!((98.7..100.3).contains(&shares.sum()));
    });
}
