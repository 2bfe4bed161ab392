//! `mines check`

use std::ffi::OsString;

use boardmath::mines::{Cell, Verdict, read_layouts};
use clap::Args;

use crate::terminal::batch::answer_each;
use crate::terminal::console::{Answer, Console};
use crate::terminal::failure::Failure;
use crate::terminal::input::Input;

const EXAMPLES: &str = "\
Examples:
  boardmath mines check '4x4:0,0,u0201'
  boardmath mines check board.mbf --start 4,4";

/// Whether a layout can be finished without a guess, and if not, where it sticks
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Check {
    /// A file, or the layout itself with `/` between rows [default: standard input]
    layout: Option<OsString>,
    /// The first click [default: the layout's, else the centre]
    #[arg(long, value_name = "R,C")]
    start: Option<Cell>,
}

impl Check {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let layouts = Input::open(self.layout.as_deref(), "layout")?
            .whole(console, |bytes| read_layouts(bytes, self.start))?;
        let json = console.options.json;
        answer_each(console, "layout", &layouts, |started, budget| {
            let verdict = started.layout.check(started.start, budget)?;
            let answer = match &verdict {
                _ if json => Answer::json(&verdict),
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
