//! `snakes draw`

use boardmath::snakes::{DrawOptions, Paper};
use clap::{Args, ValueEnum};

use super::{BoardArgs, check_one_board};
use crate::keyword::Keyword;
use crate::terminal::answer::Answer;
use crate::terminal::console::Console;
use crate::terminal::failure::Failure;
use crate::terminal::items::answer_each;

const EXAMPLES: &str = "\
Examples:
  boardmath snakes draw classic -o board.svg
  boardmath snakes draw board.json --show heat --paper letter --title 'Class 4' -o heat.svg";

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
        let games = self.board.read(console)?;
        let json = console.options.json;
        if !json {
            check_one_board(&games, "a drawing")?;
        }
        let mut options = DrawOptions::default();
        options.route = self.show.contains(&Overlay::Route);
        options.heat = self.show.contains(&Overlay::Heat);
        options.paper = self.paper;
        options.columns = self.columns;
        options.title = self.title;
        answer_each(console, "board", games, move |game, budget| {
            let svg = game.to_svg(&options, budget)?;
            if json {
                Answer::long_json(budget, svg.len(), &Drawing { svg })
            } else {
                Ok(Answer::from(svg))
            }
        })
    }
}
