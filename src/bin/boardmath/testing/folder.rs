//! Writing cases as files: all of them or none, and over nothing.

use std::fs::{self, File};
use std::io;
use std::io::Write;
use std::path::{Path, PathBuf};

use boardmath::testing::Case;

use crate::terminal::failure::{Failure, Fault};
use crate::terminal::interrupt;

pub(super) fn write(cases: &[Case], folder: &Path) -> Result<(), Failure> {
    let mut files: Vec<(PathBuf, &str)> = Vec::new();
    for case in cases {
        files.push((folder.join(format!("{}.in", case.name)), &case.input));
        files.push((folder.join(format!("{}.ans", case.name)), &case.answer));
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
