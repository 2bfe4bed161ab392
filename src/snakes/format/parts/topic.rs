//! The closed lists of names for a board's size and rules, in titles, keys and variables.

use super::names::JumpKind;
use crate::text::words;

/// What a name or a title speaks of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    /// How many squares the board has.
    Size,
    /// One particular square, such as that which ends the game.
    Finish,
    Start,
    Die,
    Overshoot,
    /// A rule or a jump that no setting can stand in for.
    Other,
}

/// Words that say nothing of which number is meant.
const FILLERS: [&str; 23] = [
    "a", "our", "my", "the", "with", "of", "board", "grid", "game", "total", "num", "number",
    "count", "const", "let", "var", "int", "static", "public", "private", "export", "self", "this",
];

/// The words of `text` that may tell what it is about.
pub(crate) fn key_words(text: &str) -> Vec<String> {
    let mut words = words(text);
    words.retain(|word| !FILLERS.contains(&word.as_str()));
    words
}

impl Topic {
    /// The topic whose value `name` plainly stands for, as `BOARD_SIZE` and `Start` do.
    pub(crate) fn named(name: &str) -> Option<Self> {
        Some(match key_words(name).join(" ").as_str() {
            "size" | "squares" | "cells" | "tiles" | "spaces" | "n" => Self::Size,
            "last square" | "last cell" | "final square" | "winning square"
            | "winning position" | "goal" | "finish" => Self::Size,
            "start" | "start square" | "starting square" | "start position" => Self::Start,
            "die" | "dice" => Self::Die,
            "overshoot" => Self::Overshoot,
            _ => return None,
        })
    }

    /// The topic that `word` may bear on, where it stands near a number.
    pub(crate) fn of_word(word: &str) -> Option<Self> {
        Some(match word {
            "size" | "squares" | "cells" | "tiles" | "spaces" | "fields" | "rows" | "columns"
            | "cols" | "width" | "height" | "side" | "dimension" | "dimensions" => Self::Size,
            "square" | "cell" | "finish" | "finishes" | "goal" | "end" | "ends" | "reach"
            | "win" | "wins" | "winning" | "target" | "destination" | "home" => Self::Finish,
            "start" | "starts" | "starting" | "begin" | "begins" => Self::Start,
            "die" | "dice" | "sided" | "sides" | "faces" | "spinner" | "roll" => Self::Die,
            "overshoot" | "bounce" | "exact" => Self::Overshoot,
            "again" | "doubles" | "enter" | "turn" | "rule" | "slide" | "slides" | "portal"
            | "portals" => Self::Other,
            _ => return None,
        })
    }

    /// The topic that a key or a variable called `name` may bear on.
    pub(crate) fn of_key(name: &str) -> Option<Self> {
        let words = words(name);
        let of_word = |word: &String| match word.as_str() {
            "n" | "max" | "last" | "length" | "total" if JumpKind::named(name).is_none() => {
                Some(Self::Size)
            }
            "bonus" | "penalty" | "trap" | "traps" | "rules" | "miss" | "skip" | "chain"
            | "from" | "to" => Some(Self::Other),
            word => Self::of_word(word),
        };
        // In `start_square` the rule tells most, and in `cell_size` the last word.
        let topics = words.iter().filter_map(of_word).filter(|_| !names_looks(name));
        topics.max_by_key(|topic| !matches!(topic, Self::Size | Self::Finish))
    }
}

/// Whether a key is about how a board looks or when it was made, as `ladder_colors` is.
pub(crate) fn names_looks(name: &str) -> bool {
    const LOOKS: [&str; 10] = [
        "color", "colour", "image", "style", "name", "font", "date", "time", "updated", "modified",
    ];
    words(name).iter().any(|word| LOOKS.contains(&word.trim_end_matches('s')))
}
