//! The length of a game: published figures, and random boards against exact elimination and play.

use boardmath::snakes::{Board, Game, Overshoot, Rules, Stats, StatsOptions};
use boardmath::{Budget, ErrorKind};
use num_bigint::BigInt;
use rand::RngExt;

use crate::oracle::seeded;
use crate::oracle::snakes::PlainGame;

fn stats(game: &Game, choose: impl FnOnce(&mut StatsOptions)) -> Stats {
    let mut options = StatsOptions::default();
    choose(&mut options);
    game.stats(&options, &Budget::default()).unwrap()
}

fn built_in(name: &str, change: impl FnOnce(&mut Rules)) -> Game {
    let mut rules = Rules::default();
    change(&mut rules);
    Game::new(Board::built_in(name).unwrap(), rules).unwrap()
}

fn from_square_1(squares: u32, jumps: impl IntoIterator<Item = (u32, u32)>) -> Game {
    Game::new(Board::new(squares, jumps).unwrap(), Rules::starting_on(1)).unwrap()
}

fn mean(game: &Game) -> f64 {
    stats(game, |options| options.work = 0).mean.unwrap()
}

#[track_caller]
fn assert_close(found: f64, expected: f64, tolerance: f64) {
    assert!(
        (found - expected).abs() <= tolerance * expected.abs().max(1e-3),
        "{found} for {expected}"
    );
}

#[test]
fn the_classic_boards() {
    for (name, overshoot, expected) in [
        ("classic", Overshoot::Stay, "7 39.225122 25.2250 32 22 0.507912"),
        ("classic", Overshoot::Win, "7 35.834938 23.3538 29 20 0.508784"),
        ("classic", Overshoot::Bounce, "7 43.324597 30.2542 35 21 0.506982"),
        ("classic-48", Overshoot::Stay, "7 39.598366 25.6025 33 22 0.507803"),
        ("classic-48", Overshoot::Win, "7 36.193070 23.7330 30 20 0.508654"),
    ] {
        let Stats {
            min: Some(min),
            mean: Some(mean),
            sd: Some(sd),
            median: Some(median),
            mode: Some(mode),
            seat_odds: Some(seats),
            ..
        } = stats(&built_in(name, |rules| rules.overshoot = overshoot), |options| {
            options.players = Some(2)
        })
        else {
            panic!("a figure is missing");
        };
        assert_eq!(format!("{min} {mean:.6} {sd:.4} {median} {mode} {:.6}", seats[0]), expected);
    }
}

#[test]
fn published_figures() {
    // Althoen, King and Schilling (1993).
    let classic = stats(&built_in("classic", |_| {}), |options| {
        (options.exact, options.players) = (true, Some(2))
    });
    assert_eq!(
        classic.mean_exact.unwrap().to_string(),
        "225837582538403273407117496273279920181931269186581786048583/5757472998140039232950575874628786131130999406013041613400"
    );
    let with_ladder = Board::new(
        100,
        Board::built_in("classic")
            .unwrap()
            .jumps()
            .map(|jump| (jump.from, jump.to))
            .chain([(79, 81)]),
    );
    assert_eq!(
        format!("{:.6}", mean(&Game::new(with_ladder.unwrap(), Rules::default()).unwrap())),
        "41.948742"
    );
    // Cheteyan, Hengeveld and Jones (2011).
    let spinners = (2..40).map(|faces| {
        (mean(&built_in("classic", |rules| rules.die = faces.to_string().parse().unwrap())), faces)
    });
    let (shortest, faces) = spinners.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    assert_eq!(format!("{faces} {shortest:.6}"), "15 25.805895");

    assert_eq!(
        format!("{:.6} {:.6}", classic.mean_moves.unwrap(), mean(&from_square_1(100, []))),
        "52.154002 33.047619"
    );
    assert_eq!(
        format!("{:.2}", mean(&built_in("classic", |rules| rules.enter_on = Some(6)))),
        "40.94"
    );
}

#[test]
fn traps_are_named_and_leave_no_mean() {
    let stats = stats(
        &from_square_1(20, (13..=18).map(|from| (from, 12)).chain([(2, 12), (7, 19)])),
        |options| options.exact = true,
    );
    assert_close(stats.finish_probability, 2401.0 / 7776.0, 1e-14);
    assert_eq!(
        (stats.traps, stats.mean, stats.sd, stats.median, stats.mean_exact),
        (vec![8, 9, 10, 11, 12], None, None, None, None)
    );
}

fn snake_heavy(squares: u32) -> Game {
    from_square_1(squares, (2..squares).filter(|square| square % 6 >= 2).map(|square| (square, 1)))
}

