//! Where each square's jump leads, in 1.5 bits a square and 4 bytes a jump.
//!
//! ```text
//! starts    0 0 1 0 0 0 1 1 0 ...     a bit for each square that holds a jump
//! targets       15      3 20          their destinations, packed in the same order
//! ```
//!
//! A square's place among the targets is the number of starts before it. At this size a million
//! squares fit the second-level cache, which is most of the search's speed.

use super::square_set::SquareSet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct JumpTable {
    starts: SquareSet,
    /// The targets, and after them the number of starts before each word of `starts`. One
    /// allocation for both keeps an input of a million small boards small.
    numbers: Box<[u32]>,
}

impl JumpTable {
    /// `targets` has one square for each of `starts`, in order.
    pub(crate) fn new(starts: SquareSet, targets: Vec<u32>) -> Self {
        let mut numbers = targets;
        numbers.reserve_exact(starts.words().len());
        let mut total = 0;
        for word in starts.words() {
            numbers.push(total);
            total += word.count_ones();
        }
        Self { starts, numbers: numbers.into() }
    }

    /// The number of jumps.
    #[inline]
    fn len(&self) -> usize {
        self.numbers.len() - self.starts.words().len()
    }

    pub(crate) fn starts(&self) -> &SquareSet {
        &self.starts
    }

    /// Where the jumps that start on `squares` lead.
    pub(crate) fn targets_from(&self, squares: std::ops::Range<u32>) -> &[u32] {
        &self.numbers[self.rank(squares.start)..self.rank(squares.end)]
    }

    /// How many jumps start before `square`.
    #[inline]
    pub(crate) fn rank(&self, square: u32) -> usize {
        let word = square as usize / 64;
        let below = self.starts.words()[word] & ((1 << (square % 64)) - 1);
        (self.numbers[self.len() + word] + below.count_ones()) as usize
    }

    #[inline]
    pub(crate) fn get(&self, square: u32) -> Option<u32> {
        self.starts.contains(square).then(|| self.target(square))
    }

    /// [`JumpTable::get`] for a square that is known to hold a jump.
    #[inline]
    pub(crate) fn target(&self, square: u32) -> u32 {
        self.numbers[self.rank(square)]
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (u32, u32)> + '_ {
        self.starts.iter().zip(self.numbers.iter().copied())
    }

    /// The table in which each jump leads to the plain square at the end of its chain, or the
    /// squares of a loop if there is one. Each jump is followed once.
    pub(crate) fn chained(&self) -> Result<Self, Vec<u32>> {
        const UNSEEN: u32 = 0;
        const ON_PATH: u32 = u32::MAX;
        let mut ends = vec![UNSEEN; self.len()];
        let mut path = Vec::new();
        for mut square in self.starts.iter() {
            while let Some(target) = self.get(square) {
                let rank = self.rank(square);
                let next = match ends[rank] {
                    ON_PATH => {
                        let in_loop = path.into_iter().skip_while(|&earlier| earlier != square);
                        return Err(in_loop.collect());
                    }
                    UNSEEN => target,
                    end => end,
                };
                ends[rank] = ON_PATH;
                path.push(square);
                square = next;
            }
            for passed in path.drain(..) {
                ends[self.rank(passed)] = square;
            }
        }
        Ok(Self::new(self.starts.clone(), ends))
    }
}
