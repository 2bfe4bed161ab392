//! Shrinking a field that a program fails on: to fewer cells, and then to fewer that are shown.

use super::fields::{self, SYMBOLS};
use crate::testing::{Probe, halving_lengths};

/// The longest field that is worked on cell by cell.
const LONG: usize = 10_000;
/// The longest field that is worked on by trying other symbols.
const SHORT: usize = 10;
/// A short field is compared with every shorter one of up to this many cells.
const TINY: usize = 4;

struct Shrinker<'a, 'p> {
    field: String,
    probe: &'a mut Probe<'p>,
}

pub(super) fn shrink(field: &str, probe: &mut Probe) -> Option<()> {
    let mut shrinker = Shrinker { field: field.to_owned(), probe };
    loop {
        let before = shrinker.field.clone();
        shrinker.offer("?".repeat(before.len()))?;
        shrinker.cut_ends()?;
        if shrinker.field.len() <= LONG {
            shrinker.cut_inside()?;
            shrinker.cover_cells()?;
        }
        if shrinker.field == before && !shrinker.try_other_symbols()? {
            return Some(());
        }
    }
}

impl Shrinker<'_, '_> {
    /// Keeps `candidate` if the program fails on it too, and tells whether it did.
    fn offer(&mut self, candidate: String) -> Option<bool> {
        let is_kept = !candidate.is_empty() && candidate != self.field && (self.probe)(&candidate)?;
        if is_kept {
            self.field = candidate;
        }
        Some(is_kept)
    }

    fn cut(&mut self, start: usize, length: usize) -> Option<bool> {
        self.offer(replaced(&self.field, start, length, ""))
    }

    fn cut_ends(&mut self) -> Option<()> {
        for length in halving_lengths(self.field.len()) {
            while let Some(kept) = self.field.len().checked_sub(length) {
                if !self.cut(kept, length)? && !self.cut(0, length)? {
                    break;
                }
            }
        }
        Some(())
    }

    fn cut_inside(&mut self) -> Option<()> {
        for length in halving_lengths(self.field.len()) {
            // A chain loses a link only with a pair of cells, which may start anywhere.
            let step = if length <= 2 { 1 } else { length };
            let mut start = 0;
            while start + length <= self.field.len() {
                if !self.cut(start, length)? {
                    start += step;
                }
            }
        }
        Some(())
    }

    fn cover_cells(&mut self) -> Option<()> {
        for cell in 0..self.field.len() {
            self.offer(replaced(&self.field, cell, 1, "?"))?;
        }
        Some(())
    }

    /// Seeks a shorter failing field that cutting cannot reach, and tells whether there was one.
    fn try_other_symbols(&mut self) -> Option<bool> {
        let length = self.field.len();
        if length > SHORT {
            return Some(false);
        }
        let mut candidates = Vec::new();
        for removed in 0..length {
            let rest = replaced(&self.field, removed, 1, "");
            for changed in 0..rest.len() {
                candidates
                    .extend(SYMBOLS.map(|symbol| replaced(&rest, changed, 1, &symbol.to_string())));
            }
        }
        for candidate in candidates.into_iter().chain(fields::all(TINY.min(length - 1))) {
            if self.offer(candidate)? {
                return Some(true);
            }
        }
        Some(false)
    }
}

fn replaced(field: &str, start: usize, length: usize, with: &str) -> String {
    [&field[..start], with, &field[start + length..]].concat()
}
