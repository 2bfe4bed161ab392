//! Designs, measured again.

use std::collections::HashSet;

use boardmath::snakes::{DesignOptions, Overshoot, Rules, StatsOptions, design};
use boardmath::{Budget, ErrorKind};

#[test]
fn designs_meet_their_target_and_their_promises() {
    let mut rules = Rules::default();
    rules.die = "2d4".parse().unwrap();
    rules.overshoot = Overshoot::Bounce;
    rules.roll_again = true;
    rules.enter_on = Some(5);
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
    options.ladders = Some(15);
    assert_eq!(design(&options, 1, &Budget::default()).unwrap_err().kind(), ErrorKind::Input);
}
