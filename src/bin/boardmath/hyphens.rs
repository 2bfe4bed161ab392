//! An inline input that starts with a hyphen, as `-1 -1` does.
//!
//! clap's `allow_hyphen_values` admits one, but takes a misspelt flag for the input too. So it is
//! turned on only where some argument needs it, and a value that looks like a flag is refused.

use std::ffi::{OsStr, OsString};

use clap::builder::TypedValueParser;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, Command};

/// A hidden second input. Without it, clap would blame the real input that follows a misspelt flag.
const SURPLUS: &str = "surplus";

pub(crate) trait InlineInput {
    /// Lets the positional argument `input` start with a hyphen, if some argument needs that.
    fn inline_input(self, input: &str) -> Self;
}

impl InlineInput for Command {
    fn inline_input(self, input: &str) -> Self {
        let mut before_escape = std::env::args_os().take_while(|argument| argument != "--");
        if !before_escape.any(|argument| is_hyphenated(&argument) && !looks_like_flag(&argument)) {
            return self;
        }
        let allow = |argument: Arg| argument.allow_hyphen_values(true).value_parser(InputParser);
        self.mut_arg(input, allow).arg(allow(Arg::new(SURPLUS).hide(true)))
    }
}

fn is_hyphenated(argument: &OsStr) -> bool {
    argument.len() > 1 && argument.as_encoded_bytes().starts_with(b"-")
}

/// Whether `argument` has the shape of `-q`, `-oFILE`, `--word` or `--word=VALUE`, or holds a control
/// character that no input does.
fn looks_like_flag(argument: &OsStr) -> bool {
    let text = argument.to_string_lossy();
    let Some(rest) = text.strip_prefix("--").or(text.strip_prefix('-')) else { return false };
    let name = rest.split('=').next().unwrap_or(rest);
    let is_word = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphabetic() || c == '-' || c == '_');
    let has_control = text.contains(|c: char| c.is_control() && !c.is_whitespace());
    is_word || has_control || text.starts_with("-o") || text.starts_with("-qo")
}

/// Refuses a flag that the command does not have, and any second input.
#[derive(Clone)]
struct InputParser;

impl TypedValueParser for InputParser {
    type Value = OsString;

    fn parse_ref(
        &self,
        command: &Command,
        argument: Option<&Arg>,
        value: &OsStr,
    ) -> Result<OsString, clap::Error> {
        if !looks_like_flag(value) && argument.is_none_or(|argument| argument.get_id() != SURPLUS) {
            return Ok(value.into());
        }
        let mut error = clap::Error::new(ErrorKind::UnknownArgument).with_cmd(command);
        error.insert(ContextKind::InvalidArg, ContextValue::String(value.display().to_string()));
        Err(error)
    }
}
