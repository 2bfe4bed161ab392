//! Which jumps to leave out of an elimination, judged by how far it would fill in.

use super::MarkovChain;

/// Jumps up to this long stay in the factor when longer ones are cut.
const SHORT: u32 = 256;

/// The jumps that are left out of the factor, for iteration to deal with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cut {
    Nothing,
    Snakes,
    LongerThan(u32),
}

impl Cut {
    #[inline]
    pub(super) fn removes(self, from: u32, to: u32) -> bool {
        match self {
            Self::Nothing => false,
            Self::Snakes => to < from,
            Self::LongerThan(length) => from.abs_diff(to) > length,
        }
    }
}

/// An estimate of the fill-in of an elimination that cuts nothing.
pub(super) struct FillEstimate {
    /// The terms stored for snakes: one for each square and each tail of a snake that passes it.
    pub(super) snake_terms: f64,
    /// The terms handled in all. A ladder adds those of every tail that it climbs past.
    pub(super) all_terms: f64,
    most_snakes_are_short: bool,
}

impl MarkovChain<'_> {
    pub(super) fn estimate_fill(&self) -> FillEstimate {
        let mut highest_heads = vec![0; self.ends.len()];
        let mut spans = 0u64;
        let mut ladder_lengths = 0u64;
        let mut tails = 0u32;
        let mut snakes = 0u32;
        let mut short_snakes = 0;
        for (from, to) in self.game.jumps().iter() {
            if to > from {
                ladder_lengths += u64::from(to - from);
                continue;
            }
            let lower_head = std::mem::replace(&mut highest_heads[to as usize], from);
            spans += u64::from(from - lower_head.max(to));
            tails += u32::from(lower_head == 0);
            snakes += 1;
            short_snakes += u32::from(from - to <= SHORT);
        }
        let squares = f64::from(self.last());
        let spans = spans as f64;
        let tails_climbed = ladder_lengths as f64 * f64::from(tails) / squares;
        FillEstimate {
            snake_terms: spans * self.live_count() as f64 / squares,
            all_terms: spans + tails_climbed * (1.0 + spans / squares),
            most_snakes_are_short: 2 * short_snakes > snakes,
        }
    }

    /// The cheapest cut. It cuts nothing while elimination costs no more than iteration would.
    pub(super) fn best_cut(&self) -> Cut {
        let fill = self.estimate_fill();
        if fill.all_terms < 12.0 * f64::from(self.last()) + 2e5 {
            Cut::Nothing
        } else if fill.most_snakes_are_short && self.last() > 16 * SHORT {
            Cut::LongerThan(SHORT)
        } else {
            Cut::Snakes
        }
    }
}
