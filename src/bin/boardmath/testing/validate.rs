//! Checking input files against a problem's own format and constraints.

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use super::own_cases::input_files;
use super::report::printable;
use crate::terminal::answer::Answer;
use crate::terminal::console::Console;
use crate::terminal::failure::Failure;
use crate::terminal::input::Input;

#[derive(Args)]
pub(crate) struct ValidateArgs {
    /// Input files, or folders of .in files [default: standard input]
    files: Vec<PathBuf>,
}

#[derive(Serialize)]
struct Validation<'a> {
    file: &'a str,
    valid: bool,
    problem: Option<String>,
}

impl ValidateArgs {
    pub(crate) fn run(
        &self,
        console: &mut Console,
        validate: impl Fn(&[u8]) -> boardmath::Result<()>,
    ) -> Result<(), Failure> {
        let mut files = Vec::from_iter(self.files.is_empty().then(|| PathBuf::from("-")));
        for path in &self.files {
            files.extend(if path.is_dir() { input_files(path)? } else { vec![path.clone()] });
        }
        for path in files {
            let file = path.display().to_string();
            let input = Input::open_binary(Some(path.as_os_str()), "input");
            let answer = input.and_then(|input| input.read_bytes(console)).map(|bytes| {
                let problem = validate(&bytes).err().map(|breach| breach.to_string());
                let valid = problem.is_none();
                let answer = if console.options.json {
                    Answer::json(&Validation { file: &file, valid, problem })
                } else {
                    Answer::line(format_args!(
                        "{}: {}",
                        printable(&file),
                        problem.as_deref().unwrap_or("valid")
                    ))
                };
                Answer { status: (!valid).into(), ..answer }
            });
            console.print(answer.map_err(|failure| failure.in_file(&file)), None)?;
        }
        Ok(())
    }
}
