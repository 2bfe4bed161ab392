//! The incremental player, against working out each position afresh.

use boardmath::mines::{Autoplay, Cell, Effort, Game, Odds, Opening, Player, Position, Size, Tile};
use boardmath::{Budget, ErrorKind};
use proptest::prelude::*;

use crate::helpers::strategies::check;

fn assert_same_odds(ours: &Odds, afresh: &Odds) {
    assert_eq!(ours.position(), afresh.position());
    assert!(ours.safe().eq(afresh.safe()) && ours.mined().eq(afresh.mined()));
    assert!((ours.log10().unwrap() - afresh.log10().unwrap()).abs() < 1e-9);
    for (cell, chance) in ours.position().cells().zip(ours.chances()) {
        assert_eq!(chance.is_some(), afresh.chance(cell).is_some());
        assert!((chance.unwrap_or(0.0) - afresh.chance(cell).unwrap_or(0.0)).abs() < 1e-9);
    }
}

#[test]
fn at_every_move_it_knows_what_the_position_shows_and_plays_as_autoplay_does() {
    let budget = Budget::default();
    for (size, games) in [("8x8x13", 150), ("12x1x3", 50), ("expert", 4)] {
        let size: Size = size.parse().unwrap();
        let series = Autoplay::new(size, Opening::Classic, 3).unwrap();
        for number in 1..=games {
            let mut game = Game::new(series.layout(number));
            let mut player = Player::new(size);
            let mut guesses = Vec::new();
            let mut next = series.start();
            loop {
                for cell in game.open(next) {
                    player.see(cell, game.layout().clue(cell).unwrap()).unwrap();
                }
                if game.outcome().is_some() {
                    break;
                }
                let afresh = game.position().odds(&budget).unwrap();
                if number % 2 == 0 {
                    assert_same_odds(&player.odds(&budget).unwrap(), &afresh);
                }
                let safe = player.safe_cells(&budget).unwrap();
                assert!(safe.iter().all(|&cell| afresh.chance(cell) == Some(0.0)));
                assert_eq!(safe.is_empty(), afresh.safe().next().is_none());
                next = player.best_guess(Effort::Fast, &budget).unwrap().unwrap();
                if safe.is_empty() {
                    guesses.push((afresh, next));
                }
            }
            let played = series.guesses(number, Effort::Fast, &budget).unwrap();
            assert_eq!(played.len(), guesses.len(), "{size} game {number}");
            for (played, (afresh, cell)) in played.iter().zip(guesses) {
                assert_eq!((played.game, played.cell), (number, cell));
                assert_same_odds(&played.odds, &afresh);
            }
        }
    }
}

#[test]
fn any_clues_in_any_order_give_the_odds_or_the_error_of_their_position() {
    let budget = Budget::default();
    let sights = prop::collection::vec((0..4usize, 0..5usize, 0..4u8, any::<bool>()), 0..14);
    let mut impossible = 0;
    check(1500, (0..12usize, sights), |(mines, sights)| {
        let mut player = Player::new(Size::new(5, 4, mines).unwrap());
        for (row, column, clue, is_asked) in sights {
            let before = player.position().clone();
            if player.see(Cell::new(row, column), clue).is_err() {
                assert_eq!(player.position(), &before);
            }
            if is_asked && let Err(error) = player.best_guess(Effort::Fast, &budget) {
                assert_eq!(error, player.position().odds(&budget).unwrap_err());
            }
        }
        match player.position().odds(&budget) {
            Ok(afresh) => assert_same_odds(&player.odds(&budget).unwrap(), &afresh),
            Err(error) => {
                impossible += 1;
                assert_eq!(player.odds(&budget).unwrap_err(), error);
                assert_eq!(player.safe_cells(&budget).unwrap_err(), error);
            }
        }
    });
    assert!((300..1400).contains(&impossible), "{impossible}");
}

#[test]
fn it_takes_over_a_position_with_its_safe_cells_and_without_its_flags() {
    let budget = Budget::default();
    let mut position: Position = "4x2x2\n1F??\n????".parse().unwrap();
    position.set(Cell::new(1, 3), Tile::Safe).unwrap();
    let mut player = Player::resume(position.clone()).unwrap();
    assert_eq!(player.safe_cells(&budget).unwrap(), [Cell::new(1, 3)]);
    assert_same_odds(&player.odds(&budget).unwrap(), &position.odds(&budget).unwrap());
    assert_eq!(Player::resume(position.with_total(None)).unwrap_err().code(), "total_needed");

    let mut won = Player::resume("2x1x1\n1?".parse().unwrap()).unwrap();
    assert_eq!(won.best_guess(Effort::Normal, &budget).unwrap(), None);
    let mut overfull = Player::resume("3x1x3\n1??".parse().unwrap()).unwrap();
    assert_eq!(overfull.safe_cells(&budget).unwrap_err().kind(), ErrorKind::Impossible);
}

#[test]
fn numbers_read_as_the_same_matrix_in_text_does() {
    for number in i8::MIN..=i8::MAX {
        let text = format!("[[{number}, 10], [10, 10]]").parse::<Position>();
        let numbers = Position::from_numbers(2, &[number, 10, 10, 10], false);
        assert_eq!(numbers.ok(), text.ok(), "{number}");
    }
    let position = Position::from_numbers(3, &[0, 8, 10, 11, 12, 1], true).unwrap();
    assert_eq!(position.tile(Cell::new(1, 0)), Some(Tile::Mine));
    assert_eq!(position.to_numbers(), [0, 8, 10, 11, 12, 1]);
    assert_eq!(Position::from_numbers(2, &[1, 1, 1], false).unwrap_err().code(), "bad_shape");
    assert!(Position::from_numbers(0, &[], false).is_err());
}
