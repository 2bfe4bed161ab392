//! Snakes and Ladders boards under any mix of rules.

use std::collections::BTreeMap;

use boardmath::snakes::{Die, Overshoot, Rules, ThirdAgain};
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

/// A game that has not yet been won, under any mix of the house rules too.
pub(crate) fn house_game(most_squares: u32) -> impl Strategy<Value = PlainGame> {
    let dice = ["6", "3", "2", "2d2", "2d2", "2d3", "1,0,2", "faces 0,1,1,2,3", "faces 2,0"];
    let third_again = proptest::option::weighted(0.6, select(ThirdAgain::ALL));
    let indices = || vec(any::<Index>(), 0..3);
    let house = (weighted(0.7), third_again, indices(), indices(), weighted(0.6));
    let unfinished = game(most_squares, &dice)
        .prop_filter("it is won", |plain| plain.rules.start < plain.squares);
    (unfinished, house).prop_map(|(mut plain, (doubles, third_again, entries, misses, bump))| {
        let rules = &mut plain.rules;
        rules.doubles = doubles && rules.die.to_string().starts_with("2d");
        rules.third_again = third_again.filter(|_| rules.roll_again || rules.doubles);
        if !rules.enter_on.is_empty() {
            let rolls = entries.iter().map(|entry| *entry.get(rules.die.rolls()));
            rules.enter_on.extend(rolls.filter(|&roll| roll > 0));
        }
        let squares = misses.iter().map(|miss| miss.index(plain.squares as usize) as u32);
        rules.miss = squares.filter(|&square| square > 0).collect();
        rules.bump = bump;
        plain
    })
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
            rules.enter_on.clear();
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
            rules
                .enter_on
                .extend(needs_entry.then(|| *entry_roll.get(die.rolls())).filter(|&roll| roll > 0));
            rules.die = die;
            rules
        },
    )
}
