//! Leaving the spare clues out of a long conflict, in time linear in its length.
//!
//! The clues are put in a line. At each clue, the only cells that matter are those that clues
//! both up to it and from it on touch; each of them has a slot in a [`TruthTable`]. A pass
//! backwards finds which of their layouts the clues after each place allow. A pass forwards does
//! the same for the clues kept so far, and leaves a clue out if the two have no layout in common.

use rustc_hash::FxHashMap;

use super::truth_table::TruthTable;
use crate::budget::Meter;
use crate::message::Result;
use crate::mines::logic::Knowledge;
use crate::support::ones;

/// The most cells in one table.
const MOST_SLOTS: u32 = 24;
/// The memory for each clue, apart from its table.
const BYTES_PER_CLUE: usize = 150;
/// The steps to put one clue in line.
const STEPS_PER_CLUE: usize = 300;

/// Clues in a line, in which those that share a cell are close together.
pub(super) struct ClueLine {
    clues: Vec<SlottedClue>,
    /// The most cells that matter at once.
    slots: u32,
}

/// A clue in the line. Its sets of cells are masks of slots.
struct SlottedClue {
    index: usize,
    mines: u8,
    cells: u64,
    /// The clue's cells that no earlier clue touches.
    entering: u64,
    /// The clue's cells that no later clue touches.
    leaving: u64,
}

impl ClueLine {
    /// Lines up `clues`, which are in reading order. Nothing may have been deduced in `shown`.
    pub(super) fn new(shown: &Knowledge, clues: &[usize], meter: &mut Meter) -> Result<Self> {
        meter.check_memory((BYTES_PER_CLUE * clues.len()) as u64)?;
        // The first search ends at one end of the line, from where the second runs along it.
        let mut order = breadth_first(shown, clues, meter)?;
        order.reverse();
        let order = breadth_first(shown, &order, meter)?;

        let mut clues_to_come = vec![0u8; shown.length()];
        for &clue in &order {
            for cell in shown.neighbours(clue, u8::MAX) {
                clues_to_come[cell] += 1;
            }
        }
        let mut line = Self { clues: Vec::with_capacity(order.len()), slots: 0 };
        let mut slot_of = FxHashMap::default();
        let mut taken = 0u64;
        for index in order {
            meter.spend(STEPS_PER_CLUE)?;
            let mut clue = SlottedClue {
                index,
                mines: shown.needed(index).0,
                cells: 0,
                entering: 0,
                leaving: 0,
            };
            for cell in shown.neighbours(index, shown.unknown_neighbours(index)) {
                let slot = *slot_of.entry(cell).or_insert(1 << taken.trailing_ones());
                clue.cells |= slot;
                clue.entering |= slot & !taken;
                taken |= slot;
                clues_to_come[cell] -= 1;
                if clues_to_come[cell] == 0 {
                    clue.leaving |= slot;
                    slot_of.remove(&cell);
                }
            }
            line.slots = line.slots.max(taken.count_ones());
            if line.slots > MOST_SLOTS {
                break;
            }
            taken &= !clue.leaving;
            line.clues.push(clue);
        }
        Ok(line)
    }

    /// Whether the tables fit, and cost less than a solve of all the clues for each clue would.
    pub(super) fn is_narrow(&self, meter: &Meter) -> bool {
        if self.slots > MOST_SLOTS {
            return false;
        }
        let clues = self.clues.len() as u64;
        let bytes = TruthTable::bytes(self.slots) as u64;
        bytes <= STEPS_PER_CLUE as u64 * clues
            && meter.has_room(clues * (bytes + BYTES_PER_CLUE as u64))
    }

    /// A minimal subset of the clues that still cannot all hold, in reading order.
    pub(super) fn minimal(&self, meter: &mut Meter) -> Result<Vec<usize>> {
        let steps = STEPS_PER_CLUE + TruthTable::bytes(self.slots);
        let mut allowed_after = Vec::with_capacity(self.clues.len());
        let mut allowed = TruthTable::full(self.slots);
        for clue in self.clues.iter().rev() {
            meter.spend(steps)?;
            allowed_after.push(allowed.clone());
            allowed.require(clue.mines, clue.cells);
            for slot in ones(clue.entering) {
                allowed.forget(slot);
            }
        }
        let mut kept = Vec::new();
        let mut allowed = TruthTable::full(self.slots);
        for (clue, after) in self.clues.iter().zip(allowed_after.into_iter().rev()) {
            meter.spend(steps)?;
            if allowed.intersects(&after) {
                kept.push(clue.index);
                allowed.require(clue.mines, clue.cells);
            }
            for slot in ones(clue.leaving) {
                allowed.forget(slot);
            }
        }
        kept.sort_unstable();
        Ok(kept)
    }
}

/// `clues` in order of how many overlaps they are from the first.
fn breadth_first(shown: &Knowledge, clues: &[usize], meter: &mut Meter) -> Result<Vec<usize>> {
    let mut is_waiting = vec![false; shown.length()];
    for &clue in clues {
        is_waiting[clue] = true;
    }
    let mut order = Vec::with_capacity(clues.len());
    let mut next = 0;
    for &first in clues {
        if std::mem::take(&mut is_waiting[first]) {
            order.push(first);
        }
        while let Some(&clue) = order.get(next) {
            meter.spend(STEPS_PER_CLUE)?;
            next += 1;
            for other in shown.overlapping_clues(clue) {
                if std::mem::take(&mut is_waiting[other]) {
                    order.push(other);
                }
            }
        }
    }
    Ok(order)
}
