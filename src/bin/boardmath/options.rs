//! The flags that several commands take.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;

#[derive(Args, Clone)]
#[command(next_help_heading = "Common options")]
pub(crate) struct Common {
    /// Print one JSON object a line
    #[arg(long, global = true)]
    pub(crate) json: bool,
    /// Drop notes and progress
    #[arg(short, long, global = true)]
    pub(crate) quiet: bool,
    /// Write to FILE, which a failed run leaves as it was
    #[arg(short, long, global = true, value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,
    /// Threads to use [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = positive::<NonZero<usize>>)]
    pub(crate) threads: Option<NonZero<usize>>,
    /// Memory for one board or position, such as 512MiB or 4GiB
    #[arg(long, global = true, value_name = "SIZE", default_value = "2GiB", value_parser = size)]
    pub(crate) memory: u64,
    /// Time for reading, and for one board or position [default: 60; for all of a judge, 3600]
    #[arg(long = "timeout", global = true, value_name = "SECONDS", value_parser = seconds)]
    pub(crate) given_timeout: Option<Duration>,
    /// `given_timeout`, or else the command's default.
    #[arg(skip)]
    pub(crate) timeout: Duration,
}

pub(crate) trait CommonLast {
    /// Lists the common options after the flags so far. A command whose flags are deferred has
    /// them first.
    fn common_last(self) -> Self;
}

impl CommonLast for clap::Command {
    fn common_last(self) -> Self {
        let common = self.get_arguments().filter(|flag| flag.is_global_set());
        let ids: Vec<_> = common.map(|flag| flag.get_id().clone()).collect();
        ids.into_iter().fold(self, |command, id| command.mut_arg(id, |flag| flag))
    }
}

#[derive(Args)]
pub(crate) struct Seed {
    /// Repeat an earlier run's draws [default: drawn and reported]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl Seed {
    /// The seed given, or else a fresh one.
    pub(crate) fn get(&self) -> u64 {
        // Small enough to type again, and for JavaScript to hold.
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 24)
    }

    /// Tells `note` of `seed` if it was drawn.
    pub(crate) fn report(&self, seed: u64, note: impl FnOnce(String)) {
        if self.seed.is_none() {
            note(format!("drew --seed {seed}"));
        }
    }
}

pub(crate) fn positive<T: std::str::FromStr>(text: &str) -> Result<T, &'static str> {
    text.parse().map_err(|_| "give a whole number from 1 up")
}

/// A number of bytes. K, M, G and T count in powers of 1024, with or without `B` or `iB`.
fn size(text: &str) -> Result<u64, &'static str> {
    match parse_size::Config::new().with_binary().parse_size(text) {
        Ok(bytes @ 1..) => Ok(bytes),
        _ => Err("give a size such as 512MiB or 4GiB"),
    }
}

pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.strip_suffix('s').unwrap_or(text).parse::<f64>() {
        Ok(seconds) if seconds > 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("give a number of seconds above 0"),
    }
}

#[cfg(test)]
mod tests {
    use super::size;

    #[test]
    fn every_unit_of_size_is_a_power_of_1024() {
        for (power, prefix) in (0..).zip(["", "k", "M", "g", "T"]) {
            for ending in ["", "B", "b", "iB", "IB"] {
                assert_eq!(size(&format!("3{prefix}{ending}")), Ok(3 << (10 * power)));
                assert_eq!(size(&format!("2.0 {prefix}{ending}")), Ok(2 << (10 * power)));
            }
        }
        assert_eq!(size("0.5K"), Ok(512));
        for refused in ["", "0", "-1M", "M", "1X", "1kk", "1bb", "inf"] {
            assert!(size(refused).is_err(), "{refused}");
        }
    }
}
