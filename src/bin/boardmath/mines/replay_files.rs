//! The replays that arguments stand for, which are files or folders.

use std::path::{Path, PathBuf};

use boardmath::mines::{GameName, Replay, ReplayFile};
use walkdir::WalkDir;

use crate::terminal::failure::{Failure, Fault};
use crate::terminal::input::Input;

pub(super) struct Listing {
    pub(super) files: Vec<PathBuf>,
    /// How many other things the folders hold, apart from hidden ones.
    pub(super) passed_over: usize,
}

/// A folder gives the replays in it and in its own folders, by name. Hidden ones are passed over.
pub(super) fn list(arguments: &[PathBuf]) -> Result<Listing, Failure> {
    let mut files = Vec::new();
    let mut passed_over = 0;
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
                Ok(entry) => passed_over += usize::from(!entry.file_type().is_dir()),
                // Reading it gives the error in its turn.
                Err(error) => files.extend(error.path().map(Path::to_path_buf)),
            }
        }
        if files.len() == before {
            let endings = extensions().collect::<Vec<_>>().join(", .");
            let message = format!(
                "{} holds no replay; their names end in .{endings}",
                printable_name(argument)
            );
            return Err(Failure::new(Fault::NoSuchFile, message));
        }
    }
    Ok(Listing { files, passed_over })
}

fn extensions() -> impl Iterator<Item = &'static str> {
    ReplayFile::ONE_GAME_EXTENSIONS.into_iter().chain(["evfs"])
}

fn has_extension(path: &Path, known: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(known))
}

fn is_replay(path: &Path) -> bool {
    extensions().any(|known| has_extension(path, known)) && path.is_file()
}

/// Whether its name shows that it holds one game.
pub(super) fn is_one_game(path: &Path) -> bool {
    ReplayFile::ONE_GAME_EXTENSIONS.iter().any(|known| has_extension(path, known))
}

/// A file that is held in memory.
pub(super) struct OpenFile {
    pub(super) name: String,
    /// Its size, which counts against `--memory`.
    pub(super) bytes: u64,
    pub(super) replays: ReplayFile<'static>,
}

impl OpenFile {
    pub(super) fn read(path: &Path, memory: u64) -> Result<Self, Failure> {
        let name = printable_name(path);
        let contents = read_bytes(path, memory)?;
        let bytes = contents.len() as u64;
        Ok(Self { replays: ReplayFile::new(contents, &name)?, name, bytes })
    }

    /// The name of game `number`, from 1.
    pub(super) fn game_name(&self, number: usize) -> GameName {
        GameName { file: self.name.clone(), game: (self.replays.games() > 1).then_some(number) }
    }
}

/// No more of a file is read than shows that it is over the fixed limit, or over `memory`.
fn read_bytes(file: &Path, memory: u64) -> Result<Vec<u8>, Failure> {
    let most = memory.min(Replay::MOST_BYTES as u64);
    let input = Input::open_binary(Some(file.as_os_str()), "replay")?;
    if file.metadata().is_ok_and(|metadata| metadata.len() > memory) {
        return Err(out_of_memory());
    }
    let bytes = input.read_up_to(most + 1)?;
    if bytes.len() as u64 > memory { Err(out_of_memory()) } else { Ok(bytes) }
}

pub(super) fn out_of_memory() -> Failure {
    let message = "the replay and its review do not fit in the memory limit; raise --memory";
    Failure::new(Fault::OutOfMemory, message)
}

/// A name that is safe to print.
pub(super) fn printable_name(file: &Path) -> String {
    file.to_string_lossy().replace(char::is_control, "\u{FFFD}")
}
