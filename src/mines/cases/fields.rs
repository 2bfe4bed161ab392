//! The fields that cases are made of.

use crate::support::Random;

pub(super) const SYMBOLS: [char; 5] = ['*', '?', '0', '1', '2'];

/// The name of what a field tests, and the field.
type NamedField = (&'static str, String);

/// Makes a field of a given length.
type Maker = fn(usize, &mut Random) -> String;

/// The examples in the problem's statement.
const EXAMPLES: [&str; 4] = ["?01???", "?", "**12", "1"];

/// Each way in which cells that are near each other can leave no layout, away from the ends.
const CONTRADICTIONS: [&str; 14] = [
    "?*0?", "?0*?", "?02?", "?20?", "?12?", "?21?", "?22?", "?*1*?", "?010?", "?011?", "?110?",
    "?0?2?", "?2?0?", "?*1?2?",
];

/// Edge cases that are too long to be among the tiny fields. One of each kind comes before any
/// repeat.
const SHORT_EDGES: [(&str, &str); 18] = [
    ("clues-at-ends", "1???1"),
    ("free-chain", "?1?1?"),
    ("pinned-chain", "?1?1?2?"),
    ("broken-chain", "?2?1?2?"),
    ("two-at-start", "2???"),
    ("two-at-end", "???2"),
    ("adjacent-clues", "?11?"),
    ("shared-mine", "?2?2?"),
    ("clues-at-ends", "0???0"),
    ("clues-at-ends", "1?1?1?1"),
    ("broken-chain", "1?1?1"),
    ("free-chain", "??1?1?1??"),
    ("pinned-chain", "0?1?1?"),
    ("pinned-chain", "*1?1*"),
    ("adjacent-clues", "?111?"),
    ("adjacent-clues", "?101?"),
    ("known-mines", "*?**?"),
    ("known-mines", "?*2*1?"),
];

/// Longer edge cases. 2^30 is the first count past the modulus, and 2^32 and 2^64 overflow. The
/// longest find a deep recursion or a slow method at a size that is quick to shrink.
const LONG_EDGES: [(&str, usize, Maker); 8] = [
    ("past-the-modulus", 30, covered),
    ("past-64-bits", 64, covered),
    ("mixed", 2_000, mixed),
    ("mixed", 100_000, mixed),
    ("past-32-bits", 32, covered),
    ("long-chain", 101, chain),
    ("long-chain", 20_000, chain),
    ("mostly-covered", 500, mostly_covered),
];

const LARGEST: [(&str, Maker); 6] = [
    ("largest-mixed", mixed),
    ("largest-covered", covered),
    ("largest-chain", chain),
    ("largest-mostly-covered", mostly_covered),
    ("largest-mostly-shown", |length, random| revealed(length, 40, 90, random)),
    ("largest-broken-at-end", |length, random| mixed(length - 1, random) + "2"),
];

/// Every field of up to `longest` cells, shortest first.
pub(super) fn all(longest: usize) -> impl Iterator<Item = String> {
    (1..=longest as u32).flat_map(|length| {
        (0..5u64.pow(length)).map(move |number| {
            let digits = (0..length).rev().map(|place| number / 5u64.pow(place) % 5);
            digits.map(|digit| SYMBOLS[digit as usize]).collect()
        })
    })
}

pub(super) fn largest(length: usize, seed: u64) -> impl Iterator<Item = NamedField> {
    let mut random = Random::new(seed, 0);
    LARGEST.into_iter().map(move |(kind, make)| (kind, make(length, &mut random)))
}

pub(super) fn examples(longest: usize) -> impl Iterator<Item = NamedField> {
    let fitting = EXAMPLES.into_iter().filter(move |field| field.len() <= longest);
    fitting.map(|field| ("example", field.to_owned()))
}

/// Short edges, long edges and contradictions in turn, so that a small set has each.
pub(super) fn edges(longest: usize, seed: u64) -> impl Iterator<Item = NamedField> {
    let mut random = Random::new(seed, 1);
    let mut edges = Vec::new();
    for (index, (kind, field)) in SHORT_EDGES.into_iter().enumerate() {
        edges.push((kind, field.to_owned()));
        if let Some(&(kind, length, make)) = LONG_EDGES.get(index) {
            edges.push((kind, make(length, &mut random)));
        }
        edges.extend(CONTRADICTIONS.get(index).map(|&field| ("contradiction", field.to_owned())));
    }
    edges.into_iter().filter(move |(_, field)| field.len() <= longest)
}

/// Mostly short fields, and a few of every length.
pub(super) fn random(longest: usize, seed: u64) -> impl Iterator<Item = NamedField> {
    let mut random = Random::new(seed, 2);
    (1u64..).map(move |index| {
        let length = match index {
            _ if index % 64 == 0 => any_magnitude(longest, &mut random),
            _ if index % 3 == 0 => 10 + any_magnitude(1000, &mut random),
            _ => 4 + random.below(7),
        };
        ("random", random_field(length.min(longest), &mut random))
    })
}

/// Fields to explain a failure by: the short edge cases among random fields. Some are very short,
/// and some have counts just past the modulus and the sizes of integers.
pub(super) fn samples(longest: usize) -> impl Iterator<Item = String> {
    const LONGEST_SAMPLE: usize = 300;
    // A seed that a user is unlikely to give, so that these fields are not the cases over again.
    const SEED: u64 = u64::MAX;
    let longest = longest.min(LONGEST_SAMPLE);
    let mut random = Random::new(SEED, 3);
    let mut edges = edges(longest, SEED).map(|(_, field)| field);
    (0..).map(move |index| {
        let length = match index % 6 {
            0 => 1 + random.below(4),
            1 => 25 + random.below(120),
            _ => 3 + random.below(10),
        };
        let length = length.min(longest);
        match index % 6 {
            1 => mostly_covered(length, &mut random),
            2 => (0..length.min(6)).map(|_| SYMBOLS[random.below(SYMBOLS.len())]).collect(),
            3 => edges.next().unwrap_or_else(|| random_field(length, &mut random)),
            _ => random_field(length, &mut random),
        }
    })
}

/// From 1 to `most`, with each number of binary digits as likely as any other.
fn any_magnitude(most: usize, random: &mut Random) -> usize {
    let least = 1 << random.below(most.ilog2() as usize + 1);
    (least + random.below(least)).min(most)
}

/// Random symbols nearly always contradict each other, so a field is read off a layout, and only
/// now and then has one cell changed.
fn random_field(length: usize, random: &mut Random) -> String {
    let mut field = if random.below(3) == 0 {
        alternating(length, random)
    } else {
        let mined = [25, 50, 65][random.below(3)];
        let shown = [25, 50, 75][random.below(3)];
        revealed(length, mined, shown, random)
    };
    if random.below(6) == 0 {
        let cell = random.below(length);
        field.replace_range(cell..=cell, &SYMBOLS[random.below(SYMBOLS.len())].to_string());
    }
    field
}

fn covered(length: usize, _: &mut Random) -> String {
    "?".repeat(length)
}

/// `?1?1...?`, in which the first cell decides the last.
fn chain(length: usize, _: &mut Random) -> String {
    (0..length).map(|cell| if cell % 2 == 1 && cell + 1 < length { '1' } else { '?' }).collect()
}

fn mixed(length: usize, random: &mut Random) -> String {
    revealed(length, 40, 50, random)
}

fn mostly_covered(length: usize, random: &mut Random) -> String {
    revealed(length, 50, 10, random)
}

/// A layout with `mined` per cent of mines, of which `shown` per cent of the cells are seen.
fn revealed(length: usize, mined: usize, shown: usize, random: &mut Random) -> String {
    let mines: Vec<bool> = (0..length).map(|_| random.below(100) < mined).collect();
    showing(&mines, |_| random.below(100) < shown)
}

/// A clue in every other cell, which makes chains of all lengths.
fn alternating(length: usize, random: &mut Random) -> String {
    let parity = random.below(2);
    let is_clue = |cell: usize| cell % 2 == parity;
    let mines: Vec<bool> = (0..length).map(|cell| !is_clue(cell) && random.below(2) == 0).collect();
    showing(&mines, is_clue)
}

fn showing(mines: &[bool], mut is_shown: impl FnMut(usize) -> bool) -> String {
    let mine_at = |cell: usize| usize::from(mines.get(cell) == Some(&true));
    let symbol = |cell: usize| match is_shown(cell) {
        false => '?',
        true if mines[cell] => '*',
        true => ['0', '1', '2'][mine_at(cell.wrapping_sub(1)) + mine_at(cell + 1)],
    };
    (0..mines.len()).map(symbol).collect()
}
