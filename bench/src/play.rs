//! Win rates, on a seed that the policy was not tuned on.

use anyhow::Result;
use serde::Deserialize;

use crate::measure::{self, Process};

#[derive(Deserialize)]
struct Rate {
    rate: f64,
    interval: [f64; 2],
}

pub fn run() -> Result<()> {
    println!(
        "\n## Win rates\n\n| Game | Effort | Weighted games | Rate | 95% interval | Plain games a second on one core |\n|---|---|---|---|---|---|"
    );
    for (size, opening, effort, games) in [
        ("expert", "classic", "fast", 100_000),
        ("expert", "classic", "normal", 200_000),
        ("expert", "classic", "high", 4_000),
        ("expert", "modern", "normal", 30_000),
        ("intermediate", "classic", "normal", 50_000),
        ("beginner", "classic", "normal", 50_000),
    ] {
        let series = format!("{size} --opening {opening} --effort {effort}");
        let weighted = autoplay(&format!("{series} --games {games} --weighted"))?;
        let Rate { rate, interval: [low, high] } = serde_json::from_str(&weighted.output)?;
        let [rate, low, high] = [rate, low, high].map(|rate| boardmath::percent(rate, 2));
        // The pace is that of plain games, which end sooner.
        let plain_games = (games / 20).max(2_000);
        let pace =
            f64::from(plain_games) / autoplay(&format!("{series} --games {plain_games}"))?.seconds;
        println!(
            "| {opening} {size} | {effort} | {games} | {rate} | {low} to {high} | {pace:.0} |"
        );
    }
    Ok(())
}

/// On all cores. Its seconds are processor time.
fn autoplay(arguments: &str) -> Result<Process> {
    let binary = measure::binary()?;
    let words = [&binary, "mines", "autoplay", "--seed", "2027", "--json"];
    measure::process(&words.into_iter().chain(arguments.split(' ')).collect::<Vec<_>>(), 1)
}
