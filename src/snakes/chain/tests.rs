//! Iteration against elimination, on boards too large for the exact oracle outside.

use super::Chain;
use super::factor::Cut;
use super::iterate::Iteration;
use crate::budget::Budget;
use crate::snakes::model::{Board, Game, Overshoot, Rules};
use crate::support::Random;

/// One square in `rarity` holds a jump, and `long` of those go anywhere.
fn random_game(squares: u32, rarity: usize, long: f64, seed: u64) -> Game {
    let mut random = Random::new(seed, 0);
    let jump = |from: u32| {
        let (low, high) = if random.fraction() < long {
            (1, squares)
        } else {
            (from.saturating_sub(50).max(1), squares.min(from + 50))
        };
        (random.below(rarity) == 0)
            .then(|| (from, low + random.below((high - low + 1) as usize) as u32))
    };
    let overshoot = [Overshoot::Stay, Overshoot::Win, Overshoot::Bounce][seed as usize % 3];
    let rules = Rules {
        overshoot,
        roll_again: seed % 2 == 1,
        enter_on: (seed % 4 == 2).then_some(6),
        ..Rules::default()
    };
    Game::new(Board::new(squares, (2..squares).filter_map(jump)).unwrap(), rules).unwrap()
}

#[test]
fn every_cut_gives_what_elimination_gives() {
    let meter = &mut Budget::default().meter();
    for seed in 0..12 {
        let game =
            random_game(1500, [10, 3][seed as usize / 6], [1.0, 0.1][seed as usize % 2], seed);
        let chain = Chain::new(&game, meter).unwrap();
        let expected = chain.moments_with(Cut::Nothing, meter).unwrap();
        for cut in [Cut::Snakes, Cut::LongerThan(60)] {
            // Asked directly, since a failure to converge would otherwise fall back unseen.
            let rewards = chain.rewards(&[], meter, |_, step| chain.turns(step)).unwrap();
            let means = Iteration::new(&chain, cut, meter)
                .unwrap()
                .unwrap()
                .solve(&rewards, None, meter)
                .unwrap()
                .unwrap();
            assert!((means[0] / expected.mean.to_f64() - 1.0).abs() < 1e-9, "{seed} {cut:?}");
            let variance = chain.moments_with(cut, meter).unwrap().variance;
            assert!(((variance / expected.variance).to_f64() - 1.0).abs() < 1e-9, "{seed} {cut:?}");
        }
    }
}

#[test]
fn the_method_follows_the_jumps() {
    let meter = &mut Budget::default().meter();
    let mut cut = |long| Chain::new(&random_game(200_000, 10, long, 0), meter).unwrap().best_cut();
    assert_eq!([cut(0.0), cut(0.02), cut(1.0)], [Cut::Nothing, Cut::LongerThan(256), Cut::Snakes]);
}
