//! Seeded games, and their win rate.

use boardmath::Budget;
use boardmath::mines::{
    Autoplay, Effort, Game, Layout, Opening, Outcome, Player, Size, WeightedRate, WinRate,
};

use crate::helpers::oracle::mines::{cell_at, layouts};

#[test]
fn following_hints_never_opens_a_mine_called_safe_and_is_what_autoplay_does() {
    let budget = Budget::default();
    for (size, opening, games) in [
        ("beginner", Opening::Classic, 1500),
        ("8x8x14", Opening::Modern, 500),
        ("expert", Opening::Classic, 20),
    ] {
        let size: Size = size.parse().unwrap();
        let series = Autoplay::new(size, opening, 5).unwrap();
        for game in 1..=games {
            let mut played = Game::new(series.layout(game));
            played.open(series.start());
            while played.outcome().is_none() {
                let hint = played.position().hint(Effort::Fast, &budget).unwrap();
                assert!(!hint.safe.iter().any(|&cell| played.layout().is_mine(cell)));
                for cell in hint.safe.into_iter().chain(hint.cell) {
                    played.open(cell);
                }
            }
            let is_won = played.outcome() == Some(Outcome::Won);
            assert_eq!(
                series.play(game, Effort::Fast, &budget).unwrap(),
                is_won,
                "{size} game {game}"
            );
        }
    }
}

#[test]
fn the_interval_is_wilsons() {
    let [low, high] = WinRate::new(100, 40).interval;
    assert_eq!(format!("{low:.4} {high:.4}"), "0.3094 0.4980");
    assert_eq!((WinRate::new(10, 0).interval[0], WinRate::new(10, 10).interval[1]), (0.0, 1.0));
}

fn weighted(size: &str, opening: Opening, effort: Effort, games: u64) -> WeightedRate {
    let series = Autoplay::new(size.parse().unwrap(), opening, 11).unwrap();
    (1..=games).map(|game| series.weight(game, effort, &Budget::default()).unwrap()).collect()
}

fn half_width([low, high]: [f64; 2]) -> f64 {
    (high - low) / 2.0
}

#[test]
fn weighted_games_give_the_rate_of_plain_ones_more_closely() {
    const GAMES: u64 = 6000;
    for (size, opening) in
        [("8x8x14", Opening::Classic), ("9x7x15", Opening::Modern), ("40x1x6", Opening::Classic)]
    {
        let series = Autoplay::new(size.parse().unwrap(), opening, 12).unwrap();
        let is_won = |&game: &u64| series.play(game, Effort::Fast, &Budget::default()).unwrap();
        let plain = WinRate::new(GAMES, (1..=GAMES).filter(is_won).count() as u64);
        let weighted = weighted(size, opening, Effort::Fast, GAMES);
        let [wide, narrow] = [plain.interval, weighted.interval].map(half_width);
        assert!(
            (weighted.rate - plain.rate).abs() < 1.5 * wide.hypot(narrow),
            "{size}: {weighted:?}, {plain:?}"
        );
        assert!(narrow < 0.8 * wide, "{size}");
    }
}

#[test]
fn on_a_tiny_board_the_mean_weight_is_the_exact_win_rate() {
    // After the first click this has up to 660 layouts, which is too many for `Fast` to search.
    let all = layouts(b"S???????????????", 4, Some(4));
    let series = Autoplay::new("4x4x4".parse().unwrap(), Opening::Classic, 0).unwrap();
    for effort in [Effort::Fast, Effort::Normal] {
        let is_won = |&&mines: &&u64| {
            let cells = (0..16).filter(|at| mines >> at & 1 == 1).map(|at| cell_at(at, 4));
            let mut game = Game::new(Layout::new(4, 4, cells).unwrap());
            let mut next = Some(series.start());
            while let (Some(cell), None) = (next, game.outcome()) {
                game.open(cell);
                next = Player::resume(game.position().clone())
                    .unwrap()
                    .best_guess(effort, &Budget::default())
                    .unwrap();
            }
            game.outcome() == Some(Outcome::Won)
        };
        let exact = all.iter().filter(is_won).count() as f64 / all.len() as f64;
        let measured = weighted("4x4x4", Opening::Classic, effort, 3000);
        assert!(
            (measured.rate - exact).abs() < 1.5 * half_width(measured.interval),
            "{measured:?} for {exact}"
        );
        assert!(half_width(measured.interval) < 0.01);
    }
}

#[test]
fn a_short_weighted_run_does_not_look_exact() {
    let [low, high] = WeightedRate::from_iter([0.4]).interval;
    assert!(low < 0.1 && high > 0.8);
    assert_eq!(WeightedRate::from_iter([]).interval, [0.0, 1.0]);
}

/// Each floor is about three standard errors of a paired run below the rate that these games give.
#[test]
fn no_effort_plays_clearly_worse_than_its_floor() {
    for (effort, games, floor) in
        [(Effort::Fast, 2000, 0.519), (Effort::Normal, 400, 0.502), (Effort::High, 40, 0.49)]
    {
        let rate = weighted("12x12x30", Opening::Classic, effort, games).rate;
        assert!(rate > floor, "{effort}: {rate}");
    }
}
