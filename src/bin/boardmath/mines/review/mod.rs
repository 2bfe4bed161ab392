//! `mines review`
//!
//! The arguments stand for [`files`], whose games are reviewed in order and added up. Each game's
//! [`answer`] is JSON, or the library's summary with some [`text`] under it.

mod answer;
mod files;
mod text;

use std::num::NonZero;
use std::path::{Path, PathBuf};

use boardmath::Budget;
use boardmath::mines::{self, Effort, ReviewTotals};
use clap::Args;

use self::answer::{Detail, Form, Source};
use self::files::{OpenFile, is_one_game, printable_name};
use crate::keyword::Keyword;
use crate::options::positive;
use crate::terminal::answer::Answer;
use crate::terminal::batch::Batch;
use crate::terminal::console::Console;
use crate::terminal::failure::{Failure, Fault};
use crate::terminal::items::print_batch;

const EXAMPLES: &str = "\
Examples:
  boardmath mines review game.avf
  boardmath mines review game.avf --at 37
  boardmath mines review games.evfs --game 2
  boardmath mines review replays/ --json";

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

/// How each game is reviewed and shown.
#[derive(Clone, Copy)]
struct Settings {
    game: Option<NonZero<usize>>,
    effort: Effort,
    memory: u64,
    form: Form,
}

/// One run over the files.
struct Reviewer {
    settings: Settings,
    totals: ReviewTotals,
    /// The games that were tried. A file that cannot be opened counts as one.
    tried: usize,
}

impl Review {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let listing = files::list(&self.files)?;
        let files = &listing.files;
        let detail = match self.at {
            Some(number) => Detail::BeforeMove(number.get()),
            None if self.moves => Detail::Moves,
            None => Detail::Guesses,
        };
        let form = Form {
            detail,
            is_json: console.options.json,
            has_colour: console.has_colour(),
            is_one_of_several: files.len() > 1 || *files != self.files,
        };
        let memory = console.options.memory;
        let settings = Settings { game: self.game, effort: self.effort, memory, form };
        let mut reviewer = Reviewer { settings, totals: ReviewTotals::default(), tried: 0 };
        // A file that may hold several games is a batch by itself, so only one is in memory at a time.
        for group in files.chunk_by(|one, next| is_one_game(one) && is_one_game(next)) {
            match group {
                [path] if !is_one_game(path) => reviewer.each_game(console, path)?,
                paths => reviewer.each_file(console, paths)?,
            }
        }
        if reviewer.settings.form.has_totals() {
            console.print(Ok(reviewer.totals(files.len(), listing.passed_over)), None)?;
        }
        Ok(())
    }
}

impl Reviewer {
    /// Reviews files of one game each. Reading a file is part of the work on its game.
    fn each_file(&mut self, console: &mut Console, paths: &[PathBuf]) -> Result<(), Failure> {
        let settings = self.settings;
        let owned = paths.to_vec();
        let batch = Batch::start(console, "reviewing", paths.len() as u64, move |index, budget| {
            let file = OpenFile::read(&owned[index as usize], settings.memory)?;
            settings.review(&file, settings.first_game(), budget)
        });
        self.print(console, batch, |index| &paths[index as usize])
    }

    /// Reviews the games of a file that may hold several.
    fn each_game(&mut self, console: &mut Console, path: &Path) -> Result<(), Failure> {
        let memory = self.settings.memory;
        let owned = path.to_path_buf();
        // As a batch of one, the reading is timed, and the files after a stalled pipe go on.
        let mut reading =
            Batch::start(console, "reading", 1, move |_, _| OpenFile::read(&owned, memory));
        let file = match reading.next().expect("the batch has one item") {
            Ok(file) => file,
            Err(failure) => {
                self.tried += 1;
                return console.print(Err(failure.in_file(&printable_name(path))), None);
            }
        };
        let count = if self.settings.game.is_some() { 1 } else { file.replays.games() };
        self.settings.form.is_one_of_several |= count > 1;
        let settings = self.settings;
        let batch = Batch::start(console, "reviewing", count as u64, move |index, budget| {
            settings.review(&file, settings.first_game() + index as usize, budget)
        });
        self.print(console, batch, |_| path)
    }

    /// Prints each game, and adds it to the totals. `path_of` gives the file of a game by its index.
    fn print<'a>(
        &mut self,
        console: &mut Console,
        batch: Batch<(Answer, mines::Review)>,
        path_of: impl Fn(u64) -> &'a Path,
    ) -> Result<(), Failure> {
        print_batch(console, batch, |outcome, index| {
            self.tried += 1;
            let outcome = match outcome {
                Ok((answer, review)) => {
                    self.totals.add(&review);
                    Ok(answer)
                }
                Err(failure) => Err(failure.in_file(&printable_name(path_of(index)))),
            };
            (outcome, None)
        })
    }

    fn totals(self, files: usize, passed_over: usize) -> Answer {
        let totals = self.totals;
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

impl Settings {
    fn first_game(self) -> usize {
        self.game.map_or(1, NonZero::get)
    }

    /// Reviews game `number`, from 1, in the memory that the `file` leaves.
    fn review(
        self,
        file: &OpenFile,
        number: usize,
        budget: &Budget,
    ) -> Result<(Answer, mines::Review), Failure> {
        let games = file.replays.games();
        if number > games {
            let message = format!("the file has no game {number}, as it has {games} in all");
            return Err(Failure::new(Fault::BadValue, message));
        }
        let source = Source { file: &file.name, game: (games > 1).then_some(number) };
        let budget = &budget.with_memory(self.memory - file.bytes);
        let answer = || {
            let replay = file.replays.read(Some(number - 1), budget)?;
            let review = replay.review(self.effort, budget)?;
            let answer = self.form.answer(source, &replay, &review, self.effort, budget)?;
            Ok((answer, review))
        };
        answer().map_err(|failure| match failure {
            // Its message would give what the file has left of the limit as the limit.
            Failure::Library(error) if error.code() == "out_of_memory" => files::out_of_memory(),
            other => other,
        })
    }
}
