//! `mines review`: its arguments, and the games that they name, in order.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use boardmath::Budget;
use boardmath::mines::{Effort, ReplayFile, ReviewTotals};
use clap::Args;

use super::replay_files::{self, is_one_game, shown};
use super::review_answer::{Detail, Form, Source};
use crate::keyword::Keyword;
use crate::options::positive;
use crate::terminal::batch::{Batch, Names, run_batch};
use crate::terminal::console::{Answer, Console};
use crate::terminal::failure::{Failure, Fault};

const EXAMPLES: &str = "\
Examples:
  boardmath mines review game.avf
  boardmath mines review game.avf --at 37
  boardmath mines review games.evfs --game 2
  boardmath mines review replays/ --json";

/// Where a played game was skill, luck or a needless guess
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Review {
    /// AVF, EVF, EVFS, MVF, RMV or RAWVF replays, saved games, or folders of them [default: standard input]
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    files: Vec<PathBuf>,
    /// Review only game N of a file that holds several
    #[arg(long, value_name = "N", value_parser = positive::<NonZero<usize>>)]
    game: Option<NonZero<usize>>,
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

/// One run over the files.
struct Reviewer {
    game: Option<NonZero<usize>>,
    effort: Effort,
    memory: u64,
    form: Form,
    totals: Mutex<ReviewTotals>,
    /// The games that were tried. A file that cannot be opened counts as one.
    tried: usize,
}

impl Review {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let listing = replay_files::list(&self.files)?;
        let files = &listing.files;
        let detail = match self.at {
            Some(number) => Detail::Moment(number.get()),
            None if self.moves => Detail::Moves,
            None => Detail::Guesses,
        };
        let form = Form {
            detail,
            is_json: console.options.json,
            has_colour: console.has_colour(),
            is_one_of_several: files.len() > 1 || *files != self.files,
        };
        let mut reviewer = Reviewer {
            game: self.game,
            effort: self.effort,
            memory: console.options.memory,
            form,
            totals: Mutex::default(),
            tried: 0,
        };
        // A file that may hold several games is a batch by itself, so only one is in memory at a time.
        let mut groups =
            files.chunk_by(|one, next| is_one_game(one) && is_one_game(next)).peekable();
        while let Some(group) = groups.next() {
            let is_last = groups.peek().is_none();
            match group {
                [path] if !is_one_game(path) => reviewer.each_game(console, path, is_last)?,
                paths => reviewer.each_file(console, paths, is_last)?,
            }
        }
        if reviewer.form.has_totals() {
            console.print(Ok(reviewer.totals(files.len(), listing.passed_over)), None::<&str>)?;
        }
        Ok(())
    }
}

impl Reviewer {
    fn each_file(
        &mut self,
        console: &mut Console,
        paths: &[PathBuf],
        is_last: bool,
    ) -> Result<(), Failure> {
        let names: Vec<String> = paths.iter().map(|path| shown(path)).collect();
        self.tried += names.len();
        run_batch(console, self.batch(&names, is_last), &|index, budget| {
            let name = &names[index as usize];
            let bytes = replay_files::read(&paths[index as usize], self.memory)?;
            let file = ReplayFile::new(&bytes, name)?;
            self.answer(&file, bytes.len(), name, self.game.map_or(1, NonZero::get), budget)
        })
    }

    fn each_game(
        &mut self,
        console: &mut Console,
        path: &Path,
        is_last: bool,
    ) -> Result<(), Failure> {
        let name = shown(path);
        let bytes = match replay_files::read_in_time(path, self.memory, console.options.timeout) {
            Ok(bytes) => bytes,
            Err(failure) => return self.refuse(console, &name, failure),
        };
        let file = match ReplayFile::new(&bytes, &name) {
            Ok(file) => file,
            Err(error) => return self.refuse(console, &name, error.into()),
        };
        let first = self.game.map_or(1, NonZero::get);
        let names = vec![name.clone(); if self.game.is_some() { 1 } else { file.games() }];
        self.tried += names.len();
        self.form.is_one_of_several |= names.len() > 1;
        run_batch(console, self.batch(&names, is_last), &|index, budget| {
            self.answer(&file, bytes.len(), &name, first + index as usize, budget)
        })
    }

    fn refuse(&mut self, console: &mut Console, name: &str, why: Failure) -> Result<(), Failure> {
        self.tried += 1;
        console.print(Err(why.in_file(name)), None::<&str>)
    }

    fn batch<'a>(&self, names: &'a [String], is_last: bool) -> Batch<'a> {
        let is_last = is_last && !self.form.has_totals();
        Batch { count: names.len() as u64, names: Names::Files(names), is_last }
    }

    /// For game `number`, from 1, of a `file` that takes `file_bytes` of the memory meanwhile.
    fn answer(
        &self,
        file: &ReplayFile,
        file_bytes: usize,
        name: &str,
        number: usize,
        budget: &Budget,
    ) -> Result<Answer, Failure> {
        let games = file.games();
        if number > games {
            let message = format!("the file has no game {number}, as it has {games} in all");
            return Err(Failure::new(Fault::BadValue, message));
        }
        let source = Source { file: name, game: (games > 1).then_some(number) };
        let budget = &budget.with_memory(self.memory - file_bytes as u64);
        let answer = || {
            let replay = file.read(Some(number - 1), budget)?;
            let review = replay.review(self.effort, budget)?;
            let answer = self.form.answer(source, &replay, &review, self.effort, budget)?;
            self.totals.lock().expect("no thread panics").add(&review);
            Ok(answer)
        };
        answer().map_err(|failure| match failure {
            // Its message would give what the file has left of the limit as the limit.
            Failure::Library(error) if error.code() == "out_of_memory" => {
                replay_files::out_of_memory()
            }
            other => other,
        })
    }

    fn totals(self, files: usize, passed_over: usize) -> Answer {
        let totals = self.totals.into_inner().expect("no thread panics");
        let mut lines = Vec::new();
        if passed_over > 0 {
            lines.push(format!(
                "Files passed over, as their names are not a replay's: {passed_over}."
            ));
        }
        lines.push(totals.to_string());
        let tried = self.tried;
        let failed = tried - totals.games();
        if failed > 0 {
            let noun = if tried == files { "files" } else { "games" };
            lines.push(format!("Of the {tried} {noun}, {failed} could not be reviewed."));
        }
        Answer::line(lines.join("\n"))
    }
}
