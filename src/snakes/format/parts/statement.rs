//! What an input says of a board's size and rules, outside the stored format.
//!
//! A statement is a whole line, a variable or a key in one of these forms:
//!
//! | Sets | Forms |
//! |---|---|
//! | The last square | `50 squares`, `Board 1-50`, `Our board (6x6)`, `Squares: 50`, `BOARD_SIZE = 50` |
//! | A rule | `Start: 1`, `Die: 4`, `Dice: 2d6`, `Overshoot: bounce` |
//!
//! Nothing else sets anything. What may still bear on the game is [`Claim::Unclear`].

use super::names::JumpKind;
use super::topic::{Topic, key_words};
use crate::message::english::quoted;
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::snakes::model::{Die, Overshoot};
use crate::text::{whole_number, words, words_near_numbers};

#[derive(Clone)]
pub(crate) struct Statement {
    /// In backquotes.
    pub(crate) text: String,
    pub(crate) at: usize,
    pub(crate) claim: Claim,
}

#[derive(Clone)]
pub(crate) enum Claim {
    /// The last square, or the side of a square board.
    Size(i64),
    Start(u32),
    Die(Die),
    Overshoot(Overshoot),
    /// It is refused, unless the caller settles the topic.
    Unclear(Topic),
}

impl Statement {
    pub(crate) fn new(text: &str, at: usize, claim: Claim) -> Self {
        Self { text: quoted(text.trim()), at, claim }
    }

    /// The statements of a line above the data. A plain title has none.
    pub(crate) fn in_line(line: &str, at: usize) -> Result<Vec<Self>> {
        let claims = match Claim::of_line(line).transpose().map_err(|error| error.at(at))? {
            Some(claim) => vec![claim],
            None => topics_in_title(line).into_iter().map(Claim::Unclear).collect(),
        };
        Ok(claims.into_iter().map(|claim| Self::new(line, at, claim)).collect())
    }

    pub(crate) fn unclear(&self, topic: Topic) -> Error {
        let (subject, setting) = match topic {
            Topic::Size | Topic::Finish => ("the last square", Some(Setting::Squares)),
            Topic::Start => ("the start", Some(Setting::Start)),
            Topic::Die => ("the die", Some(Setting::Die)),
            Topic::Overshoot => ("a roll past the end", Some(Setting::Overshoot)),
            Topic::Other => ("a rule or a jump", None),
        };
        let remedy = match setting {
            Some(setting) => phrase!["say what holds with ", setting, ", or remove it"],
            None => {
                "remove it: jumps are read as pairs, such as 4 -> 14 or ladders = [[4, 14]], and rules as settings".into()
            }
        };
        let problem = format!("{} could be a remark, or could give {subject}", self.text);
        Error::new(Code::Ambiguous, problem, remedy).at(self.at)
    }

    pub(crate) fn contradicts(&self, other: &str) -> Error {
        let problem = format!("{} does not agree with {other}", self.text);
        Error::new(Code::BadShape, problem, "correct one of them").at(self.at)
    }
}

impl Claim {
    /// `None` unless the whole of `line` is a statement.
    pub(crate) fn of_line(line: &str) -> Option<Result<Self>> {
        let line = line.trim_matches(['#', '*', '/', '"', ',', ';', '.', ' ', '\t']);
        if let Some(claim) =
            line.rsplit_once([':', '=']).and_then(|(name, value)| Self::named(name, value))
        {
            return Some(claim);
        }
        let is_written = |c: char| c.is_alphanumeric() || " \t_:,;()-\"".contains(c);
        let words = key_words(line);
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let is_range = line.starts_with(char::is_alphabetic)
            && (line.contains('-') || words.contains(&"to"))
            && (words.contains(&"squares") || line.to_ascii_lowercase().contains("board"));
        let size = match words[..] {
            _ if !line.chars().all(is_written) => None,
            [count, "squares" | "cells" | "tiles" | "spaces"] | ["squares" | "size", count] => {
                count.parse().ok()
            }
            ["1", last]
            | ["1", "to", last]
            | ["squares", "1", last]
            | ["squares", "1", "to", last]
                if is_range =>
            {
                last.parse().ok()
            }
            [columns, "x" | "by", rows] | ["size", columns, "x" | "by", rows] => {
                whole_number(columns)?.checked_mul(whole_number(rows)?)
            }
            _ => None,
        };
        size.map(|size| Ok(Self::Size(size)))
    }

    /// For `name: value`. `None` unless the name is known, and the value is of its kind.
    pub(crate) fn named(name: &str, value: &str) -> Option<Result<Self>> {
        let value = value.trim_matches([' ', '\t', '*', '"', '\'']);
        let number = whole_number(value);
        Some(match Topic::named(name)? {
            Topic::Size => Ok(Self::Size(number?)),
            Topic::Start => Ok(Self::Start(number?.try_into().ok()?)),
            // `Dice: 2` may count the dice.
            Topic::Die if number.is_some() && key_words(name) == ["dice"] => return None,
            Topic::Die => value.parse().map(Self::Die),
            _ => value.parse().map(Self::Overshoot),
        })
    }
}

/// What a title may bear on: it holds a size, or a number beside a word for a rule or a jump.
fn topics_in_title(title: &str) -> Vec<Topic> {
    let mut words = words(&title.trim_matches('*').replace('*', " x ").replace(" one", " 1"));
    let is_jump = |word: &String| JumpKind::named(word).is_some();
    // The game's own name says nothing of a jump.
    while let Some(index) = words.iter().position(is_jump)
        && let Some(length) = words[index + 1..].iter().take(2).position(is_jump)
    {
        words.drain(index..index + length + 2);
    }
    let is_number = |word: &String| word.starts_with(|c: char| c.is_ascii_digit());
    let mut topics: Vec<Topic> = words_near_numbers(&words).filter_map(Topic::of_word).collect();
    for (index, word) in words.iter().enumerate() {
        let number_follows = |reach| words[index + 1..].iter().take(reach).any(is_number);
        let follows_number = words[..index].last().is_some_and(is_number);
        topics.extend(match word.as_str() {
            "x" | "by" if follows_number && number_follows(1) => Some(Topic::Size),
            "to" if number_follows(1) => Some(Topic::Finish),
            "d" if number_follows(1) => Some(Topic::Die),
            "bounce" | "overshoot" => Some(Topic::Overshoot),
            "board"
                if words.get(index + 1).is_some_and(|next| next == "of") && number_follows(2) =>
            {
                Some(Topic::Size)
            }
            "0" | "1" if title.contains(&format!(" {word}-")) => Some(Topic::Size),
            _ if is_jump(word) && number_follows(3) => Some(Topic::Other),
            _ => None,
        });
    }
    let name = title.split_once([':', '=']).map(|(name, _)| name);
    topics.extend(name.filter(|name| key_words(name).len() <= 2).and_then(Topic::of_key));
    topics
}
