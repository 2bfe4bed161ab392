//! Odds as a grid for the terminal.

use boardmath::mines::{Cell, Odds, Tile};
use boardmath::percent;
use clap::builder::styling::{AnsiColor, Style};

const AXIS: Style = Style::new().dimmed();
const SAFE: Style = AnsiColor::Cyan.on_default().bold();
const MINE: Style = AnsiColor::Red.on_default().bold();
const OPEN: Style = AnsiColor::Yellow.on_default();
/// How many cells the summary names before it only counts them.
const NAMED: usize = 8;

/// The grid with row and column numbers, and a summary under it.
pub(super) fn render(odds: &Odds, has_colour: bool) -> String {
    let (width, height) = (odds.position().width(), odds.position().height());
    let cells = || (0..height).flat_map(|row| (0..width).map(move |column| Cell::new(row, column)));
    let digits = |number: usize| number.ilog10() as usize + 1;
    // One long fraction should not widen every column.
    let mut widths: Vec<usize> = (1..=width).map(|column| digits(column).max(3)).collect();
    cells()
        .for_each(|cell| widths[cell.column] = widths[cell.column].max(label(odds, cell).0.len()));

    let mut text = " ".repeat(digits(height) + 1);
    let push = |text: &mut String, label: &str, width: usize, style: Style| {
        let style = if has_colour { style } else { Style::new() };
        text.extend(std::iter::repeat_n(' ', width - label.len()));
        text.push_str(&format!("{style}{label}{style:#}"));
    };
    (0..width)
        .for_each(|column| push(&mut text, &(column + 1).to_string(), widths[column] + 1, AXIS));
    for cell in cells() {
        if cell.column == 0 {
            text.push('\n');
            push(&mut text, &format!("{}:", cell.row + 1), digits(height) + 1, AXIS);
        }
        let (label, style) = label(odds, cell);
        push(&mut text, &label, widths[cell.column] + 1, style);
    }
    text + "\n" + &summary(odds)
}

fn label(odds: &Odds, cell: Cell) -> (String, Style) {
    let tile = odds.position().tile(cell);
    let flag = if tile == Some(Tile::Flag) { "F" } else { "" };
    match (tile, odds.chance(cell), odds.fraction(cell)) {
        (Some(Tile::Clue(mines @ 1..)), ..) => (mines.to_string(), Style::new()),
        (_, None, _) => (".".into(), AXIS),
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
    parts.extend(
        odds.safest()
            .filter(|&(_, chance)| chance > 0.0)
            .map(|(cell, chance)| format!("Lowest odds: {} at {cell}", percent(chance, 1))),
    );
    // Up to here the logarithm has digits enough to give the number back.
    parts.push(match odds.log10() {
        log10 @ ..6.0 => format!("Layouts: {:.0}", 10f64.powf(log10)),
        log10 => format!("Layouts: about 10^{log10:.1}"),
    });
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
