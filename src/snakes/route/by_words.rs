//! The number of rolls alone, by a breadth-first search that moves 64 squares' tokens at once.
//!
//! Each level's tokens are bits of a set. Shifting a word of them by every roll gives its landings,
//! and only those that are new and hold a jump are then taken one by one. No token is told from
//! another, so this gives no route.

use crate::budget::Meter;
use crate::message::Result;
use crate::snakes::model::Game;
use crate::support::{BranchlessVec, ones, with_best_instructions};

/// A word's landings must lie in that word and the next.
pub(super) const HIGHEST_ROLL: u32 = 63;
/// A level is crowded if one word in so many has a token. It is then taken in order, which spares
/// a miss of the cache at every word.
const CROWDED_SPACING: usize = 16;

pub(super) fn count_rolls(game: &Game, meter: &mut Meter) -> Result<Option<u32>> {
    match game.rules().die.rolls() {
        [1, 2, 3, 4, 5, 6] => with_best_instructions(
            #[inline(always)]
            || search(game, rolled_by_six, meter),
        ),
        rolls => {
            let moves = || rolls.iter().filter(|&&roll| roll > 0);
            search(
                game,
                |tokens| moves().fold(0, |all, roll| all | u128::from(tokens) << roll),
                meter,
            )
        }
    }
}

#[inline(always)]
fn rolled_by_six(tokens: u64) -> u128 {
    let by_two = u128::from(tokens) << 1 | u128::from(tokens) << 2;
    by_two | by_two << 2 | by_two << 4
}

/// Some squares of one word of a set, as bits.
#[derive(Clone, Copy, Default)]
struct Word {
    index: u32,
    squares: u64,
}

/// The tokens of the next level.
struct Level {
    tokens: Vec<u64>,
    /// The words that have any.
    occupied: BranchlessVec<u32>,
}

impl Level {
    #[inline(always)]
    fn add(&mut self, index: u32, squares: u64) {
        let word = &mut self.tokens[index as usize];
        self.occupied.push_if((*word == 0) & (squares != 0), index);
        *word |= squares;
    }

    #[inline(always)]
    fn add_square(&mut self, square: u32) {
        self.add(square / 64, 1 << (square % 64));
    }

    /// Moves the tokens into `words`.
    #[inline(always)]
    fn take(&mut self, words: &mut BranchlessVec<Word>) {
        words.clear();
        if CROWDED_SPACING * self.occupied.as_slice().len() >= self.tokens.len() {
            for (index, squares) in (0..).zip(&mut self.tokens) {
                words.push_if(*squares != 0, Word { index, squares: std::mem::take(squares) });
            }
        } else {
            for &index in self.occupied.as_slice() {
                let squares = std::mem::take(&mut self.tokens[index as usize]);
                words.push_if(true, Word { index, squares });
            }
        }
        self.occupied.clear();
    }
}

/// `rolled` gives the landings of a word of tokens on ordinary squares.
#[inline(always)]
fn search(game: &Game, rolled: impl Fn(u64) -> u128, meter: &mut Meter) -> Result<Option<u32>> {
    let last = game.board().squares();
    let jumps = game.jumps();
    let starts = jumps.starts().words();
    let ordinary = game.ordinary_squares();
    let ordinary_words = ordinary.start.div_ceil(64)..ordinary.end / 64;
    let mut landed = vec![0u64; starts.len()];
    let mut next = Level { tokens: vec![0; starts.len()], occupied: BranchlessVec::default() };
    let mut words = BranchlessVec::default();
    let mut on_jumps = BranchlessVec::default();
    next.add_square(game.rules().start);
    let mut rolls = 0;
    while next.tokens[last as usize / 64] >> (last % 64) & 1 == 0 {
        if next.occupied.is_empty() {
            return Ok(None);
        }
        rolls += 1;
        next.take(&mut words);
        for &Word { index, squares } in words.as_slice() {
            let mut land = |index: u32, squares: u64| {
                let fresh = squares & !landed[index as usize];
                landed[index as usize] |= squares;
                let jumping = fresh & starts[index as usize];
                next.add(index, fresh ^ jumping);
                on_jumps.push_if(jumping != 0, Word { index, squares: jumping });
            };
            let mut together = squares;
            if !ordinary_words.contains(&index) {
                for bit in ones(squares).filter(|bit| !ordinary.contains(&(64 * index + bit))) {
                    together ^= 1 << bit;
                    let die = &game.rules().die;
                    for step in
                        die.rolls().iter().filter_map(|&roll| game.advance(64 * index + bit, roll))
                    {
                        land(step.land / 64, 1 << (step.land % 64));
                    }
                }
            }
            let landings = rolled(together);
            land(index, landings as u64);
            land(index + 1, (landings >> 64) as u64);
        }
        // How many jumps a word has is hard to predict, so the rest of them wait their turn.
        let mut taken = 0;
        while let Some(&Word { index, squares }) = on_jumps.as_slice().get(taken) {
            let others = squares & (squares - 1);
            on_jumps.push_if(others != 0, Word { index, squares: others });
            next.add_square(jumps.target(64 * index + squares.trailing_zeros()));
            taken += 1;
        }
        meter.spend(10 * (words.as_slice().len() + taken))?;
        meter.check_memory(size_of_val(on_jumps.as_slice()) as u64)?;
        on_jumps.clear();
    }
    Ok(Some(rolls))
}
