//! The tree that always takes the merge with the narrowest boundary.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::boundary::{Boundary, CostModel};
use super::tree::Tree;
use crate::budget::Meter;
use crate::message::Result;

pub(super) fn build(model: &CostModel, groups: &[u32], meter: &mut Meter) -> Result<Tree> {
    let mut tree = Tree::leaves(model, groups.to_vec(), meter)?;
    // For each clue, the unmerged tables that hold some of its cells.
    let mut holders: FxHashMap<u32, ArrayVec<u32, 8>> =
        FxHashMap::with_capacity_and_hasher(groups.len(), Default::default());
    let mut is_merged = vec![false; 2 * groups.len()];
    let mut offers = BinaryHeap::new();
    let mut trial = Boundary::default();
    let mut neighbours = Vec::new();
    let mut node = 0;
    loop {
        // Offer to merge the newest table with each of its neighbours.
        neighbours.clear();
        for clue in tree.boundary(node).clues() {
            let holders = holders.entry(clue).or_default();
            holders.retain(|&mut holder| !is_merged[holder as usize]);
            neighbours.extend_from_slice(holders);
            holders.push(node as u32);
        }
        neighbours.sort_unstable();
        neighbours.dedup();
        for &other in &neighbours {
            model.merge(tree.boundary(node), tree.boundary(other as usize), &mut trial);
            // Among equals the smallest goes first, which keeps the tree balanced.
            offers.push(Reverse((trial.entries.to_bits(), trial.cells, other, node as u32)));
        }
        meter.spend(neighbours.len() * (100 + 10 * trial.width()))?;

        if node + 1 < groups.len() {
            node += 1;
            continue;
        }
        let mut best_first = std::iter::from_fn(|| offers.pop())
            .map(|Reverse((_, _, left, right))| [left as usize, right as usize]);
        let Some([left, right]) =
            best_first.find(|pair| !is_merged[pair[0]] && !is_merged[pair[1]])
        else {
            return Ok(tree);
        };
        is_merged[left] = true;
        is_merged[right] = true;
        node = tree.join(model, left, right);
    }
}
