//! How many screenshots are read right, in a folder with an index.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use boardmath::Budget;
use boardmath::mines::{ReadOptions, Screenshot};
use image::RgbaImage;
use image::imageops::{self, FilterType};
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};
use serde::Deserialize;

use crate::{measure, report};

const COMMON_LOOKS: [&str; 3] = ["classic", "dark", "google"];

/// A line of `index.jsonl`.
#[derive(Deserialize)]
struct Entry {
    file: String,
    look: String,
    /// `None` for a picture with no board.
    rows: Option<Vec<String>>,
    mines: Option<u64>,
}

#[derive(Default)]
struct Tally {
    pictures: usize,
    right: usize,
    /// Wrong, with no cell unsure and no rule broken.
    silently_wrong: usize,
    totals: usize,
    wrong_totals: usize,
    unsure_cells: usize,
    slowest: f64,
}

pub fn run(folder: &Path) -> Result<()> {
    let index = folder.join("index.jsonl");
    let index = std::fs::read_to_string(&index).with_context(|| index.display().to_string())?;
    let mut tallies: BTreeMap<(&str, &str), Tally> = BTreeMap::new();
    let mut misses = Vec::new();
    for line in index.lines() {
        let entry: Entry = serde_json::from_str(line)?;
        let mut groups = vec![if entry.rows.is_some() { "All looks" } else { "No board" }];
        if entry.rows.is_some() {
            groups.push(if entry.look == "posted" { "Posted" } else { "Not posted" });
            groups
                .extend(COMMON_LOOKS.contains(&&*entry.look).then_some("Classic, dark and Google"));
        }
        let original = image::open(folder.join(&entry.file))?.into_rgba8();
        for (form, picture) in [("90%, JPEG 75", degraded(&original)?), ("As it is", original)] {
            let (seconds, shot) = measure::time_once(|| read(&picture));
            if shot.as_ref().map(|shot| shot.seen.rows()) != entry.rows {
                misses.push(format!("{} ({form})", entry.file));
            }
            for &group in &groups {
                tallies.entry((form, group)).or_default().add(&entry, shot.as_ref(), seconds);
            }
        }
    }
    println!(
        "\n## Screenshots\n\n| Form | Pictures | Right | Wrong with no warning | Total found | Wrong total | Unsure cells | Slowest |\n\
         |---|---|---|---|---|---|---|---|"
    );
    for ((form, group), tally) in tallies.into_iter().rev() {
        let Tally { pictures, right, silently_wrong, totals, wrong_totals, unsure_cells, slowest } =
            tally;
        let slowest = report::duration(slowest);
        println!(
            "| {form} | {group} | {right} of {pictures} | {silently_wrong} | {totals} | {wrong_totals} | {unsure_cells} | {slowest} |"
        );
    }
    println!("\nMissed: {}", if misses.is_empty() { "none".into() } else { misses.join(", ") });
    Ok(())
}

fn read(picture: &RgbaImage) -> Option<Screenshot> {
    let width = picture.width() as usize;
    let height = picture.height() as usize;
    let parsed =
        Screenshot::read(picture, width, height, &ReadOptions::default(), &Budget::default());
    Some(parsed.ok()?.value)
}

/// The picture made smaller and saved as a JPEG, with colour at half the resolution as most
/// programs do.
fn degraded(picture: &RgbaImage) -> Result<RgbaImage> {
    let width = picture.width() * 9 / 10;
    let height = picture.height() * 9 / 10;
    let shrunk = imageops::resize(picture, width, height, FilterType::Lanczos3);
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, 75);
    encoder.set_sampling_factor(SamplingFactor::R_4_2_0);
    encoder.encode(&shrunk, width.try_into()?, height.try_into()?, ColorType::Rgba)?;
    Ok(image::load_from_memory(&file)?.into_rgba8())
}

impl Tally {
    fn add(&mut self, entry: &Entry, shot: Option<&Screenshot>, seconds: f64) {
        let is_right = shot.map(|shot| shot.seen.rows()) == entry.rows;
        self.pictures += 1;
        self.right += usize::from(is_right);
        self.slowest = self.slowest.max(seconds);
        let Some(shot) = shot else { return };
        self.silently_wrong += usize::from(!is_right && shot.unsure.is_empty() && shot.consistent);
        let totals = shot.seen.total().zip(entry.mines);
        self.totals += usize::from(shot.seen.total().is_some());
        self.wrong_totals += usize::from(totals.is_some_and(|(ours, theirs)| ours != theirs));
        self.unsure_cells += shot.unsure.len();
    }
}
