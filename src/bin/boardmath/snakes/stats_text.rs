//! A game's statistics for the terminal.

use std::ops::RangeInclusive;

use boardmath::percent;
use boardmath::snakes::{Detail, Game, Stats};

const BARS: usize = 16;
const LONGEST_BAR: f64 = 40.0;

/// `by_turn` adds the chance of every turn to the histogram.
pub(super) fn render(game: &Game, stats: &Stats, by_turn: bool) -> String {
    let mut parts = vec![
        format!("{} The last square is {}.", stats.rules, game.board().squares()),
        summary(stats),
    ];
    if let Some((pmf, bars)) = stats.pmf.as_ref().zip(stats.histogram(BARS)) {
        parts.push(histogram(&bars, pmf));
        parts.extend(by_turn.then(|| {
            table(
                "Turn  Chance",
                (0..)
                    .zip(pmf)
                    .filter(|&(_, &chance)| chance > 0.0)
                    .map(|(turn, chance)| format!("{turn:>4}  {chance:.8e}")),
            )
        }));
    }
    parts.extend(stats.detail.as_ref().map(detail));
    parts.join("\n\n")
}

fn table(heading: &str, rows: impl Iterator<Item = String>) -> String {
    rows.fold(heading.to_owned(), |text, row| text + "\n" + &row)
}

/// `-` for a figure that there is none of.
fn figure(value: Option<f64>, decimals: usize) -> String {
    match value {
        None => "-".into(),
        Some(large) if large.abs() >= 1e9 => format!("{large:.8e}"),
        // Nine digits are certain, so no more are shown.
        Some(value) => {
            format!("{value:.*}", decimals.min(8 - value.abs().max(1.0).log10() as usize))
        }
    }
}

fn summary(stats: &Stats) -> String {
    let mut lines = Vec::new();
    let mut line = |name: &str, value: Option<String>| {
        lines.extend(value.map(|value| format!("{name:<12}{value}")))
    };
    line(
        "Fewest",
        Some(
            stats.min.map_or("none: the game never ends".into(), |turns| format!("{turns} turns")),
        ),
    );
    let mean = match (stats.mean, stats.mean_log10) {
        (Some(_), _) => figure(stats.mean, 6),
        (_, Some(log10)) => format!(
            "about {:.3}e{}, too large for a float",
            10f64.powf(log10.fract()),
            log10.trunc()
        ),
        _ => "none: the game may never end".into(),
    };
    line("Mean", Some(mean));
    line("Exactly", stats.mean_exact.as_ref().map(ToString::to_string));
    line("SD", stats.sd.map(|sd| figure(Some(sd), 4)));
    line("Median", stats.median.map(|turn| turn.to_string()));
    line("Mode", stats.mode.map(|turn| turn.to_string()));
    let quantiles: Vec<String> = stats
        .quantiles
        .iter()
        .filter_map(|&(chance, turn)| Some(format!("{:.0}% by turn {}", 100.0 * chance, turn?)))
        .collect();
    line("Ended", (!quantiles.is_empty()).then(|| quantiles.join(", ")));
    if !stats.traps.is_empty() {
        line("Finishes", Some(format!("{} of games", percent(stats.finish_probability, 4))));
        line("Traps", Some(runs(&stats.traps)));
    }
    for (seat, &odds) in (1..).zip(stats.seat_odds.iter().flatten()) {
        line(&format!("Seat {seat}"), Some(format!("wins {}", percent(odds, 4))));
    }
    line(
        "All turns",
        stats.mean_moves.map(|moves| format!("{} until someone wins", figure(Some(moves), 6))),
    );
    lines.join("\n")
}

/// `8 to 12, 15`, cut short past a line or two.
fn runs(squares: &[u32]) -> String {
    const MOST: usize = 20;
    let run = |run: &[u32]| {
        if let [first, .., last] = run { format!("{first} to {last}") } else { run[0].to_string() }
    };
    let mut runs = squares.chunk_by(|a, b| a + 1 == *b);
    let named: Vec<String> = runs.by_ref().take(MOST).map(run).collect();
    named.join(", ") + if runs.next().is_some() { ", and more (--json lists all)" } else { "" }
}

/// The bars, and a last row for all later turns.
fn histogram(bars: &[(RangeInclusive<usize>, f64)], pmf: &[f64]) -> String {
    let tallest = bars.iter().map(|&(_, chance)| chance).fold(0.0, f64::max);
    let end = bars.last().map_or(0, |(turns, _)| turns.end() + 1);
    let label_width = (2 * end.to_string().len() + 1).max(5);
    let row = |label: String, chance: f64, length: f64| {
        format!(
            "{label:>label_width$} {:>6} {}",
            percent(chance, 1),
            "#".repeat(length.round() as usize)
        )
        .trim_end()
        .to_owned()
    };
    let bar = |(turns, chance): &(RangeInclusive<usize>, f64)| {
        let (from, to) = (turns.start(), turns.end());
        row(
            if from == to { from.to_string() } else { format!("{from}-{to}") },
            *chance,
            LONGEST_BAR * chance / tallest,
        )
    };
    let later: f64 = pmf.iter().skip(end).sum();
    let rows =
        bars.iter().map(bar).chain((later > 0.0).then(|| row(format!("{end}+"), later, 0.0)));
    table(&format!("{:>label_width$}  Games", "Turns"), rows)
}

fn detail(detail: &Detail) -> String {
    let squares = detail.squares.iter().map(|square| {
        format!(
            "{:>6} {:>14} {:>14}",
            square.square,
            figure(square.visits, 6),
            figure(square.turns_left, 6)
        )
    });
    let jumps = detail.jumps.iter().map(|jump| {
        let [uses, without, change] =
            [jump.uses, jump.mean_without, jump.mean_change].map(|value| figure(value, 6));
        format!(
            "{:<6} {:>4} -> {:<4} {uses:>14} {without:>14} {change:>14}",
            if jump.to > jump.from { "ladder" } else { "snake" },
            jump.from,
            jump.to
        )
    });
    table("Square         Visits     Turns left", squares)
        + "\n\n"
        + &table("Jump                          Uses   Mean without         Change", jumps)
}
