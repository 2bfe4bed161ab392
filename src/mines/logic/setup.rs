//! From a position to what it shows. Each loop is over whole arrays of bytes, which compiles to
//! vector code.

use super::knowledge::{Knowledge, NO_CLUE, State, indices_where, is_pending};
use super::neighbours::steps;
use crate::mines::model::{Position, code};
use crate::support::BranchlessVec;

impl Knowledge {
    /// What `position` shows, with nothing deduced yet.
    pub(crate) fn new(position: &Position) -> Self {
        let codes = with_margin(position);
        let state: Vec<State> = codes.iter().map(|&code| state_of(code)).collect();
        let signed_clues = |sign: i8| -> Vec<i8> {
            let signed = |code: u8| sign * (code - code::ZERO) as i8;
            let counter = |&code: &u8| if code::is_clue(code) { signed(code) } else { NO_CLUE };
            codes.iter().map(counter).collect()
        };
        let mut knowledge = Self {
            width: position.width(),
            height: position.height(),
            unknown_neighbours: vec![0; codes.len()],
            mines_needed: signed_clues(1),
            safes_needed: signed_clues(-1),
            pending: BranchlessVec::with_room(codes.len().min(256)),
            unopened: BranchlessVec::with_room(32),
            unknown_cells: count(&state, State::Unknown),
            known_mines: count(&state, State::Mine),
            state,
        };
        knowledge.count_neighbours();
        let counters = knowledge.mines_needed.iter().zip(&knowledge.safes_needed);
        let pending = indices_where(counters.map(|(&mines, &safes)| is_pending(mines, safes)));
        pending.into_iter().for_each(|clue| knowledge.pending.push_if(true, clue));
        knowledge
    }

    fn count_neighbours(&mut self) {
        let first = self.stride() + 1;
        for (direction, step) in steps(self.stride()).into_iter().enumerate() {
            let counters = self.unknown_neighbours[first..]
                .iter_mut()
                .zip(&mut self.mines_needed[first..])
                .zip(&mut self.safes_needed[first..]);
            let neighbours = &self.state[first.wrapping_add_signed(step)..];
            for (((mask, mines), safes), &neighbour) in counters.zip(neighbours) {
                *mask |= if neighbour == State::Unknown { 1 << direction } else { 0 };
                *mines -= i8::from(neighbour == State::Mine);
                *safes += i8::from(neighbour != State::Safe);
            }
        }
    }
}

/// The position's codes in their margin. The end of one row's margin is the start of the next's.
fn with_margin(position: &Position) -> Vec<u8> {
    let width = position.width();
    let stride = width + 2;
    let mut codes = vec![code::SAFE; stride * (position.height() + 4) + 2];
    let padded_rows = codes[2 * stride + 2..].chunks_mut(stride);
    for (padded, row) in padded_rows.zip(position.codes().chunks(width)) {
        padded[..width].copy_from_slice(row);
    }
    codes
}

#[inline]
fn state_of(code: u8) -> State {
    if code::is_unknown(code) {
        State::Unknown
    } else if code == code::MINE {
        State::Mine
    } else {
        State::Safe
    }
}

fn count(states: &[State], wanted: State) -> usize {
    // A chunk's count fits in a byte, so the sum stays in the lanes of a vector.
    let in_chunk =
        |chunk: &[State]| chunk.iter().map(|&state| u8::from(state == wanted)).sum::<u8>();
    states.chunks(128).map(|chunk| usize::from(in_chunk(chunk))).sum()
}
