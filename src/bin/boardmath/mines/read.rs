//! `mines read`

use std::ffi::OsString;

use boardmath::mines::{ReadOptions, Sides};
use clap::Args;

use super::position_options::decode;
use crate::terminal::answer::Answer;
use crate::terminal::console::Console;
use crate::terminal::failure::Failure;
use crate::terminal::input::Input;

const EXAMPLES: &str = "\
Examples:
  boardmath mines read screenshot.png
  boardmath mines read screenshot.png --mines 99 -o game.mine

count, odds, fill and hint take a screenshot too.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Read {
    /// A PNG, JPEG, WebP, BMP or GIF file [default: standard input]
    image: Option<OsString>,
    /// The number of mines in all [default: the counter's, if the picture shows it]
    #[arg(long, value_name = "M", allow_negative_numbers = true)]
    mines: Option<u64>,
    /// The sides past which the board goes on, such as top,left, or none [default: those with no frame]
    #[arg(long, value_name = "SIDES")]
    cut: Option<Sides>,
}

impl Read {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let mut options = ReadOptions::default();
        options.total = self.mines;
        options.cut = self.cut;
        let input = Input::open_binary(self.image.as_deref(), "screenshot")?;
        let shot = input.read_whole_or_fail(console, |file| decode(file, &options, console))?;
        let answer =
            if console.options.json { Answer::json(&shot) } else { Answer::line(&shot.position) };
        console.print(Ok(answer), None)
    }
}
