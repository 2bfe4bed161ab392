//! How often a cropped screenshot gets a certainty that its whole game does not have.

use std::ops::Range;

use crate::drawn::crops::{Crop, Verdict};

pub fn run(seeds: Range<u64>) {
    let verdicts: Vec<(u64, Verdict)> = seeds.map(|seed| (seed, Crop::new(seed).judge())).collect();
    let seeds_where = |test: fn(&Verdict) -> bool| -> Vec<u64> {
        verdicts.iter().filter(|(_, verdict)| test(verdict)).map(|&(seed, _)| seed).collect()
    };
    let unproved = seeds_where(|verdict| !verdict.unproved.is_empty());
    let provable = seeds_where(|verdict| verdict.has_safe_cell).len();
    let named = seeds_where(|verdict| verdict.has_safe_cell && verdict.names_safe_cell).len();
    println!(
        "\n## Cropped screenshots\n\n\
         | Crops | Read | With a certainty that the game does not prove | Wrong total | Safe cell named, where the crop proves one |\n\
         |---|---|---|---|---|\n\
         | {} | {} | {} | {} | {named} of {provable} ({:.1}%) |",
        verdicts.len(),
        seeds_where(|verdict| verdict.is_read).len(),
        unproved.len(),
        seeds_where(|verdict| verdict.has_wrong_total).len(),
        100.0 * named as f64 / provable as f64
    );
    if !unproved.is_empty() {
        println!("\nSeeds with such a certainty: {unproved:?}");
    }
}
