//! The fewest rolls: known boards, and random ones against a plain search.

use boardmath::snakes::{Board, Game, Move, Rules, Solution};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::helpers::oracle::snakes::PlainGame;
use crate::helpers::strategies::check;
use crate::helpers::strategies::snakes::game_or_loop;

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
    let dice = [
        "6",
        "6",
        "1",
        "2",
        "3",
        "2d6",
        "0:1",
        "1,0,0,2",
        "0,0,1,0,1",
        "63",
        "64",
        "65",
        "130",
        "3d30",
    ];
    let mut solved = 0;
    let mut blocked = 0;
    for most_squares in [12, 40, 300] {
        check(4000, game_or_loop(most_squares, &dice), |plain| {
            let game = plain.build();
            assert_eq!(game.is_err(), plain.has_loop());
            let Ok(game) = game else { return };
            let distances = plain.distances_from(plain.rules.start);
            assert_eq!(game.fewest_rolls(), distances[plain.squares as usize]);
            match game.solve() {
                Solution::Route(route) => {
                    assert_eq!(Some(route.len() as u32), game.fewest_rolls());
                    assert_replays(&route, &plain);
                    solved += 1;
                }
                Solution::Blocked(blockage) => {
                    let farthest = distances.iter().rposition(Option::is_some);
                    assert_eq!(Some(blockage.farthest as usize), farthest);
                    blocked += 1;
                }
            }
        });
    }
    assert!(solved > 5000 && blocked > 1000, "{solved} solved, {blocked} blocked");
}

#[test]
fn levels_that_are_crowded_enough_to_be_sorted_give_the_plain_answer() {
    let squares = 150_000;
    let mut random = Pcg64::seed_from_u64(1);
    for die in ["6", "2d6", "1,0,0,2,1"] {
        // No jump ends near the finish, so the search must spread over the whole board.
        let jumps = (2..squares).filter_map(|from| {
            let to = random.random_range(1..squares - 100);
            (to != from && random.random_bool(0.15)).then_some((from, to))
        });
        let mut rules = Rules::starting_on(1);
        rules.die = die.parse().unwrap();
        let plain = PlainGame { squares, jumps: jumps.collect(), rules };
        let expected = plain.distances_from(1)[squares as usize];
        assert!(expected.is_some(), "{die}");
        assert_eq!(plain.build().unwrap().fewest_rolls(), expected, "{die}");
    }
}

fn assert_replays(route: &[Move], plain: &PlainGame) {
    let mut square = plain.rules.start;
    for step in route {
        assert!(plain.rules.die.chance(step.roll) > 0.0);
        assert_eq!(plain.step(square, step.roll), Some((step.land, step.to)));
        square = step.to;
    }
    assert_eq!(square, plain.squares);
}
