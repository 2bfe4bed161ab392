//! Bounds on the mines that a position can have, in linear time.

use super::frontier::{Clue, Frontier};
use crate::mines::logic::Knowledge;
use crate::mines::model::Conflict;

/// A frontier with no more clues than this is counted about as quickly as it is bounded.
const FEW_CLUES: usize = 100;

/// The bound on the mines that `total` breaks, if it breaks one.
pub(super) fn broken_bound(
    knowledge: &Knowledge,
    frontier: &Frontier,
    total: u64,
) -> Option<Conflict> {
    if frontier.clues.len() <= FEW_CLUES {
        return None;
    }
    let known = knowledge.known_mines() as u64;
    let at_least = known + fewest(frontier, |clue| clue.mines);
    if total < at_least {
        return Some(Conflict::TooFewMines { given: total, at_least });
    }
    let at_most = known + knowledge.unknown_cells() as u64 - fewest(frontier, |clue| clue.safes);
    (total > at_most).then_some(Conflict::TooManyMines { given: total, at_most })
}

/// A lower bound on the frontier's mines, or on its safe cells, where each clue has `needed` of
/// them.
///
/// Clues claim their cells in turn, the neediest first. What a clue needs beyond its cells that are
/// already claimed lies in those that it claims itself, and no two claims overlap.
fn fewest(frontier: &Frontier, needed: impl Fn(&Clue) -> u8) -> u64 {
    let mut is_claimed = vec![false; frontier.groups.len()];
    let mut bound = 0;
    for wanted in (1..8).rev() {
        for clue in frontier.clues.iter().filter(|clue| needed(clue) == wanted) {
            let groups = || clue.groups.iter().map(|&group| group as usize);
            let claimed = groups().filter(|&group| is_claimed[group]);
            let claimed_cells: u8 = claimed.map(|group| frontier.groups[group].size).sum();
            if claimed_cells < wanted {
                bound += u64::from(wanted - claimed_cells);
                for group in groups() {
                    is_claimed[group] = true;
                }
            }
        }
    }
    bound
}