#[test]
fn snake_heavy_boards_keep_their_digits_past_the_range_of_a_float() {
    let hard = stats(&snake_heavy(200), |_| {});
    assert_close(hard.mean.unwrap(), 6.917529027647276e19, 1e-12);
    // A game that almost always starts over has a geometric length.
    assert_close(hard.sd.unwrap(), hard.mean.unwrap(), 1e-12);
    assert!(hard.median.is_none() && hard.notes[0].to_string().contains("--work"));

    let vast = stats(&snake_heavy(2000), |options| options.exact = true);
    assert_close(vast.mean.unwrap(), vast.mean_exact.unwrap().to_f64(), 1e-11);
    assert_close(vast.sd.unwrap(), vast.mean.unwrap(), 1e-11);
    let beyond = stats(&snake_heavy(20_000), |_| {});
    assert!(
        beyond.mean.is_none()
            && beyond.mean_log10.unwrap() > 1900.0
            && beyond.notes[0].is_warning()
    );
}

/// Solves for the expected sum of `reward` from the start by fraction-free elimination. The die's
/// weights are `chance * 36`, and a token stops on any square outside `live`.
fn plain_expectation(
    plain: &PlainGame,
    live: &[u32],
    reward: impl Fn(u32, u32) -> i64,
) -> (BigInt, BigInt) {
    let mut order = live.to_vec();
    order.sort_by_key(|&square| square == plain.rules.start);
    let row = |&square: &u32| {
        let mut row: Vec<i64> =
            order.iter().map(|&other| 36 * i64::from(other == square)).chain([0]).collect();
        for &roll in plain.rules.die.rolls() {
            let (weight, to) = (
                (plain.rules.die.chance(roll) * 36.0).round() as i64,
                plain.step(square, roll).map_or(square, |step| step.1),
            );
            order
                .iter()
                .position(|&other| other == to)
                .into_iter()
                .for_each(|column| row[column] -= weight);
            row[order.len()] += weight * reward(roll, to);
        }
        row.into_iter().map(BigInt::from).collect()
    };
    let (mut rows, mut previous): (Vec<Vec<BigInt>>, _) =
        (order.iter().map(row).collect(), BigInt::from(1));
    for pivot in 0..order.len() - 1 {
        let top = rows[pivot].clone();
        for row in &mut rows[pivot + 1..] {
            *row = row
                .iter()
                .zip(&top)
                .map(|(own, above)| (own * &top[pivot] - above * &row[pivot]) / &previous)
                .collect();
        }
        previous = top[pivot].clone();
    }
    (rows[order.len() - 1][order.len()].clone(), rows[order.len() - 1][order.len() - 1].clone())
}

fn ratio((above, below): &(BigInt, BigInt)) -> f64 {
    ((above << 200u32) / below).to_string().parse::<f64>().unwrap() / 2f64.powi(200)
}

/// Dice whose chances are all multiples of 1/36.
const DICE: [&str; 8] = ["6", "6", "1", "2", "4", "2d3", "1,0,2", "0,1,0,0,3"];

#[test]
fn random_boards_match_plain_exact_elimination() {
    let (mut random, mut ending, mut trapped) = (seeded(4), 0, 0);
    for _ in 0..2500 {
        let plain = PlainGame::random(&mut random, 24, &DICE);
        let (Ok(game), last) = (plain.build(), plain.squares) else { continue };
        let reachable = (0..last)
            .filter(|&square| plain.distances_from(plain.rules.start)[square as usize].is_some());
        let (live, traps): (Vec<u32>, Vec<u32>) =
            reachable.partition(|&square| plain.distances_from(square)[last as usize].is_some());
        let stats = stats(&game, |options| {
            (options.exact, options.distribution, options.detail, options.work) =
                (true, true, true, 1_000_000)
        });
        assert_eq!(stats.traps, traps, "{plain:?}");
        if live.is_empty() {
            assert_eq!(stats.finish_probability, f64::from(traps.is_empty()));
            continue;
        }
        assert_close(
            stats.finish_probability,
            ratio(&plain_expectation(&plain, &live, |_, to| i64::from(to == last))),
            1e-12,
        );
        if let Some(pmf) = &stats.pmf {
            assert_close(
                pmf.iter().sum::<f64>() + stats.pmf_tail.unwrap(),
                stats.finish_probability,
                1e-11,
            );
            assert_eq!(
                pmf.iter().position(|&chance| chance > 0.0),
                stats.min.map(|turns| turns as usize),
                "{plain:?}"
            );
        }
        if !traps.is_empty() {
            trapped += 1;
            continue;
        }
        let earns_another = |roll| plain.rules.roll_again && roll == plain.rules.die.highest();
        let expected = plain_expectation(&plain, &live, |roll, to| {
            i64::from(!earns_another(roll) || to == last)
        });
        let exact = stats.mean_exact.unwrap();
        let part = |part: &boardmath::Natural| part.to_string().parse::<BigInt>().unwrap();
        assert_eq!(
            part(exact.numerator()) * &expected.1,
            part(exact.denominator()) * &expected.0,
            "{plain:?}"
        );
        assert_close(stats.mean.unwrap(), ratio(&expected), 1e-12);
        if let Some(pmf) = &stats.pmf {
            let variance: f64 = (0..)
                .zip(pmf)
                .map(|(turn, chance)| chance * (f64::from(turn) - ratio(&expected)).powi(2))
                .sum();
            assert_close(stats.sd.unwrap().powi(2), variance, 1e-7);
        }
        let detail = stats.detail.unwrap();
        let rolls: f64 = detail
            .squares
            .iter()
            .filter(|square| square.square != last)
            .map(|square| square.visits.unwrap())
            .sum();
        assert_close(rolls, ratio(&plain_expectation(&plain, &live, |_, _| 1)), 1e-11);
        ending += 1;
    }
    assert!(ending > 1000 && trapped > 30, "{ending} always end, {trapped} have traps");
}

