//! The files that the arguments of `mines review` stand for.

use std::path::{Path, PathBuf};

use boardmath::mines::Replay;
use walkdir::WalkDir;

use crate::terminal::failure::{Failure, Fault};
use crate::terminal::input::Input;

const EXTENSIONS: [&str; 6] = ["avf", "evf", "mvf", "rmv", "rawvf", "json"];

/// A folder gives the replays in it and in its own folders, by name. Hidden ones are passed over.
pub(super) fn list(arguments: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    let mut files = Vec::new();
    for argument in arguments {
        if !argument.is_dir() {
            files.push(argument.clone());
            continue;
        }
        let before = files.len();
        let walk = WalkDir::new(argument).sort_by_file_name().into_iter();
        let is_hidden = |name: &[u8]| name.starts_with(b".");
        for entry in walk.filter_entry(|entry| {
            entry.depth() == 0 || !is_hidden(entry.file_name().as_encoded_bytes())
        }) {
            match entry {
                Ok(entry) if is_replay(entry.path()) => files.push(entry.into_path()),
                Ok(_) => {}
                // Reading it gives the error in its turn.
                Err(error) => files.extend(error.path().map(Path::to_path_buf)),
            }
        }
        if files.len() == before {
            let endings = EXTENSIONS.join(", .");
            let message =
                format!("{} holds no replay; their names end in .{endings}", shown(argument));
            return Err(Failure::new(Fault::NoSuchFile, message));
        }
    }
    Ok(files)
}

fn is_replay(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)) && path.is_file()
}

/// No more of a file is read than shows that it is over the limit.
pub(super) fn read(file: &Path) -> Result<Vec<u8>, Failure> {
    Input::open_binary(Some(file.as_os_str()), "replay")?.start(Replay::MOST_BYTES as u64 + 1)
}

/// A name that is safe to print.
pub(super) fn shown(file: &Path) -> String {
    file.to_string_lossy().replace(char::is_control, "\u{FFFD}")
}
