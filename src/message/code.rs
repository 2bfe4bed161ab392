//! The stable names of errors and notes. `docs/messages.md` lists them for users.

/// The broad class of an [`Error`](super::Error).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input or an argument is not valid.
    Input,
    /// The input could not be read.
    Io,
    /// No layout fits the position.
    Impossible,
    /// A search ended without finding what was asked for.
    NotFound,
    /// A limit on size, memory or time was passed.
    Limit,
    /// The [`Budget`](crate::Budget)'s watcher stopped the work.
    Cancelled,
}

/// What a message is about. Callers see the name in snake case, so a variant is never renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Code {
    // Bad input.
    Ambiguous,
    BadJump,
    BadShape,
    BadSyntax,
    BadValue,
    ConflictingRules,
    CutOff,
    EmptyCell,
    JumpLoop,
    LayoutNotPosition,
    Missing,
    NoData,
    NoRoom,
    NotText,
    OffBoard,
    PositionNotLayout,
    Repeated,
    SeveralItems,
    StartOnMine,
    TotalNeeded,
    UnknownKey,
    UnknownRules,
    UnknownSymbol,
    UnknownVersion,
    Unsure,
    WrongClue,
    WrongFormat,

    // Other errors.
    Cancelled,
    CluesConflict,
    NotCertified,
    NotFound,
    OutOfMemory,
    ReadFailed,
    TimedOut,
    TooLarge,
    TooTangled,
    TotalConflict,

    // Notes.
    Assumed,
    DieChances,
    FromPicture,
    JumpOnLastSquare,
    LeftOut,
    LostCharacters,
    Overridden,
    Skipped,
    Trapped,
}

impl Code {
    /// The class of an error with this code.
    pub(super) fn kind(self) -> ErrorKind {
        match self {
            Self::ReadFailed => ErrorKind::Io,
            Self::CluesConflict | Self::TotalConflict => ErrorKind::Impossible,
            Self::NotFound => ErrorKind::NotFound,
            Self::NotCertified
            | Self::OutOfMemory
            | Self::TimedOut
            | Self::TooLarge
            | Self::TooTangled => ErrorKind::Limit,
            Self::Cancelled => ErrorKind::Cancelled,
            _ => ErrorKind::Input,
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantNames;

    use super::Code;
    use crate::message::Setting;

    #[test]
    fn the_manual_lists_every_code_and_setting() {
        let manual = include_str!("../../docs/messages.md");
        for name in [Code::VARIANTS, Setting::VARIANTS].concat() {
            assert!(manual.contains(&format!("`{name}`")), "{name}");
        }
    }
}
