//! Breadth-first search over landings, 64 squares at a time.
//!
//! Landing on a square has the same outcome whoever lands there, so each square is landed on
//! once. One mask gives all of a token's new landings. Each that holds a jump queues its
//! destination. Of the plain ones only the farthest need be queued if the die has every roll:
//! whatever a nearer one reaches is either within this token's reach or within the farthest's.
//! That holds at the end of the board too, where the farthest overshoots by the most.
//!
//! Time is O(squares), for a die of up to 64 faces. Whether a token finds anything new is hard to
//! predict, so each level runs in two passes that never branch on it: one collects the new landings
//! of all tokens, and one takes their jumps.

use crate::budget::Meter;
use crate::message::Result;
use crate::snakes::model::{Game, SquareSet};
use crate::support::{BranchlessVec, highest};

/// How many tokens or landings are handled between two reports to the meter.
const BATCH: usize = 1 << 12;

/// How a search ended.
pub(super) enum Outcome {
    /// The last square is reached in so many rolls.
    Reached(u32),
    /// The last square is out of reach. The set holds every square that can be landed on.
    Blocked(SquareSet),
}

/// Is told of every token that the search queues.
pub(super) trait Recorder {
    /// The token at index `parent` of the current level reaches `square`.
    fn queued(&mut self, square: u32, parent: u32);
    /// The tokens queued since the last call are now the current level.
    fn next_level(&mut self);
    fn held_bytes(&self) -> usize;
}

/// For a caller who wants only the number of rolls.
impl Recorder for () {
    fn queued(&mut self, _: u32, _: u32) {}
    fn next_level(&mut self) {}
    fn held_bytes(&self) -> usize {
        0
    }
}

/// New landings of one token, as a window of squares.
#[derive(Clone, Copy, Default)]
struct Landings {
    window: u64,
    first: u32,
    parent: u32,
}

/// Searches from the start. If it reaches the last square, that is the last one given to
/// `recorder`.
pub(super) fn search(
    game: &Game,
    recorder: &mut impl Recorder,
    meter: &mut Meter,
) -> Result<Outcome> {
    if game.rules().start == game.board().squares() {
        return Ok(Outcome::Reached(0));
    }
    let die = &game.rules().die;
    let mut roll_masks = vec![0u64; die.highest().div_ceil(64) as usize];
    for roll in die.rolls().iter().filter(|&&roll| roll > 0) {
        roll_masks[(roll - 1) as usize / 64] |= 1 << ((roll - 1) % 64);
    }
    match roll_masks[..] {
        // With the length known, the loop over masks compiles away.
        [mask] => search_levels(game, [mask], recorder, meter),
        _ => search_levels(game, roll_masks, recorder, meter),
    }
}

fn search_levels(
    game: &Game,
    roll_masks: impl AsRef<[u64]>,
    recorder: &mut impl Recorder,
    meter: &mut Meter,
) -> Result<Outcome> {
    let die = &game.rules().die;
    let last = game.board().squares();
    let jumps = game.jumps();
    let ordinary = game.ordinary_squares();
    let farthest_suffices = die.has_every_roll();
    let mut landed = SquareSet::new(last);
    let mut tokens = BranchlessVec::default();
    let mut next = BranchlessVec::default();
    let mut landings = BranchlessVec::default();
    tokens.push_if(true, game.rules().start);
    let mut rolls = 0;
    let mut unreported = 0;
    while !tokens.is_empty() {
        rolls += 1;
        for (parent, &square) in (0..).zip(tokens.as_slice()) {
            unreported += 1;
            if unreported >= BATCH {
                unreported = 0;
                let queued = tokens.as_slice().len() + next.as_slice().len();
                report(meter, queued, landings.as_slice().len(), recorder.held_bytes())?;
            }
            if !ordinary.contains(&square) {
                unreported += die.rolls().len();
                for step in die.rolls().iter().filter_map(|&roll| game.advance(square, roll)) {
                    let landing = Landings { window: 1, first: step.land, parent };
                    landings.push_if(!landed.contains(step.land), landing);
                    landed.insert(step.land);
                }
                continue;
            }
            for (word, &mask) in (0..).zip(roll_masks.as_ref()) {
                let first = square + 1 + 64 * word;
                let fresh = mask & !landed.window(first);
                // Inserting `mask` rather than `fresh` spares the next token a wait for this one.
                landed.insert_window(first, mask);
                let plain =
                    if farthest_suffices { fresh & !jumps.starts().window(first) } else { 0 };
                let farthest = first + highest(plain);
                next.push_if(plain != 0, farthest);
                landings.push_if(fresh != plain, Landings { window: fresh ^ plain, first, parent });
                if plain != 0 {
                    recorder.queued(farthest, parent);
                }
            }
        }
        let mut taken = 0;
        while let Some(&Landings { window, first, parent }) = landings.as_slice().get(taken) {
            let land = first + window.trailing_zeros();
            let others = window & (window - 1);
            landings.push_if(others != 0, Landings { window: others, first, parent });
            let to = jumps.get(land).unwrap_or(land);
            next.push_if(true, to);
            recorder.queued(to, parent);
            if to == last {
                return Ok(Outcome::Reached(rolls));
            }
            taken += 1;
            if taken % BATCH == 0 {
                let queued = tokens.as_slice().len() + next.as_slice().len();
                report(meter, queued, landings.as_slice().len(), recorder.held_bytes())?;
            }
        }
        std::mem::swap(&mut tokens, &mut next);
        next.clear();
        landings.clear();
        recorder.next_level();
    }
    Ok(Outcome::Blocked(landed))
}

/// Accounts for one batch, with so many `tokens` and `landings` waiting.
#[cold]
fn report(meter: &mut Meter, tokens: usize, landings: usize, recorded_bytes: usize) -> Result<()> {
    let waiting_bytes = tokens * size_of::<u32>() + landings * size_of::<Landings>();
    meter.check_memory((waiting_bytes + recorded_bytes) as u64)?;
    meter.spend(20 * BATCH)
}
