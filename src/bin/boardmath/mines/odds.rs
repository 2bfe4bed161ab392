//! `mines odds`

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::{PositionArgs, odds_table};
use crate::terminal::batch::answer_each;
use crate::terminal::console::{Answer, Console};
use crate::terminal::failure::{Failure, Fault};
use crate::terminal::output::Output;

const EXAMPLES: &str = "\
Examples:
  boardmath mines odds '1??/???' --mines 2 --exact
  boardmath mines odds game.mine --svg odds.svg";

/// Each covered cell's chance of a mine
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Odds {
    /// Give the chances as fractions
    #[arg(long)]
    exact: bool,
    /// Also draw a heat map in FILE
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    position: PositionArgs,
}

impl Odds {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let positions = self.position.read(console, super::ANY_TOTAL)?;
        if self.svg.is_some() && positions.len() > 1 {
            let message = format!(
                "--svg draws one position, and the input has {}; give one at a time",
                positions.len()
            );
            return Err(Failure::new(Fault::SeveralItems, message));
        }
        if self.svg.is_some() && self.svg == console.options.output {
            return Err(Failure::new(
                Fault::ConflictingFlags,
                "--svg and -o name the same file; give two",
            ));
        }
        // Opened once now, so that a bad path fails before the work and not after it.
        self.svg.as_deref().map(Output::file).transpose()?;
        let (json, has_colour) = (console.options.json, console.has_colour());
        let gap = if positions.len() > 1 { "\n" } else { "" };
        answer_each(console, "position", &positions, |position, budget| {
            let odds =
                if self.exact { position.exact_odds(budget) } else { position.odds(budget) }?;
            if let Some(path) = &self.svg {
                let (svg, mut file) = (odds.to_svg()?, Output::file(path)?);
                file.write_all(svg.as_bytes())?;
                file.commit()?;
            }
            Ok(if json {
                Answer::json(&odds)
            } else {
                Answer::line(odds_table::render(&odds, has_colour) + gap)
            })
        })
    }
}
