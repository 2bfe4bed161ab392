//! The figures by which players compare their games.

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::mouse::Clicks;
use super::openings::OpeningMap;
use super::replay::Replay;
use super::zini::zini;
use crate::budget::Meter;
use crate::message::Result;
use crate::mines::model::code;
use crate::mines::play::{Action, Record};

/// How much work a board was, and how quickly and sparingly it was done. A ratio is `None` where
/// it would divide by 0, or by a time that is not known.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Figures {
    /// 3BV: the fewest left clicks that clear the board.
    pub bbbv: usize,
    /// The part of the 3BV that was cleared.
    pub solved_bbbv: usize,
    /// Groups of touching zeros.
    pub openings: usize,
    /// Groups of touching numbers that are beside no 0.
    pub islands: usize,
    /// Greedy ZiNi: the clicks of a player who sees the mines, and may flag and chord.
    pub zini: usize,
    /// Left clicks.
    pub left: usize,
    /// Right clicks.
    pub right: usize,
    /// Chords.
    pub double: usize,
    /// Left clicks, right clicks and chords together.
    pub clicks: usize,
    /// Left clicks that opened a safe cell, chords that opened any cell, and mines that were flagged.
    pub effective_clicks: usize,
    /// Solved 3BV for each second.
    pub bbbv_per_second: Option<f64>,
    /// The index of efficiency: solved 3BV for each click.
    pub ioe: Option<f64>,
    /// Solved 3BV for each effective click.
    pub throughput: Option<f64>,
    /// The share of the clicks that were effective.
    pub correctness: Option<f64>,
}

impl Figures {
    pub(super) fn of(replay: &Replay, meter: &mut Meter) -> Result<Self> {
        let record = replay.record();
        let map = OpeningMap::new(record.game().layout());
        let position = record.final_position();
        let solved_bbbv = map.clicks_to_open(|index| code::is_clue(position.codes()[index]));
        let Clicks { left, right, double } = replay.clicks;
        let clicks = left + right + double;
        let effective_clicks = effective_clicks(record);
        let ratio = |part: usize, whole: f64| (whole > 0.0).then(|| part as f64 / whole);
        Ok(Self {
            bbbv: map.clicks_to_open(|_| true),
            solved_bbbv,
            openings: map.openings,
            islands: map.islands,
            zini: zini(&map, meter)?,
            left,
            right,
            double,
            clicks,
            effective_clicks,
            bbbv_per_second: replay.time_ms.and_then(|time| ratio(solved_bbbv, seconds(time))),
            ioe: ratio(solved_bbbv, clicks as f64),
            throughput: ratio(solved_bbbv, effective_clicks as f64),
            correctness: ratio(effective_clicks, clicks as f64),
        })
    }
}

pub(super) fn seconds(milliseconds: u64) -> f64 {
    milliseconds as f64 / 1000.0
}

fn effective_clicks(record: &Record) -> usize {
    let mut flagged_mines = FxHashSet::default();
    let effective = record.moves().iter().filter(|made| {
        let is_mine = record.game().layout().is_mine(made.cell);
        match made.action {
            Action::Open => !is_mine,
            Action::Chord => true,
            Action::Flag => is_mine && flagged_mines.insert(made.cell),
        }
    });
    effective.count()
}
