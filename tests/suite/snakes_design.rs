//! Designs measured again, drawings parsed, and the stored format's round trip.

use std::collections::HashSet;

use boardmath::snakes::{
    Board, DesignOptions, DrawOptions, Game, Overshoot, Rules, StatsOptions, design,
};
use boardmath::{Budget, ErrorKind};

use crate::oracle::seeded;
use crate::oracle::snakes::PlainGame;

#[test]
fn designs_meet_their_target_and_their_promises() {
    let mut rules = Rules::default();
    (rules.die, rules.overshoot, rules.roll_again, rules.enter_on) =
        ("2d4".parse().unwrap(), Overshoot::Bounce, true, Some(5));
    let plain = Rules::default;
    for (mean, squares, ladders, snakes, rules) in [
        (15.0, 100, 8, 8, plain()),
        (80.0, 100, 8, 8, plain()),
        (20.0, 64, 2, 5, rules),
        (12.0, 30, 6, 6, plain()),
    ] {
        let mut options = DesignOptions::new(mean);
        (options.squares, options.ladders, options.snakes, options.rules) =
            (squares, Some(ladders), Some(snakes), rules);
        let found = design(&options, 7, &Budget::default()).unwrap();
        let (board, stats) = (
            found.game.board(),
            found.game.stats(&StatsOptions::default(), &Budget::default()).unwrap(),
        );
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
    (options.squares, options.ladders) = (36, Some(0));
    let nearest = design(&options, 1, &Budget::default()).unwrap();
    assert!(!nearest.is_on_target && (13.0..17.0).contains(&nearest.mean), "{}", nearest.mean);
    options.ladders = Some(15);
    assert_eq!(design(&options, 1, &Budget::default()).unwrap_err().kind(), ErrorKind::Input);
}

#[test]
fn the_stored_format_keeps_everything() {
    let mut random = seeded(1);
    for _ in 0..300 {
        let Ok(game) = PlainGame::random(&mut random, 50, &["6", "2d6", "0.5,0,1.25"]).build()
        else {
            continue;
        };
        let board = game
            .board()
            .clone()
            .with_title("Ｑ \"1\" – \\ <b>\n# Output: 4")
            .with_columns(7)
            .unwrap();
        for game in [Game::new(board, game.rules().clone()).unwrap(), game] {
            assert_eq!(serde_json::to_string(&game).unwrap().parse::<Game>().unwrap(), game);
            assert_eq!(serde_json::to_string_pretty(&game).unwrap().parse::<Game>().unwrap(), game);
        }
    }
}

#[test]
fn a_drawing_is_well_formed_with_every_piece_and_the_numbers_on_top() {
    let mut random = seeded(2);
    let title = "</text><script>alert(1)</script> & \"more\"";
    for round in 0..90 {
        let Ok(game) = PlainGame::random(&mut random, 60, &["6", "0,1"]).build() else { continue };
        let mut options = DrawOptions::default();
        (options.route, options.heat, options.title) =
            (round % 2 == 1, round % 4 > 1, Some(title.into()));
        options.columns = Some(round as u32 % 7).filter(|&columns| columns > 0);
        let svg = game.to_svg(&options, &Budget::default()).unwrap();
        assert!(!svg.contains("NaN") && !svg.contains("inf"));
        let document = roxmltree::Document::parse(&svg).unwrap();
        let of_class = |class| {
            document.descendants().filter(move |node| node.attribute("class") == Some(class))
        };
        assert!(
            of_class("number")
                .map(|node| node.text().unwrap().parse::<u32>().unwrap())
                .eq(1..=game.board().squares())
        );
        assert_eq!(
            of_class("snake").chain(of_class("ladder")).count(),
            game.board().jumps().count()
        );
        assert!(svg.rfind("class=\"snake\"") < svg.find("class=\"number\""));
        assert!(
            document
                .descendants()
                .any(|node| node.has_tag_name("text") && node.text() == Some(title))
        );
    }
    let large = Game::new(Board::new(2501, []).unwrap(), Rules::default()).unwrap();
    assert_eq!(
        large.to_svg(&DrawOptions::default(), &Budget::default()).unwrap_err().kind(),
        ErrorKind::Limit
    );
}
