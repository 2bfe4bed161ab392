//! `mines hint`

use std::path::PathBuf;

use boardmath::mines::{Cell, Effort, Nudge, Position};
use clap::Args;

use super::hint_text;
use super::marked_picture::MarkedPicture;
use super::position_options::{Positions, WeightedPositionArgs};
use crate::keyword::Keyword;
use crate::terminal::answer::Answer;
use crate::terminal::console::Console;
use crate::terminal::failure::Failure;
use crate::terminal::items::answer_each;

const EXAMPLES: &str = "\
Examples:
  boardmath mines hint game.mine
  boardmath mines hint screenshot.png --mark marked.png
  boardmath mines hint crop.png --density 20%
  boardmath mines hint game.mine --cell 3,7
  boardmath mines hint '1???/????/????' --mines 3 --effort high
  boardmath mines hint game.mine --no-spoilers";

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
    /// Also write the screenshot to FILE, a PNG, with the move, its safe cells and its mines marked
    #[arg(long, value_name = "FILE", conflicts_with = "no_spoilers")]
    mark: Option<PathBuf>,
    #[command(flatten)]
    position: WeightedPositionArgs,
}

impl Hint {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let Positions { all: positions, image } = self.position.read(console)?;
        let marked = MarkedPicture::new(self.mark.clone(), image, console)?;
        let json = console.options.json;
        let has_colour = console.has_colour();
        let gap = if positions.len() > 1 { "\n" } else { "" };
        answer_each(console, "position", positions, move |position, budget| {
            if self.no_spoilers {
                let nudge = match self.cell {
                    Some(cell) => position.nudge_for(cell, budget)?,
                    None => position.nudge(budget)?,
                };
                return Ok(if json {
                    Answer::json(&nudge)
                } else {
                    Answer::line(self.nudge_text(position, nudge))
                });
            }
            let hint = match self.cell {
                Some(cell) => position.hint_for(cell, budget)?,
                None => position.hint(self.effort, budget)?,
            };
            if let Some(marked) = &marked {
                marked.save(&position.odds(budget)?, hint.cell, budget)?;
            }
            if json {
                return Ok(Answer::json(&hint));
            }
            let text = match self.cell {
                Some(cell) => hint_text::verdict(position, &hint, cell, has_colour),
                None => hint_text::next_move(position, &hint, has_colour),
            };
            Ok(Answer::line(text + gap))
        })
    }

    fn nudge_text(&self, position: &Position, nudge: Nudge) -> String {
        let guess = match (self.cell, nudge.guess) {
            (Some(cell), true) if nudge.unavoidable => {
                format!("{cell} can never be worked out, so guessing it now loses nothing.")
            }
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
        let condition = match nudge.mines {
            Some(_) => "",
            None if !position.cut().is_empty() => {
                " That is by the clues in view; the rest of the board may tell more."
            }
            None => " That is by the clues alone, with no mine total; give it with --mines.",
        };
        format!("{guess} {flags}{condition}")
    }
}
