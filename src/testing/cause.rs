//! Finding a well-known mistake that accounts for a program's failures.

use std::time::Duration;

use super::case::Case;
use super::problem::Mistake;
use super::run::{Run, Verdict};
use super::runner::Runner;
use crate::support::Random;

/// Inputs of more bytes are not used as evidence. On them a program may be slow for a reason of its
/// own, and one that never reduces its numbers would fill the memory.
const LONGEST_INPUT: usize = 10_000;
const MOST_TIME: Duration = Duration::from_secs(8);

/// A mistake that has given the program's answer on each failure so far.
struct Suspect {
    mistake: Mistake,
    wrong_answers: usize,
    /// Inputs that the mistake gets wrong and the program does not.
    misses: usize,
}

impl Suspect {
    /// Counts `run` for or against the mistake, and tells whether it is still a suspect.
    fn record_run(&mut self, input: &str, run: &Run) -> bool {
        let outputs = (self.mistake.outputs)(input);
        let is_predicted = outputs.contains(&run.output);
        match run.verdict {
            None => {
                self.misses += usize::from(!is_predicted && !outputs.is_empty());
                true
            }
            Some(Verdict::Wrong) => {
                self.wrong_answers += 1;
                is_predicted
            }
            Some(Verdict::Crashed | Verdict::TimedOut) => outputs.is_empty(),
        }
    }

    /// Whether the mistake explains far more runs than it contradicts. A rare bug can agree with a
    /// mistake by chance, but then passes most of the inputs that the mistake fails.
    fn is_convincing(&self) -> bool {
        self.wrong_answers > 4 * self.misses
    }
}

/// The cause of the failure on `failed`. The rest of `cases` are run while any suspect is left.
pub(super) fn likely_cause<E>(
    runner: &mut Runner<E>,
    failed: &str,
    cases: &[Case],
    mistakes: Vec<Mistake>,
) -> Result<Option<&'static str>, E> {
    if failed.len() > LONGEST_INPUT {
        return Ok(None);
    }
    let suspect = |mistake| Suspect { mistake, wrong_answers: 0, misses: 0 };
    let mut suspects: Vec<Suspect> = mistakes.into_iter().map(suspect).collect();
    for (input, record) in runner.records() {
        if input.len() <= LONGEST_INPUT {
            suspects.retain_mut(|suspect| suspect.record_run(input, &record.run));
        }
    }

    let is_evidence = |case: &&Case| {
        case.input.len() <= LONGEST_INPUT && !runner.records().contains_key(&case.input)
    };
    let mut untried: Vec<&Case> = cases.iter().filter(is_evidence).collect();
    let limit = runner.begin_stage("seeking a cause", untried.len(), MOST_TIME);
    // In random order, so that a slow program still meets cases of every kind.
    let mut random = Random::new(0, 0);
    while !untried.is_empty() && !suspects.is_empty() && runner.may_run(&limit) {
        let case = untried.swap_remove(random.below(untried.len()));
        let would_hang = |suspect: &Suspect| (suspect.mistake.outputs)(&case.input).is_empty();
        if !suspects.iter().any(would_hang) {
            let record = runner.run(&case.input, || case.answer.clone())?;
            suspects.retain_mut(|suspect| suspect.record_run(&case.input, &record.run));
        }
    }
    let convincing = suspects.iter().filter(|suspect| suspect.is_convincing());
    Ok(convincing.min_by_key(|suspect| suspect.misses).map(|suspect| suspect.mistake.cause))
}