/// Plays one game, and gives its turns. Each landing is counted in `landings`.
fn play(plain: &PlainGame, random: &mut rand_pcg::Pcg64, landings: &mut [f64]) -> f64 {
    let (die, mut square, mut turns) = (&plain.rules.die, plain.rules.start, 0.0);
    while square != plain.squares {
        let mut left: f64 = random.random();
        let roll = die
            .rolls()
            .iter()
            .copied()
            .find(|&roll| {
                left -= die.chance(roll);
                left < 0.0
            })
            .unwrap_or(die.highest());
        if let Some((land, to)) = plain.step(square, roll) {
            (square, landings[land as usize]) = (to, landings[land as usize] + 1.0);
        }
        turns += f64::from(
            !(plain.rules.roll_again && roll == die.highest()) || square == plain.squares,
        );
    }
    turns
}

#[test]
fn random_boards_match_seeded_play() {
    const RACES: usize = 1500;
    let (mut random, mut played) = (seeded(44), 0);
    while played < 40 {
        let plain = PlainGame::random(&mut random, 40, &DICE);
        let Ok(game) = plain.build() else { continue };
        let stats = stats(&game, |options| {
            (options.players, options.detail, options.work) = (Some(3), true, 10_000_000)
        });
        let Some(mean) = stats.mean.filter(|mean| (1.0..60.0).contains(mean)) else { continue };
        let (mut turns, mut wins, mut landings) =
            (0.0, [0.0; 3], vec![0.0; plain.squares as usize + 1]);
        for _ in 0..RACES {
            let race = [0; 3].map(|_| play(&plain, &mut random, &mut landings));
            turns += race.iter().sum::<f64>();
            wins[(0..3).min_by(|&a, &b| race[a].total_cmp(&race[b])).unwrap()] += 1.0;
        }
        let games = 3.0 * RACES as f64;
        assert!(
            (turns / games - mean).abs() <= 4.5 * stats.sd.unwrap() / games.sqrt() + 1e-9,
            "{plain:?}"
        );
        for (wins, odds) in wins.iter().zip(stats.seat_odds.unwrap()) {
            assert!((wins / RACES as f64 - odds).abs() < 0.06, "{plain:?}");
        }
        for jump in stats.detail.unwrap().jumps.iter().filter(|_| !plain.rules.chain) {
            assert!(
                (landings[jump.from as usize] / games - jump.uses.unwrap()).abs()
                    < 0.05 * (1.0 + jump.uses.unwrap()),
                "{plain:?}"
            );
        }
        played += 1;
    }
}

#[test]
fn a_jumps_effect_is_that_of_taking_it_away() {
    let jump = stats(&from_square_1(100, [(2, 50)]), |options| options.detail = true)
        .detail
        .unwrap()
        .jumps
        .remove(0);
    assert_close(jump.uses.unwrap(), 1.0 / 6.0, 1e-14);
    assert_close(jump.mean_without.unwrap(), mean(&from_square_1(100, [])), 1e-14);
    assert_close(
        jump.mean_change.unwrap(),
        jump.mean_without.unwrap() - mean(&from_square_1(100, [(2, 50)])),
        1e-12,
    );
}

#[test]
fn ties_go_to_the_earliest_turn() {
    // Each turn ends the game with chance one half, exactly.
    let mut rules = Rules::starting_on(1);
    rules.die = "1,0,1".parse().unwrap();
    let stats = stats(&Game::new(Board::new(2, []).unwrap(), rules).unwrap(), |_| {});
    assert_eq!((stats.median, stats.mode, stats.quantiles[2]), (Some(1), Some(1), (0.75, Some(2))));
}

#[test]
fn limits_are_refused_at_once() {
    let kind = |squares, choose: fn(&mut StatsOptions)| {
        let mut options = StatsOptions::default();
        choose(&mut options);
        from_square_1(squares, []).stats(&options, &Budget::default()).unwrap_err().kind()
    };
    assert_eq!(kind(10_000_001, |_| {}), ErrorKind::Limit);
    assert_eq!(kind(2501, |options| options.exact = true), ErrorKind::Limit);
    assert_eq!(kind(2501, |options| options.detail = true), ErrorKind::Limit);
    assert_eq!(kind(10, |options| options.players = Some(101)), ErrorKind::Limit);
    assert_eq!(kind(10, |options| options.players = Some(0)), ErrorKind::Input);
}
