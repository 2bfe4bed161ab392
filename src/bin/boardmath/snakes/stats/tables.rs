//! The tables under a game's summary. Each begins with a blank line.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use boardmath::percent;
use boardmath::snakes::{Detail, Jump};

use crate::snakes::jump_name;

const LONGEST_BAR: f64 = 40.0;

/// `-` where there is no figure. At most nine digits are shown, since no more are certain, and a
/// figure that is not 0 never reads as 0.
pub(super) fn figure(value: Option<f64>, most_decimals: usize) -> String {
    let Some(value) = value else { return "-".into() };
    let size = value.abs();
    if size >= 1e9 {
        format!("{value:.8e}")
    } else if size > 0.0 && size < 0.1f64.powi(most_decimals as i32) {
        format!("{value:.2e}")
    } else {
        let whole_digits = size.max(1.0).log10() as usize + 1;
        let decimals = most_decimals.min(9usize.saturating_sub(whole_digits));
        format!("{value:.decimals$}")
    }
}

/// The bars, and a last row for all longer games. `heading` names what is counted.
pub(super) fn write_histogram(
    text: &mut impl Write,
    heading: &str,
    bars: &[(RangeInclusive<usize>, f64)],
    pmf: &[f64],
) -> io::Result<()> {
    let tallest = bars.iter().map(|&(_, chance)| chance).fold(0.0, f64::max);
    let end = bars.last().map_or(0, |(turns, _)| turns.end() + 1);
    let width = (2 * end.to_string().len() + 1).max(heading.len());
    writeln!(text, "\n{heading:>width$}  Games")?;
    let mut row = |label: String, chance: f64, length: f64| {
        let bar = "#".repeat(length.round() as usize);
        let row = format!("{label:>width$} {:>6} {bar}", percent(chance, 1));
        writeln!(text, "{}", row.trim_end())
    };
    for (turns, chance) in bars {
        let (from, to) = turns.clone().into_inner();
        let label = if from == to { from.to_string() } else { format!("{from}-{to}") };
        row(label, *chance, LONGEST_BAR * chance / tallest)?;
    }
    let later: f64 = pmf.iter().skip(end).sum();
    if later > 0.0 {
        row(format!("{end}+"), later, 0.0)?;
    }
    Ok(())
}

pub(super) fn write_chances(text: &mut impl Write, pmf: &[f64]) -> io::Result<()> {
    writeln!(text, "\nTurn  Chance")?;
    for (turn, &chance) in pmf.iter().enumerate() {
        if chance > 0.0 {
            writeln!(text, "{turn:>4}  {chance:.8e}")?;
        }
    }
    Ok(())
}

pub(super) fn write_detail(text: &mut impl Write, detail: &Detail) -> io::Result<()> {
    writeln!(text, "\nSquare         Visits     Turns left")?;
    for square in &detail.squares {
        let [visits, turns_left] = [square.visits, square.turns_left].map(|value| figure(value, 6));
        writeln!(text, "{:>6} {visits:>14} {turns_left:>14}", square.square)?;
    }
    writeln!(text, "\nJump                          Uses   Mean without         Change")?;
    for jump in &detail.jumps {
        let name = jump_name(Jump { from: jump.from, to: jump.to });
        let [uses, without, change] =
            [jump.uses, jump.mean_without, jump.mean_change].map(|value| figure(value, 6));
        write!(text, "{name:<6} {:>4} -> {:<4} ", jump.from, jump.to)?;
        writeln!(text, "{uses:>14} {without:>14} {change:>14}")?;
    }
    Ok(())
}
