//! `mines hint`

use boardmath::mines::{self, Effort, Nudge};
use boardmath::percent;
use clap::Args;

use super::PositionArgs;
use super::odds_table::named;
use crate::keyword::Keyword;
use crate::terminal::batch::answer_each;
use crate::terminal::console::{Answer, Console};
use crate::terminal::failure::Failure;

const EXAMPLES: &str = "\
Examples:
  boardmath mines hint game.mine
  boardmath mines hint '1???/????/????' --mines 3 --effort high
  boardmath mines hint game.mine --no-spoilers";

/// The next move and why: a safe cell with its proof, or the best guess
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Hint {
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
        let positions = self
            .position
            .read(console, "with no mine total, only the clues are used; give it with --mines")?;
        let (json, gap) = (console.options.json, if positions.len() > 1 { "\n" } else { "" });
        answer_each(console, "position", &positions, |position, budget| {
            Ok(if self.no_spoilers {
                let nudge = position.nudge(budget)?;
                if json { Answer::json(&nudge) } else { Answer::line(nudge_text(nudge)) }
            } else {
                let hint = position.hint(self.effort, budget)?;
                if json { Answer::json(&hint) } else { Answer::line(hint_text(&hint) + gap) }
            })
        })
    }
}

fn nudge_text(nudge: Nudge) -> String {
    let guess = if nudge.guess { "You must guess." } else { "You need not guess." };
    let flags = match (nudge.wrong_flag, nudge.partial) {
        (true, _) => "A flag is wrong.",
        (false, false) => "No flag is certainly wrong.",
        (false, true) => "No wrong flag was found, but the position is too large to check in full.",
    };
    format!("{guess} {flags}")
}

fn hint_text(hint: &mines::Hint) -> String {
    let mut lines: Vec<String> = hint
        .cell
        .map(|cell| format!("{} {cell}.", if hint.guess { "Guess" } else { "Open" }))
        .into_iter()
        .collect();
    lines.push(hint.reason.clone());
    if hint.safe.len() > 1 {
        lines.push(format!(
            "Also safe: {}.",
            named(hint.safe.iter().copied().filter(|&cell| Some(cell) != hint.cell))
        ));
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
        lines.push(format!(
            "Next best: {}, mine {}{wins}.",
            other.cell,
            percent(other.mine_odds, 1)
        ));
    }
    lines.join("\n")
}
