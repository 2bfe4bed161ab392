//! What judging needs to know of a problem. Inputs are always text that the problem itself wrote.

/// Runs the program on a candidate, and tells whether it fails as before. `None` means that
/// shrinking must stop.
pub(crate) type Probe<'a> = dyn FnMut(&str) -> Option<bool> + 'a;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Problem {
    pub(crate) answer: fn(&str) -> String,
    /// Shrinks an input, by offering the probe valid inputs that are each simpler than the last
    /// that failed. Gives `None` if the probe stopped it.
    pub(crate) shrink: fn(&str, &mut Probe) -> Option<()>,
    pub(crate) mistakes: fn() -> Vec<Mistake>,
}

type Outputs = dyn Fn(&str) -> Vec<String>;

/// One form of a well-known mistake.
pub(crate) struct Mistake {
    /// The mistake and its cure, for the program's author.
    pub(crate) cause: &'static str,
    /// What a program with this mistake may print for an input; nothing if it may never finish.
    pub(crate) outputs: Box<Outputs>,
}

impl Mistake {
    pub(crate) fn new(
        cause: &'static str,
        outputs: impl Fn(&str) -> Vec<String> + 'static,
    ) -> Self {
        Self { cause, outputs: Box::new(outputs) }
    }
}

/// The powers of two up to `most`, largest first: the lengths of the pieces to try cutting out.
pub(crate) fn halving_lengths(most: usize) -> impl Iterator<Item = usize> {
    (0..usize::BITS - most.leading_zeros()).rev().map(|power| 1 << power)
}
