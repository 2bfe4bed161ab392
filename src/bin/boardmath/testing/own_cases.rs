//! The user's own inputs: those given to `--input`, or the `.in` files of a folder.

use std::fs;
use std::path::{Path, PathBuf};

use boardmath::testing::Case;

use crate::terminal::failure::{Failure, Fault};
use crate::terminal::input::Input;

/// The name of a case from `--input`.
pub(super) const TYPED: &str = "input";

/// One game's `read_case`.
pub(crate) type ReadCase = fn(&str, &[u8]) -> boardmath::Result<Case>;

pub(super) fn typed(inputs: &[String], read_case: ReadCase) -> Result<Vec<Case>, Failure> {
    inputs.iter().map(|input| Ok(read_case(TYPED, input.as_bytes())?)).collect()
}

/// Fails if an `.ans` or an `.out` beside an input is not its answer.
pub(super) fn in_folder(
    folder: &Path,
    memory: u64,
    read_case: ReadCase,
) -> Result<Vec<Case>, Failure> {
    let mut cases = Vec::new();
    let mut wrong_answers = Vec::new();
    let mut room = memory;
    for path in input_files(folder)? {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let bytes = read(&path, room)?;
        room -= bytes.len() as u64;
        let in_file = |error| Failure::from(error).in_file(&path.display().to_string());
        let case = read_case(&name, &bytes).map_err(in_file)?;
        for path in ["ans", "out"].map(|suffix| path.with_extension(suffix)) {
            if path.exists() {
                let bytes = read(&path, room)?;
                let stated = encoding_rs::UTF_8.decode(&bytes).0;
                if stated.trim() != case.answer {
                    let stated: String = stated.trim().chars().take(40).collect();
                    let (path, answer) = (path.display(), &case.answer);
                    wrong_answers
                        .push(format!("{path} has `{stated}`, but the answer is {answer}"));
                }
            }
        }
        cases.push(case);
    }
    if wrong_answers.is_empty() {
        return Ok(cases);
    }
    let message =
        format!("nothing was judged, as the tests are wrong:\n{}", wrong_answers.join("\n"));
    Err(Failure::new(Fault::WrongAnswerFile, message))
}

/// The `.in` files in `folder`, by name. Hidden ones are passed over.
pub(super) fn input_files(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let name = folder.display();
    let entries = fs::read_dir(folder).and_then(|entries| entries.collect::<Result<Vec<_>, _>>());
    let entries = entries
        .map_err(|error| Failure::new(Fault::ReadFailed, format!("cannot read {name}: {error}")))?;
    let mut files: Vec<PathBuf> = entries
        .iter()
        .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
        .map(fs::DirEntry::path)
        .filter(|path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("in")))
        .collect();
    if files.is_empty() {
        return Err(Failure::new(Fault::NoSuchFile, format!("{name} holds no .in file")));
    }
    files.sort();
    Ok(files)
}

fn read(path: &Path, room: u64) -> Result<Vec<u8>, Failure> {
    let input = Input::open_binary(Some(path.as_os_str()), "test")?;
    let bytes = input.read_up_to(room.saturating_add(1))?;
    if bytes.len() as u64 > room {
        let message = "the tests do not fit in the memory limit; raise --memory";
        return Err(Failure::new(Fault::OutOfMemory, message));
    }
    Ok(bytes)
}
