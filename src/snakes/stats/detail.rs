//! What each square and each jump contributes.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::traffic::Traffic;
use crate::budget::Meter;
use crate::message::Result;
use crate::snakes::chain::{MarkovChain, Moments};
use crate::snakes::model::Game;

/// The figures for each square and each jump. One that is `None` has no finite value, or one too
/// large for a float.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Detail {
    /// Every square in order, from 0 if the game starts off the board.
    pub squares: Vec<SquareDetail>,
    /// Every jump, in order of its start.
    pub jumps: Vec<JumpDetail>,
}

/// One square's part in a game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SquareDetail {
    /// The square's number.
    pub square: u32,
    /// The expected rolls made from the square; for the last square, the chance of reaching it.
    /// `None` for a trap.
    pub visits: Option<f64>,
    /// The expected turns to finish from the square. `None` if no turn begins there, or the token
    /// might not finish.
    pub turns_left: Option<f64>,
}

/// One jump's part in a game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct JumpDetail {
    /// The square that the jump starts on.
    pub from: u32,
    /// The square that the jump leads to.
    pub to: u32,
    /// How often a game takes the jump. `None` if a trapped token can.
    pub uses: Option<f64>,
    /// The mean turns on the board without the jump.
    pub mean_without: Option<f64>,
    /// `mean_without` minus the board's mean. It has nine correct digits even where the two means
    /// agree in all theirs.
    pub mean_change: Option<f64>,
}

pub(super) fn finite(value: f64) -> Option<f64> {
    value.is_finite().then_some(value)
}

impl Detail {
    pub(super) fn new(chain: &MarkovChain, moments: &Moments, meter: &mut Meter) -> Result<Self> {
        let traffic = Traffic::new(chain, meter)?;
        Ok(Self {
            squares: square_details(chain, moments, &traffic, meter)?,
            jumps: jump_details(chain, moments, &traffic, meter)?,
        })
    }
}

/// The squares that have figures: all of the board's, and 0 if the game starts there.
pub(super) fn listed_squares(game: &Game) -> RangeInclusive<u32> {
    game.rules().start.min(1)..=game.board().squares()
}

pub(super) fn square_details(
    chain: &MarkovChain,
    moments: &Moments,
    traffic: &Traffic,
    meter: &mut Meter,
) -> Result<Vec<SquareDetail>> {
    let may_be_trapped = chain.able_to_reach(&chain.traps, meter)?;
    let mut details = Vec::new();
    for square in listed_squares(chain.game) {
        let is_last = square == chain.last();
        let visits = if is_last {
            Some(chain.finish_probability(moments))
        } else {
            finite(traffic.rolls[square as usize])
        };
        let surely_ends =
            is_last || (chain.live.contains(square) && !may_be_trapped.contains(square));
        let turns_left = finite(traffic.turns_left[square as usize]).filter(|_| surely_ends);
        details.push(SquareDetail { square, visits, turns_left });
    }
    Ok(details)
}

pub(super) fn jump_details(
    chain: &MarkovChain,
    moments: &Moments,
    traffic: &Traffic,
    meter: &mut Meter,
) -> Result<Vec<JumpDetail>> {
    let has_mean = chain.traps.is_empty() && moments.mean.to_f64().is_finite();
    let removals = chain.removals(has_mean, meter)?;
    let details = chain.game.board().jumps().zip(removals).map(|(jump, removal)| JumpDetail {
        from: jump.from,
        to: jump.to,
        uses: finite(traffic.landings[jump.from as usize]),
        mean_without: removal.mean,
        mean_change: removal.change,
    });
    Ok(details.collect())
}
