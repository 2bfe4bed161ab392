//! `mines count`

use boardmath::{Modulus, mines};
use clap::Args;

use super::explanation_text::explanation_text;
use super::position_options::PositionArgs;
use crate::terminal::answer::Answer;
use crate::terminal::console::Console;
use crate::terminal::failure::Failure;
use crate::terminal::items::answer_each;

const EXAMPLES: &str = "\
Examples:
  boardmath mines count '?01???'
  boardmath mines count '?01???' --explain
  boardmath mines count '??????????' --mines 3 --exact
  boardmath mines count fields.txt --lines --mod 998244353";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Count {
    /// Reduce by P instead, from 2 to 2^63
    #[arg(long = "mod", value_name = "P", allow_negative_numbers = true)]
    modulus: Option<Modulus>,
    /// Print the number in full
    #[arg(long, conflicts_with = "modulus")]
    exact: bool,
    /// Show why a single row has its count
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    position: PositionArgs,
}

impl Count {
    pub(super) fn prints_bare_numbers(&self) -> bool {
        !self.explain
    }

    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let modulus = (!self.exact).then(|| self.modulus.unwrap_or_default());
        if self.explain {
            return self.explain(modulus, console);
        }
        let positions = self.position.scan(console)?;
        let json = console.options.json;
        let has_remarks = console.is_terminal() && !console.options.quiet;
        let mut options = mines::CountOptions::from(modulus);
        options.find_conflict = json || has_remarks;
        answer_each(console, "position", positions, move |position, budget| {
            let count = position.count(options, budget)?;
            Ok(if json {
                Answer::json(&count)
            } else {
                Answer::line(&count).with_notes(has_remarks.then(|| remark(&count)).flatten())
            })
        })
    }

    fn explain(&self, modulus: Option<Modulus>, console: &mut Console) -> Result<(), Failure> {
        let positions = self.position.read(console)?.all;
        let json = console.options.json;
        answer_each(console, "position", positions, move |position, budget| {
            let explanation = position.explain(modulus, budget)?;
            Ok(if json {
                Answer::json(&explanation)
            } else {
                Answer::line(format_args!(
                    "{}\n{}",
                    explanation.count,
                    explanation_text(&explanation)
                ))
            })
        })
    }
}

/// What a person would want to know beside the bare number.
fn remark(count: &mines::Count) -> Option<String> {
    match (count.modulus(), count.log10()) {
        (Some(modulus), Some(log10)) if count.is_reduced() => Some(format!(
            "reduced modulo {modulus} from about 10^{log10:.1}; --exact prints it in full"
        )),
        _ => count.conflict().map(ToString::to_string),
    }
}
