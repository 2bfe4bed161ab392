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
    /// A mode that is not known here.
    Unknown,
}

keyword!(Mode, "a mode");

impl Mode {
    /// The mode with this number, in the numbering that EVF and RMV share.
    pub(super) fn from_number(number: u32) -> Self {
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

    /// The mode with this name in RAWVF, in any case and with anything between its words.
    pub(super) fn from_name(name: &str) -> Self {
        let letters = name.chars().filter(|symbol| symbol.is_alphanumeric());
        match letters.collect::<String>().to_ascii_lowercase().as_str() {
            "" | "classic" | "standard" | "normal" => Self::Standard,
            "density" => Self::Density,
            "zerostart" | "win7" | "windows7" => Self::ZeroStart,
            "upk" => Self::Upk,
            "cheat" => Self::Cheat,
            "noguess" | "noguessing" | "guessfree" | "ng" => Self::NoGuess,
            "lucky" | "movingmines" => Self::MovingMines,
            "recursive" => Self::Recursive,
            _ => Self::Unknown,
        }
    }

    /// What must be known to read the review of such a game rightly, as a sentence or two.
    pub fn condition(self) -> Option<&'static str> {
        Some(match self {
            Self::Standard => return None,
            Self::Density => "Density mode: the board has more mines than its level.",
            Self::ZeroStart => "Windows 7 mode: the first click is always a 0.",
            Self::Upk => {
                "UPK mode: the player could know the board. Risks are for one who does not."
            }
            Self::Cheat => {
                "Cheat mode: the player could have help. Risks are for one who has none."
            }
            Self::NoGuess => {
                "No-guess mode: risks are those of an ordinary board with the same clues."
            }
            Self::MovingMines => {
                "In this mode the game moves mines, so the moves are not judged, and the figures are \
             those of the last layout."
            }
            Self::Recursive => {
                "This mode has recursive chords or flags, so the moves are not judged, and the clicks \
             are followed under the ordinary rules."
            }
            Self::Unknown => {
                "The game is in a mode that is not known here, so the moves are not judged, and the \
             clicks are followed under the ordinary rules."
            }
        })
    }

    /// Whether the odds of what the player saw were the odds of the game.
    pub(crate) fn has_verdicts(self) -> bool {
        !matches!(self, Self::MovingMines | Self::Recursive | Self::Unknown)
    }

    /// Whether a game's time in this mode can be compared with that of an ordinary game.
    pub(crate) fn is_comparable(self) -> bool {
        matches!(self, Self::Standard | Self::Density | Self::ZeroStart)
    }
}
