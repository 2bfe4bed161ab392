//! Designs, measured again.

use std::collections::HashSet;

use boardmath::snakes::{DesignOptions, Overshoot, Rules, StatsOptions, design};
use boardmath::{Budget, ErrorKind};

use crate::snakes::stats::known::{assert_close, stats};

#[test]
fn designs_meet_their_target_and_their_promises() {
    let mut rules = Rules::default();
    rules.die = "2d4".parse().unwrap();
    rules.overshoot = Overshoot::Bounce;
    rules.roll_again = true;
    rules.enter_on = [5].into();
    let plain = Rules::default;
    for (mean, squares, ladders, snakes, rules) in [
        (15.0, 100, 8, 8, plain()),
        (80.0, 100, 8, 8, plain()),
        (20.0, 64, 2, 5, rules),
        (12.0, 30, 6, 6, plain()),
    ] {
        let mut options = DesignOptions::new(mean);
        options.squares = squares;
        options.ladders = Some(ladders);
        options.snakes = Some(snakes);
        options.rules = rules;
        let found = design(&options, 7, &Budget::default()).unwrap();
        let board = found.game.board();
        let stats = found.game.stats(&StatsOptions::default(), &Budget::default()).unwrap();
        assert!(
            found.is_on_target && (stats.mean.unwrap() / mean - 1.0).abs() <= 0.005,
            "{mean}: {}",
            found.mean
        );
        assert_eq!(found.game.rules(), &options.rules);
        assert_eq!(board.jumps().filter(|jump| jump.is_ladder()).count() as u32, ladders);
        let ends: HashSet<u32> = board
            .jumps()
            .flat_map(|jump| [jump.from, jump.to])
            .filter(|end| (2..board.squares()).contains(end))
            .collect();
        assert_eq!(ends.len() as u32, 2 * (ladders + snakes));
        let row = |square: u32| (square - 1) / board.columns().unwrap();
        assert!(board.jumps().all(|jump| row(jump.from) != row(jump.to)));
    }
}

#[test]
fn a_target_out_of_reach_gives_the_nearest_and_no_room_is_an_error() {
    let mut options = DesignOptions::new(2.0);
    options.squares = 36;
    options.ladders = Some(0);
    let nearest = design(&options, 1, &Budget::default()).unwrap();
    assert!(!nearest.is_on_target && (13.0..17.0).contains(&nearest.mean), "{}", nearest.mean);
    options.snakes = Some(0);
    let advice = design(&options, 1, &Budget::default()).unwrap().check_target().unwrap_err();
    assert_eq!(advice.remedy(), "try more --ladders or fewer --squares");
    options.snakes = None;
    options.ladders = Some(15);
    assert_eq!(design(&options, 1, &Budget::default()).unwrap_err().kind(), ErrorKind::Input);
}

#[test]
fn a_design_in_minutes_meets_them_and_has_no_freak_win() {
    for (seed, minutes, players, seconds, squares) in
        [(1, 10.0, 4, 10.0, 100), (2, 15.0, 2, 20.0, 64), (3, 5.0, 1, 10.0, 100)]
    {
        let mut options = DesignOptions::for_minutes(minutes, players);
        options.seconds_per_turn = Some(seconds);
        options.squares = squares;
        let game = design(&options, seed, &Budget::default()).unwrap().game;
        let moves = stats(&game, |options| options.players = Some(players)).mean_moves.unwrap();
        assert_close(moves, minutes * 60.0 / seconds, 0.005);
        assert!(game.fewest_rolls().unwrap() >= 4, "{game:?}");
    }
}

#[test]
fn each_kind_of_jump_is_spread_over_the_board_and_ladders_lean() {
    for seed in 1..=3 {
        let game = design(&DesignOptions::new(25.0), seed, &Budget::default()).unwrap().game;
        let place = |square: u32| {
            let row = (square - 1) / 10;
            let along = (square - 1) % 10;
            (row, if row.is_multiple_of(2) { along } else { 9 - along })
        };
        let mut quarters = HashSet::new();
        for jump in game.board().jumps() {
            let (from_row, from_column) = place(jump.from);
            let (to_row, to_column) = place(jump.to);
            quarters.insert((jump.is_ladder(), from_row + to_row > 9, from_column + to_column > 9));
            assert!(!jump.is_ladder() || from_column != to_column, "{seed}: {jump:?}");
        }
        assert_eq!(quarters.len(), 8, "{seed}");
    }
}

#[test]
fn a_length_is_given_in_one_way_only() {
    let changes: [fn(&mut DesignOptions); 5] = [
        |options| options.mean = Some(20.0),
        |options| options.players = None,
        |options| options.minutes = None,
        |options| options.minutes = Some(1e6),
        |options| options.seconds_per_turn = Some(0.0),
    ];
    let codes = changes.map(|change| {
        let mut options = DesignOptions::for_minutes(10.0, 4);
        change(&mut options);
        design(&options, 1, &Budget::default()).unwrap_err().code().to_string()
    });
    assert_eq!(codes, ["repeated", "missing", "missing", "too_large", "bad_value"]);
}
