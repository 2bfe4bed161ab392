//! What is true of a program's failures: where they happen, and how the answers are wrong.
//!
//! A sentence must hold on every run, and must have enough support that chance is unlikely to have
//! made it hold.

use std::collections::{BTreeMap, BTreeSet};

use super::evidence::{Evidence, Record};
use super::problem::{Problem, Traits};
use super::run::Verdict;
use crate::message::english::{grouped, quoted};

/// The failures that an exact pattern needs, such as one output or one threshold.
const FEW: usize = 3;
/// The failures that a tendency needs, such as answers that are too high.
const MANY: usize = 20;
/// How many failures would be expected outside a condition, were it of no account.
const MISSING_FAILURES: f64 = 10.0;

struct Seen<'e> {
    record: &'e Record,
    traits: Traits,
}

pub(super) fn observed(problem: &Problem, evidence: &Evidence) -> Vec<String> {
    if let Some(sentence) = constant_answer(evidence) {
        return vec![sentence];
    }
    let (failures, passes): (Vec<Seen>, Vec<Seen>) = evidence
        .iter()
        .map(|(input, record)| Seen { record, traits: (problem.traits)(input, &record.expected) })
        .partition(|seen| seen.record.verdict.is_some());
    let place = exact_condition(&failures, &passes)
        .or_else(|| threshold(&failures, &passes))
        .or_else(|| needed_condition(&failures, &passes));
    let wrong: Vec<(&str, &Record)> =
        evidence.iter().filter(|(_, record)| record.verdict == Some(Verdict::Wrong)).collect();
    let manner = shared_error(problem, &wrong).or_else(|| direction(problem, &wrong));
    place.into_iter().chain(manner).collect()
}

fn constant_answer(evidence: &Evidence) -> Option<String> {
    let (_, first) = evidence.iter().next()?;
    let answer: i128 = first.output.parse().ok()?;
    let is_constant = evidence.iter().all(|(_, record)| record.output == first.output);
    (is_constant && evidence.iter().len() >= MANY)
        .then(|| format!("it answers {answer} every time"))
}

/// The conditions that hold on every failure, the most telling first.
fn shared_conditions<'s>(failures: &'s [Seen]) -> impl Iterator<Item = &'s String> {
    let candidates = failures.first().into_iter().flat_map(|first| &first.traits.conditions);
    candidates.filter(|&condition| failures.iter().all(|seen| seen.has(condition)))
}

impl Seen<'_> {
    fn has(&self, condition: &String) -> bool {
        self.traits.conditions.contains(condition)
    }
}

fn samples<'s>(runs: impl IntoIterator<Item = &'s Seen<'s>>) -> usize {
    runs.into_iter().filter(|seen| seen.record.is_sample).count()
}

/// A condition that holds on all the failures and on no pass.
fn exact_condition(failures: &[Seen], passes: &[Seen]) -> Option<String> {
    if samples(failures) < FEW || samples(passes) < FEW || failures.len() + passes.len() < MANY {
        return None;
    }
    let is_exact = |condition: &&String| !passes.iter().any(|seen| seen.has(condition));
    let condition = shared_conditions(failures).find(is_exact)?;
    Some(format!("it fails only where {condition}, and always there"))
}

/// A measure that is higher on each failure than on any pass.
fn threshold(failures: &[Seen], passes: &[Seen]) -> Option<String> {
    if failures.len() < FEW || samples(passes) < FEW {
        return None;
    }
    failures[0].traits.measures.iter().enumerate().find_map(|(index, (name, _))| {
        let value = |seen: &Seen| seen.traits.measures[index].1;
        let highest_pass = passes.iter().map(value).max()?;
        let is_apart = failures.iter().all(|seen| value(seen) > highest_pass);
        let bound = grouped(highest_pass);
        is_apart.then(|| format!("it fails only where {name} is over {bound}, and always there"))
    })
}

