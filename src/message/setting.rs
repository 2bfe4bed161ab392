//! The settings that a message can point to, and the one table of their flags.

/// Something that the caller can set, and that an error or a note suggests changing. Each front
/// end has its own name for it: a flag, an argument or a field of a form.
///
/// It prints and serialises in snake case, as `roll_again`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, strum::Display)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(test, derive(strum::VariantNames))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Setting {
    /// The form that a board is written in.
    Format,
    /// A board's last square.
    Squares,
    /// The square that a token starts on.
    Start,
    /// The die that is rolled.
    Die,
    /// What a roll past the last square does.
    Overshoot,
    /// Whether a token follows jumps until a plain square.
    Chain,
    /// Whether the highest roll earns another.
    RollAgain,
    /// The rolls that a token off the board waits for.
    EnterOn,
    /// The numbers on a die or spinner.
    Faces,
    /// Whether equal faces on two dice earn another roll.
    Doubles,
    /// What a turn's third roll does if it would earn another.
    ThirdAgain,
    /// The squares that cost a turn.
    Miss,
    /// Whether a token sends another on its square to the start.
    Bump,
    /// The squares that the tokens stand on, in the middle of a game.
    At,
    /// The mean length of game that a design aims for.
    Mean,
    /// The number of ladders in a design.
    Ladders,
    /// The number of snakes in a design.
    Snakes,
    /// The most work to start on the distribution of a game's length.
    Work,
    /// A position's mine total.
    Mines,
    /// The sides past which a board goes on.
    Cut,
    /// The chance of a mine in each cell, in place of a total.
    Density,
    /// Whether each line is a field of its own.
    Lines,
    /// Whether rows with gaps between them are one grid or several.
    Grids,
    /// The meanings of a grid's symbols.
    Legend,
    /// Whether flags are known mines.
    TrustFlags,
    /// The cell that a game of Minesweeper starts from.
    FirstClick,
    /// The hardest deduction that a puzzle needs.
    Logic,
    /// Whether odds are drawn as a heat map.
    HeatMap,
    /// Whether a result is given in full.
    Exact,
    /// Whether a count comes with its reason.
    Explain,
    /// How many cases or layouts to make.
    Count,
    /// The size of the largest test case.
    MaxSize,
    /// The memory that a computation may take.
    Memory,
    /// The time that a computation may take.
    Timeout,
    /// The number of players in a race.
    Players,
    /// The playing time that a design aims for.
    Minutes,
    /// The time that one player's turn takes.
    SecondsPerTurn,
}

impl Setting {
    /// The setting as the command takes it, with `value` quoted for a shell if it must be.
    pub(super) fn as_flag(self, value: Option<&str>) -> String {
        let flag = match self {
            Self::Format => "--format",
            Self::Squares => "--squares",
            Self::Start | Self::FirstClick => "--start",
            Self::Die => "--die",
            Self::Overshoot => "--overshoot",
            Self::Chain => "--chain",
            Self::RollAgain => "--roll-again",
            Self::EnterOn => "--enter-on",
            Self::Faces => "--faces",
            Self::Doubles => "--doubles",
            Self::ThirdAgain => "--third-again",
            Self::Miss => "--miss",
            Self::Bump => "--bump",
            Self::At => "--at",
            Self::Mean => "--mean",
            Self::Minutes => "--minutes",
            Self::Players => "--players",
            Self::SecondsPerTurn => "--seconds-per-turn",
            Self::Ladders => "--ladders",
            Self::Snakes => "--snakes",
            Self::Work => "--work",
            Self::Mines => "--mines",
            Self::Cut => "--cut",
            Self::Density => "--density",
            Self::Lines => "--lines",
            Self::Grids => "--grids",
            Self::Legend => "--legend",
            Self::TrustFlags => "--trust-flags",
            Self::Logic => "--logic",
            Self::HeatMap => "--svg",
            Self::Exact => "--exact",
            Self::Explain => "--explain",
            Self::Count => "--count",
            Self::MaxSize => "--max-size",
            Self::Memory => "--memory",
            Self::Timeout => "--timeout",
        };
        match value {
            None => flag.into(),
            Some(value) if value.chars().all(|c| c.is_alphanumeric() || c == ':') => {
                format!("{flag} {value}")
            }
            Some(value) => format!("{flag} '{value}'"),
        }
    }
}
