//! Stepping several stretches of a row at once, which compiles to the lanes of a vector.
//!
//! A window passes on only what is known of its last two cells. Unless one chain runs through all
//! of it, that does not depend on what came before. So each stretch guesses its start from the one
//! window before it, and the guess is checked once the stretch before has been stepped.

use super::window::{ChainState, Planes, STRIDE, WIDTH};

const LANES: usize = 4;
/// The windows in one stretch.
const STEPS: usize = 64;
/// How far a block of stretches moves along the row, and the cells that it looks at.
const BLOCK_STRIDE: usize = LANES * STEPS * STRIDE;
const BLOCK_WIDTH: usize = BLOCK_STRIDE + WIDTH - STRIDE;

/// Takes in every whole window of `codes`, and gives where the next one starts, or else the index
/// of the first clue that cannot hold.
#[inline(always)]
pub(super) fn advance_over<const TOTALS: bool>(
    chains: &mut ChainState,
    codes: &[u8],
    classify: impl Fn(&[u8; WIDTH]) -> Planes + Copy,
) -> Result<usize, usize> {
    let mut start = 0;
    while let Some(block) = codes[start..].first_chunk() {
        match advance_block::<TOTALS>(*chains, block, classify) {
            Some(advanced) => *chains = advanced,
            None => {
                chains.advance_over::<TOTALS>(block, classify).map_err(|broken| start + broken)?;
            }
        }
        start += BLOCK_STRIDE;
    }
    match chains.advance_over::<TOTALS>(&codes[start..], classify) {
        Ok(passed) => Ok(start + passed),
        Err(broken) => Err(start + broken),
    }
}

/// Steps every stretch of a block at once. `None` if a guess was wrong or a clue cannot hold.
#[inline(always)]
fn advance_block<const TOTALS: bool>(
    before: ChainState,
    block: &[u8; BLOCK_WIDTH],
    classify: impl Fn(&[u8; WIDTH]) -> Planes,
) -> Option<ChainState> {
    let classify_step = |step: usize, [clue, high, low]: &mut [[u64; LANES]; 3]| {
        for lane in 0..LANES {
            let start = (lane * STEPS + step % STEPS) * STRIDE;
            let window = classify(block[start..].first_chunk().expect("a block holds its windows"));
            clue[lane] = window.clue;
            high[lane] = window.high;
            low[lane] = window.low;
        }
    };
    let mut planes = [[[0; LANES]; 3]; 2];
    let mut lanes = Lanes::default();
    classify_step(STEPS - 1, &mut planes[1]);
    classify_step(0, &mut planes[0]);
    lanes.advance::<false>(&planes[1]);
    let mut guessed = Lanes { settled: lanes.settled, mined: lanes.mined, ..Lanes::default() };
    guessed.pass_on(before);

    lanes = guessed;
    // The next windows are classified meanwhile, which keeps other parts of the processor busy.
    for step in 0..STEPS {
        classify_step(step + 1, &mut planes[(step + 1) % 2]);
        lanes.advance::<TOTALS>(&planes[step % 2]);
    }
    let after = ChainState {
        settled: lanes.settled[LANES - 1],
        mined: lanes.mined[LANES - 1],
        free: before.free + lanes.free.iter().sum::<u64>(),
        odd: before.odd + lanes.odd.iter().sum::<u64>(),
        fewest_mines: before.fewest_mines + lanes.fewest_mines.iter().sum::<u64>(),
    };
    lanes.pass_on(before);
    let guessed_right = lanes.settled == guessed.settled && lanes.mined == guessed.mined;
    (guessed_right && lanes.broken == [0; LANES]).then_some(after)
}

/// The [`ChainState`] of each stretch, field by field, and the clues in it that cannot hold.
#[derive(Clone, Copy, Default)]
struct Lanes {
    settled: [u64; LANES],
    mined: [u64; LANES],
    free: [u64; LANES],
    odd: [u64; LANES],
    fewest_mines: [u64; LANES],
    broken: [u64; LANES],
}

impl Lanes {
    #[inline(always)]
    fn advance<const TOTALS: bool>(&mut self, [clue, high, low]: &[[u64; LANES]; 3]) {
        for lane in 0..LANES {
            let mut chains = ChainState {
                settled: self.settled[lane],
                mined: self.mined[lane],
                ..ChainState::default()
            };
            let window = Planes { clue: clue[lane], high: high[lane], low: low[lane] };
            self.broken[lane] |= chains.advance::<TOTALS>(window);
            self.settled[lane] = chains.settled;
            self.mined[lane] = chains.mined;
            self.free[lane] += chains.free;
            self.odd[lane] += chains.odd;
            self.fewest_mines[lane] += chains.fewest_mines;
        }
    }

    /// Gives each stretch the end of the one before it, and the first that of `before`.
    #[inline(always)]
    fn pass_on(&mut self, before: ChainState) {
        self.settled.copy_within(..LANES - 1, 1);
        self.mined.copy_within(..LANES - 1, 1);
        self.settled[0] = before.settled;
        self.mined[0] = before.mined;
    }
}
