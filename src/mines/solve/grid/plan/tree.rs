//! A tree of merges over one connected part of the frontier, with its predicted cost.

use super::SLOTS;
use super::boundary::{Boundary, CostModel};
use crate::budget::Meter;
use crate::message::Result;

const STEPS_PER_NODE: usize = 100;

/// Nodes 0 to n-1 are the n groups, and the last node is the root.
#[derive(Clone)]
pub(super) struct Tree {
    groups: Vec<u32>,
    children: Vec<[usize; 2]>,
    boundaries: Vec<Boundary>,
}

impl Tree {
    /// The groups alone, for [`Tree::join`] to build on.
    pub(super) fn leaves(model: &CostModel, groups: Vec<u32>, meter: &mut Meter) -> Result<Self> {
        let mut boundaries = Vec::with_capacity(2 * groups.len());
        for &group in &groups {
            meter.spend(STEPS_PER_NODE)?;
            boundaries.push(model.leaf(group));
        }
        Ok(Self { children: Vec::with_capacity(groups.len()), groups, boundaries })
    }

    /// The tree that adds one group at a time, unless it is hopelessly wide.
    pub(super) fn path(
        model: &CostModel,
        groups: Vec<u32>,
        meter: &mut Meter,
    ) -> Result<Option<Self>> {
        let mut tree = Self::leaves(model, groups, meter)?;
        let mut node = 0;
        for group in 1..tree.groups.len() {
            meter.spend(STEPS_PER_NODE)?;
            node = tree.join(model, node, group);
            if tree.boundary(node).width() >= SLOTS as usize {
                return Ok(None);
            }
        }
        Ok(Some(tree))
    }

    pub(super) fn join(&mut self, model: &CostModel, left: usize, right: usize) -> usize {
        let mut merged = Boundary::default();
        model.merge(&self.boundaries[left], &self.boundaries[right], &mut merged);
        self.boundaries.push(merged);
        self.children.push([left, right]);
        self.root()
    }

    /// Gives `node` other children. `boundary` must be their merge, and receives the old one.
    pub(super) fn rejoin(&mut self, node: usize, children: [usize; 2], boundary: &mut Boundary) {
        self.children[node - self.groups.len()] = children;
        std::mem::swap(&mut self.boundaries[node], boundary);
    }

    pub(super) fn groups(&self) -> &[u32] {
        &self.groups
    }

    pub(super) fn root(&self) -> usize {
        self.boundaries.len() - 1
    }

    pub(super) fn is_merge(&self, node: usize) -> bool {
        node >= self.groups.len()
    }

    pub(super) fn children(&self, node: usize) -> [usize; 2] {
        self.children[node - self.groups.len()]
    }

    pub(super) fn boundary(&self, node: usize) -> &Boundary {
        &self.boundaries[node]
    }

    /// Every merge, each before those below it.
    pub(super) fn top_down(&self) -> Vec<usize> {
        let mut order = Vec::with_capacity(self.children.len());
        let mut waiting = vec![self.root()];
        while let Some(node) = waiting.pop() {
            if self.is_merge(node) {
                order.push(node);
                waiting.extend(self.children(node));
            }
        }
        order
    }

    pub(super) fn cost(&self) -> f64 {
        self.boundaries.iter().map(|boundary| boundary.cost).sum()
    }

    pub(super) fn bytes(&self, model: &CostModel) -> f64 {
        self.boundaries.iter().map(|boundary| model.bytes(boundary)).sum()
    }
}
