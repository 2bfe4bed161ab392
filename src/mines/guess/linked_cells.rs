//! 50/50s that run in a chain.
//!
//! A clue with one mine in two cells links them: either is a mine just if the other is not. Linked
//! cells have only two layouts between them. If those have the same number of mines, and give every
//! cell around the chain the same number, nothing outside it can ever tell them apart.

use rustc_hash::FxHashMap;

use super::situation::Situation;
use crate::mines::logic::Knowledge;

/// A cell of a 50/50 that nothing can resolve: a chain, or one of the small patterns.
#[derive(Clone, Copy)]
pub(super) struct Unavoidable {
    pub(super) cell: usize,
    /// A cell that its mine could swap with.
    pub(super) partner: usize,
}

/// Every cell of every chain that no clue can resolve, each with a cell that it is linked to.
pub(super) fn unresolvable_chains(situation: &Situation) -> Vec<Unavoidable> {
    let knowledge = situation.knowledge;
    // For each cell that has been reached: 1 if it is a mine with its chain's first cell, or else -1.
    let mut sides = FxHashMap::<usize, i32>::default();
    let mut found = Vec::new();
    for (first, _) in situation.analysis.frontier(knowledge) {
        let Some(partner) = linked(knowledge, first).next() else { continue };
        if sides.contains_key(&first) {
            continue;
        }
        sides.insert(first, 1);
        let mut chain = vec![Unavoidable { cell: first, partner }];
        let mut spread = 0;
        while let Some(&Unavoidable { cell: partner, .. }) = chain.get(spread) {
            for cell in linked(knowledge, partner) {
                if !sides.contains_key(&cell) {
                    sides.insert(cell, -sides[&partner]);
                    chain.push(Unavoidable { cell, partner });
                }
            }
            spread += 1;
        }
        if is_unresolvable(&chain, &sides, knowledge) {
            found.append(&mut chain);
        }
    }
    found
}

/// The cells that share with `cell` a clue that has one mine in two cells.
fn linked(knowledge: &Knowledge, cell: usize) -> impl Iterator<Item = usize> {
    let is_link = |&clue: &usize| knowledge.is_clue(clue) && knowledge.needed(clue) == (1, 1);
    let links = knowledge.neighbours(cell, u8::MAX).filter(is_link);
    let ends =
        links.flat_map(|clue| knowledge.neighbours(clue, knowledge.unknown_neighbours(clue)));
    ends.filter(move |&other| other != cell)
}

/// Whether the chain's two layouts have as many mines, and look the same from every other cell.
fn is_unresolvable(
    chain: &[Unavoidable],
    sides: &FxHashMap<usize, i32>,
    knowledge: &Knowledge,
) -> bool {
    // How much each cell's number differs between the two layouts.
    let mut differences = FxHashMap::<usize, i32>::default();
    for link in chain {
        for near in knowledge.neighbours(link.cell, u8::MAX) {
            *differences.entry(near).or_default() += sides[&link.cell];
        }
    }
    for link in chain {
        differences.remove(&link.cell);
    }
    let can_show = |cell: usize| knowledge.is_clue(cell) || knowledge.state(cell).is_unknown();
    chain.iter().map(|link| sides[&link.cell]).sum::<i32>() == 0
        && differences.into_iter().all(|(cell, difference)| difference == 0 || !can_show(cell))
}
