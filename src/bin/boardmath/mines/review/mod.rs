//! `mines review`
//!
//! The games in the files are reviewed in order. Each game's [`answer`] is JSON, or the library's
//! summary with some [`text`] under it. An [`overview`] of several leads with advice.

mod answer;
mod overview;
mod text;

use std::num::NonZero;
use std::path::{Path, PathBuf};

use boardmath::Budget;
use boardmath::mines::{Coach, Effort};
use clap::Args;

use self::answer::{Detail, Form};
use self::overview::{Overview, Reviewed};
use super::replay_files::{self, OpenFile, is_one_game, printable_name};
use crate::keyword::Keyword;
use crate::options::positive;
use crate::terminal::batch::Batch;
use crate::terminal::console::Console;
use crate::terminal::failure::{Failure, Fault};
use crate::terminal::items::print_batch;

const EXAMPLES: &str = "\
Examples:
  boardmath mines review game.avf
  boardmath mines review game.avf --at 37
  boardmath mines review games.evfs --game 2
  boardmath mines review replays/ --summary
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
    /// Give only the advice over all the games
    #[arg(long, conflicts_with_all = ["moves", "at"])]
    summary: bool,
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
    overview: Overview,
}

impl Review {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let listing = replay_files::list(&self.files)?;
        let files = &listing.files;
        let detail = match self.at {
            Some(number) => Detail::BeforeMove(number.get()),
            None if self.summary => Detail::Summary,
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
        let overview = Overview::new(files.len(), listing.passed_over);
        let mut reviewer = Reviewer { settings, overview };
        // A file that may hold several games is a batch by itself, so only one is in memory at a time.
        for group in files.chunk_by(|one, next| is_one_game(one) && is_one_game(next)) {
            match group {
                [path] if !is_one_game(path) => reviewer.each_game(console, path)?,
                paths => reviewer.each_file(console, paths)?,
            }
        }
        match detail {
            Detail::Summary => reviewer.overview.print_summary(console),
            _ if reviewer.settings.form.has_advice() => reviewer.overview.print_all(console),
            _ => Ok(()),
        }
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
                let failure = failure.in_file(&printable_name(path));
                return match self.settings.form.has_advice() {
                    true => self.overview.add(console, Err(failure)),
                    false => console.print(Err(failure), None),
                };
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

    /// Prints each game, or adds it to the overview. `path_of` gives the file of a game by its index.
    fn print<'a>(
        &mut self,
        console: &mut Console,
        batch: Batch<Reviewed>,
        path_of: impl Fn(u64) -> &'a Path,
    ) -> Result<(), Failure> {
        let named = |outcome: Result<Reviewed, Failure>, index| {
            outcome.map_err(|failure| failure.in_file(&printable_name(path_of(index))))
        };
        if self.settings.form.has_advice() {
            let mut outcomes = batch.zip(0..).map(|(outcome, index)| named(outcome, index));
            return outcomes.try_for_each(|outcome| self.overview.add(console, outcome));
        }
        print_batch(console, batch, |outcome, index| {
            (named(outcome, index).map(|reviewed| reviewed.answer), None)
        })
    }
}

impl Settings {
    fn first_game(self) -> usize {
        self.game.map_or(1, NonZero::get)
    }

    /// Reviews game `number`, from 1, in the memory that the `file` leaves.
    fn review(self, file: &OpenFile, number: usize, budget: &Budget) -> Result<Reviewed, Failure> {
        let games = file.replays.games();
        if number > games {
            let message = format!("the file has no game {number}, as it has {games} in all");
            return Err(Failure::new(Fault::BadValue, message));
        }
        let name = file.game_name(number);
        let budget = &budget.with_memory(self.memory - file.bytes);
        let answer = || {
            let replay = file.replays.read(Some(number - 1), budget)?;
            let effort = match self.form.detail {
                Detail::Summary => Coach::enough_effort(&replay, self.effort),
                _ => self.effort,
            };
            let review = replay.review(effort, budget)?;
            let answer = self.form.answer(&name, &replay, &review, self.effort, budget)?;
            Ok(Reviewed { name, replay, review, answer })
        };
        answer().map_err(|failure| match failure {
            // Its message would give what the file has left of the limit as the limit.
            Failure::Library(error) if error.code() == "out_of_memory" => {
                replay_files::out_of_memory()
            }
            other => other,
        })
    }
}
