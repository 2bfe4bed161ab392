//! `mines review`

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use boardmath::Budget;
use boardmath::mines::{self, Effort, Hint, Replay, ReviewTotals, ReviewedMove};
use clap::Args;
use serde::Serialize;

use super::replay_files::{self, shown};
use super::review_text;
use crate::keyword::Keyword;
use crate::options::positive;
use crate::terminal::batch::{Batch, Names, run_batch};
use crate::terminal::console::{Answer, Console};
use crate::terminal::failure::{Failure, Fault};

const EXAMPLES: &str = "\
Examples:
  boardmath mines review game.avf
  boardmath mines review game.avf --at 37
  boardmath mines review replays/ --json";

/// Where a played game was skill, luck or a needless guess
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Review {
    /// AVF, EVF, MVF, RMV or RAWVF replays, saved games, or folders of them [default: standard input]
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    files: Vec<PathBuf>,
    /// List every move
    #[arg(long)]
    moves: bool,
    /// Print the position before move N, with its hint
    #[arg(long, value_name = "N", value_parser = positive::<NonZero<usize>>, conflicts_with = "moves")]
    at: Option<NonZero<usize>>,
    /// How hard to think about the best guess
    #[arg(long, value_name = "LEVEL", default_value = "normal", value_parser = Keyword(Effort::ALL))]
    effort: Effort,
}

#[derive(Serialize)]
struct GameLine<'a> {
    file: &'a str,
    #[serde(flatten)]
    review: &'a mines::Review,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<&'a [ReviewedMove]>,
}

#[derive(Serialize)]
struct MomentLine<'a> {
    file: &'a str,
    r#move: usize,
    #[serde(flatten)]
    made: &'a ReviewedMove,
    mines: usize,
    rows: Vec<String>,
    hint: Option<&'a Hint>,
}

/// How the answers are to be printed.
#[derive(Clone, Copy)]
struct Form {
    is_json: bool,
    has_colour: bool,
    is_one_of_several: bool,
}

impl Review {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let files = replay_files::list(&self.files)?;
        let form = Form {
            is_json: console.options.json,
            has_colour: console.has_colour(),
            is_one_of_several: files.len() > 1 || files != self.files,
        };
        let has_totals = form.is_one_of_several && !form.is_json && self.at.is_none();
        let totals = Mutex::new(ReviewTotals::default());
        let names: Vec<String> = files.iter().map(|file| shown(file)).collect();
        let batch =
            Batch { count: files.len() as u64, names: Names::Files(&names), is_last: !has_totals };
        run_batch(console, batch, &|index, budget| {
            self.answer(&files[index as usize], form, &totals, budget)
        })?;
        if has_totals {
            let totals = totals.into_inner().expect("no thread panics");
            let text = match files.len() - totals.games() {
                0 => totals.to_string(),
                failed => format!(
                    "{totals}\nOf the {} files, {failed} could not be reviewed.",
                    files.len()
                ),
            };
            console.print(Ok(Answer::line(text)), None::<&str>)?;
        }
        Ok(())
    }

    fn answer(
        &self,
        file: &Path,
        form: Form,
        totals: &Mutex<ReviewTotals>,
        budget: &Budget,
    ) -> Result<Answer, Failure> {
        let name = shown(file);
        let parsed = Replay::read(&replay_files::read(file)?, &name)?;
        let review = parsed.value.review(self.effort, budget)?;
        let mut answer = match self.at {
            Some(number) => {
                self.moment(&name, &parsed.value, &review, number.get(), form, budget)?
            }
            None if form.is_json => {
                let moves = self.moves.then_some(review.moves.as_slice());
                Answer::json(&GameLine { file: &name, review: &review, moves })
            }
            None if self.moves => form.text(&name, &review_text::with_moves(&review)),
            None if form.is_one_of_several => form.text(&name, &review.to_string()),
            None => form.text(&name, &review_text::with_guesses(&review)),
        };
        answer.warnings = parsed.notes.iter().map(|note| format!("{name}: {note}")).collect();
        totals.lock().expect("no thread panics").add(&review);
        Ok(answer)
    }

    fn moment(
        &self,
        file: &str,
        replay: &Replay,
        review: &mines::Review,
        number: usize,
        form: Form,
        budget: &Budget,
    ) -> Result<Answer, Failure> {
        let Some(made) = review.moves.get(number - 1) else {
            let last = review.moves.len();
            let message = format!(
                "the game has no move {number}, as it has {last} in all; --moves lists them"
            );
            return Err(Failure::new(Fault::BadValue, message));
        };
        let earlier = replay.record().before(number - 1);
        let position = earlier.game().position();
        let hint = made.verdict.map(|_| position.hint(self.effort, budget)).transpose()?;
        let hint = hint.as_ref();
        if form.is_json {
            let rows = position.rows();
            let line = MomentLine { file, r#move: number, made, mines: review.mines, rows, hint };
            return Ok(Answer::json(&line));
        }
        Ok(form.text(file, &review_text::moment(position, number, made, hint, form.has_colour)))
    }
}

impl Form {
    fn text(self, file: &str, text: &str) -> Answer {
        if self.is_one_of_several {
            Answer::line(format_args!("{file}\n{}\n", textwrap::indent(text, "  ")))
        } else {
            Answer::line(text)
        }
    }
}
