//! The fixed limits, in one place. `docs/commands.md` lists them for users.

pub(crate) const SQUARES: u32 = 100_000_000;
pub(crate) const STATS_SQUARES: u32 = 10_000_000;
/// The most squares for an exact mean, the detail, a drawing or a design.
pub(crate) const STUDIED_SQUARES: u32 = 2_500;
pub(crate) const PLAYERS: u32 = 100;
/// The most turns, of all players together, in a game that is designed to last some minutes.
pub(crate) const TIMED_MOVES: u32 = 10_000;
pub(crate) const HIGHEST_ROLL: u32 = 1_000;
/// The most digits in the weight of a die's face. It keeps every chance far inside a float's range.
pub(crate) const WEIGHT_DIGITS: usize = 30;
pub(crate) const CELLS: usize = 1 << 24;
/// The most cells in a heat map. A larger one is too large for a browser to open.
pub(crate) const HEAT_MAP_CELLS: usize = 250_000;
/// The most pixels in a screenshot.
pub(crate) const PIXELS: u64 = 50_000_000;
/// The columns, or the rows, of a board in a screenshot.
pub(crate) const PICTURE_CELLS_A_SIDE: usize = 256;
pub(crate) const REPLAY_BYTES: usize = 64 << 20;
/// The most games in one replay file.
pub(crate) const REPLAY_GAMES: usize = 100_000;
/// The most clues in one merge of the solver's tables. A key has four bits for each.
pub(crate) const MERGED_CLUES: u32 = u128::BITS / 4;
/// The generator tries every layout if they have no more cells than this in all.
pub(crate) const TRIED_CELLS: u64 = 40_000_000;
/// The generator gives up repair after playing about this many cells, which takes several minutes.
pub(crate) const REPAIRED_CELLS: u64 = 1 << 33;
pub(crate) const EXACT_DIGITS: u64 = 10_000_000;
/// The deepest nesting of brackets in an input.
pub(crate) const NESTING: usize = 16;
pub(crate) const INPUT_BYTES: usize = 1 << 30;
pub(crate) const CASES: u64 = 100_000;
/// The most cells in a field that is a test case.
pub(crate) const CASE_CELLS: u64 = 100_000_000;
pub(crate) const LISTED_LAYOUTS: u64 = 100_000;
