//! Flags whose value is one of the library's keywords.

use std::ffi::OsStr;
use std::fmt::Display;
use std::str::FromStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command};

/// Parses a word as the library does, in either case, and offers these values to the help and to
/// completions: `#[arg(value_parser = Keyword(Paper::ALL))]`.
#[derive(Clone)]
pub(crate) struct Keyword<T: 'static>(pub(crate) &'static [T]);

impl<T> TypedValueParser for Keyword<T>
where
    T: FromStr<Err = boardmath::Error> + Display + Clone + Send + Sync,
{
    type Value = T;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        word: &OsStr,
    ) -> Result<T, clap::Error> {
        T::from_str.parse_ref(command, arg, word)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(|value| PossibleValue::new(value.to_string()))))
    }
}
