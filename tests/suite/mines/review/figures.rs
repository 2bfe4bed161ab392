//! The figures of a board, against their definitions worked through plainly.

use std::collections::BTreeSet;

use boardmath::mines::{Layout, Record, Replay};

use super::files::Script;
use super::review;
use crate::helpers::oracle::mines::{cell_at, neighbours};
use crate::helpers::strategies::check;
use crate::helpers::strategies::mines::layout;

struct PlainFigures {
    width: usize,
    clues: Vec<Option<u8>>,
}

impl PlainFigures {
    fn block(&self, cell: usize) -> Vec<usize> {
        neighbours(cell, self.width, self.clues.len()).chain([cell]).collect()
    }

    fn is_zero(&self, cell: usize) -> bool {
        self.clues[cell] == Some(0)
    }

    fn is_lone(&self, cell: usize) -> bool {
        self.clues[cell].is_some() && !self.block(cell).into_iter().any(|near| self.is_zero(near))
    }

    /// For each member, the lowest member that it is joined to.
    fn groups(&self, is_member: impl Fn(usize) -> bool) -> Vec<Option<usize>> {
        let cells = 0..self.clues.len();
        let mut lowest: Vec<Option<usize>> =
            cells.clone().map(|cell| is_member(cell).then_some(cell)).collect();
        loop {
            let spread = |cell: usize| {
                lowest[cell].and(self.block(cell).iter().filter_map(|&near| lowest[near]).min())
            };
            let next: Vec<Option<usize>> = cells.clone().map(spread).collect();
            if next == lowest {
                return lowest;
            }
            lowest = next;
        }
    }

    fn open(&self, cell: usize, done: &mut [bool]) {
        if !std::mem::replace(&mut done[cell], true) && self.is_zero(cell) {
            self.block(cell).into_iter().for_each(|near| self.open(near, done));
        }
    }

    fn zini(&self) -> usize {
        let openings = self.groups(|cell| self.is_zero(cell));
        let mut safe: Vec<usize> =
            (0..self.clues.len()).filter(|&cell| self.clues[cell].is_some()).collect();
        safe.sort_by_key(|cell| cell % self.width);
        let mut done = vec![false; self.clues.len()];
        let mut clicks = 0;
        while safe.iter().any(|&cell| !done[cell]) {
            let left = |cell| self.block(cell).into_iter().filter(|&near| !done[near]);
            let cost = |cell| {
                1 + left(cell).filter(|&near| near == cell || self.clues[near].is_none()).count()
            };
            let premium = |&cell: &usize| {
                let touched: BTreeSet<usize> =
                    left(cell).filter_map(|near| openings[near]).collect();
                (touched.len() + left(cell).filter(|&near| self.is_lone(near)).count())
                    .checked_sub(cost(cell))
            };
            let best = safe.iter().copied().rev().max_by_key(premium).unwrap();
            let (cost, opened) = if premium(&best).is_some() {
                (cost(best), self.block(best))
            } else {
                let counts =
                    |&&cell: &&usize| !done[cell] && (self.is_zero(cell) || self.is_lone(cell));
                (1, vec![*safe.iter().find(counts).unwrap()])
            };
            clicks += cost;
            opened.into_iter().for_each(|cell| self.open(cell, &mut done));
        }
        clicks
    }
}

#[test]
fn a_boards_figures_agree_with_their_definitions() {
    let mut chords_saved = 0;
    for mined in [8, 20, 40] {
        check(120, layout(1..=12, 1..=9, mined), |layout: Layout| {
            let width = layout.width();
            let cells = 0..width * layout.height();
            let plain = PlainFigures {
                width,
                clues: cells.clone().map(|at| layout.clue(cell_at(at, width))).collect(),
            };
            let count = |groups: Vec<Option<usize>>| {
                groups.into_iter().flatten().collect::<BTreeSet<_>>().len()
            };
            let openings = count(plain.groups(|cell| plain.is_zero(cell)));
            let islands = count(plain.groups(|cell| plain.is_lone(cell)));
            let bbbv = openings + cells.filter(|&cell| plain.is_lone(cell)).count();
            let figures = review(&Replay::from(Record::new(layout))).figures;
            assert_eq!(
                [
                    figures.openings,
                    figures.islands,
                    figures.bbbv,
                    figures.solved_bbbv,
                    figures.zini
                ],
                [openings, islands, bbbv, 0, plain.zini()]
            );
            chords_saved += bbbv - figures.zini;
        });
    }
    assert!(chords_saved > 100);
}

#[test]
fn ratios_are_of_the_solved_part_and_none_where_they_would_divide_by_zero() {
    let steps = "left 1,1; left 1,1; right 1,3; left 2,4; left 3,1";
    let lost = review(&Script::new(&["..*.", "....", "*..."], steps).replay());
    let figures = lost.figures;
    assert_eq!((lost.time, figures.bbbv, figures.solved_bbbv), (Some(1.04), 3, 1));
    assert_eq!(
        [figures.bbbv_per_second, figures.ioe, figures.throughput, figures.correctness],
        [1.0 / 1.04, 1.0 / 5.0, 1.0 / 3.0, 3.0 / 5.0].map(Some)
    );
    let at_once = review(&Script::new(&["..*"], "left 1,1").replay());
    assert_eq!(
        (at_once.won, at_once.time, at_once.figures.bbbv_per_second),
        (true, Some(0.0), None)
    );
    let first_click_lost = review(&Script::new(&["..*"], "left 1,3").replay());
    assert_eq!((first_click_lost.figures.throughput, first_click_lost.survival), (None, Some(1.0)));
}
