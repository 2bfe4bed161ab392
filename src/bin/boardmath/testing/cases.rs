//! Printing cases, or writing them as files: all of them or none, and over nothing.

use std::fs::{self, File};
use std::io;
use std::io::Write;
use std::path::{Path, PathBuf};

use boardmath::Budget;
use boardmath::testing::{Case, CaseOptions, TestSet};
use clap::Args;

use super::set::SetArgs;
use crate::terminal::answer::Answer;
use crate::terminal::console::Console;
use crate::terminal::failure::{Failure, Fault};
use crate::terminal::interrupt;

#[derive(Args)]
pub(crate) struct CasesArgs {
    #[command(flatten)]
    set: SetArgs,
    /// Write NAME.in and NAME.ans there, unless one of them exists
    #[arg(long, value_name = "FOLDER")]
    dir: Option<PathBuf>,
    /// How the answers' files end; online-judge-tools reads only `out`
    #[arg(long, default_value = "ans", value_parser = ["ans", "out"], requires = "dir")]
    suffix: String,
}

impl CasesArgs {
    /// `cases` is one game's.
    pub(crate) fn run(
        &self,
        console: &mut Console,
        cases: impl FnOnce(&CaseOptions, &Budget) -> boardmath::Result<TestSet>,
    ) -> Result<(), Failure> {
        let set = self
            .set
            .make(console, |options| console.within_budget(|budget| cases(&options, budget)))?;
        let Some(folder) = &self.dir else { return print(set.cases(), console) };
        let suffix = &self.suffix;
        write(set.cases(), folder, suffix)?;
        let count = set.cases().len();
        let folder = folder.display();
        console.note(format_args!("wrote {count} pairs of .in and .{suffix} to {folder}"));
        Ok(())
    }
}

fn print(cases: &[Case], console: &mut Console) -> Result<(), Failure> {
    for (index, case @ Case { name, input, answer, .. }) in cases.iter().enumerate() {
        let gap = if index > 0 { "\n" } else { "" };
        let printed = if console.options.json {
            Answer::json(case)
        } else {
            Answer::line(format_args!("{gap}# {name}\n{input}\nAnswer: {answer}"))
        };
        console.output().write_all(&printed.text)?;
    }
    Ok(())
}

fn write(cases: &[Case], folder: &Path, suffix: &str) -> Result<(), Failure> {
    let mut files: Vec<(PathBuf, &str)> = Vec::new();
    for case in cases {
        files.push((folder.join(format!("{}.in", case.name)), &case.input));
        files.push((folder.join(format!("{}.{suffix}", case.name)), &case.answer));
    }
    if let Some((taken, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        let message = format!(
            "{} already exists, so nothing was written; give --dir a new folder",
            taken.display()
        );
        return Err(Failure::new(Fault::WriteFailed, message));
    }
    let is_missing = |path: &&Path| path.symlink_metadata().is_err();
    let new_folders: Vec<&Path> = folder.ancestors().take_while(is_missing).collect();
    interrupt::deferred(|| {
        let mut created = Vec::new();
        let outcome = create(folder, &files, &mut created);
        if outcome.is_err() {
            for path in created {
                let _ = fs::remove_file(path);
            }
            for path in new_folders {
                let _ = fs::remove_dir(path);
            }
        }
        outcome
    })
}

/// Lists each file in `created` as soon as it exists.
fn create<'a>(
    folder: &Path,
    files: &'a [(PathBuf, &str)],
    created: &mut Vec<&'a Path>,
) -> Result<(), Failure> {
    fs::create_dir_all(folder).map_err(|error| cannot_write(folder, &error))?;
    for (path, text) in files {
        if interrupt::is_pending() {
            return Err(cannot_write(path, &io::ErrorKind::Interrupted.into()));
        }
        let written = File::create_new(path).and_then(|mut file| {
            created.push(path);
            writeln!(file, "{text}")
        });
        written.map_err(|error| cannot_write(path, &error))?;
    }
    Ok(())
}

fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::new(Fault::WriteFailed, format!("cannot write {}: {error}", path.display()))
}
