//! The arguments of the commands that read or write layouts.

use std::ffi::OsString;

use boardmath::mines::{
    Cell, Layout, LayoutFormat, LayoutOptions, Legend, StartedLayout, read_layouts,
};
use boardmath::{Note, Parsed};
use clap::Args;

use crate::hyphens::InlineInput;
use crate::terminal::answer::Answer;
use crate::terminal::console::Console;
use crate::terminal::failure::{Failure, Fault};
use crate::terminal::input::Input;

#[derive(Args)]
#[command(inline_input = "layout")]
pub(super) struct LayoutArgs {
    /// A file, or the layout itself with `/` between rows [default: standard input]
    layout: Option<OsString>,
    /// The first click [default: the layout's, else the centre]
    #[arg(long, value_name = "R,C")]
    start: Option<Cell>,
    /// Meanings for symbols, such as 'x=mine,o=safe': mine, safe or 0 to 8
    #[arg(long, allow_hyphen_values = true)]
    legend: Option<Legend>,
}

impl LayoutArgs {
    pub(super) fn open(&self) -> Result<Input<'_>, Failure> {
        Input::open(self.layout.as_deref(), "layout")
    }

    pub(super) fn legend(&self) -> Legend {
        self.legend.clone().unwrap_or_default()
    }

    pub(super) fn read(&self, bytes: &[u8]) -> boardmath::Result<Parsed<Vec<StartedLayout>>> {
        let mut options = LayoutOptions::from(self.start);
        options.legend = self.legend();
        read_layouts(bytes, options)
    }
}

/// An answer in JSON, with the first click that it holds for. That may have been assumed.
#[derive(serde::Serialize)]
pub(super) struct WithStart<T> {
    #[serde(flatten)]
    pub(super) answer: T,
    pub(super) start: Option<Cell>,
}

/// Refuses a format that cannot go where the output does.
pub(super) fn check_format(format: LayoutFormat, console: &Console) -> Result<(), Failure> {
    if console.options.json && format != LayoutFormat::Grid {
        return Err(Failure::new(
            Fault::ConflictingFlags,
            "--json and --to are two formats; give one",
        ));
    }
    if format == LayoutFormat::Mbf && console.is_terminal() {
        return Err(Failure::new(
            Fault::BadUsage,
            "mbf is binary; write it to a file with -o, or use --to hex",
        ));
    }
    Ok(())
}

/// `text`, which is `layout` in `format`, as number `index` of the output.
pub(super) fn layout_answer(
    mut text: Vec<u8>,
    format: LayoutFormat,
    layout: &Layout,
    start: Cell,
    index: u64,
) -> Answer {
    if index > 0
        && matches!(format, LayoutFormat::Grid | LayoutFormat::Position | LayoutFormat::Discord)
    {
        text.insert(0, b'\n');
    }
    let (warnings, notes): (Vec<_>, Vec<_>) =
        format.notes(layout, start).into_iter().partition(Note::is_warning);
    Answer { text, warnings: warnings.iter().map(Note::to_string).collect(), ..Answer::default() }
        .with_notes(notes)
}
