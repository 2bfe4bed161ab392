//! Shrinking a board that a program fails on: to fewer jumps, and to a smaller side.

use super::boards;
use super::matrix::{Matrix, MatrixForm};
use crate::support::Random;
use crate::testing::{Probe, halving_lengths};

/// A board of this side is easy to follow by eye.
const READABLE_SIDE: usize = 6;
/// How many random choices of the squares to remove are tried for each side.
const REMOVAL_TRIES: usize = 8;
/// How many readable boards are drawn afresh where no squares can be removed.
const FRESH_BOARDS: usize = 120;
/// How many boards with a jump on every square are drawn after the [`FRESH_BOARDS`].
const CROWDED_BOARDS: usize = 300;

struct Shrinker<'a, 'p> {
    matrix: Matrix,
    form: MatrixForm,
    probe: &'a mut Probe<'p>,
    random: Random,
}

pub(super) fn shrink(input: &str, probe: &mut Probe) -> Option<()> {
    let (matrix, form) = Matrix::read(input);
    let mut shrinker = Shrinker { matrix, form, probe, random: Random::new(0, 0) };
    loop {
        while shrinker.drop_jumps()? {}
        if !shrinker.reduce_side()? && !shrinker.try_fresh_boards()? {
            return Some(());
        }
    }
}

impl Shrinker<'_, '_> {
    /// Keeps `candidate` if the program fails on it too, and tells whether it did.
    fn offer(&mut self, candidate: Matrix) -> Option<bool> {
        let is_kept = (self.probe)(&candidate.write(self.form))?;
        if is_kept {
            self.matrix = candidate;
        }
        Some(is_kept)
    }

    /// Removes the jumps that the failure does not need, and tells whether there were any.
    fn drop_jumps(&mut self) -> Option<bool> {
        let side = self.matrix.side();
        let mut jumps: Vec<(usize, usize)> = self.matrix.jumps().collect();
        let before = jumps.len();
        if before > 0 && self.offer(Matrix::new(side, []))? {
            return Some(true);
        }
        for length in halving_lengths(before) {
            let mut start = 0;
            while start < jumps.len() {
                let end = jumps.len().min(start + length);
                let rest = jumps[..start].iter().chain(&jumps[end..]).copied();
                if self.offer(Matrix::new(side, rest))? {
                    jumps.drain(start..end);
                } else {
                    start = end;
                }
            }
        }
        Some(jumps.len() < before)
    }

    /// Moves to a smaller side on which the program still fails, and tells whether it found one.
    fn reduce_side(&mut self) -> Option<bool> {
        let now = self.matrix.side();
        let mut sides = vec![READABLE_SIDE - 1, READABLE_SIDE, now / 2, now - 2, now - 1];
        sides.retain(|side| (2..now).contains(side));
        sides.sort_unstable();
        sides.dedup();
        for side in sides {
            let last = self.matrix.last();
            let excess = last - side * side;
            let from_end = renumbered(&self.matrix, side, |square| square >= last - excess);
            let from_start = renumbered(&self.matrix, side, |square| square < 2 + excess);
            if self.offer(from_end)? || self.offer(from_start)? {
                return Some(true);
            }
            for _ in 0..REMOVAL_TRIES {
                let Some(smaller) = self.without_spare_squares(side) else { break };
                if self.offer(smaller)? {
                    return Some(true);
                }
            }
        }
        Some(false)
    }

    /// Tells whether a readable board that is drawn afresh fails too. A failure can depend on the
    /// side and the distances modulo 6, so that removing squares hides it.
    fn try_fresh_boards(&mut self) -> Option<bool> {
        if self.matrix.side() <= READABLE_SIDE {
            return Some(false);
        }
        let jumps = self.matrix.jumps().count();
        for attempt in 0..FRESH_BOARDS {
            let side = READABLE_SIDE - attempt % 3;
            let mut square = || 1 + self.random.below(side * side);
            let drawn: Vec<_> = (0..jumps + attempt % 4).map(|_| (square(), square())).collect();
            if self.offer(Matrix::new(side, drawn))? {
                return Some(true);
            }
        }
        for _ in 0..CROWDED_BOARDS {
            let drawn = boards::crowded(READABLE_SIDE, &mut self.random);
            if self.offer(drawn)? {
                return Some(true);
            }
        }
        Some(false)
    }

    /// The board with all its jumps, less a random choice of the squares that none touches.
    /// `None` if there are too few of those.
    fn without_spare_squares(&mut self, side: usize) -> Option<Matrix> {
        let last = self.matrix.last();
        let mut is_spare = vec![true; last + 1];
        for (from, to) in self.matrix.jumps() {
            is_spare[from] = false;
            is_spare[to] = false;
        }
        let spare = is_spare[2..last].iter().filter(|&&is_spare| is_spare).count();
        let excess = last - side * side;
        if spare < excess {
            return None;
        }
        let mut choices = self.random.selection(excess, spare);
        Some(renumbered(&self.matrix, side, |square| {
            is_spare[square] && choices.next() == Some(true)
        }))
    }
}

/// The board of `side` that is left when some squares between the first and the last are removed.
/// A jump from such a square goes with it, and a jump to one leads to the square before.
fn renumbered(matrix: &Matrix, side: usize, mut is_removed: impl FnMut(usize) -> bool) -> Matrix {
    let mut numbers = vec![0];
    for square in 1..=matrix.last() {
        let is_kept = square == 1 || square == matrix.last() || !is_removed(square);
        numbers.push(numbers[square - 1] + usize::from(is_kept));
    }
    let kept = matrix.jumps().filter(|&(from, _)| numbers[from] > numbers[from - 1]);
    Matrix::new(side, kept.map(|(from, to)| (numbers[from], numbers[to])))
}
