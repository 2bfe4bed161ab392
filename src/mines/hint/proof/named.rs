//! The patterns that players know by name. Their numbers are what the clues still need.

use super::board::{Need, touching};
use super::deduction::Comparison;
use super::deduction::{Argument, Deduction};
use super::prover::Prover;
use crate::mines::hint::pattern::Pattern;
use crate::mines::model::Cell;

const LINES: [(Pattern, &[i64]); 2] =
    [(Pattern::OneTwoOne, &[1, 2, 1]), (Pattern::OneTwoTwoOne, &[1, 2, 2, 1])];

impl Comparison {
    /// The comparison's name among players. Only two clues that stand side by side have one.
    fn pattern(&self) -> Option<Pattern> {
        let ([needy], [limiting]) = (&self.needy[..], &self.limiting[..]) else { return None };
        let distance = needy.clue.row.abs_diff(limiting.clue.row)
            + needy.clue.column.abs_diff(limiting.clue.column);
        match (distance, limiting.mines, needy.mines, self.free.len()) {
            (1, 1, 1, 0) => Some(Pattern::OneOne),
            (1, 1, 2, 1) => Some(Pattern::OneTwo),
            _ => None,
        }
    }
}

impl Deduction {
    /// The step's name among players, if it has one.
    pub(in crate::mines::hint) fn name(&self) -> Option<Pattern> {
        match &self.argument {
            Argument::Pattern(name, _) => Some(*name),
            Argument::Comparison(comparison) if !self.is_contradiction() => comparison.pattern(),
            _ => None,
        }
    }
}

impl Prover<'_, '_> {
    /// The patterns of three or four clues that run right or down from `first`.
    pub(super) fn by_patterns(&mut self, first: Cell) -> Vec<Deduction> {
        let mut found = Vec::new();
        for (name, numbers) in LINES {
            for (down, right) in [(0, 1), (1, 0)] {
                let need = |(place, &mines): (usize, &i64)| {
                    let clue = Cell::new(first.row + place * down, first.column + place * right);
                    self.need(clue).filter(|need| need.mines == mines)
                };
                let needs: Option<Vec<Need>> = numbers.iter().enumerate().map(need).collect();
                found.extend(needs.and_then(|needs| line(name, needs)));
            }
        }
        found
    }
}

/// The deduction from a line of clues, if it is the pattern: the 1 at each end must force a mine
/// beside the 2 next to it, and those two mines must satisfy every clue.
fn line(name: Pattern, needs: Vec<Need>) -> Option<Deduction> {
    let last = needs.len() - 1;
    let mut mined = Vec::new();
    for (one, two) in [(&needs[0], &needs[1]), (&needs[last], &needs[last - 1])] {
        let own: Vec<Cell> = two.cells.iter().copied().filter(|&cell| !one.touches(cell)).collect();
        if own.len() != 1 || two.cells.len() != 3 || mined.contains(&own[0]) {
            return None;
        }
        mined.push(own[0]);
    }
    let mines_touched: usize = mined.iter().map(|&mine| touching(&needs, mine)).sum();
    if mines_touched as i64 != needs.iter().map(|need| need.mines).sum::<i64>() {
        return None;
    }
    let cells = needs.iter().flat_map(|need| need.cells.clone());
    let safe = cells.filter(|cell| !mined.contains(cell)).collect();
    Some(Deduction::new(Argument::Pattern(name, needs), safe, mined))
}
