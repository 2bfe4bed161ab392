//! A guess's score after a look ahead, and what makes one score higher than another.

use super::branch::{BONUS_FOR_MORE, BONUS_FOR_TWO, SECOND_BEST_WEIGHT};
use super::lookahead::{DEAD_WEIGHT, Prospects};

/// Scores within this share of each other tie: rounding must not decide between cells that are alike.
const TIE: f64 = 1e-9;

/// Scales the score of a cell in a pocket, so that it ranks after every other cell that is not
/// dead.
pub(super) const POCKET_WEIGHT: f64 = 0.01;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rating {
    pub(crate) prospects: Prospects,
    /// The share of the cell's risk in which its mine would make a 50/50. It is a sum over 50/50s
    /// that may overlap, so it is not exact.
    pub(super) fifty_fifty_share: f64,
    /// The factor by which `fifty_fifty_share` raises the score.
    pub(super) fifty_fifty_bonus: f64,
    /// Whether the cell is put off for lying in a pocket.
    pub(crate) is_in_pocket: bool,
    /// The score after a second look, if there was one. For a cell that fell behind, it is an upper
    /// bound.
    pub(super) second_look: Option<f64>,
}

/// A figure that goes into a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Survival,
    SecondSurvival,
    ClearsTwo,
    ClearsThree,
    FiftyFiftyShare,
}

/// How two guesses differ in one measure.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Difference {
    pub(crate) measure: Measure,
    pub(crate) own: f64,
    pub(crate) other: f64,
    /// What this difference adds to the first guess's lead in score.
    pub(crate) lead: f64,
}

impl Rating {
    pub(super) fn score(&self) -> f64 {
        let weight = if self.is_in_pocket { POCKET_WEIGHT } else { 1.0 };
        let score = self.prospects.merit * self.fifty_fifty_bonus * weight;
        if self.prospects.is_dead { score * DEAD_WEIGHT } else { score }
    }

    pub(super) fn final_score(&self) -> f64 {
        self.second_look.unwrap_or(self.score())
    }

    /// Whether this scores at least as well as `other` in the first look ahead, but for rounding.
    pub(crate) fn is_at_least(&self, other: &Self) -> bool {
        self.score() >= other.score() * (1.0 - TIE)
    }

    /// Whether both had a second look, and this one did better in it.
    pub(crate) fn leads_on_second_look(&self, other: &Self) -> bool {
        self.second_look.zip(other.second_look).is_some_and(|(own, others)| own > others)
    }

    /// The lead over `other`, split by measure, largest first. Being dead or in a pocket is left out.
    pub(crate) fn differences(&self, other: &Self) -> [Difference; 5] {
        let in_merit = |measure, figure: fn(&Prospects) -> f64, weight: f64| {
            let own = figure(&self.prospects);
            let others = figure(&other.prospects);
            Difference {
                measure,
                own,
                other: others,
                lead: (own - others) * weight * other.fifty_fifty_bonus,
            }
        };
        let mut differences = [
            in_merit(Measure::Survival, |of| of.survival, 1.0 - SECOND_BEST_WEIGHT),
            in_merit(Measure::SecondSurvival, |of| of.second_survival, SECOND_BEST_WEIGHT),
            in_merit(Measure::ClearsTwo, |of| of.clears_two, BONUS_FOR_TWO),
            in_merit(Measure::ClearsThree, |of| of.clears_three, BONUS_FOR_MORE - BONUS_FOR_TWO),
            Difference {
                measure: Measure::FiftyFiftyShare,
                own: self.fifty_fifty_share,
                other: other.fifty_fifty_share,
                lead: (self.fifty_fifty_bonus - other.fifty_fifty_bonus) * self.prospects.merit,
            },
        ];
        differences.sort_by(|a, b| b.lead.total_cmp(&a.lead));
        differences
    }
}
