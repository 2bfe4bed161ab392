//! Odds as a grid for the terminal.

use std::io::{self, Write};

use boardmath::mines::{Cell, Odds, Tile};
use boardmath::percent;
use clap::builder::styling::{AnsiColor, Style};

use crate::terminal::answer::BoundedText;

pub(super) const AXIS: Style = Style::new().dimmed();
pub(super) const SAFE: Style = AnsiColor::Cyan.on_default().bold();
pub(super) const MINE: Style = AnsiColor::Red.on_default().bold();
pub(super) const OPEN: Style = AnsiColor::Yellow.on_default();
/// How many cells the summary names before it only counts them.
const NAMED: usize = 8;
/// Measuring writes nothing, so it asks the budget itself, after this many characters.
const CHARACTERS_PER_CHECK: usize = 1 << 14;

/// The grid with row and column numbers, and a summary under it.
pub(super) fn write(text: &mut BoundedText, odds: &Odds, has_colour: bool) -> io::Result<()> {
    let widths = column_widths(text, odds)?;
    let height = odds.position().height();
    let margin = digits(height) + 1;
    let put = |text: &mut BoundedText, label: &str, width: usize, style: Style| {
        for _ in label.len()..width {
            text.write_all(b" ")?;
        }
        if has_colour {
            write!(text, "{style}{label}{style:#}")
        } else {
            text.write_all(label.as_bytes())
        }
    };

    write!(text, "{:margin$}", "")?;
    for (number, &width) in (1usize..).zip(&widths) {
        put(text, &number.to_string(), width as usize + 1, AXIS)?;
    }
    for row in 0..height {
        writeln!(text)?;
        put(text, &format!("{}:", row + 1), margin, AXIS)?;
        for (column, &width) in widths.iter().enumerate() {
            let (label, style) = label(odds, Cell::new(row, column));
            put(text, &label, width as usize + 1, style)?;
        }
    }
    write!(text, "\n{}", summary(odds))?;
    let position = odds.position();
    let advice = match (position.density(), position.cut().is_empty(), odds.has_chances()) {
        (Some(_), ..) => "",
        (_, true, true) => " Give the total with --mines.",
        (_, true, false) => " For the odds of the rest, give --mines or --density.",
        (_, false, _) => " For the odds of the rest, give --density, such as 20% or expert.",
    };
    odds.condition().map_or(Ok(()), |condition| write!(text, "\n{condition}{advice}"))
}

/// Each column has its own, so that one long fraction does not widen them all.
fn column_widths(text: &mut BoundedText, odds: &Odds) -> io::Result<Vec<u32>> {
    let position = odds.position();
    let mut widths: Vec<u32> =
        (1..=position.width()).map(|number| digits(number).max(3) as u32).collect();
    let mut unchecked = 0;
    for row in 0..position.height() {
        for (column, width) in widths.iter_mut().enumerate() {
            let (label, _) = label(odds, Cell::new(row, column));
            *width = (*width).max(label.len() as u32);
            unchecked += label.len();
            if unchecked >= CHARACTERS_PER_CHECK {
                unchecked = 0;
                text.check()?;
            }
        }
    }
    Ok(widths)
}

fn digits(number: usize) -> usize {
    number.ilog10() as usize + 1
}

fn label(odds: &Odds, cell: Cell) -> (String, Style) {
    let tile = odds.position().tile(cell);
    let flag = match tile {
        Some(Tile::Flag) => "F",
        _ if odds.position().unsure().binary_search(&cell).is_ok() => "U",
        _ => "",
    };
    match (tile, odds.chance(cell), odds.fraction(cell)) {
        (Some(Tile::Clue(mines @ 1..)), ..) => (mines.to_string(), Style::new()),
        (Some(Tile::Clue(_)), ..) => (".".into(), AXIS),
        (_, None, _) => (format!("{flag}?"), OPEN),
        (Some(Tile::Mine), ..) => ("*".into(), MINE),
        (_, Some(0.0), _) => (format!("{flag}S"), SAFE),
        (_, Some(1.0), _) => (format!("{flag}M"), MINE),
        (_, _, Some(fraction)) => (format!("{flag}{fraction}"), OPEN),
        (_, Some(chance), _) => (format!("{flag}{}", percent(chance, 0)), OPEN),
    }
}

fn summary(odds: &Odds) -> String {
    let mut parts = vec![
        format!("Safe (S): {}", named(odds.safe())),
        format!("Mines (M): {}", named(odds.mined())),
    ];
    if odds.wrong_flags().next().is_some() {
        parts.push(format!("Wrong flags (FS): {}", named(odds.wrong_flags())));
    }
    if let unsure @ [_, ..] = odds.position().unsure() {
        parts.push(format!("Unsure (U): {}", named(unsure.iter().copied())));
    }
    if let Some((cell, chance)) = odds.safest()
        && chance > 0.0
    {
        parts.push(format!("Lowest odds: {} at {cell}", percent(chance, 1)));
    }
    // Below a million, the logarithm has enough digits to give the number exactly.
    parts.extend(odds.log10().map(|log10| match log10 {
        log10 @ ..6.0 => format!("Layouts: {:.0}", 10f64.powf(log10)),
        log10 => format!("Layouts: about 10^{log10:.1}"),
    }));
    parts.join(". ") + "."
}

pub(super) fn named(mut cells: impl Iterator<Item = Cell>) -> String {
    let first: Vec<String> = cells.by_ref().take(NAMED).map(|cell| cell.to_string()).collect();
    match (first.len(), cells.count()) {
        (0, _) => "none".into(),
        (_, 0) => first.join(" "),
        (_, more) => format!("{} and {more} more", first.join(" ")),
    }
}