/// The condition that holds on all the failures, and on the fewest passes.
fn needed_condition(failures: &[Seen], passes: &[Seen]) -> Option<String> {
    let passes_with = |condition| samples(passes.iter().filter(|seen| seen.has(condition)));
    let condition = shared_conditions(failures).min_by_key(|&condition| passes_with(condition))?;
    let failed = samples(failures);
    let inside = passes_with(condition);
    let outside = samples(passes) - inside;
    let missing = outside as f64 * failed as f64 / (failed + inside) as f64;
    // A condition that nearly every input meets says little, however sure it is.
    let is_selective = 5 * outside >= inside;
    (failed >= FEW && missing >= MISSING_FAILURES && is_selective)
        .then(|| format!("it fails only where {condition}"))
}

/// The first way of being wrong that all the wrong answers share.
fn shared_error(problem: &Problem, wrong: &[(&str, &Record)]) -> Option<String> {
    let support = wrong.iter().filter(|(_, record)| record.is_sample).count();
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for (_, record) in wrong {
        for (error, _) in errors(problem, record) {
            *counts.entry(error).or_default() += 1;
        }
    }
    let (_, first) = wrong.first()?;
    let (error, _) = errors(problem, first)
        .into_iter()
        .find(|(error, needed)| counts[error] == wrong.len() && support >= *needed)?;
    Some(format!("when its answer is wrong, {error}"))
}

/// Each true description of one wrong answer, with the support that it needs.
fn errors(problem: &Problem, Record { expected, output, .. }: &Record) -> Vec<(String, usize)> {
    let right: i128 = expected.parse().expect("an answer is a whole number");
    let Ok(got) = output.parse::<i128>() else {
        return errors_of_form(expected, output).into_iter().map(|error| (error, FEW)).collect();
    };
    let mut errors = Vec::new();
    if got == right {
        errors.push(("it is the right number, with an extra sign or zeros".to_owned(), FEW));
    }
    if let Some(modulus) = problem.modulus.filter(|_| got != right)
        && got.rem_euclid(modulus.into()) == right
    {
        let fault = if got < 0 { "negative" } else { "not reduced" };
        errors.push((format!("it is right modulo {modulus}, but {fault}"), FEW));
    }
    errors.push((format!("it is always {got}"), MANY / 2));
    let excess = got.saturating_sub(right);
    if excess != 0 {
        let side = if excess > 0 { "high" } else { "low" };
        errors.push((format!("it is always {} too {side}", excess.unsigned_abs()), MANY));
    }
    let reduced =
        |value: i128| problem.modulus.map_or(value, |modulus| value % i128::from(modulus));
    if got == reduced(2 * right) {
        errors.push(("it is always twice the right one".to_owned(), MANY));
    }
    if reduced(got.saturating_mul(2)) == right {
        errors.push(("it is always half the right one".to_owned(), MANY));
    }
    errors
}

/// Each true description of an output that is no whole number.
fn errors_of_form(expected: &str, output: &str) -> Vec<String> {
    if output.is_empty() {
        return vec!["it prints nothing".into()];
    }
    let mut errors = Vec::new();
    if output.parse::<f64>().ok() == expected.parse().ok() {
        errors.push("it is the right number as a float, such as 2.0, and not as an integer".into());
    }
    if output.lines().last().map(str::trim) == Some(expected) {
        errors.push("its last line is right, but other lines come before it".into());
    }
    let mut numbers = output.rsplit(|c: char| !c.is_ascii_digit() && c != '-');
    if numbers.find(|number| !number.is_empty()) == Some(expected) {
        errors.push("it has the right number, with other text beside it".into());
    }
    // A longer output would be cut, and so could not be told from another.
    if quoted(output) == format!("`{output}`") {
        errors.push(format!("it is always `{output}`"));
    }
    errors.push("it is never a whole number".into());
    errors
}

/// The side on which the wrong answers lie, if it is always the same.
fn direction(problem: &Problem, wrong: &[(&str, &Record)]) -> Option<String> {
    let mut sides = BTreeSet::new();
    let mut support = 0;
    for (input, record) in wrong {
        let right = record.expected.parse().ok()?;
        let got = record.output.parse().ok()?;
        if let Some(side) = (problem.direction)(input, right, got) {
            sides.insert(side);
            support += usize::from(record.is_sample);
        }
    }
    sides.pop_first().filter(|_| sides.is_empty() && support >= MANY).map(str::to_owned)
}
