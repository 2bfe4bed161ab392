//! The arguments that name a position, which is text or a screenshot.

use std::ffi::OsString;
use std::io::Read;

use boardmath::Parsed;
use boardmath::mines::{
    self, Countable, Density, Grids, Legend, Position, ReadOptions, Screenshot, Sides,
};
use clap::Args;

use crate::hyphens::InlineInput;
use crate::keyword::Keyword;
use crate::options::CommonLast;
use crate::terminal::console::Console;
use crate::terminal::failure::Failure;
use crate::terminal::input::Input;

#[derive(Args)]
#[command(next_help_heading = "Position", common_last())]
#[command(inline_input = "position")]
pub(super) struct PositionArgs {
    /// A file of text, a screenshot, or the position itself with `/` between rows [default: standard input]
    position: Option<OsString>,
    /// The number of mines in all, known ones included [default: the input's, else any]
    #[arg(long, value_name = "M", allow_negative_numbers = true)]
    mines: Option<u64>,
    /// The sides past which the board goes on, such as top,left, or none [default: the input's]
    #[arg(long, value_name = "SIDES")]
    cut: Option<Sides>,
    /// Take each line for a field of its own
    #[arg(long)]
    lines: bool,
    /// What rows with blank lines between them are [default: whichever the clues allow]
    #[arg(long, value_name = "HOW_MANY", value_parser = Keyword(Grids::ALL), conflicts_with = "lines")]
    grids: Option<Grids>,
    /// Take flags for known mines
    #[arg(long)]
    trust_flags: bool,
    /// Meanings for symbols, such as '.=covered,x=mine': covered, mine, flag, safe or 0 to 8
    #[arg(long, allow_hyphen_values = true)]
    legend: Option<Legend>,
}

pub(super) struct Positions {
    pub(super) all: Vec<Position>,
    /// The screenshot that the one position was read from.
    pub(super) image: Option<Image>,
}

pub(super) struct Image {
    pub(super) file: Vec<u8>,
    /// Where the board is in it.
    pub(super) bounds: [f64; 4],
}

// A position whose layouts may be weighed by a density. clap would show a doc comment as help.
#[derive(Args)]
pub(super) struct WeightedPositionArgs {
    #[command(flatten)]
    position: PositionArgs,
    /// In place of a total, the chance of a mine in each cell: 0.2, 20% or a size such as expert
    #[arg(long, value_name = "P", conflicts_with = "mines", allow_negative_numbers = true)]
    density: Option<Density>,
}

impl WeightedPositionArgs {
    pub(super) fn read(&self, console: &Console) -> Result<Positions, Failure> {
        self.position.read_at(self.density, console)
    }
}

impl PositionArgs {
    pub(super) fn read(&self, console: &Console) -> Result<Positions, Failure> {
        self.read_at(None, console)
    }

    fn read_at(&self, density: Option<Density>, console: &Console) -> Result<Positions, Failure> {
        let options = self.options(density);
        text_or_screenshot(
            self.open()?,
            &options,
            console,
            |input| Ok(mines::read(input, &options)?.map(|all| Positions { all, image: None })),
            |shot, file| Positions {
                all: vec![shot.position],
                image: Some(Image { file: file.into(), bounds: shot.bounds }),
            },
        )
    }

    pub(super) fn scan(&self, console: &Console) -> Result<Vec<Countable>, Failure> {
        let options = self.options(None);
        let mut input = self.open()?;
        if let Some(field) = input.try_stream(console, |file| mines::scan_field(file, &options))? {
            return Ok(vec![field]);
        }
        let scan = |input: &mut dyn Read| mines::scan(input, &options);
        text_or_screenshot(input, &options, console, scan, |shot, _| vec![shot.position.into()])
    }

    fn open(&self) -> Result<Input<'_>, Failure> {
        Input::open(self.position.as_deref(), "position")
    }

    fn options(&self, density: Option<Density>) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.total = self.mines;
        options.density = density;
        options.cut = self.cut;
        options.lines = self.lines;
        options.grids = self.grids;
        options.trust_flags = self.trust_flags;
        options.legend = self.legend.clone().unwrap_or_default();
        options
    }
}

fn text_or_screenshot<T>(
    input: Input,
    options: &ReadOptions,
    console: &Console,
    read: impl FnOnce(&mut dyn Read) -> boardmath::Result<Parsed<T>>,
    convert: impl FnOnce(Screenshot, &[u8]) -> T,
) -> Result<T, Failure> {
    let decode = |file: &[u8]| Ok(decode(file, options, console)?.map(|shot| convert(shot, file)));
    input.read_text_or_image(console, read, decode)
}

pub(super) fn decode(
    file: &[u8],
    options: &ReadOptions,
    console: &Console,
) -> Result<Parsed<Screenshot>, Failure> {
    console.within_budget(|budget| Screenshot::decode(file, options, budget))
}
