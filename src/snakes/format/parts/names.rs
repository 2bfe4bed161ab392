//! The names that people give to jumps and to their ends.

use crate::message::{Code, Error, Result};
use crate::snakes::model::ListedJump;
use crate::text::words;

/// What an input calls a jump, which its direction must then bear out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum JumpKind {
    Ladder,
    Snake,
    Jump,
}

impl JumpKind {
    /// What a name such as `ladders` or `SNAKE_MAP` calls its jumps, if it speaks of jumps at all.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase();
        match (name.contains("ladder"), name.contains("snake") || name.contains("chute")) {
            (true, false) => Some(Self::Ladder),
            (false, true) => Some(Self::Snake),
            (both, _) => (both || name.contains("jump")).then_some(Self::Jump),
        }
    }

    /// What the name of an end, such as `snake_top`, calls its jump.
    pub(crate) fn of_end(name: &str) -> Option<Self> {
        Self::named(name).filter(|&jump_kind| jump_kind != Self::Jump)
    }

    pub(crate) fn check(self, jump: ListedJump) -> Result<ListedJump> {
        let ListedJump { from: (from, at), to: (to, _) } = jump;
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
    pub(crate) fn join(self, first: End, [one, other]: [(i64, usize); 2]) -> Result<ListedJump> {
        if self == Self::Jump && matches!(first, End::Top | End::Bottom) {
            let problem = "this top and bottom could be a ladder's or a snake's";
            let remedy = "name them as ladder_top and ladder_bottom, or snake_top and snake_bottom";
            return Err(Error::new(Code::Ambiguous, problem, remedy).at(one.1));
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

/// One end of a jump.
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
