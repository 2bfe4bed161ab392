//! Lines that are not rows of symbols, which are left to the reader of their own format.

use super::symbols::Symbols;
use crate::mines::model::START_LINE;
use crate::text::{KEYCAP, Location};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Encoding {
    /// One row of emoji.
    Discord,
    JsMinesweeper,
    Pttacg,
    /// The line that names the first click of the layout under it.
    Start,
    Tatham,
}

pub(crate) struct Encoded {
    pub(crate) encoding: Encoding,
    pub(crate) text: String,
    pub(crate) at: Location,
}

impl Encoding {
    /// The encoding of a line that starts with `head`, if it has one.
    pub(super) fn of(head: &str, symbols: &Symbols) -> Option<Self> {
        let head = head.trim_start_matches([' ', '\t', '`', '"', '<']);
        let first_word = head.split([' ', '\t']).next()?;
        let has_parameter =
            |name: &str| first_word.split(['?', '&']).any(|at| at.starts_with(name));
        let is_link = first_word.starts_with("http");
        // A game ID opens with its size, as in `9x9:4,4,m` and `9x9n10#12345`.
        let id =
            if is_link { first_word.split_once('#').map_or("", |(_, id)| id) } else { first_word };
        let is_game_id = id.starts_with(|c: char| c.is_ascii_digit())
            && !id.contains(['?', '*'])
            && (is_link
                || id.contains(':') && !id.ends_with(':')
                || id.contains('n') && id.contains('#'));
        let is_emoji = head.starts_with("||")
            || head.starts_with(':')
            || (symbols.is_layout() && head.contains(KEYCAP));
        let opens_with = |opening: &str| {
            head.get(..opening.len()).is_some_and(|words| words.eq_ignore_ascii_case(opening))
        };
        let says_start =
            opens_with(&START_LINE[..5]) || (symbols.is_layout() && opens_with("first click"));
        match head {
            _ if symbols.code_of(':').or(symbols.code_of('|')).is_some() => None,
            _ if has_parameter("analysis=") => Some(Self::JsMinesweeper),
            _ if has_parameter("b=") && has_parameter("m=") => Some(Self::Pttacg),
            _ if is_game_id || head.starts_with("SAVEFILE:") => Some(Self::Tatham),
            _ if is_emoji => Some(Self::Discord),
            _ if says_start && numbers(head).nth(1).is_some() => Some(Self::Start),
            _ => None,
        }
    }
}

impl Encoded {
    /// The runs of digits in the line.
    pub(crate) fn numbers(&self) -> impl Iterator<Item = &str> {
        numbers(&self.text)
    }

    /// The value of `name` in a link's query, wherever in the link that stands.
    pub(crate) fn parameter(&self, name: &str) -> String {
        let queries = self.text.split(['?', '#', '`', '"', '<', '>', ' ', '\t']);
        let mut pairs = queries.flat_map(|query| form_urlencoded::parse(query.as_bytes()));
        pairs.find(|(key, _)| key == name).map(|(_, value)| value.into()).unwrap_or_default()
    }
}

fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty())
}
