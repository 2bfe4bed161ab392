//! What a caller asks of the figures.

/// What to work out beyond the summary.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct StatsOptions {
    /// Give the length of a race of this many, up to 100, and each seat's odds. By default it is
    /// the number that the board keeps, if any.
    pub players: Option<u32>,
    /// Give the race from the middle of a game, with a token on each of these squares. The first
    /// moves next, and none has a turn to lose.
    pub at: Vec<u32>,
    /// The time that one player's turn takes, for the race's minutes. By default it is the board's.
    pub seconds_per_turn: Option<f64>,
    /// Give the mean as a fraction, on up to 2,500 squares.
    pub exact: bool,
    /// Give the chance of ending on each turn.
    pub distribution: bool,
    /// Give each square's and each jump's part, on up to 2,500 squares.
    pub detail: bool,
    /// The most work, as squares x rolls x turns, to start on the distribution. The default is 10^9.
    /// A race whose tokens bump may take 50 times as much.
    pub work: u64,
}

impl Default for StatsOptions {
    fn default() -> Self {
        Self {
            players: None,
            at: Vec::new(),
            seconds_per_turn: None,
            exact: false,
            distribution: false,
            detail: false,
            work: 1_000_000_000,
        }
    }
}
