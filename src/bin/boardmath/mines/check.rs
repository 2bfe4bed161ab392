//! `mines check`

use boardmath::mines::Verdict;
use clap::Args;

use super::layout_options::{LayoutArgs, WithStart};
use crate::terminal::answer::Answer;
use crate::terminal::console::Console;
use crate::terminal::failure::Failure;
use crate::terminal::items::answer_each;

const EXAMPLES: &str = "\
Examples:
  boardmath mines check '4x4:0,0,u0201'
  boardmath mines check board.mbf --start 4,4";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Check {
    #[command(flatten)]
    layout: LayoutArgs,
}

impl Check {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let layouts = self.layout.open()?.read_whole(console, |bytes| self.layout.read(bytes))?;
        let json = console.options.json;
        answer_each(console, "layout", layouts, move |started, budget| {
            let verdict = started.layout.check(started.start, budget)?;
            let answer = match &verdict {
                _ if json => {
                    Answer::json(&WithStart { answer: &verdict, start: Some(started.start) })
                }
                Verdict::NoGuess(logic) => Answer::line(format_args!(
                    "No guess is needed from {}. Logic: {logic}.",
                    started.start
                )),
                Verdict::Stuck(position) => Answer::line(format_args!(
                    "A guess is needed from {}. It sticks here:\n{position}",
                    started.start
                )),
            };
            Ok(Answer { status: verdict.logic().is_none().into(), ..answer })
        })
    }
}
