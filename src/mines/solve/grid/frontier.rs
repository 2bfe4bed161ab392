//! The unknown cells that clues touch, in groups that touch the same clues.
//!
//! Cells of a group are interchangeable, so only the number of mines in it matters.

use arrayvec::ArrayVec;

use crate::mines::logic::{Knowledge, PATCH, steps};
use crate::support::ones;

pub(crate) struct Frontier {
    pub(crate) clues: Vec<Clue>,
    pub(crate) groups: Vec<Group>,
    /// The cells in all groups.
    pub(crate) cells: usize,
}

pub(crate) struct Clue {
    pub(crate) index: u32,
    /// Its unknown neighbours that are mines, and that are safe. Both are from 1 to 7.
    pub(crate) mines: u8,
    pub(crate) safes: u8,
    pub(crate) groups: ArrayVec<u32, 8>,
}

pub(crate) struct Group {
    /// Its cells, as neighbours of its first clue.
    members: u8,
    pub(crate) size: u8,
    pub(crate) clues: ArrayVec<u32, 8>,
}

impl Frontier {
    /// Single clues must have been applied to `knowledge`.
    pub(crate) fn new(knowledge: &Knowledge) -> Self {
        let (live, steps) = (knowledge.live_clues(), steps(knowledge.stride()));
        // A clue's number, or for an unknown cell the mask of the clues around it.
        let mut marks = vec![0u32; knowledge.length()];
        let mut clues = Vec::with_capacity(live.len());
        for (number, &index) in (0..).zip(&live) {
            marks[index as usize] = number;
            for direction in ones(knowledge.unknown_neighbours(index as usize).into()) {
                marks[(index as usize).wrapping_add_signed(steps[direction as usize])] |=
                    128 >> direction;
            }
            let (mines, safes) = knowledge.owed(index as usize);
            clues.push(Clue { index, mines, safes, groups: ArrayVec::new() });
        }
        let (mut groups, mut cells) = (Vec::<Group>::with_capacity(2 * live.len()), 0);
        for &index in &live {
            // The clues of each group that this clue is the first of, as a picture.
            let (first_group, mut pictures) = (groups.len(), ArrayVec::<u64, 8>::new());
            for direction in ones(knowledge.unknown_neighbours(index as usize).into()) {
                let cell = (index as usize).wrapping_add_signed(steps[direction as usize]);
                let around = marks[cell] as u8;
                if around.trailing_zeros() != 7 - direction {
                    continue;
                }
                let picture = PATCH[usize::from(around)] << PATCH[1 << direction].trailing_zeros();
                cells += 1;
                if let Some(known) = pictures.iter().position(|&known| known == picture) {
                    groups[first_group + known].members |= 1 << direction;
                    groups[first_group + known].size += 1;
                    continue;
                }
                pictures.push(picture);
                let mut group = Group { members: 1 << direction, size: 1, clues: ArrayVec::new() };
                for clue in knowledge.neighbours(cell, around) {
                    group.clues.push(marks[clue]);
                    clues[marks[clue] as usize].groups.push(groups.len() as u32);
                }
                groups.push(group);
            }
        }
        Self { clues, groups, cells }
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
