//! The unknown cells that clues touch, in groups that touch the same clues.
//!
//! Cells of a group are interchangeable, so only the number of mines in it matters.

use arrayvec::ArrayVec;

use crate::budget::Meter;
use crate::message::Result;
use crate::mines::logic::{Knowledge, PATCH, steps};
use crate::support::ones;

/// Clues are charged to the budget this many at a time.
const BATCH: usize = 1024;
const STEPS_PER_CLUE: usize = 100;

pub(crate) struct Frontier {
    pub(crate) clues: Vec<Clue>,
    pub(crate) groups: Vec<Group>,
    /// The number of cells in all groups.
    pub(crate) cells: usize,
    /// How far apart the rows of the grid are, in indices.
    pub(super) stride: usize,
}

pub(crate) struct Clue {
    pub(crate) index: u32,
    /// How many of the clue's unknown neighbours are mines, from 1 to 7.
    pub(crate) mines: u8,
    /// How many of them are safe, from 1 to 7.
    pub(crate) safes: u8,
    pub(crate) groups: ArrayVec<u32, 8>,
}

pub(crate) struct Group {
    /// The group's cells, as a mask of the neighbours of its first clue.
    members: u8,
    pub(crate) size: u8,
    pub(crate) clues: ArrayVec<u32, 8>,
}

impl Frontier {
    /// Single clues must have been applied to `knowledge`.
    pub(crate) fn new(knowledge: &Knowledge, meter: &mut Meter) -> Result<Self> {
        let live = knowledge.live_clues();
        meter.spend(knowledge.length())?;
        meter.check_memory((live.len() * size_of::<Clue>()) as u64)?;
        let mut frontier = Self {
            clues: Vec::with_capacity(live.len()),
            groups: Vec::with_capacity(2 * live.len()),
            cells: 0,
            stride: knowledge.stride(),
        };
        // At a clue, its number. At an unknown cell, the mask of the clues around it.
        let mut marks = vec![0u32; knowledge.length()];
        for batch in live.chunks(BATCH) {
            frontier.add_clues(batch, knowledge, &mut marks);
            meter.spend(STEPS_PER_CLUE * batch.len())?;
        }
        for batch in live.chunks(BATCH) {
            let groups = frontier.groups.len();
            frontier.add_groups(batch, knowledge, &marks);
            meter.spend(STEPS_PER_CLUE * (batch.len() + frontier.groups.len() - groups))?;
            meter.check_memory(frontier.bytes() as u64)?;
        }
        Ok(frontier)
    }

    fn add_clues(&mut self, indices: &[u32], knowledge: &Knowledge, marks: &mut [u32]) {
        let steps = steps(self.stride);
        for &index in indices {
            let clue = index as usize;
            marks[clue] = self.clues.len() as u32;
            for direction in ones(knowledge.unknown_neighbours(clue).into()) {
                marks[clue.wrapping_add_signed(steps[direction as usize])] |= 128 >> direction;
            }
            let (mines, safes) = knowledge.needed(clue);
            self.clues.push(Clue { index, mines, safes, groups: ArrayVec::new() });
        }
    }

    /// Adds the groups that these clues are the first clue of.
    fn add_groups(&mut self, indices: &[u32], knowledge: &Knowledge, marks: &[u32]) {
        let steps = steps(self.stride);
        for &index in indices {
            let first_group = self.groups.len();
            // The clues of each group that this clue starts, as a patch of the grid.
            let mut patches = ArrayVec::<u64, 8>::new();
            for direction in ones(knowledge.unknown_neighbours(index as usize).into()) {
                let cell = (index as usize).wrapping_add_signed(steps[direction as usize]);
                let around = marks[cell] as u8;
                if around.trailing_zeros() != 7 - direction {
                    continue;
                }
                let patch = PATCH[usize::from(around)] << PATCH[1 << direction].trailing_zeros();
                self.cells += 1;
                if let Some(known) = patches.iter().position(|&known| known == patch) {
                    let group = &mut self.groups[first_group + known];
                    group.members |= 1 << direction;
                    group.size += 1;
                    continue;
                }
                patches.push(patch);
                let mut group = Group { members: 1 << direction, size: 1, clues: ArrayVec::new() };
                for clue in knowledge.neighbours(cell, around) {
                    group.clues.push(marks[clue]);
                    self.clues[marks[clue] as usize].groups.push(self.groups.len() as u32);
                }
                self.groups.push(group);
            }
        }
    }

    /// The frontier's memory, with that of the few numbers that later stages keep for each group.
    pub(super) fn bytes(&self) -> usize {
        const KEPT_FOR_A_GROUP: usize = 64;
        size_of_val(&self.clues[..]) + self.groups.len() * (size_of::<Group>() + KEPT_FOR_A_GROUP)
    }

    /// The indices of a group's cells.
    pub(crate) fn cells_of(
        &self,
        group: &Group,
        knowledge: &Knowledge,
    ) -> impl Iterator<Item = usize> + use<> {
        knowledge.neighbours(self.clues[group.clues[0] as usize].index as usize, group.members)
    }

    /// The clues that `group` shares with another group. The rest concern it alone.
    #[inline]
    pub(super) fn shared_clues<'a>(
        &'a self,
        group: &'a Group,
    ) -> impl Iterator<Item = (u32, &'a Clue)> {
        group
            .clues
            .iter()
            .map(|&number| (number, &self.clues[number as usize]))
            .filter(|(_, clue)| clue.groups.len() > 1)
    }
}
