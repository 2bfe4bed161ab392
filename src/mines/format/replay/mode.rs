//! The variant of the game that a replay says it was.

use crate::text::keyword;

/// The kind of game that a replay holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Mode {
    /// The ordinary game.
    #[default]
    Standard,
    /// The ordinary game, with more mines than its level has.
    Density,
    /// The first click is always a 0, as in Windows 7.
    ZeroStart,
    /// The player could know the board in advance.
    Upk,
    /// The program's cheats were on.
    Cheat,
    /// The board was dealt so as to need no guess.
    NoGuess,
    /// The program moves mines during play, to forgive or to punish a guess.
    MovingMines,
    /// A chord or a flag sets off others.
    Recursive,
    /// One that is not known here.
    Unknown,
}

keyword!(Mode, "a mode");

impl Mode {
    /// From the number that EVF and RMV share.
    pub(super) fn numbered(number: u64) -> Self {
        match number {
            0 => Self::Standard,
            1 => Self::Upk,
            2 => Self::Cheat,
            3 => Self::Density,
            4 => Self::ZeroStart,
            5 | 6 => Self::NoGuess,
            7..=10 => Self::MovingMines,
            11..=16 => Self::Recursive,
            _ => Self::Unknown,
        }
    }

    /// Whether the odds of what the player saw were the odds of the game.
    pub(crate) fn has_verdicts(self) -> bool {
        !matches!(self, Self::MovingMines | Self::Recursive | Self::Unknown)
    }

    /// Whether its time can be set beside that of an ordinary game.
    pub(crate) fn is_fair(self) -> bool {
        matches!(self, Self::Standard | Self::Density | Self::ZeroStart)
    }
}
