//! Runs boardmath beside each peer, checks that the answers agree, and prints the ratios.
//! Start it with `bench/run`.

mod coaching;
mod crops;
mod drawn;
mod generate;
mod hints;
mod judge;
mod length;
mod limits;
mod line_count;
mod measure;
mod odds;
mod odds_peer;
mod packages;
mod paired;
mod play;
mod positions;
mod python;
mod report;
mod review;
mod rolls;
mod screenshots;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, Subcommand};

#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    suite: Option<Suite>,
}

#[derive(Subcommand)]
enum Suite {
    /// The count of a 1D field
    Count,
    /// The fewest rolls
    Rolls,
    /// Judging a right function in each language
    Judge,
    /// The length of a game
    Length,
    /// Every cell's odds, on seeded positions or on those in FILES
    Odds { files: Vec<PathBuf> },
    /// How short and quick hints are, on seeded positions or on those in FILES
    Hints { files: Vec<PathBuf> },
    /// Odds from Python and Node.js, on seeded expert positions or on those of one size in FILE
    Packages { file: Option<PathBuf> },
    /// Screenshots read right, of those that FOLDER/index.jsonl lists
    Screenshots { folder: PathBuf },
    /// False certainties and missed safe cells, in drawn games that are cropped at random
    Crops {
        #[arg(default_value_t = 5000)]
        count: u64,
        /// The seed of the first crop
        #[arg(long, default_value_t = 0)]
        first: u64,
    },
    /// Reading and reviewing the replays in FOLDER
    Review { folder: PathBuf },
    /// Puzzles of each pattern, and the advice on a thousand expert games
    Coaching,
    /// No-guess boards
    Generate,
    /// Time and peak memory on large, tangled and impossible inputs
    Limits,
    /// Win rates. This one takes long, and runs only when named
    Play,
    /// Two efforts, or two builds, on the same weighted games
    Paired(paired::Options),
    /// The peer of `mines odds`, in a process of its own so that it can be stopped
    #[command(hide = true)]
    PeerOdds { file: PathBuf, engine: odds_peer::Engine, first: usize },
    /// Runs a command and prints what it cost
    #[command(hide = true)]
    Launch {
        #[arg(allow_hyphen_values = true)]
        command: Vec<String>,
    },
}

fn main() -> Result<()> {
    match Cli::parse().suite {
        Some(suite) => run(suite),
        None => [
            Suite::Count,
            Suite::Rolls,
            Suite::Judge,
            Suite::Length,
            Suite::Odds { files: Vec::new() },
            Suite::Hints { files: Vec::new() },
            Suite::Packages { file: None },
            Suite::Coaching,
            Suite::Generate,
            Suite::Limits,
        ]
        .into_iter()
        .try_for_each(run),
    }
}

fn run(suite: Suite) -> Result<()> {
    match suite {
        Suite::Count => line_count::run(),
        Suite::Rolls => rolls::run(),
        Suite::Judge => judge::run(),
        Suite::Length => length::run(),
        Suite::Odds { files } => odds::run(&files),
        Suite::PeerOdds { file, engine, first } => odds_peer::serve(&file, engine, first),
        Suite::Hints { files } => hints::run(&files),
        Suite::Packages { file } => packages::run(file.as_deref()),
        Suite::Screenshots { folder } => screenshots::run(&folder),
        Suite::Crops { count, first } => {
            crops::run(first..first + count);
            Ok(())
        }
        Suite::Review { folder } => review::run(&folder),
        Suite::Coaching => coaching::run(),
        Suite::Generate => generate::run(),
        Suite::Limits => limits::run(),
        Suite::Play => play::run(),
        Suite::Paired(options) => paired::run(&options),
        Suite::Launch { command } => measure::launch(&command),
    }
}

fn seeded(seed: u64) -> rand_pcg::Pcg64 {
    rand::SeedableRng::seed_from_u64(seed)
}
