//! Reading a word that names one of a few values.

use crate::error::{Error, Result};
use crate::phrase::{alternatives, quoted};

/// The value that `word` names, in either case. `kind` is what an error calls one, as in `an effort`.
pub(crate) fn choose<T: Copy>(word: &str, kind: &str, named: &[(&str, T)]) -> Result<T> {
    let found = named.iter().find(|(name, _)| word.eq_ignore_ascii_case(name));
    found.map(|&(_, value)| value).ok_or_else(|| {
        let names: Vec<&str> = named.iter().map(|&(name, _)| name).collect();
        Error::input(
            format!("{} is not {kind}", quoted(word)),
            format!("give {}", alternatives(&names)),
        )
    })
}
