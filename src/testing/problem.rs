//! What judging needs to know of a problem. Inputs are always text that the problem itself wrote.

use super::case::Case;

/// Runs the program on a candidate, and tells whether it fails as before. `None` means that
/// shrinking must stop.
pub(crate) type Probe<'a> = dyn FnMut(&str) -> Option<bool> + 'a;

pub(crate) type Samples = Box<dyn Iterator<Item = String>>;

#[derive(Debug)]
pub(crate) struct Problem {
    pub(crate) answer: fn(&str) -> String,
    /// What the answer is reduced by, if it is.
    pub(crate) modulus: Option<u64>,
    /// The side of a board, or the cells of a field.
    pub(crate) size: fn(&str) -> usize,
    /// Shrinks an input, by offering the probe valid inputs that are each simpler than the last
    /// that failed. Gives `None` if the probe stopped it.
    pub(crate) shrink: fn(&str, &mut Probe) -> Option<()>,
    pub(crate) mistakes: fn() -> Vec<Mistake>,
    /// Mostly small inputs without end, in the form of a given input and up to a given size.
    pub(crate) samples: fn(&str, usize) -> Samples,
    /// The traits of an input, given its answer.
    pub(crate) traits: fn(&str, &str) -> Traits,
    /// For an input, its answer and a wrong one, a sentence on the side that the wrong one lies on.
    pub(crate) direction: fn(&str, i128, i128) -> Option<&'static str>,
}

impl Problem {
    /// A case with no name.
    pub(crate) fn case(&self, input: String) -> Case {
        Case { name: String::new(), answer: (self.answer)(&input), input }
    }
}

/// What can be said of an input, in words that follow "it fails only where".
pub(crate) struct Traits {
    /// Those that hold, such as `n is odd`. Of two that fit equally well, the earlier is reported.
    pub(crate) conditions: Vec<String>,
    /// The same names for every input, such as `n`, each with its value.
    pub(crate) measures: Vec<(&'static str, u64)>,
}

impl Traits {
    pub(crate) fn those_that_hold<const N: usize>(conditions: [(bool, &str); N]) -> Vec<String> {
        conditions.into_iter().filter(|&(holds, _)| holds).map(|(_, words)| words.into()).collect()
    }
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
