//! `mines odds`

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;

use super::{PositionArgs, odds_table};
use crate::terminal::batch::answer_each;
use crate::terminal::console::{Answer, Console};
use crate::terminal::failure::{Failure, Fault};
use crate::terminal::output::{Output, is_same_file};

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
        if let Some(path) = &self.svg {
            check_heat_map(path, positions.len(), console)?;
        }
        let json = console.options.json;
        let has_colour = console.has_colour();
        let ending = if positions.len() > 1 { "\n\n" } else { "\n" };
        answer_each(console, "position", &positions, |position, budget| {
            let odds =
                if self.exact { position.exact_odds(budget)? } else { position.odds(budget)? };
            let answer = if json {
                Answer::long_json(budget, 0, &odds)?
            } else {
                Answer::written(budget, 0, |text| {
                    odds_table::write(text, &odds, has_colour)?;
                    text.write_all(ending.as_bytes())
                })?
            };
            if let Some(path) = &self.svg {
                let svg = odds.to_svg()?;
                let mut file = Output::file(path)?;
                file.write_all(svg.as_bytes())?;
                file.commit()?;
            }
            Ok(answer)
        })
    }
}

/// Fails before the work, rather than after it, if a heat map cannot go to `path`.
fn check_heat_map(path: &Path, positions: usize, console: &Console) -> Result<(), Failure> {
    if positions > 1 {
        let message =
            format!("--svg draws one position, and the input has {positions}; give one at a time");
        return Err(Failure::new(Fault::SeveralItems, message));
    }
    if console.options.output.as_ref().is_some_and(|output| is_same_file(output, path)) {
        let message = "--svg and -o name the same file; give two";
        return Err(Failure::new(Fault::ConflictingFlags, message));
    }
    Output::file(path).map(drop)
}
