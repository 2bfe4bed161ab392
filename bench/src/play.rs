//! Win rates, on a seed that the policy was not tuned on.

use anyhow::Result;
use serde::Deserialize;

use crate::measure;

#[derive(Deserialize)]
struct Rate {
    games: f64,
    rate: f64,
    interval: [f64; 2],
}

pub fn run() -> Result<()> {
    println!(
        "\n## Win rates\n\n| Game | Effort | Games | Won | 95% interval | Games a second on one core |\n|---|---|---|---|---|---|"
    );
    for (size, opening, effort, games) in [
        ("expert", "classic", "normal", "200000"),
        ("expert", "classic", "fast", "200000"),
        ("expert", "classic", "high", "100000"),
        ("expert", "modern", "normal", "50000"),
        ("intermediate", "classic", "normal", "100000"),
        ("beginner", "classic", "normal", "100000"),
    ] {
        // On all cores, and rated by processor time.
        let arguments = [
            "mines",
            "autoplay",
            size,
            "--opening",
            opening,
            "--effort",
            effort,
            "--games",
            games,
            "--seed",
            "2027",
            "--json",
        ];
        let process =
            measure::process(&[&[measure::binary()?.as_str()], &arguments[..]].concat(), 1)?;
        let Rate { games, rate, interval: [low, high] } = serde_json::from_str(&process.output)?;
        let [rate, low, high] = [rate, low, high].map(|rate| boardmath::percent(rate, 2));
        println!(
            "| {opening} {size} | {effort} | {games} | {rate} | {low} to {high} | {:.0} |",
            games / process.seconds
        );
    }
    Ok(())
}
