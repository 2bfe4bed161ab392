//! The command that runs a failing input again.

use std::ffi::OsString;
use std::{fs, io};

use boardmath::testing::Counterexample;
use tempfile::TempDir;

/// More than this is no longer a command to copy. It is enough for any board of LeetCode 909.
const LONGEST_INPUTS: usize = 2500;

pub(super) struct Rerun {
    /// The words that go before the input.
    pub(super) before: Vec<OsString>,
    /// The user's own command, if no file was judged.
    pub(super) command: Vec<OsString>,
}

impl Rerun {
    /// As a POSIX shell takes it. Long inputs are saved in a folder, and `None` means that failed.
    pub(super) fn of(self, failure: &Counterexample) -> Option<String> {
        let inputs = Vec::from_iter(failure.after.iter().chain([&failure.input]));
        let mut words = self.before;
        if inputs.iter().map(|input| input.len()).sum::<usize>() > LONGEST_INPUTS {
            words.extend(["--dir".into(), save(&inputs).ok()?]);
        } else {
            for input in inputs {
                words.extend(["--input".into(), input.replace('\n', " ").into()]);
            }
        }
        if !self.command.is_empty() {
            words.push("--".into());
            words.extend(self.command);
        }
        let words = Vec::from_iter(words.iter().map(|word| word.to_string_lossy()));
        shlex::try_join(words.iter().map(AsRef::as_ref)).ok()
    }
}

fn save(inputs: &[&String]) -> io::Result<OsString> {
    let folder = TempDir::with_prefix("boardmath-failure-")?;
    let digits = inputs.len().to_string().len();
    for (number, input) in (1..).zip(inputs) {
        fs::write(folder.path().join(format!("{number:0digits$}.in")), format!("{input}\n"))?;
    }
    Ok(folder.keep().into())
}
