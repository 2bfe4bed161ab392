//! The fewest rolls: known boards, and random ones against a plain search.

use boardmath::ErrorKind;
use boardmath::snakes::{Board, Die, Game, Rules, Solution};

use crate::oracle::seeded;
use crate::oracle::snakes::PlainGame;

fn from_square_1(squares: u32, jumps: impl IntoIterator<Item = (u32, u32)>, chain: bool) -> Game {
    let mut rules = Rules::starting_on(1);
    rules.chain = chain;
    Game::new(Board::new(squares, jumps).unwrap(), rules).unwrap()
}

#[test]
fn known_boards() {
    assert_eq!(from_square_1(36, [(2, 15), (14, 35), (17, 13)], false).fewest_rolls(), Some(4));
    assert_eq!(from_square_1(25, [(2, 12), (12, 25)], false).fewest_rolls(), Some(2));
    assert_eq!(from_square_1(25, [(2, 12), (12, 25)], true).fewest_rolls(), Some(1));
    for (text, rolls) in [
        ("[[-1]]", Some(0)),
        ("[[-1,-1,2],[-1,-1,-1],[-1,-1,-1]]", None),
        ("[[-1,-1,2],[-1,-1,-1],[-1,-1,9]]", Some(1)),
        ("[[-1,-1,-1],[-1,-1,-1],[9,-1,-1]]", Some(2)),
        ("classic", Some(7)),
        ("classic-48", Some(7)),
    ] {
        assert_eq!(text.parse::<Game>().unwrap().fewest_rolls(), rolls, "{text}");
    }
}

#[test]
fn a_shortest_route_may_take_a_snake() {
    let Solution::Route(route) = from_square_1(100, [(2, 50), (51, 40), (41, 100)], false).solve()
    else {
        panic!()
    };
    assert_eq!(
        route.iter().map(|step| (step.land, step.to)).collect::<Vec<_>>(),
        [(2, 50), (51, 40), (41, 100)]
    );
}

#[test]
fn a_wall_of_snakes_is_named() {
    let Solution::Blocked(blockage) =
        from_square_1(16, (8..=13).map(|from| (from, 1)), false).solve()
    else {
        panic!()
    };
    assert_eq!(blockage.farthest, 7);
    assert_eq!(
        blockage.snakes.iter().map(|snake| snake.from).collect::<Vec<_>>(),
        [8, 9, 10, 11, 12, 13]
    );
}

#[test]
fn the_search_matches_a_plain_one_under_every_rule_and_its_routes_replay() {
    let mut random = seeded(909);
    let dice = [
        "6",
        "6",
        "1",
        "2",
        "3",
        "2d6",
        "0,1",
        "1,0,0,2",
        "0,0,1,0,1",
        "63",
        "64",
        "65",
        "130",
        "3d30",
    ];
    let (mut solved, mut blocked) = (0, 0);
    for round in 0..12_000 {
        let plain = PlainGame::random(&mut random, [12, 40, 300][round % 3], &dice);
        let game = plain.build();
        assert_eq!(game.is_err(), plain.has_loop(), "{plain:?}");
        let Ok(game) = game else { continue };
        let distances = plain.distances_from(plain.rules.start);
        assert_eq!(game.fewest_rolls(), distances[plain.squares as usize], "{plain:?}");
        match game.solve() {
            Solution::Route(route) => {
                assert_eq!(Some(route.len() as u32), game.fewest_rolls());
                let end = route.iter().fold(plain.rules.start, |square, step| {
                    assert!(plain.rules.die.chance(step.roll) > 0.0);
                    assert_eq!(
                        plain.step(square, step.roll),
                        Some((step.land, step.to)),
                        "{plain:?}"
                    );
                    step.to
                });
                assert_eq!(end, plain.squares);
                solved += 1;
            }
            Solution::Blocked(blockage) => {
                assert_eq!(
                    Some(blockage.farthest as usize),
                    distances.iter().rposition(Option::is_some),
                    "{plain:?}"
                );
                blocked += 1;
            }
        }
    }
    assert!(solved > 5000 && blocked > 1000, "{solved} solved, {blocked} blocked");
}

#[test]
fn dice_have_their_exact_chances() {
    let chances = |text: &str| {
        let die: Die = text.parse().unwrap();
        (1..=die.highest()).map(|roll| die.chance(roll)).collect::<Vec<_>>()
    };
    assert_eq!(chances("d2"), [0.5, 0.5]);
    assert_eq!(chances("2d2"), [0.0, 0.25, 0.5, 0.25]);
    assert_eq!(chances("0.1, .3, 0"), [0.25, 0.75]);
    assert!((chances("333d3").iter().sum::<f64>() - 1.0).abs() < 1e-12);
}

#[test]
fn bad_dice_are_refused() {
    for text in ["0", "0d6", "2d0", "-1", "1,-1", "0,0", "", "six", "1,,1", "1.5", "2d6d6", "1e3,1"]
    {
        assert_eq!(text.parse::<Die>().unwrap_err().kind(), ErrorKind::Input, "{text}");
    }
    for text in ["1001", "167d6", "99999999999999999999999999999999999999999d99999999999"] {
        assert_eq!(text.parse::<Die>().unwrap_err().kind(), ErrorKind::Limit, "{text}");
    }
}
