//! How short hints' reasons are, and how long they take.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::Result;
use boardmath::mines::{self, Cell, Effort, Hint, Position, Step, Tile};
use boardmath::{Budget, percent};

use crate::{measure, positions, report};

const SHORT_STEPS: usize = 6;
const SHORT_CHARACTERS: usize = 700;
const RUNS: usize = 3;

pub fn run(files: &[PathBuf]) -> Result<()> {
    println!(
        "\n## Hints\n\n| Positions | Hints | Short | Most clues in a sentence | No short proof | Mean | Slowest |\n\
         |---|---|---|---|---|---|---|"
    );
    for file in files {
        let positions = mines::read(&std::fs::read(file)?[..], &Default::default())?.value;
        let mut tally = Tally::default();
        for position in &positions {
            tally.add(position)?;
        }
        tally.print(&file.file_name().unwrap_or_default().to_string_lossy());
    }
    if files.is_empty() {
        for (kind, tally) in seeded()? {
            tally.print(&kind);
        }
    }
    Ok(())
}

/// Expert positions in which no one clue shows a safe cell, each with and without flags on its
/// certain mines.
fn seeded() -> Result<BTreeMap<String, Tally>> {
    let budget = Budget::default();
    let text = positions::played((30, 16, 99), 0.0..1.0, false, 20_000)?;
    let mut tallies: BTreeMap<String, Tally> = BTreeMap::new();
    for mut position in mines::read(text.as_bytes(), &Default::default())?.value {
        let odds = position.odds(&budget)?;
        let hint = position.hint(Effort::Normal, &budget)?;
        let kind = match hint.clues.len() {
            _ if hint.guess => "A guess",
            _ if hint.uses_total => "The total",
            ..=2 => "Two clues",
            _ => "Three or more clues",
        };
        tallies.entry(kind.into()).or_default().add(&position)?;
        for mine in odds.mined() {
            position.set(mine, Tile::Flag)?;
        }
        tallies.entry(format!("{kind}, flagged")).or_default().add(&position)?;
    }
    Ok(tallies)
}

#[derive(Default)]
struct Tally {
    seconds: Vec<f64>,
    short: usize,
    most_clues: usize,
    assertions: usize,
}

impl Tally {
    fn add(&mut self, position: &Position) -> Result<()> {
        let find = || position.hint(Effort::Normal, &Budget::default());
        let hint = find()?;
        let times = (0..RUNS).map(|_| measure::time_once(find).0);
        self.seconds.push(times.fold(f64::INFINITY, f64::min));
        let is_assertion = hint.reason.starts_with("No short proof");
        let is_short =
            count_steps(&hint.steps) <= SHORT_STEPS && hint.reason.len() <= SHORT_CHARACTERS;
        self.assertions += usize::from(is_assertion);
        self.short += usize::from(is_short && !is_assertion);
        self.most_clues = self.most_clues.max(most_clues_in_a_sentence(&hint));
        Ok(())
    }

    fn print(&self, name: &str) {
        let hints = self.seconds.len();
        let short = percent(self.short as f64 / hints as f64, 1);
        let mean = report::duration(self.seconds.iter().sum::<f64>() / hints as f64);
        let slowest = report::duration(self.seconds.iter().copied().fold(0.0, f64::max));
        let Self { most_clues, assertions, .. } = self;
        println!(
            "| {name} | {hints} | {short} | {most_clues} | {assertions} | {mean} | {slowest} |"
        );
    }
}

/// The number of steps, with those inside a supposition.
fn count_steps(steps: &[Step]) -> usize {
    steps.iter().map(|step| 1 + count_steps(&step.steps)).sum()
}

fn most_clues_in_a_sentence(hint: &Hint) -> usize {
    let clues: BTreeSet<Cell> = hint.steps.iter().flat_map(|step| step.clues.clone()).collect();
    let named =
        |sentence: &str| clues.iter().filter(|clue| sentence.contains(&clue.to_string())).count();
    hint.reason.split(". ").map(named).max().unwrap_or(0)
}
