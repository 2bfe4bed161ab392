//! Telling a title from data with a typo in it, and the words that a title holds.

use super::lookalike::is_quote;
use crate::message::english::quoted;
use crate::message::{Code, Note};

/// Whether `line` is mostly words. `is_data` tells whether one piece of it, between separators,
/// would pass for the game's data.
pub(crate) fn is_title(line: &str, is_data: impl Fn(&str) -> bool) -> bool {
    // A heading's or comment's marks would pass for covered cells or mines.
    let pieces = line.trim_matches(['#', '*']).split([' ', '\t', ',', ';']);
    let are_words: Vec<bool> = pieces
        .map(|piece| piece.trim_matches(is_quote))
        .filter_map(
            |piece| if is_data(piece) { Some(false) } else { is_word(piece).then_some(true) },
        )
        .collect();
    let words = are_words.iter().filter(|&&is_word| is_word).count();
    let data = are_words.len() - words;
    let is_mostly_words = match are_words[..] {
        [true, ..] => words >= data,
        [false, true, ..] => words >= 2 * data,
        _ => false,
    };
    is_mostly_words && !line.contains(|c: char| c.is_control() && c != '\t')
}

/// A run of one or two letters, such as `ooMo`, is no word: it may be a row in unusual symbols.
fn is_word(piece: &str) -> bool {
    let is_letter = |c: char| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER;
    let stem = piece.trim_end_matches(|c| !is_letter(c));
    let mut letters: Vec<char> = stem.chars().filter(|&c| is_letter(c)).collect();
    let count = letters.len();
    letters.sort_unstable();
    letters.dedup();
    // A word in another encoding may have lost all its letters.
    let is_lost = stem == piece && stem.starts_with(char::REPLACEMENT_CHARACTER) && count > 2;
    let is_varied = letters.len() >= count.min(3) || is_lost;
    count >= 2 && is_varied && 3 * count > 2 * stem.chars().count() && !piece.contains("??")
}

pub(crate) fn skipped_title(line: u64, title: &str) -> Note {
    Note::new(Code::Skipped, format!("skipped line {line} as a title: {}", quoted(title.trim())))
}

/// The words and numbers of a short text, in lower case. `BOARD_SIZE` and `boardSize` have two
/// each, and `3x2` has three.
pub(crate) fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut previous = ' ';
    for c in text.chars() {
        let continues = previous.is_alphanumeric()
            && previous.is_numeric() == c.is_numeric()
            && !(previous.is_lowercase() && c.is_uppercase());
        match words.last_mut() {
            _ if !c.is_alphanumeric() => {}
            Some(word) if continues => word.push(c.to_ascii_lowercase()),
            _ => words.push(c.to_ascii_lowercase().into()),
        }
        previous = c;
    }
    words
}

pub(crate) fn is_year(word: &str) -> bool {
    word.parse().is_ok_and(|number: u64| (2001..2100).contains(&number))
}

/// Those of `words` that stand within three of a number other than a year.
pub(crate) fn words_near_numbers(words: &[String]) -> impl Iterator<Item = &str> {
    const REACH: usize = 3;
    const SPELT: &str = "two three four five six sixes seven eight nine ten twelve twenty thirty forty fifty sixty eighty hundred";
    let is_number = |word: &String| {
        (word.parse::<u64>().is_ok() && !is_year(word))
            || SPELT.split(' ').any(|spelt| spelt == word)
    };
    let is_near = move |&index: &usize| {
        words[index.saturating_sub(REACH)..words.len().min(index + REACH + 1)].iter().any(is_number)
    };
    (0..words.len()).filter(is_near).map(|index| words[index].as_str())
}
