//! Cells in the order of their ratings.

use super::candidates::{Shortlist, candidates};
use super::fifty_fifty::FiftyFifties;
use super::lookahead::Situation;
use super::pockets::pockets;
use super::rating::{POCKET_WEIGHT, Rating};
use super::second_look::second_look;
use crate::budget::Meter;
use crate::message::Result;

/// Cells whose scores are within this share of the best get a second look.
const CLOSE: f64 = 0.01;

pub(super) type Ranked = Vec<(usize, Rating)>;

/// A situation, with what every rating in it shares.
pub(super) struct Rater<'a> {
    pub(super) situation: &'a Situation<'a>,
    pub(super) fifty_fifties: FiftyFifties,
    /// By index, or empty if pockets are not put off.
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

    /// `None` as soon as its score is known to be under `floor`.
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
            relief: self.fifty_fifties.relief(cell, chance),
            is_in_pocket: self.is_in_pocket.get(cell) == Some(&true),
            second_look: None,
        }))
    }

    /// `cells`, best first. One is dropped as soon as it is known to be neither among the first
    /// `wanted`, nor among the first `finalists` and close to the best.
    pub(super) fn rank(
        &self,
        cells: &[usize],
        wanted: usize,
        finalists: usize,
        meter: &mut Meter,
    ) -> Result<Ranked> {
        let mut ranked = Ranked::new();
        for &cell in cells {
            let score =
                |count: usize| ranked.get(count - 1).map_or(0.0, |(_, rating)| rating.score());
            let floor = score(wanted).min(score(finalists).max(score(1) * (1.0 - CLOSE)));
            if let Some(rating) = self.rating(cell, floor, meter)? {
                let place = ranked.partition_point(|(_, better)| better.is_at_least(&rating));
                ranked.insert(place, (cell, rating));
            }
        }
        Ok(ranked)
    }

    /// Puts those of the first `finalists` that are close to the best in the order of a second look.
    pub(super) fn look_again(
        &self,
        ranked: &mut Ranked,
        finalists: usize,
        meter: &mut Meter,
    ) -> Result<()> {
        let Some(&(_, best)) = ranked.first() else { return Ok(()) };
        let is_close =
            |(_, rating): &&(usize, Rating)| rating.score() >= best.score() * (1.0 - CLOSE);
        let count = ranked.iter().take(finalists).take_while(is_close).count();
        let close = &mut ranked[..count];
        if close.iter().all(|(_, rating)| rating.is_at_least(&best)) {
            return Ok(());
        }
        // Cells that tie are nearly always alike, so they share a look.
        for alike in close.chunk_by_mut(|(_, better), (_, next)| next.is_at_least(better)) {
            let score = second_look(self.situation, alike[0].0, &alike[0].1, meter)?;
            for (_, rating) in alike {
                rating.second_look = Some(score);
            }
        }
        close.sort_by(|(_, a), (_, b)| b.final_score().total_cmp(&a.final_score()));
        Ok(())
    }

    /// The factor by which a cell's score differs from its merit, if it is not dead.
    fn weight(&self, cell: usize) -> f64 {
        let relief = self.fifty_fifties.relief(cell, self.situation.chances[cell]);
        if self.is_in_pocket.get(cell) == Some(&true) { relief * POCKET_WEIGHT } else { relief }
    }
}
