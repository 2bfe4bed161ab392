//! Snakes and Ladders boards under any mix of rules.

use std::collections::BTreeMap;

use boardmath::snakes::{Die, Overshoot, Rules};
use proptest::bool::weighted;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::draw;
use crate::helpers::oracle::snakes::PlainGame;

/// A game that the library accepts, of up to `most_squares` and with one of `dice`.
pub(crate) fn game(most_squares: u32, dice: &[&str]) -> impl Strategy<Value = PlainGame> + use<> {
    game_or_loop(most_squares, dice).prop_filter("its jumps loop", |plain| !plain.has_loop())
}

/// As [`game`], but chained jumps may form a loop.
pub(crate) fn game_or_loop(
    most_squares: u32,
    dice: &[&str],
) -> impl Strategy<Value = PlainGame> + use<> {
    let start = (select(&[Some(0), Some(0), Some(1), None]), any::<Index>());
    (board(most_squares), start, rules(dice)).prop_map(|(board, start, mut rules)| {
        let (squares, jumps) = board;
        let (usual_start, any_start) = start;
        rules.start = usual_start.unwrap_or(any_start.index(squares as usize + 1) as u32);
        if rules.start != 0 {
            rules.enter_on = None;
        }
        PlainGame { squares, jumps, rules }
    })
}

/// The last square and the jumps, which are either all short or of any length.
fn board(most_squares: u32) -> impl Strategy<Value = (u32, BTreeMap<u32, u32>)> {
    let density = select(&[0, 10, 30, 60]);
    let draws = vec((draw(), any::<Index>()), most_squares as usize);
    (1..=most_squares, density, any::<bool>(), draws).prop_map(
        |(squares, density, are_long, draws)| {
            let reach = if are_long { squares } else { 5 };
            let mut jumps = BTreeMap::new();
            for (from, (jump, end)) in (1..=squares).zip(draws) {
                let to = jump_end(from, reach, squares, end);
                if jump.wins(density) && to != from {
                    jumps.insert(from, to);
                }
            }
            (squares, jumps)
        },
    )
}

/// The square that `end` picks among those within `reach` of `from`.
pub(crate) fn jump_end(from: u32, reach: u32, squares: u32, end: Index) -> u32 {
    let lowest = from.saturating_sub(reach).max(1);
    let highest = (from + reach).min(squares);
    lowest + end.index((highest - lowest + 1) as usize) as u32
}

/// Rules for a token that starts off the board.
pub(crate) fn rules(dice: &[&str]) -> impl Strategy<Value = Rules> + use<> {
    let dice: Vec<Die> = dice.iter().map(|die| die.parse().unwrap()).collect();
    let overshoot = select(&[Overshoot::Stay, Overshoot::Win, Overshoot::Bounce]);
    let entry = (weighted(0.3), any::<Index>());
    (select(dice), overshoot, weighted(0.3), weighted(0.4), entry).prop_map(
        |(die, overshoot, chain, roll_again, (needs_entry, entry_roll))| {
            let mut rules = Rules::starting_on(0);
            rules.overshoot = overshoot;
            rules.chain = chain;
            rules.roll_again = roll_again && die.rolls().len() > 1;
            rules.enter_on = needs_entry.then(|| *entry_roll.get(die.rolls()));
            rules.die = die;
            rules
        },
    )
}
