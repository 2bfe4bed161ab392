//! Finding a well-known mistake that accounts for a program's failures.

use std::time::Duration;

use super::case::Case;
use super::problem::Mistake;
use super::run::{Run, Verdict};
use super::trial::Trial;
use crate::support::Random;

/// Longer inputs are no evidence. On them a program may be slow for a reason of its own, and one
/// that never reduces its numbers would fill the memory.
const LONGEST_INPUT: usize = 10_000;
const TIME: Duration = Duration::from_secs(8);

/// A mistake that has given the program's answer on each failure so far.
struct Suspect {
    mistake: Mistake,
    wrong_answers: usize,
    /// Inputs that the mistake gets wrong and the program does not.
    misses: usize,
}

impl Suspect {
    /// Takes in one run, and tells whether the mistake is still a suspect.
    fn weigh(&mut self, input: &str, run: &Run) -> bool {
        let outputs = (self.mistake.outputs)(input);
        let is_foreseen = outputs.contains(&run.output);
        match run.verdict {
            None => {
                self.misses += usize::from(!is_foreseen && !outputs.is_empty());
                true
            }
            Some(Verdict::Wrong) => {
                self.wrong_answers += 1;
                is_foreseen
            }
            Some(Verdict::Crashed | Verdict::TimedOut) => outputs.is_empty(),
        }
    }

    /// A rare bug can agree with a mistake by chance, but then passes most of what that fails.
    fn is_convincing(&self) -> bool {
        self.wrong_answers > 4 * self.misses
    }
}

/// The cause of the failure on `failed`. The rest of `cases` are run while any suspect is left.
pub(super) fn likely_cause<E>(
    trial: &mut Trial<E>,
    failed: &str,
    cases: &[Case],
    mistakes: Vec<Mistake>,
) -> Result<Option<&'static str>, E> {
    if failed.len() > LONGEST_INPUT {
        return Ok(None);
    }
    let suspect = |mistake| Suspect { mistake, wrong_answers: 0, misses: 0 };
    let mut suspects: Vec<Suspect> = mistakes.into_iter().map(suspect).collect();
    for (input, record) in trial.records() {
        if input.len() <= LONGEST_INPUT {
            suspects.retain_mut(|suspect| suspect.weigh(input, &record.run));
        }
    }

    let is_evidence = |case: &&Case| {
        case.input.len() <= LONGEST_INPUT && !trial.records().contains_key(&case.input)
    };
    let mut untried: Vec<&Case> = cases.iter().filter(is_evidence).collect();
    let bound = trial.bound("seeking a cause", untried.len(), TIME);
    // In random order, so that a slow program still meets cases of every kind.
    let mut random = Random::new(0, 0);
    while !untried.is_empty() && !suspects.is_empty() && trial.is_within(&bound) {
        let case = untried.swap_remove(random.below(untried.len()));
        let would_hang = |suspect: &Suspect| (suspect.mistake.outputs)(&case.input).is_empty();
        if !suspects.iter().any(would_hang) {
            let record = trial.run(&case.input, || case.answer.clone())?;
            suspects.retain_mut(|suspect| suspect.weigh(&case.input, &record.run));
        }
    }
    let convincing = suspects.iter().filter(|suspect| suspect.is_convincing());
    Ok(convincing.min_by_key(|suspect| suspect.misses).map(|suspect| suspect.mistake.cause))
}
