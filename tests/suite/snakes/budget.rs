//! A budget binds every question about a game.

use std::ops::ControlFlow;

use boardmath::snakes::{Board, DrawOptions, Game, Rules, StatsOptions, StatsTable};
use boardmath::{Budget, Result, Setting};

use crate::snakes::stats::known::stats;

fn game(squares: u32, jumps: impl IntoIterator<Item = (u32, u32)>) -> Game {
    Game::new(Board::new(squares, jumps).unwrap(), Rules::default()).unwrap()
}

/// One square in ten has a snake to somewhere below it.
fn long_snakes(squares: u32) -> Game {
    let tail = |from: u32| 1 + from.wrapping_mul(2_654_435_761) / 16 % (from - 1);
    game(squares, (5..squares).step_by(10).map(|from| (from, tail(from))))
}

#[track_caller]
fn assert_bound<T>(work: impl Fn(&Budget) -> Result<T>) {
    let cancel = |_| ControlFlow::Break(());
    let cancelled = work(&Budget::default().with_watcher(&cancel)).err().unwrap();
    assert_eq!(cancelled.code(), "cancelled");
    let cramped = work(&Budget::default().with_memory(300_000)).err().unwrap();
    assert_eq!(cramped.setting(), Some(Setting::Memory));
}

#[test]
fn a_search_is_bound() {
    // Its tokens multiply, so that very many wait at once.
    let wide = game(
        3_000_000,
        (1..1_000_000u32).map(|from| (3 * from, 1 + from.wrapping_mul(4001) % 2_999_000)),
    );
    assert_bound(|budget| wide.fewest_rolls_within(budget));
    assert_bound(|budget| game(1_000_000, []).solve_within(budget));
}

#[test]
fn tables_and_drawings_are_bound() {
    let board = long_snakes(2500);
    for table in [StatsTable::Squares, StatsTable::Jumps, StatsTable::Matrix] {
        assert_bound(|budget| board.to_csv(table, &StatsOptions::default(), budget));
    }
    let mut options = DrawOptions::default();
    options.columns = Some(1);
    assert_bound(|budget| board.to_svg(&options, budget));
}

#[test]
fn long_snakes_and_no_ladder_are_answered_past_the_range_of_a_float() {
    let budget = Budget::default().with_memory(100 << 20);
    let mut rules = Rules::default();
    rules.die = "9,1".parse().unwrap();
    let board = Game::new(long_snakes(6000).board().clone(), rules).unwrap();
    let found = board.stats(&StatsOptions::default(), &budget).unwrap();
    assert!(found.mean.is_none() && found.mean_log10.unwrap() > 400.0, "{found:?}");
}

#[test]
fn an_elimination_that_cannot_fit_is_refused_with_a_size_that_does() {
    let board = long_snakes(6000);
    let within =
        |bytes| board.stats(&StatsOptions::default(), &Budget::default().with_memory(bytes));
    let refusal = within(4 << 20).unwrap_err();
    assert_eq!((refusal.code(), refusal.setting()), ("not_certified", Some(Setting::Memory)));
    let advice = refusal.remedy().strip_prefix("try --memory ").unwrap();
    let mebibytes: u64 = advice.split_once("MiB").unwrap().0.parse().unwrap();
    assert_eq!(within(mebibytes << 20).unwrap().mean, stats(&board, |_| {}).mean);
}
