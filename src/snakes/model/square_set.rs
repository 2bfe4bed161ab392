//! A set of squares, a bit each.

/// Square `s` is bit `s % 64` of word `s / 64`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SquareSet(Box<[u64]>);

impl SquareSet {
    /// An empty set with room for squares 0 to `last`, and a spare word so that a window of 64
    /// squares can start on any of them.
    pub(crate) fn new(last: u32) -> Self {
        Self(vec![0; last as usize / 64 + 2].into())
    }

    /// The squares, from 0, that are true in `mask`.
    pub(crate) fn from_mask(mask: &[bool], last: u32) -> Self {
        let mut set = Self::new(last);
        for (word, bits) in set.0.iter_mut().zip(mask.chunks(64)) {
            *word = bits.iter().rev().fold(0, |word, &bit| word << 1 | u64::from(bit));
        }
        set
    }

    pub(crate) fn remove(&mut self, square: u32) {
        self.0[square as usize / 64] &= !(1 << (square % 64));
    }

    #[inline]
    pub(crate) fn contains(&self, square: u32) -> bool {
        self.0[square as usize / 64] >> (square % 64) & 1 == 1
    }

    #[inline]
    pub(crate) fn insert(&mut self, square: u32) {
        self.0[square as usize / 64] |= 1 << (square % 64);
    }

    /// Inserts `square`, and tells whether it is new.
    #[inline]
    pub(crate) fn add(&mut self, square: u32) -> bool {
        let is_new = !self.contains(square);
        self.insert(square);
        is_new
    }

    /// The 64 squares from `first` on, with `first` as bit 0.
    #[inline]
    pub(crate) fn window(&self, first: u32) -> u64 {
        let words = &self.0[first as usize / 64..][..2];
        words[0] >> (first % 64) | (words[1] << 1) << (63 - first % 64)
    }

    /// Inserts the squares of a [`window`](Self::window).
    #[inline]
    pub(crate) fn insert_window(&mut self, first: u32, window: u64) {
        let words = &mut self.0[first as usize / 64..][..2];
        words[0] |= window << (first % 64);
        words[1] |= (window >> 1) >> (63 - first % 64);
    }

    pub(crate) fn words(&self) -> &[u64] {
        &self.0
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = u32> + '_ {
        (0..)
            .zip(&self.0)
            .flat_map(|(index, &word)| crate::support::ones(word).map(move |bit| 64 * index + bit))
    }
}
