//! The names that people give to jumps, to their ends, and to a board's size.

use crate::message::{Code, Error, Note, Result};
use crate::snakes::model::ListedJump;
use crate::text::words;

/// What an input calls a jump, which its direction must then bear out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Called {
    Ladder,
    Snake,
    Jump,
}

impl Called {
    /// What a name such as `ladders` or `SNAKE_MAP` calls its jumps, if it speaks of jumps at all.
    pub(crate) fn by(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase();
        match (name.contains("ladder"), name.contains("snake") || name.contains("chute")) {
            (true, false) => Some(Self::Ladder),
            (false, true) => Some(Self::Snake),
            (both, _) => (both || name.contains("jump")).then_some(Self::Jump),
        }
    }

    /// What the name of an end, such as `snake_top`, calls its jump.
    pub(crate) fn by_end(name: &str) -> Option<Self> {
        Self::by(name).filter(|&called| called != Self::Jump)
    }

    pub(crate) fn check(self, jump: ListedJump) -> Result<ListedJump> {
        let ((from, at), (to, _)) = (jump.from, jump.to);
        let (name, direction) = match self {
            Self::Ladder if to < from => ("ladder", "down"),
            Self::Snake if to > from => ("snake", "up"),
            _ => return Ok(jump),
        };
        let problem = format!("{from} -> {to} is listed as a {name}, but goes {direction}");
        let remedy =
            "give the square that is landed on first, and then the square that it leads to";
        Err(Error::new(Code::BadJump, problem, remedy).at(at))
    }

    /// The jump between two squares, where `first` is the end that the first is called.
    pub(crate) fn join(
        self,
        first: End,
        [one, other]: [(i64, usize); 2],
        notes: &mut Vec<Note>,
    ) -> Result<ListedJump> {
        if self == Self::Jump && matches!(first, End::Top | End::Bottom) {
            let remark = "took each top and bottom for a ladder's; if they are snakes', name them snake_top and snake_bottom";
            let warning = Note::warning(Code::Assumed, remark);
            if notes.last() != Some(&warning) {
                notes.push(warning);
            }
        }
        let starts_it = match first {
            End::From => true,
            End::To => false,
            End::Top => self == Self::Snake,
            End::Bottom => self != Self::Snake,
        };
        let (from, to) = if starts_it { (one, other) } else { (other, one) };
        self.check(ListedJump { from, to })
    }
}

/// One end of a jump. A top and a bottom are a ladder's, unless it is called a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    From,
    To,
    Top,
    Bottom,
}

impl End {
    /// The end that a key or a column such as `to` or `start_square` names.
    pub(crate) fn named(name: &str) -> Option<Self> {
        const FILLERS: [&str; 8] =
            ["square", "cell", "position", "pos", "point", "snake", "ladder", "jump"];
        let mut words = words(name);
        words.retain(|word| !FILLERS.contains(&word.as_str()));
        match words.concat().as_str() {
            "from" | "start" | "source" | "head" | "heads" => Some(Self::From),
            "to" | "end" | "destination" | "tail" | "tails" => Some(Self::To),
            "top" => Some(Self::Top),
            "bottom" => Some(Self::Bottom),
            _ => None,
        }
    }

    pub(crate) fn is_opposite(self, other: Self) -> bool {
        use End::{Bottom, From, To, Top};
        matches!((self, other), (From, To) | (To, From) | (Top, Bottom) | (Bottom, Top))
    }
}

/// Whether `name` is one such as `BOARD_SIZE`, `total_cells` or `const lastSquare: number`.
pub(crate) fn names_the_size(name: &str) -> bool {
    const SIZES: [&str; 12] = [
        "size", "cells", "squares", "tiles", "spaces", "last", "goal", "finish", "target", "win",
        "winning", "length",
    ];
    const PLACES: [&str; 7] = ["square", "cell", "tile", "position", "pos", "val", "value"];
    const FILLERS: [&str; 23] = [
        "board", "grid", "game", "total", "num", "number", "of", "n", "count", "max", "end",
        "final", "const", "let", "var", "int", "static", "public", "private", "export", "define",
        "self", "this",
    ];
    let words = words(name);
    let has = |known: &[&str]| words.iter().any(|word| known.contains(&word.as_str()));
    let is_known = |word: &String| {
        [&SIZES[..], &PLACES, &FILLERS].iter().any(|known| known.contains(&word.as_str()))
    };
    // `cell_size` is in pixels.
    let is_size = if has(&PLACES) {
        !has(&["size"]) && (has(&SIZES) || has(&["max", "end", "final", "count"]))
    } else {
        has(&SIZES)
    };
    is_size && words.iter().all(is_known)
}

/// Whether `name` is one such as `rows` or `boardWidth`.
pub(crate) fn names_a_side(name: &str) -> bool {
    let is_side = |word: &String| {
        ["rows", "cols", "columns", "width", "height", "side", "dimension", "dimensions"]
            .contains(&word.as_str())
    };
    words(name).iter().any(is_side) && Called::by(name).is_none()
}
