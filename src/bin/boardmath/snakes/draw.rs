//! `snakes draw`

use boardmath::snakes::{DrawOptions, Paper};
use clap::{Args, ValueEnum};

use super::BoardArgs;
use crate::keyword::Keyword;
use crate::terminal::batch::answer_each;
use crate::terminal::console::{Answer, Console};
use crate::terminal::failure::{Failure, Fault};

const EXAMPLES: &str = "\
Examples:
  boardmath snakes draw classic -o board.svg
  boardmath snakes draw board.json --show heat --paper letter --title 'Class 4' -o heat.svg";

/// A board to print and play on, as SVG
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Draw {
    /// Draw the analysis on it; route,heat draws both
    #[arg(long, value_name = "WHAT", value_delimiter = ',', ignore_case = true)]
    show: Vec<Overlay>,
    /// The sheet to fill
    #[arg(long, default_value = "a4", value_parser = Keyword(Paper::ALL))]
    paper: Paper,
    /// The squares in a row [default: the board's, else about square]
    #[arg(long, value_name = "N")]
    columns: Option<u32>,
    /// [default: the board's]
    #[arg(long, value_name = "T")]
    title: Option<String>,
    #[command(flatten)]
    board: BoardArgs,
}

#[derive(Clone, PartialEq, ValueEnum)]
enum Overlay {
    Route,
    Heat,
}

#[derive(serde::Serialize)]
struct Drawing {
    svg: String,
}

impl Draw {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let extension = console.options.output.as_ref().and_then(|path| path.extension());
        if ["pdf", "png", "jpg", "jpeg"]
            .iter()
            .any(|other| extension.is_some_and(|given| given.eq_ignore_ascii_case(other)))
        {
            return Err(Failure::new(
                Fault::BadValue,
                "the drawing is SVG; name the file .svg, and print or convert it with a browser",
            ));
        }
        let (games, json) = (self.board.read(console)?, console.options.json);
        if games.len() > 1 && !json {
            let message = format!(
                "a drawing shows one board, and the input has {}; give one at a time, or add --json",
                games.len()
            );
            return Err(Failure::new(Fault::SeveralItems, message));
        }
        let mut options = DrawOptions::default();
        (options.route, options.heat) =
            (self.show.contains(&Overlay::Route), self.show.contains(&Overlay::Heat));
        (options.paper, options.columns, options.title) = (self.paper, self.columns, self.title);
        answer_each(console, "board", &games, |game, budget| {
            let svg = game.to_svg(&options, budget)?;
            Ok(if json { Answer::json(&Drawing { svg }) } else { Answer::line(svg.trim_end()) })
        })
    }
}
