//! A game's statistics for the terminal.

use std::fmt::Display;
use std::io::{self, Write};

use boardmath::percent;
use boardmath::snakes::{Game, Stats};

use super::stats_tables::{figure, write_chances, write_detail, write_histogram};

const BARS: usize = 16;
/// The runs of traps that are named.
const MOST_RUNS: usize = 20;

/// `by_turn` adds the chance of every turn to the histogram.
pub(super) fn write(
    text: &mut impl Write,
    game: &Game,
    stats: &Stats,
    by_turn: bool,
) -> io::Result<()> {
    writeln!(text, "{} The last square is {}.\n", stats.rules, game.board().squares())?;
    write_summary(text, stats)?;
    if let (Some(pmf), Some(bars)) = (&stats.pmf, stats.histogram(BARS)) {
        write_histogram(text, &bars, pmf)?;
        if by_turn {
            write_chances(text, pmf)?;
        }
    }
    if let Some(detail) = &stats.detail {
        write_detail(text, detail)?;
    }
    Ok(())
}

fn write_summary(text: &mut impl Write, stats: &Stats) -> io::Result<()> {
    let mut line = |name: &str, value: &dyn Display| writeln!(text, "{name:<12}{value}");
    match stats.min {
        Some(1) => line("Fewest", &"1 turn")?,
        Some(turns) => line("Fewest", &format_args!("{turns} turns"))?,
        None => line("Fewest", &"none: the game never ends")?,
    }
    line("Mean", &mean(stats))?;
    if let Some(fraction) = &stats.mean_exact {
        line("Exactly", fraction)?;
    }
    if stats.sd.is_some() {
        line("SD", &figure(stats.sd, 4))?;
    }
    if let Some(turn) = stats.median {
        line("Median", &turn)?;
    }
    if let Some(turn) = stats.mode {
        line("Mode", &turn)?;
    }
    let quantiles = stats
        .quantiles
        .iter()
        .filter_map(|&(chance, turn)| Some(format!("{:.0}% by turn {}", 100.0 * chance, turn?)));
    let quantiles: Vec<String> = quantiles.collect();
    if !quantiles.is_empty() {
        line("Ended", &quantiles.join(", "))?;
    }
    if !stats.traps.is_empty() {
        line("Finishes", &format_args!("{} of games", percent(stats.finish_probability, 4)))?;
        line("Traps", &runs(&stats.traps))?;
    }
    for (seat, &odds) in (1..).zip(stats.seat_odds.iter().flatten()) {
        line(&format!("Seat {seat}"), &format_args!("wins {}", percent(odds, 4)))?;
    }
    if stats.mean_moves.is_some() {
        line("All turns", &format_args!("{} until someone wins", figure(stats.mean_moves, 6)))?;
    }
    Ok(())
}

fn mean(stats: &Stats) -> String {
    match (stats.mean, stats.mean_log10) {
        (Some(_), _) => figure(stats.mean, 6),
        (None, Some(log10)) => {
            let mantissa = 10f64.powf(log10.fract());
            format!("about {mantissa:.3}e{}, too large for a float", log10.trunc())
        }
        (None, None) => "none: the game may never end".into(),
    }
}

/// `8 to 12, 15`, cut short past a line or two.
fn runs(squares: &[u32]) -> String {
    let mut runs = squares.chunk_by(|a, b| a + 1 == *b);
    let mut named = Vec::new();
    for run in runs.by_ref().take(MOST_RUNS) {
        named.push(match run {
            [first, .., last] => format!("{first} to {last}"),
            _ => run[0].to_string(),
        });
    }
    if runs.next().is_some() {
        named.push("and more (--json lists all)".into());
    }
    named.join(", ")
}
