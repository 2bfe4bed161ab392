//! What each square and each jump contributes.

use serde::Serialize;

use crate::budget::Meter;
use crate::message::Result;
use crate::number::Wide;
use crate::snakes::chain::{Chain, Expectations};
use crate::snakes::model::{Board, Game, Jump};

/// The figures for each square and each jump. One that is `None` has no finite value, or one too
/// large for a float.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Detail {
    /// Every square in order, from 0 if the game starts off the board.
    pub squares: Vec<SquareDetail>,
    /// Every jump, in order of its start.
    pub jumps: Vec<JumpDetail>,
}

/// One square's part in a game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SquareDetail {
    /// Its number.
    pub square: u32,
    /// The expected rolls made from it; for the last square, the chance of reaching it. `None` for a trap.
    pub visits: Option<f64>,
    /// The expected turns to finish from it. `None` if no token stands there, or might not finish.
    pub turns_left: Option<f64>,
}

/// One jump's part in a game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct JumpDetail {
    /// The square that it starts on.
    pub from: u32,
    /// The square that it leads to.
    pub to: u32,
    /// How often a game takes it. `None` if a trapped token can.
    pub uses: Option<f64>,
    /// The mean turns on the board without it.
    pub mean_without: Option<f64>,
    /// That, less the mean with it.
    pub mean_change: Option<f64>,
}

pub(super) fn finite(value: f64) -> Option<f64> {
    value.is_finite().then_some(value)
}

impl Detail {
    pub(super) fn new(
        chain: &Chain,
        mean: Option<f64>,
        finish_probability: f64,
        meter: &mut Meter,
    ) -> Result<Self> {
        let Expectations { visits, turns_left } = chain.expectations(meter)?;
        let (may_stick, landings) =
            (chain.able_to_reach(&chain.traps, meter)?, landings(chain, &visits));
        let square = |square: u32| {
            let is_last = square == chain.last();
            let visits = if is_last { finish_probability } else { visits[square as usize] };
            let is_sure = is_last || (chain.live.contains(square) && !may_stick.contains(square));
            SquareDetail {
                square,
                visits: finite(visits).filter(|_| chain.traps.binary_search(&square).is_err()),
                turns_left: finite(turns_left[square as usize]).filter(|_| is_sure),
            }
        };
        let squares = (u32::from(chain.start() > 0)..=chain.last()).map(square).collect();
        let jump = |jump @ Jump { from, to }| {
            let mean_without = mean_without(chain.game, jump, meter)?;
            let mean_change = mean_without.zip(mean).map(|(without, with)| without - with);
            Ok(JumpDetail {
                from,
                to,
                uses: finite(landings[from as usize]),
                mean_without,
                mean_change,
            })
        };
        Ok(Self { squares, jumps: chain.game.board().jumps().map(jump).collect::<Result<_>>()? })
    }
}

/// How often a token lands on each square, or passes through it along chained jumps. It is
/// infinite where a trapped token can.
pub(crate) fn landings(chain: &Chain, visits: &[f64]) -> Vec<f64> {
    let mut direct = vec![0.0; visits.len()];
    let live = chain.live.iter().map(|square| (square, visits[square as usize]));
    for (square, visits) in live.chain(chain.traps.iter().map(|&trap| (trap, f64::INFINITY))) {
        chain
            .steps(square)
            .filter_map(|step| Some((step.land?, step.chance)))
            .for_each(|(land, chance)| direct[land as usize] += visits * chance);
    }
    let (board, mut landings) = (chain.game.board(), direct.clone());
    for Jump { from, to } in board.jumps().filter(|_| chain.game.rules().chain) {
        let onward = std::iter::successors(Some(to), |&square| board.jump_from(square));
        onward
            .filter(|&square| board.jump_from(square).is_some())
            .for_each(|square| landings[square as usize] += direct[from as usize]);
    }
    landings
}

fn mean_without(game: &Game, removed: Jump, meter: &mut Meter) -> Result<Option<f64>> {
    let others =
        game.board().jumps().filter(|&jump| jump != removed).map(|jump| (jump.from, jump.to));
    let game = Game::new(Board::new(game.board().squares(), others)?, game.rules().clone())?;
    Ok(Chain::new(&game, meter)?.mean(meter)?.map(Wide::to_f64).and_then(finite))
}
