//! Cells in classes that share their odds, so that a chance or a long fraction is stored once.

use crate::number::Fraction;

#[derive(Clone, Debug)]
pub(crate) struct OddsClasses {
    by_cell: Vec<u32>,
    chances: Vec<f64>,
    fractions: Option<Vec<Fraction>>,
}

impl OddsClasses {
    pub(crate) const SAFE: u32 = 0;
    pub(crate) const MINE: u32 = 1;
    /// The first class after `SAFE` and `MINE`. The caller gives its chance, and those of the
    /// classes after it.
    pub(crate) const FIRST_UNCERTAIN: u32 = 2;

    pub(crate) fn new(by_cell: Vec<u32>) -> Self {
        Self { by_cell, chances: Vec::new(), fractions: None }
    }

    pub(crate) fn with_chances(self, uncertain: impl IntoIterator<Item = f64>) -> Self {
        Self { chances: [0.0, 1.0].into_iter().chain(uncertain).collect(), ..self }
    }

    pub(crate) fn with_fractions(self, uncertain: impl IntoIterator<Item = Fraction>) -> Self {
        Self {
            fractions: Some(
                [0u8, 1]
                    .map(|chance| Fraction::new(chance, 1u8))
                    .into_iter()
                    .chain(uncertain)
                    .collect(),
            ),
            ..self
        }
    }

    /// The classes of just the cells at these indices.
    pub(crate) fn of_cells(self, indices: impl Iterator<Item = usize>) -> Self {
        Self { by_cell: indices.map(|index| self.by_cell[index]).collect(), ..self }
    }

    /// The cells that both settle alike. The others are in one class, whose chance means nothing.
    pub(crate) fn certain_in_both(&self, other: &Self) -> Self {
        let class = |index: usize| match (self.chance(index), other.chance(index)) {
            (0.0, 0.0) => Self::SAFE,
            (1.0, 1.0) => Self::MINE,
            _ => Self::FIRST_UNCERTAIN,
        };
        Self::new((0..self.by_cell.len()).map(class).collect()).with_chances([0.5])
    }

    /// The class of each cell.
    pub(super) fn by_cell(&self) -> &[u32] {
        &self.by_cell
    }

    /// The chance of each class.
    pub(super) fn chances(&self) -> &[f64] {
        &self.chances
    }

    #[inline]
    pub(crate) fn chance(&self, index: usize) -> f64 {
        self.chances[self.by_cell[index] as usize]
    }

    pub(crate) fn fraction(&self, index: usize) -> Option<&Fraction> {
        Some(&self.fractions.as_ref()?[self.by_cell[index] as usize])
    }

    /// About how many characters all cells' fractions print as.
    pub(crate) fn printed_length(&self) -> f64 {
        let digits: Vec<f64> = self.fractions.iter().flatten().map(Fraction::digits).collect();
        self.by_cell.iter().filter_map(|&class| digits.get(class as usize)).sum()
    }
}
