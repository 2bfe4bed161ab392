//! Finding a well-known mistake that accounts for a program's failures.

use super::evidence::Record;
use super::problem::Mistake;
use super::run::Verdict;

/// Inputs of more bytes are not compared with the mistakes. On them a program may be slow for a
/// reason of its own, and a mistake that never reduces its numbers would fill the memory.
pub(super) const LONGEST_INPUT: usize = 10_000;
/// Fewer wrong answers could agree with a mistake by chance.
const LEAST_WRONG_ANSWERS: usize = 4;

/// A mistake that has given the program's answer on each failure so far.
struct Suspect {
    mistake: Mistake,
    wrong_answers: usize,
    /// Inputs that the mistake gets wrong and the program does not.
    misses: usize,
}

impl Suspect {
    /// Counts a run for or against the mistake, and tells whether it is still a suspect.
    fn weigh(&mut self, input: &str, record: &Record) -> bool {
        let outputs = (self.mistake.outputs)(input);
        let is_predicted = outputs.contains(&record.output);
        match record.verdict {
            _ if outputs.is_empty() => true,
            None => {
                self.misses += usize::from(!is_predicted);
                true
            }
            Some(Verdict::Wrong) => {
                self.wrong_answers += 1;
                is_predicted
            }
            Some(Verdict::Crashed | Verdict::TimedOut) => false,
        }
    }

    /// Whether the mistake explains far more runs than it contradicts. A rare bug can agree with a
    /// mistake by chance, but then passes most of the inputs that the mistake fails.
    fn fits(&self) -> bool {
        self.misses == 0 || self.wrong_answers > 10 * self.misses
    }

    fn is_convincing(&self) -> bool {
        self.fits() && self.wrong_answers >= LEAST_WRONG_ANSWERS
    }
}

/// The mistakes that no run has ruled out.
pub(super) struct Suspects(Vec<Suspect>);

impl Suspects {
    pub(super) fn new(mistakes: Vec<Mistake>) -> Self {
        let suspect = |mistake| Suspect { mistake, wrong_answers: 0, misses: 0 };
        Self(mistakes.into_iter().map(suspect).collect())
    }

    pub(super) fn weigh(&mut self, input: &str, record: &Record) {
        if input.len() <= LONGEST_INPUT {
            self.0.retain_mut(|suspect| suspect.weigh(input, record));
        } else if record.verdict.is_some() {
            self.0.clear();
        }
    }

    /// Whether a program with a mistake that still fits might never finish `input`.
    pub(super) fn may_hang_on(&self, input: &str) -> bool {
        self.0.iter().any(|suspect| suspect.fits() && (suspect.mistake.outputs)(input).is_empty())
    }

    /// The mistakes that fit the runs, and gave at least one of the wrong answers.
    pub(super) fn unproven(&self) -> impl Iterator<Item = &Mistake> {
        let fits = |suspect: &&Suspect| suspect.fits() && suspect.wrong_answers > 0;
        self.0.iter().filter(fits).map(|suspect| &suspect.mistake)
    }

    pub(super) fn likely_cause(&self) -> Option<&'static str> {
        let convincing = self.0.iter().filter(|suspect| suspect.is_convincing());
        convincing.min_by_key(|suspect| suspect.misses).map(|suspect| suspect.mistake.cause)
    }
}
