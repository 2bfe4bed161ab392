//! The numbers in ordinary digits round a board, among which may be its mine counter.
//!
//! [`blobs`] finds the patches of ink. The network that names a cell's glyph names each patch, and this
//! file joins digits into numbers and leaves out those that cannot be a counter.

mod blobs;

use self::blobs::Blob;
use super::glyphs::CharacterReader;
use super::grid::{Axis, Grid};
use super::picture::Picture;

/// The least height of a digit, in pixels.
const LEAST_HEIGHT: f32 = 7.0;
/// The rest are shares of a digit's height. A round icon is wider than any digit.
const WIDEST: f32 = 0.92;
/// A bar with no serif, as of a frame or a pause button, is not taken for a 1.
const NARROWEST: f32 = 0.2;
const MOST_FILLED: f32 = 0.9;
const MISALIGNMENT: f32 = 0.2;
const WIDEST_GAP: f32 = 0.65;
/// Anything of about a letter's size that is nearer than this belongs to the same word.
const LETTER_GAP: f32 = 0.27;
const MOST_CHARACTERS: usize = 300;
const MOST_DIGITS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Number {
    Plain(u64),
    /// As in `16/40`.
    Ratio(u64, u64),
}

/// Digits and slashes in a line.
struct Word {
    text: String,
    characters: Vec<Blob>,
}

/// The numbers that could be a counter, which is no more than `most`. A clock is left out, as is a number with a leading 0, and the
/// first of two in a line: where a timer shows bare seconds, games put it on the left.
pub(super) fn numbers(picture: &Picture, grid: Grid, most: u64) -> Vec<Number> {
    let blobs = blobs::around(picture, grid);
    let words = words(picture, grid, &blobs);
    let alone = words.iter().filter(|word| word.stands_alone(&blobs, &words));
    let mut numbers: Vec<(&Word, Number)> =
        alone.filter_map(|word| Some((word, word.number()?))).collect();
    numbers.retain(|&(_, number)| !matches!(number, Number::Plain(left) if left > most));
    let is_timer = |word: &Word| {
        let follows = |later: &Word| later.first().left > word.last().left;
        numbers.iter().any(|(other, _)| follows(other) && is_in_line(word.last(), other.first()))
    };
    let kept =
        numbers.iter().filter(|(word, it)| matches!(it, Number::Ratio(..)) || !is_timer(word));
    kept.map(|&(_, number)| number).collect()
}

fn words(picture: &Picture, grid: Grid, blobs: &[Blob]) -> Vec<Word> {
    let has_shape_of_digit = |blob: &&Blob| {
        blob.height() >= LEAST_HEIGHT
            && (NARROWEST..WIDEST).contains(&(blob.width() / blob.height()))
            && blob.filled < MOST_FILLED
    };
    let mut candidates: Vec<&Blob> = blobs.iter().filter(has_shape_of_digit).collect();
    let distance = |blob: &Blob| {
        let outside = |axis: Axis, place: f32| (axis.start - place).max(place - axis.end());
        outside(grid.columns, blob.left).max(outside(grid.rows, blob.top))
    };
    candidates.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    candidates.truncate(MOST_CHARACTERS);
    candidates.sort_by(|a, b| a.left.total_cmp(&b.left));
    let reader = CharacterReader::new();
    let mut words: Vec<Word> = Vec::new();
    for &blob in candidates {
        let Some(character) = reader.read(|across, down| blob.alone(picture, across, down)) else {
            continue;
        };
        let goes_on = |word: &&mut Word| {
            let has_slash = character == '/' || word.text.ends_with('/');
            word.last().gap(&blob) < WIDEST_GAP * blob.height()
                && if has_slash {
                    word.last().is_beside(&blob)
                } else {
                    is_in_line(word.last(), &blob)
                }
        };
        match words.iter_mut().find(goes_on) {
            Some(word) => {
                word.text.push(character);
                word.characters.push(blob);
            }
            None => words.push(Word { text: character.into(), characters: vec![blob] }),
        }
    }
    words
}

fn is_in_line(one: &Blob, other: &Blob) -> bool {
    let misalignment = (one.top - other.top).abs().max((one.bottom - other.bottom).abs());
    one.is_light == other.is_light && misalignment <= MISALIGNMENT * one.height()
}

impl Word {
    fn first(&self) -> &Blob {
        &self.characters[0]
    }

    fn last(&self) -> &Blob {
        &self.characters[self.characters.len() - 1]
    }

    fn number(&self) -> Option<Number> {
        let whole = |digits: &str| {
            let is_padded = digits.len() > 1 && digits.starts_with('0');
            digits.parse().ok().filter(|_| !is_padded && digits.len() <= MOST_DIGITS)
        };
        match self.text.split_once('/') {
            Some((part, total)) => Some(Number::Ratio(whole(part)?, whole(total)?)),
            None => whole(&self.text).map(Number::Plain),
        }
    }

    /// Whether it is no part of a longer word, of a clock, or of a number with a digit that was not read.
    fn stands_alone(&self, blobs: &[Blob], words: &[Word]) -> bool {
        let height = self.first().height();
        let span = Blob { right: self.last().right, ..*self.first() };
        let is_near = |one: &Blob, other: &Blob| one.gap(other) < WIDEST_GAP * height;
        let leads_to_digits = |dot: &Blob| {
            let others = words.iter().filter(|other| other.first().left != self.first().left);
            let mut ends = others.flat_map(|other| [*other.first(), *other.last()]);
            ends.any(|end| is_in_line(&end, &span) && is_near(&end, dot))
        };
        let is_attached = |blob: &Blob| {
            // A thin stroke can break, and leave a speck within its character.
            let holds = |it: &Blob| it.left <= blob.left && blob.right <= it.right;
            if self.characters.iter().any(holds) {
                return false;
            }
            let is_inside = (span.left..span.right).contains(&((blob.left + blob.right) / 2.0));
            let is_close = span.gap(blob) < LETTER_GAP * height;
            match blob.height() < height / 2.0 {
                true => is_inside || is_close || leads_to_digits(blob),
                false => !is_inside && (is_close || is_in_line(&span, blob)),
            }
        };
        !blobs.iter().filter(|blob| span.is_beside(blob) && is_near(&span, blob)).any(is_attached)
    }
}
