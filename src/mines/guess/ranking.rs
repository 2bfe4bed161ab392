//! Cells in the order of their ratings.

use super::candidates::{Shortlist, candidates};
use super::fifty_fifty::FiftyFifties;
use super::pockets::pockets;
use super::rating::{POCKET_WEIGHT, Rating};
use super::second_look::{Depth, SecondLook};
use super::situation::Situation;
use crate::budget::Meter;
use crate::message::Result;

/// A second look counts hundreds of positions, so there is none where the grid's cells and the
/// bytes of one count come to more than this.
const MOST_SIZE_FOR_SECOND_LOOK: usize = 200_000;

/// Which cells get a second look, and how far it goes.
#[derive(Clone, Copy)]
pub(super) struct Finalists {
    /// The share of the best score by which a finalist's may fall short.
    pub(super) margin: f64,
    /// The most finalists, where cells that tie count as one.
    pub(super) cells: usize,
    pub(super) depth: Depth,
}

pub(super) type Ranked = Vec<(usize, Rating)>;

/// A situation, with what every rating in it shares.
pub(super) struct Rater<'a> {
    pub(super) situation: &'a Situation<'a>,
    pub(super) fifty_fifties: FiftyFifties,
    /// Whether each index is in a pocket. It is empty if pockets are not put off.
    is_in_pocket: Vec<bool>,
}

impl<'a> Rater<'a> {
    pub(super) fn new(situation: &'a Situation<'a>, meter: &mut Meter) -> Result<Self> {
        Ok(Self {
            situation,
            fifty_fifties: FiftyFifties::find(situation, meter)?,
            is_in_pocket: Vec::new(),
        })
    }

    pub(super) fn put_off_pockets(&mut self, meter: &mut Meter) -> Result<()> {
        self.is_in_pocket = pockets(self.situation.knowledge);
        meter.spend(20 * self.is_in_pocket.len())
    }

    pub(super) fn candidates(&self, shortlist: Shortlist, meter: &mut Meter) -> Result<Vec<usize>> {
        candidates(self.situation, shortlist, |cell| self.weight(cell), meter)
    }

    /// The rating of `cell`. `None` as soon as its score is known to be under `floor`.
    pub(super) fn rating(
        &self,
        cell: usize,
        floor: f64,
        meter: &mut Meter,
    ) -> Result<Option<Rating>> {
        let chance = self.situation.chances[cell];
        let prospects = self.situation.prospects(cell, floor / self.weight(cell), meter)?;
        Ok(prospects.map(|prospects| Rating {
            prospects,
            fifty_fifty_share: self.fifty_fifties.share(cell, chance),
            fifty_fifty_bonus: self.fifty_fifties.bonus(cell, chance),
            is_in_pocket: self.is_in_pocket.get(cell) == Some(&true),
            second_look: None,
        }))
    }

    /// `cells`, best first. One is dropped as soon as it is known to be neither among the first
    /// `wanted`, nor within a `margin` of the best score.
    pub(super) fn rank(
        &self,
        cells: &[usize],
        wanted: usize,
        margin: f64,
        meter: &mut Meter,
    ) -> Result<Ranked> {
        let mut ranked = Ranked::new();
        for &cell in cells {
            let score =
                |count: usize| ranked.get(count - 1).map_or(0.0, |(_, rating)| rating.score());
            let floor = score(wanted).min(score(1) * (1.0 - margin));
            if let Some(rating) = self.rating(cell, floor, meter)? {
                let place = ranked.partition_point(|(_, better)| better.is_at_least(&rating));
                ranked.insert(place, (cell, rating));
            }
        }
        Ok(ranked)
    }

    /// As [`Self::rank`], but with the finalists reordered by a second look.
    pub(super) fn rank_with_second_look(
        &self,
        cells: &[usize],
        wanted: usize,
        Finalists { margin, cells: most, depth }: Finalists,
        meter: &mut Meter,
    ) -> Result<Ranked> {
        let situation = self.situation;
        let mut ranked = self.rank(cells, wanted, margin, meter)?;
        let least = ranked.first().map_or(0.0, |(_, best)| best.score() * (1.0 - margin));
        let close = ranked.partition_point(|(_, rating)| rating.score() >= least);
        // Cells that tie are nearly always alike, so they share a look.
        let ties = ranked[..close].chunk_by_mut(|(_, better), (_, next)| next.is_at_least(better));
        let ties: Vec<_> = ties.take(most).collect();
        let size = situation.knowledge.length() + situation.analysis.solver.bytes();
        if ties.len() < 2 || size > MOST_SIZE_FOR_SECOND_LOOK {
            return Ok(ranked);
        }
        let finalists: Vec<usize> = ties.iter().map(|alike| alike[0].0).collect();
        let look = SecondLook { situation, depth, finalists: &finalists };
        // The scores from the second look so far, highest first.
        let mut scores = Vec::new();
        for alike in ties {
            let (cell, rating) = alike[0];
            let weight = rating.score() / rating.prospects.merit;
            let floor = scores.get(wanted - 1).map_or(0.0, |score| score / weight);
            let score = weight * look.merit(cell, floor, meter)?;
            for (_, rating) in alike {
                rating.second_look = Some(score);
                scores.insert(scores.partition_point(|&higher| higher > score), score);
            }
        }
        ranked[..scores.len()]
            .sort_by(|(_, a), (_, b)| b.final_score().total_cmp(&a.final_score()));
        Ok(ranked)
    }

    /// The factor by which a cell's score differs from its merit, if it is not dead.
    fn weight(&self, cell: usize) -> f64 {
        let bonus = self.fifty_fifties.bonus(cell, self.situation.chances[cell]);
        if self.is_in_pocket.get(cell) == Some(&true) { bonus * POCKET_WEIGHT } else { bonus }
    }
}
