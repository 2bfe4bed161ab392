//! `mines odds`

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::marked_picture::MarkedPicture;
use super::odds_table;
use super::position_options::{Positions, WeightedPositionArgs};
use crate::terminal::answer::Answer;
use crate::terminal::console::Console;
use crate::terminal::failure::Failure;
use crate::terminal::items::answer_each;
use crate::terminal::picture;

const EXAMPLES: &str = "\
Examples:
  boardmath mines odds '1??/???' --mines 2 --exact
  boardmath mines odds screenshot.png
  boardmath mines odds crop.png --density expert --mark marked.png
  boardmath mines odds game.mine --svg odds.svg";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Odds {
    /// Give the chances as fractions
    #[arg(long)]
    exact: bool,
    /// Also draw a heat map in FILE
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Also write the screenshot to FILE, a PNG, with its safe cells and its mines marked
    #[arg(long, value_name = "FILE")]
    mark: Option<PathBuf>,
    #[command(flatten)]
    position: WeightedPositionArgs,
}

impl Odds {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let Positions { all: positions, image } = self.position.read(console)?;
        let marked = MarkedPicture::new(self.mark.clone(), image, console)?;
        if let Some(path) = &self.svg {
            picture::check(path, positions.len(), "position", console)?;
        }
        let json = console.options.json;
        let has_colour = console.has_colour();
        let ending = if positions.len() > 1 { "\n\n" } else { "\n" };
        answer_each(console, "position", positions, move |position, budget| {
            let odds =
                if self.exact { position.exact_odds(budget)? } else { position.odds(budget)? };
            let answer = if json {
                Answer::written(budget, 0, |text| {
                    odds.write_json(text)?;
                    writeln!(text)
                })?
            } else {
                Answer::written(budget, 0, |text| {
                    odds_table::write(text, &odds, has_colour)?;
                    text.write_all(ending.as_bytes())
                })?
            };
            if let Some(path) = &self.svg {
                picture::save(path, odds.to_svg()?)?;
            }
            if let Some(marked) = &marked {
                marked.save(&odds, None, budget)?;
            }
            Ok(answer)
        })
    }
}
