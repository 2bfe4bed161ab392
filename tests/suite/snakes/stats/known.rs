//! The length of a game on boards whose figures are published or can be worked out by hand.

use boardmath::snakes::{Board, Game, Overshoot, Rules, Stats, StatsOptions};
use boardmath::{Budget, ErrorKind};

pub(crate) fn stats(game: &Game, choose: impl FnOnce(&mut StatsOptions)) -> Stats {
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
pub(crate) fn assert_close(found: f64, expected: f64, tolerance: f64) {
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
        options.exact = true;
        options.players = Some(2);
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
        format!("{:.2}", mean(&built_in("classic", |rules| rules.enter_on = [6].into()))),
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
