//! `mines hint`

use boardmath::mines::{self, Cell, Effort, Nudge, Position, Step};
use boardmath::percent;
use clap::Args;

use super::hint_grid;
use super::odds_table::named;
use super::position_options::{PositionArgs, Positions};
use crate::keyword::Keyword;
use crate::terminal::batch::answer_each;
use crate::terminal::console::{Answer, Console};
use crate::terminal::failure::Failure;

const EXAMPLES: &str = "\
Examples:
  boardmath mines hint game.mine
  boardmath mines hint screenshot.png
  boardmath mines hint game.mine --cell 3,7
  boardmath mines hint '1???/????/????' --mines 3 --effort high
  boardmath mines hint game.mine --no-spoilers";

/// The next move and why: a safe cell with its proof, or the best guess
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Hint {
    /// Tell why this cell is safe or a mine, or give its odds
    #[arg(long, value_name = "R,C", allow_hyphen_values = true)]
    cell: Option<Cell>,
    /// Tell only whether you must guess, and whether a flag is wrong
    #[arg(long)]
    no_spoilers: bool,
    /// How hard to think about a guess
    #[arg(long, value_name = "LEVEL", default_value = "normal", value_parser = Keyword(Effort::ALL))]
    effort: Effort,
    #[command(flatten)]
    position: PositionArgs,
}

impl Hint {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let without_total = "with no mine total, only the clues are used; give it with --mines";
        let Positions { all: positions, unseen } =
            self.position.read(console, Some(without_total))?;
        let unseen = unseen.unwrap_or_default();
        let json = console.options.json;
        let has_colour = console.has_colour();
        let gap = if positions.len() > 1 { "\n" } else { "" };
        answer_each(console, "position", &positions, |position, budget| {
            if self.no_spoilers {
                let nudge = match self.cell {
                    Some(cell) => position.nudge_for(cell, budget)?,
                    None => position.nudge(budget)?,
                };
                return Ok(if json {
                    Answer::json(&nudge)
                } else {
                    Answer::line(self.nudge_text(nudge))
                });
            }
            let hint = match self.cell {
                Some(cell) => position.hint_for(cell, budget)?,
                None => position.hint_avoiding(&unseen, self.effort, budget)?,
            };
            if json {
                return Ok(Answer::json(&hint));
            }
            Ok(Answer::line(self.hint_text(position, &hint, has_colour) + gap))
        })
    }

    fn nudge_text(&self, nudge: Nudge) -> String {
        let guess = match (self.cell, nudge.guess) {
            (Some(cell), true) => format!("{cell} cannot be worked out yet."),
            (Some(cell), false) => format!("{cell} can be worked out."),
            (None, true) => "You must guess.".into(),
            (None, false) => "You need not guess.".into(),
        };
        let flags = match (nudge.wrong_flag, nudge.partial) {
            (true, _) => "A flag is wrong.",
            (false, false) => "No flag is certainly wrong.",
            (false, true) => {
                "No wrong flag was found, but the position is too large to check in full."
            }
        };
        format!("{guess} {flags}")
    }

    fn hint_text(&self, position: &Position, hint: &mines::Hint, has_colour: bool) -> String {
        let Some(cell) = hint.cell else { return hint.reason.clone() };
        let mut lines = Vec::new();
        match (self.cell, hint.guess) {
            (None, true) => lines.push(format!("Guess {cell}.")),
            (None, false) => lines.push(format!("Open {cell}.")),
            (Some(_), _) if hint.steps.is_empty() => {}
            (Some(_), _) if hint.mine_odds == Some(0.0) => lines.push(format!("{cell} is safe.")),
            (Some(_), _) => lines.push(format!("{cell} is a mine.")),
        }
        for (number, step) in (1..).zip(&hint.steps) {
            let label = if hint.steps.len() > 1 { format!("{number}. ") } else { String::new() };
            push_step(&mut lines, step, &label);
        }
        if hint.steps.is_empty() {
            lines.push(hint.reason.clone());
        } else {
            lines.push(hint_grid::render(position, hint, cell, has_colour));
        }
        if self.cell.is_none() {
            lines.extend(other_moves(hint, cell));
        }
        lines.join("\n")
    }
}

/// A supposition's own steps are indented, a line each, between its first and last sentences.
fn push_step(lines: &mut Vec<String>, step: &Step, label: &str) {
    let (Some(opening), Some(closing)) = (&step.opening, &step.closing) else {
        return lines.push(format!("{label}{}", step.text));
    };
    let indent = " ".repeat(label.len());
    lines.push(format!("{label}{opening}"));
    for inner in &step.steps {
        push_step(lines, inner, &format!("{indent}  "));
    }
    lines.push(format!("{indent}{closing}"));
}

fn other_moves(hint: &mines::Hint, cell: Cell) -> Vec<String> {
    let mut lines = Vec::new();
    if hint.safe.len() > 1 {
        let others = hint.safe.iter().copied().filter(|&other| other != cell);
        lines.push(format!("Also safe: {}.", named(others)));
    }
    if !hint.wrong_flags.is_empty() {
        lines.push(format!("Wrong flags: {}.", named(hint.wrong_flags.iter().copied())));
    }
    if hint.partial {
        lines.push("The position is too large to work out in full, so more may be safe.".into());
    }
    for other in &hint.alternatives {
        let wins =
            other.win_chance.map_or(String::new(), |wins| format!(", wins {}", percent(wins, 1)));
        let rank = if other.equal { "Equally good" } else { "Next best" };
        lines.push(format!("{rank}: {}, mine {}{wins}.", other.cell, percent(other.mine_odds, 1)));
    }
    lines
}
