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
        "\n## Win rates\n\n\
         | Game | Effort | Weighted games | Rate | Plain games | Rate | Plain games a second on one core |\n\
         |---|---|---|---|---|---|---|"
    );
    for (size, opening, effort, weighted_games, plain_games) in [
        ("expert", "classic", "normal", 1_000_000, 200_000),
        ("expert", "classic", "fast", 100_000, 20_000),
        ("expert", "modern", "normal", 50_000, 5_000),
        ("intermediate", "classic", "normal", 100_000, 200_000),
        ("beginner", "classic", "normal", 200_000, 20_000),
    ] {
        let series = format!("{size} --opening {opening} --effort {effort}");
        let weighted = rate(&autoplay(&format!("{series} --games {weighted_games} --weighted"))?)?;
        let played = autoplay(&format!("{series} --games {plain_games}"))?;
        let plain = rate(&played)?;
        let pace = f64::from(plain_games) / played.seconds;
        println!(
            "| {opening} {size} | `{effort}` | {weighted_games} | {weighted} | {plain_games} | {plain} | {pace:.0} |"
        );
    }
    Ok(())
}

/// The win rate, with half the width of its 95% interval.
fn rate(process: &Process) -> Result<String> {
    let Rate { rate, interval: [low, high] } = serde_json::from_str(&process.output)?;
    Ok(format!("{} ±{:.2}", boardmath::percent(rate, 2), 50.0 * (high - low)))
}

/// Runs `mines autoplay` on all cores. The seconds are processor time.
fn autoplay(arguments: &str) -> Result<Process> {
    let binary = measure::binary()?;
    let words = [&binary, "mines", "autoplay", "--seed", "2027", "--json"];
    measure::process(&words.into_iter().chain(arguments.split(' ')).collect::<Vec<_>>(), 1)
}
