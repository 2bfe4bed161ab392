//! Two efforts, or two builds, on the same weighted games. A game in which they make the same moves
//! adds nothing to the noise, so a small gain shows.

use anyhow::{Result, ensure};
use clap::Args;
use serde::Deserialize;

use crate::measure;

#[derive(Args)]
pub struct Options {
    /// The effort to try, in this build
    #[arg(long, default_value = "high")]
    effort: String,
    /// The effort to compare it with
    #[arg(long, default_value = "normal")]
    against: String,
    /// The command to compare it with [default: this build]
    #[arg(long, value_name = "FILE")]
    build: Option<String>,
    #[arg(long, default_value = "expert")]
    size: String,
    #[arg(long, default_value = "classic")]
    opening: String,
    #[arg(long, default_value = "20000")]
    games: String,
    #[arg(long, default_value = "2027")]
    seed: String,
}

#[derive(Deserialize)]
struct Game {
    weight: f64,
}

pub fn run(options: &Options) -> Result<()> {
    let Options { effort, against, size, opening, .. } = options;
    println!(
        "\n## Paired games: {opening} {size}\n\n\
         | Player | Rate in per cent, with its 95% interval | Weighted games a second on one core |\n|---|---|---|"
    );
    let this_build = measure::binary()?;
    let tried = options.weights(&this_build, effort)?;
    let other = options.weights(options.build.as_ref().unwrap_or(&this_build), against)?;
    ensure!(tried.len() == other.len(), "the two played different numbers of games");
    let differences: Vec<f64> =
        tried.iter().zip(&other).map(|(tried, other)| tried - other).collect();
    let changed = differences.iter().filter(|difference| difference.abs() > 1e-9).count();
    println!("| The first less the second | {} | |", mean_and_error(&differences));
    println!("\nThe weights differ in {changed} of {} games.", differences.len());
    Ok(())
}

impl Options {
    /// Plays the games and gives their weights. Also prints this player's row.
    fn weights(&self, build: &str, effort: &str) -> Result<Vec<f64>> {
        let Self { size, opening, games, seed, .. } = self;
        let words = format!(
            "mines autoplay {size} --weighted --each --opening {opening} --effort {effort} --games {games} --seed {seed}"
        );
        let command: Vec<&str> = [build].into_iter().chain(words.split(' ')).collect();
        let process = measure::process(&command, 1)?;
        let games = serde_json::Deserializer::from_str(&process.output).into_iter::<Game>();
        let weights = games.map(|game| Ok(game?.weight)).collect::<Result<Vec<f64>>>()?;
        let pace = weights.len() as f64 / process.seconds;
        println!("| `{effort}` in {build} | {} | {pace:.0} |", mean_and_error(&weights));
        Ok(weights)
    }
}

fn mean_and_error(values: &[f64]) -> String {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    format!("{:.3} ±{:.3}", 100.0 * mean, 196.0 * (variance / count).sqrt())
}
