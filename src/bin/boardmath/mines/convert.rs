//! `mines convert`

use boardmath::mines::{self, LayoutFormat, Position, ReadOptions, StartedLayout};
use clap::Args;

use super::layout_options::{LayoutArgs, WithStart, check_format, layout_answer};
use crate::keyword::Keyword;
use crate::terminal::answer::Answer;
use crate::terminal::console::Console;
use crate::terminal::failure::{Failure, Fault};
use crate::terminal::items::answer_each_index;

const EXAMPLES: &str = "\
Examples:
  boardmath mines convert '5x5:3,3,mdceccb0' --to pttacg
  boardmath mines convert board.mbf --start 4,4 --to position | boardmath mines hint
  boardmath mines convert game.mine --to jsminesweeper";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Convert {
    /// The format to write; a position can be written only as position or jsminesweeper
    #[arg(long, value_name = "FORMAT", default_value = "grid", value_parser = Keyword(LayoutFormat::ALL))]
    pub(super) to: LayoutFormat,
    /// A position's mines in all [default: the input's]
    #[arg(long, value_name = "M")]
    mines: Option<u64>,
    #[command(flatten)]
    input: LayoutArgs,
}

impl Convert {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        check_format(self.to, console)?;
        let mut options = ReadOptions::default();
        options.total = self.mines;
        options.legend = self.input.legend();
        let takes_positions =
            matches!(self.to, LayoutFormat::Position | LayoutFormat::JsMinesweeper);
        let boards =
            self.input.open()?.read_whole(console, |bytes| match self.input.read(bytes) {
                Ok(layouts) => Ok(layouts.map(Boards::Layouts)),
                Err(error) if !takes_positions => Err(error),
                Err(error) => match mines::read(bytes, &options) {
                    Ok(positions) => Ok(positions.map(Boards::Positions)),
                    Err(other) if matches!(other.code(), "layout_not_position" | "not_text") => {
                        Err(error)
                    }
                    Err(other) => Err(other),
                },
            })?;
        match boards {
            Boards::Layouts(layouts) => self.write_layouts(layouts, console),
            Boards::Positions(positions) => self.write_positions(positions, console),
        }
    }

    fn write_layouts(
        self,
        layouts: Vec<StartedLayout>,
        console: &mut Console,
    ) -> Result<(), Failure> {
        self.to.check_count(layouts.len() as u64)?;
        let differs = |found: &StartedLayout| {
            self.mines.is_some_and(|mines| mines != found.layout.mines().count() as u64)
        };
        if layouts.iter().any(differs) {
            let message = "the input is a layout with another number of mines; leave out --mines, or write ? for each covered cell";
            return Err(Failure::new(Fault::ConflictingFlags, message));
        }
        let json = console.options.json;
        answer_each_index(console, "layout", layouts.len() as u64, move |index, _| {
            let StartedLayout { layout, start, .. } = &layouts[index as usize];
            if json {
                let start = Some(*start).filter(|&start| !layout.is_mine(start));
                return Ok(Answer::json(&WithStart { answer: layout, start }));
            }
            Ok(layout_answer(layout.write(self.to, *start)?, self.to, layout, *start, index))
        })
    }

    fn write_positions(
        self,
        positions: Vec<Position>,
        console: &mut Console,
    ) -> Result<(), Failure> {
        // A position with no header gets a label, or it could run into the one before.
        let needs_labels =
            positions.len() > 1 && positions.iter().any(|position| position.total().is_none());
        answer_each_index(console, "position", positions.len() as u64, move |index, _| {
            let position = &positions[index as usize];
            Ok(match self.to {
                LayoutFormat::JsMinesweeper => Answer::line(position.to_jsminesweeper_link()?),
                _ if needs_labels => Answer::line(format_args!("Input {}\n{position}", index + 1)),
                _ if index > 0 => Answer::line(format_args!("\n{position}")),
                _ => Answer::line(position),
            })
        })
    }
}

enum Boards {
    Layouts(Vec<StartedLayout>),
    Positions(Vec<Position>),
}
