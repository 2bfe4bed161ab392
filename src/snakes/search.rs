//! Breadth-first search over landings, 64 squares at a time.
//!
//! Landing on a square has the same outcome whoever lands there, so each square is landed on
//! once. One mask gives all of a token's new landings. Each that holds a jump queues its
//! destination. Of the plain ones only the farthest need be queued if the die has every roll:
//! whatever a nearer one reaches is either within this token's reach or within the farthest's.
//! That holds at the end of the board too, where the farthest overshoots by the most.
//!
//! Time is O(squares), for a die of up to 64 faces.

use super::game::Game;
use super::square_set::SquareSet;
use crate::bits::ones;

/// Hears of every token that the search queues and expands.
pub(super) trait Trail {
    fn queued(&mut self, square: u32);
    /// The next token, in the order queued, has had all its rolls.
    fn expanded(&mut self);
}

/// For a caller who wants only the number of rolls.
impl Trail for () {
    fn queued(&mut self, _: u32) {}
    fn expanded(&mut self) {}
}

/// The fewest rolls, or every square that can be landed on if the last cannot be reached.
/// The last square is the last to be queued on `trail`.
pub(super) fn search(game: &Game, trail: &mut impl Trail) -> Result<u32, SquareSet> {
    let (die, last, jumps) = (&game.rules().die, game.board().squares(), game.jumps());
    if game.rules().start == last {
        return Ok(0);
    }
    let mut roll_masks = vec![0u64; die.highest().div_ceil(64) as usize];
    die.rolls()
        .iter()
        .for_each(|roll| roll_masks[(roll - 1) as usize / 64] |= 1 << ((roll - 1) % 64));
    let (ordinary, farthest_suffices) = (game.ordinary_squares(), die.has_every_roll());

    let mut landed = SquareSet::new(last);
    let (mut tokens, mut next) = (vec![game.rules().start], Vec::new());
    for rolls in 1.. {
        for &square in &tokens {
            let mut queue = |to: u32| {
                next.push(to);
                trail.queued(to);
                to == last
            };
            if ordinary.contains(&square) {
                for (first, &mask) in (square + 1..).step_by(64).zip(&roll_masks) {
                    let fresh = mask & !landed.window(first);
                    if fresh == 0 {
                        continue;
                    }
                    landed.insert_window(first, fresh);
                    let jumping = fresh & jumps.holders().window(first);
                    let mut plain = fresh & !jumping;
                    if farthest_suffices && plain != 0 {
                        plain = 1 << plain.ilog2();
                    }
                    let targets = ones(jumping).map(|bit| jumps.targets()[jumps.rank(first + bit)]);
                    if ones(plain).map(|bit| first + bit).chain(targets).any(&mut queue) {
                        return Ok(rolls);
                    }
                }
            } else {
                for step in die.rolls().iter().filter_map(|&roll| game.play(square, roll)) {
                    if !landed.contains(step.land) && queue(step.to) {
                        return Ok(rolls);
                    }
                    landed.insert(step.land);
                }
            }
            trail.expanded();
        }
        if next.is_empty() {
            break;
        }
        std::mem::swap(&mut tokens, &mut next);
        next.clear();
    }
    Err(landed)
}
