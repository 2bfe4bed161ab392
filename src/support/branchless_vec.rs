//! A list for hot loops whose conditions the processor cannot predict.

/// A list that takes an item on a condition without branching on it.
#[derive(Clone, Debug, Default)]
pub(crate) struct BranchlessVec<T> {
    items: Vec<T>,
    length: usize,
}

impl<T: Copy + Default> BranchlessVec<T> {
    pub(crate) fn with_room(items: usize) -> Self {
        Self { items: vec![T::default(); items], length: 0 }
    }

    #[inline]
    pub(crate) fn push_if(&mut self, is_wanted: bool, item: T) {
        match self.items.get_mut(self.length) {
            Some(spare) => *spare = item,
            None => self.items.push(item),
        }
        self.length += usize::from(is_wanted);
    }

    #[inline]
    pub(crate) fn pop(&mut self) -> Option<T> {
        self.length = self.length.checked_sub(1)?;
        Some(self.items[self.length])
    }

    #[inline]
    pub(crate) fn as_slice(&self) -> &[T] {
        &self.items[..self.length]
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.length == 0
    }

    pub(crate) fn retain(&mut self, is_kept: impl FnMut(&T) -> bool) {
        self.items.truncate(self.length);
        self.items.retain(is_kept);
        self.length = self.items.len();
    }

    pub(crate) fn clear(&mut self) {
        self.length = 0;
    }
}
