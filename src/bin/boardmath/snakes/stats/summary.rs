//! A game's statistics for the terminal.

use std::fmt::Display;
use std::io::{self, Write};

use boardmath::percent;
use boardmath::snakes::{Game, Race, Stats};

use super::tables::{figure, write_chances, write_detail, write_histogram};

const BARS: usize = 16;
/// The runs of traps that are named.
const MOST_RUNS: usize = 20;
const NO_MEAN: &str = "none: the game may never end";

/// `by_turn` adds one token's chance of finishing on every turn.
pub(super) fn write(
    text: &mut impl Write,
    game: &Game,
    stats: &Stats,
    by_turn: bool,
) -> io::Result<()> {
    writeln!(text, "{} The last square is {}.\n", stats.rules, game.board().squares())?;
    let is_under_way = stats.race.as_ref().is_some_and(|race| !race.at.is_empty());
    if let Some(players) = stats.players().filter(|&players| players > 1 || is_under_way) {
        let game = if is_under_way { "The rest of a game" } else { "A game" };
        let plural = if players == 1 { "" } else { "s" };
        writeln!(text, "{game} of {players} player{plural}, in rounds of one turn each")?;
        match &stats.race {
            Some(race) => write_race(text, race, stats)?,
            None => writeln!(text, "Left out: it needs more --work.")?,
        }
        writeln!(
            text,
            "\nOne player alone{}, in turns",
            if is_under_way { " from the start" } else { "" }
        )?;
        write_alone(text, stats)?;
    } else {
        write_alone(text, stats)?;
        write_seats(text, stats)?;
        if let (Some(pmf), Some(bars)) = (&stats.pmf, stats.histogram(BARS)) {
            write_histogram(text, "Turns", &bars, pmf)?;
        }
    }
    if let Some(pmf) = stats.pmf.as_ref().filter(|_| by_turn && stats.mode.is_some()) {
        write_chances(text, pmf)?;
    }
    if let Some(detail) = &stats.detail {
        write_detail(text, detail)?;
    }
    Ok(())
}

fn write_race(text: &mut impl Write, race: &Race, stats: &Stats) -> io::Result<()> {
    // Only a race of separate tokens from the start is sure to allow one token's quickest game.
    if race.at.is_empty() && !stats.rules.bump {
        write_fewest(text, stats.min, "round")?;
    }
    line(text, "Mean", race.mean.map_or(NO_MEAN.into(), |mean| figure(Some(mean), 6)))?;
    if let Some(round) = race.median {
        line(text, "Median", round)?;
    }
    write_ending(text, &race.quantiles, race.finish_probability, "round")?;
    write_seats(text, stats)?;
    if let (Some(pmf), Some(bars)) = (&race.pmf, race.histogram(BARS)) {
        write_histogram(text, "Rounds", &bars, pmf)?;
    }
    Ok(())
}

fn write_alone(text: &mut impl Write, stats: &Stats) -> io::Result<()> {
    write_fewest(text, stats.min, "turn")?;
    line(text, "Mean", mean(stats))?;
    if let Some(fraction) = &stats.mean_exact {
        line(text, "Exactly", fraction)?;
    }
    if stats.sd.is_some() {
        line(text, "SD", figure(stats.sd, 4))?;
    }
    if let Some(turn) = stats.median {
        line(text, "Median", turn)?;
    }
    if let Some(turn) = stats.mode {
        line(text, "Mode", turn)?;
    }
    write_ending(text, &stats.quantiles, stats.finish_probability, "turn")?;
    if !stats.traps.is_empty() {
        line(text, "Traps", runs(&stats.traps))?;
    }
    if stats.partial {
        line(
            text,
            "Left out",
            "the median and all else that needs the distribution; raise --work",
        )?;
    }
    Ok(())
}

fn write_fewest(text: &mut impl Write, fewest: Option<u32>, unit: &str) -> io::Result<()> {
    match fewest {
        Some(1) => line(text, "Fewest", format_args!("1 {unit}")),
        Some(count) => line(text, "Fewest", format_args!("{count} {unit}s")),
        None => line(text, "Fewest", "none: the game never ends"),
    }
}

/// When games end, and how many do if not all.
fn write_ending(
    text: &mut impl Write,
    quantiles: &[(f64, Option<u64>)],
    finish_probability: f64,
    unit: &str,
) -> io::Result<()> {
    let reached: Vec<String> = quantiles
        .iter()
        .filter_map(|&(chance, by)| Some(format!("{:.0}% by {unit} {}", 100.0 * chance, by?)))
        .collect();
    if !reached.is_empty() {
        line(text, "Ended", reached.join(", "))?;
    }
    if finish_probability < 1.0 {
        line(text, "Finishes", format_args!("{} of games", percent(finish_probability, 4)))?;
    }
    Ok(())
}

fn write_seats(text: &mut impl Write, stats: &Stats) -> io::Result<()> {
    let Some(race) = &stats.race else { return Ok(()) };
    for (seat, &odds) in stats.seat_odds.iter().flatten().enumerate() {
        let from = race.at.get(seat).map(|square| format!(" from square {square}"));
        let wins = format!("wins {}{}", percent(odds, 4), from.unwrap_or_default());
        line(text, &format!("Seat {}", seat + 1), wins)?;
    }
    if stats.mean_moves.is_some() {
        let moves = figure(stats.mean_moves, 6);
        line(text, "All turns", format_args!("{moves} until someone wins"))?;
    }
    if race.minutes.is_some() {
        line(text, "Minutes", figure(race.minutes, 2))?;
    }
    Ok(())
}

fn line(text: &mut impl Write, name: &str, value: impl Display) -> io::Result<()> {
    writeln!(text, "{name:<12}{value}")
}

fn mean(stats: &Stats) -> String {
    match (stats.mean, stats.mean_log10) {
        (Some(_), _) => figure(stats.mean, 6),
        (None, Some(log10)) => {
            let mantissa = 10f64.powf(log10.fract());
            format!("about {mantissa:.3}e{}, too large for a float", log10.trunc())
        }
        (None, None) => NO_MEAN.into(),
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
