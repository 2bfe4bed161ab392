//! What `mines review` says of all its games together: advice before them, and totals after.

use std::io::{self, Seek, Write};

use boardmath::mines::{Coach, GameName, Replay, Review, Summary};
use serde::Serialize;
use tempfile::{SpooledTempFile, spooled_tempfile};

use crate::terminal::answer::Answer;
use crate::terminal::console::Console;
use crate::terminal::failure::Failure;

/// The games' text past this many bytes waits on disk.
const MOST_HELD: usize = 8 << 20;

/// A game with its review, and what is printed for it.
pub(super) struct Reviewed {
    pub(super) name: GameName,
    pub(super) replay: Replay,
    pub(super) review: Review,
    pub(super) answer: Answer,
}

pub(super) struct Overview {
    coach: Coach,
    /// The text of each game so far, which waits for the advice.
    held: SpooledTempFile,
    files: usize,
    passed_over: usize,
    /// The games that could not be reviewed. A file that cannot be opened counts as one.
    failed: usize,
}

#[derive(Serialize)]
struct SummaryLine {
    #[serde(flatten)]
    summary: Summary,
    failed: usize,
    passed_over: usize,
}

impl Overview {
    pub(super) fn new(files: usize, passed_over: usize) -> Self {
        let held = spooled_tempfile(MOST_HELD);
        Self { coach: Coach::default(), held, files, passed_over, failed: 0 }
    }

    /// Adds a game, or reports its failure at once.
    pub(super) fn add(
        &mut self,
        console: &mut Console,
        outcome: Result<Reviewed, Failure>,
    ) -> Result<(), Failure> {
        let counted = outcome.and_then(|Reviewed { name, replay, review, answer }| {
            let added =
                console.within_budget(|budget| self.coach.add(&name, &replay, &review, budget));
            added.map(|()| answer).map_err(|failure| failure.in_file(&name.file))
        });
        match counted {
            Ok(answer) => self.held.write_all(&answer.text).map_err(Failure::no_temporary_file)?,
            Err(failure) => {
                self.failed += 1;
                console.report_aside(&failure);
            }
        }
        Ok(())
    }

    /// Prints only the advice.
    pub(super) fn print_summary(self, console: &mut Console) -> Result<(), Failure> {
        let summary = self.coach.summary();
        let Self { failed, passed_over, .. } = self;
        let answer = match summary.totals.games() {
            0 => return Ok(()),
            _ if console.options.json => {
                Answer::json(&SummaryLine { summary, failed, passed_over })
            }
            games => Answer::line(&summary)
                .with_notes(self.passed_over().into_iter().chain(self.failures(games))),
        };
        console.print(Ok(answer), None)
    }

    /// Prints the advice, each game, and the totals.
    pub(super) fn print_all(mut self, console: &mut Console) -> Result<(), Failure> {
        let summary = self.coach.summary();
        if summary.totals.games() > 0 {
            console.print(Ok(Answer::line(format_args!("{summary}\n"))), None)?;
        }
        self.held.rewind().map_err(Failure::no_temporary_file)?;
        io::copy(&mut self.held, console.output())?;
        let totals = &summary.totals;
        let lines = [self.passed_over(), Some(totals.to_string()), self.failures(totals.games())];
        console
            .print(Ok(Answer::line(Vec::from_iter(lines.into_iter().flatten()).join("\n"))), None)
    }

    fn passed_over(&self) -> Option<String> {
        let count = self.passed_over;
        (count > 0)
            .then(|| format!("Files passed over, as their names are not a replay's: {count}."))
    }

    fn failures(&self, reviewed: usize) -> Option<String> {
        let failed = self.failed;
        let tried = reviewed + failed;
        let noun = if tried == self.files { "files" } else { "games" };
        (failed > 0).then(|| format!("Of the {tried} {noun}, {failed} could not be reviewed."))
    }
}
