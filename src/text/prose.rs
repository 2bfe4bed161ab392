//! Telling words from data, and the words in a name.

use super::document::LOST;
use super::lookalike::is_quote;

/// Whether `line` is words rather than data with a typo in it. `is_data` tells whether one
/// piece of the line, between separators, would pass for the game's data.
pub(crate) fn reads_as_prose(line: &str, is_data: impl Fn(&str) -> bool) -> bool {
    if line.chars().any(|c| c.is_control() && c != '\t') {
        return false;
    }
    // A run of one or two letters, such as `ooMo`, is a row in unknown symbols.
    let mut unlike_first = line.bytes().filter(|&byte| byte != line.as_bytes()[0]);
    let second = unlike_first.next();
    if line.len() >= 3 && unlike_first.all(|byte| Some(byte) == second) && line.is_ascii() {
        return false;
    }
    let (mut words, mut data) = (0, 0);
    let mut opens_with_word = None;
    // A heading's or comment's marks would pass for covered cells or mines.
    for piece in line.trim_matches(['#', '*']).split([' ', '\t', ',', ';']) {
        let piece = piece.trim_matches(is_quote);
        if is_data(&piece.replace(LOST, "")) {
            data += 1;
            opens_with_word.get_or_insert(false);
        } else if is_word(piece) {
            words += 1;
            opens_with_word.get_or_insert(true);
        }
    }
    match opens_with_word {
        Some(true) => data <= words,
        _ => words > 2 * data.max(1) || (words == 2 && data == 1),
    }
}

fn is_word(piece: &str) -> bool {
    let is_letter = |c: char| c.is_alphabetic() || c == LOST;
    let letters = piece.chars().filter(|&c| is_letter(c)).count();
    let stem = piece.trim_end_matches(|c| !is_letter(c));
    letters >= 2 && 3 * letters > 2 * stem.chars().count() && !piece[stem.len()..].contains("??")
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
