//! Seeded games, and their win rate.

use boardmath::Budget;
use boardmath::mines::{Autoplay, Effort, Game, Opening, Outcome, Size, WinRate};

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
