//! `mines practice`

use std::path::{Path, PathBuf};

use boardmath::Budget;
use boardmath::mines::{self, Effort, Exercise, GameName, Pattern, Replay};
use clap::Args;

use super::hint_grid::Diagram;
use super::hint_text;
use super::odds_table::named;
use super::replay_files::{self, OpenFile, printable_name};
use crate::keyword::Keyword;
use crate::options::Seed;
use crate::terminal::answer::Answer;
use crate::terminal::batch::Batch;
use crate::terminal::console::Console;
use crate::terminal::failure::Failure;

/// The whole set is held in memory.
const MOST_PUZZLES: u64 = 100_000;

const EXAMPLES: &str = "\
Examples:
  boardmath mines practice
  boardmath mines practice --pattern 1-2-1 --count 10
  boardmath mines practice --from replays/";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Practice {
    /// The reasoning that each puzzle needs [default: from easy to hard]
    #[arg(long, value_name = "P", value_parser = Keyword(Pattern::ALL))]
    pattern: Option<Pattern>,
    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = mines::Practice::USUAL_COUNT as u64, value_parser = clap::value_parser!(u64).range(1..=MOST_PUZZLES))]
    count: u64,
    /// Make them from the mistakes and pauses in these replays, or folders of them
    #[arg(long, value_name = "REPLAY", num_args = 1..)]
    from: Vec<PathBuf>,
    #[command(flatten)]
    seed: Seed,
}

impl Practice {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let seed = self.seed.get();
        let practice = mines::Practice::new(self.pattern, self.count as usize, seed);
        let files = replay_files::list(&self.from)?.files;
        self.seed.report(seed, |note| console.note(note));
        let exercises = if files.is_empty() {
            let make = move |index, budget: &Budget| Ok(practice.exercise(index as usize, budget)?);
            let batch = Batch::start(console, "making puzzles", self.count, make);
            let made = batch.with_small_outcomes().collect::<Result<_, _>>()?;
            console.within_budget(|budget| practice.without_repeats(made, budget))?
        } else {
            self.own_exercises(practice, files, console)?
        };
        print(&exercises, console)
    }

    /// A replay that cannot be read is reported, and the others are used.
    fn own_exercises(
        &self,
        practice: mines::Practice,
        files: Vec<PathBuf>,
        console: &mut Console,
    ) -> Result<Vec<Exercise>, Failure> {
        let memory = console.options.memory;
        let paths = files.clone();
        let reading = Batch::start(console, "reading", files.len() as u64, move |index, budget| {
            games_in(&paths[index as usize], memory, budget)
        });
        let mut games = Vec::new();
        for (read, path) in reading.zip(&files) {
            for game in read.unwrap_or_else(|failure| vec![Err(failure)]) {
                match game {
                    Ok(game) => games.push(game),
                    Err(failure) => console.report_aside(&failure.in_file(&printable_name(path))),
                }
            }
        }
        if games.is_empty() {
            return Ok(Vec::new());
        }
        let exercises = console.within_budget(|budget| practice.exercises_from(&games, budget))?;
        if (exercises.len() as u64) < self.count {
            let made = exercises.len();
            console
                .note(format_args!("these games make only {made} of the {} puzzles", self.count));
        }
        Ok(exercises)
    }
}

type Game = Result<(GameName, Replay), Failure>;

fn games_in(path: &Path, memory: u64, budget: &Budget) -> Result<Vec<Game>, Failure> {
    let file = OpenFile::read(path, memory)?;
    let game = |index| Ok((file.game_name(index + 1), file.replays.read(Some(index), budget)?));
    Ok((0..file.replays.games()).map(game).collect())
}

/// A line of JSON for each; or else every puzzle, and only then every answer.
fn print(exercises: &[Exercise], console: &mut Console) -> Result<(), Failure> {
    if console.options.json {
        return exercises.iter().try_for_each(|one| console.print(Ok(Answer::json(one)), None));
    }
    let has_colour = console.has_colour();
    for (number, exercise) in (1..).zip(exercises) {
        console.print(Ok(Answer::line(question(number, exercise, has_colour))), None)?;
    }
    for (number, exercise) in (1..).zip(exercises) {
        let answer =
            console.within_budget(|budget| answer(number, exercise, has_colour, budget))?;
        let heading = if number == 1 { "Answers\n" } else { "" };
        console.print(Ok(Answer::line(format_args!("{heading}\n{answer}"))), None)?;
    }
    Ok(())
}

fn question(number: usize, Exercise { position, .. }: &Exercise, has_colour: bool) -> String {
    let mut text = format!("Puzzle {number}. Find a safe cell.");
    if position.rows().iter().any(|row| row.contains('*')) {
        text += " Each * is a known mine.";
    }
    if let (Some(total), Some(left)) = (position.total(), position.flags_left()) {
        text += &format!(" Mines left: {left} of {total}.");
    }
    format!("{text}\n{}\n", Diagram::whole(position).render(has_colour))
}

fn answer(
    number: usize,
    exercise: &Exercise,
    has_colour: bool,
    budget: &Budget,
) -> boardmath::Result<String> {
    let Exercise { position, pattern, safe, source, .. } = exercise;
    let source = source.as_ref().map_or(String::new(), |source| format!(" It is from {source}."));
    let grounds = hint_text::grounds(position, &position.hint(Effort::Fast, budget)?, has_colour);
    let safe = named(safe.iter().copied());
    Ok(format!("Puzzle {number} takes {}. Safe: {safe}.{source}\n{grounds}", pattern.phrase()))
}
