//! The chance that a token stands on each square, moved forward a turn at a time.

use super::roll_again::ExtraRolls;
use crate::budget::Meter;
use crate::message::Result;
use crate::snakes::chain::MarkovChain;

/// Smaller chances are dropped, since the processor slows down on the smallest floats.
const NEGLIGIBLE: f64 = 1e-250;
/// A turn's extra rolls are followed until only this share of it is left.
const UNFINISHED_TURN: f64 = 1e-18;

pub(super) struct Occupancy<'a> {
    chain: &'a MarkovChain<'a>,
    standing: Vec<f64>,
    /// Room for the next turn's chances.
    next: Vec<f64>,
    method: Method,
}

enum Method {
    /// Plain turns move the whole board by each roll.
    InBulk {
        extra_rolls: Option<ExtraRolls>,
        jumps: Vec<(u32, u32)>,
        /// Room for the chance that is on its way along each jump.
        in_transit: Vec<f64>,
    },
    /// Any turn can be played a step at a time.
    BySteps {
        /// The chance of standing on each square with the next turn lost.
        waiting: Vec<f64>,
    },
}

impl<'a> Occupancy<'a> {
    pub(super) fn at_start(chain: &'a MarkovChain<'a>, meter: &mut Meter) -> Result<Self> {
        let rules = chain.game.rules();
        let next = vec![0.0; chain.ends.len()];
        let method = if rules.has_plain_turns() {
            let extra_rolls =
                rules.roll_again.then(|| ExtraRolls::new(chain, meter)).transpose()?;
            let jumps: Vec<_> = chain.game.jumps().iter().collect();
            Method::InBulk { extra_rolls, in_transit: vec![0.0; jumps.len()], jumps }
        } else {
            Method::BySteps { waiting: next.clone() }
        };
        let mut standing = vec![0.0; chain.ends.len()];
        standing[chain.start()] = 1.0;
        Ok(Self { chain, standing, next, method })
    }

    /// Gives the chance on the last square, and takes it off the board with all that is trapped.
    pub(super) fn take_finished(&mut self) -> f64 {
        let finished = std::mem::take(&mut self.standing[self.chain.last() as usize]);
        for &trap in &self.chain.traps {
            self.standing[trap as usize] = 0.0;
        }
        for chance in &mut self.standing {
            *chance = if *chance < NEGLIGIBLE { 0.0 } else { *chance };
        }
        finished
    }

    /// The chance that the game has not ended yet, but will. `finish_chances` is by square, and
    /// given if there are traps.
    pub(super) fn still_to_finish(&self, finish_chances: Option<&[f64]>) -> f64 {
        let of = |chances: &[f64]| -> f64 {
            match finish_chances {
                None => chances.iter().sum(),
                Some(finish) => chances.iter().zip(finish).map(|(here, ends)| here * ends).sum(),
            }
        };
        match &self.method {
            Method::InBulk { .. } => of(&self.standing),
            Method::BySteps { waiting } => of(&self.standing) + of(waiting),
        }
    }

    pub(super) fn play_turn(&mut self, meter: &mut Meter) -> Result<()> {
        let Self { chain, standing, next, method } = self;
        meter.spend(4 * standing.len() + chain.throws().len().pow(2))?;
        next.fill(0.0);
        match method {
            Method::InBulk { extra_rolls, jumps, in_transit } => {
                let ended_early = extra_rolls.as_ref().map_or(0.0, |extra| extra.follow(standing));
                roll_ordinary_squares(chain, standing, next, meter)?;
                take_jumps(jumps, in_transit, next);
                roll_edge_squares(chain, standing, next);
                next[chain.last() as usize] += ended_early;
            }
            Method::BySteps { waiting } => {
                std::mem::swap(next, waiting);
                take_steps(chain, standing, next, waiting, meter)?;
            }
        }
        std::mem::swap(standing, next);
        Ok(())
    }
}

fn roll_ordinary_squares(
    chain: &MarkovChain,
    standing: &[f64],
    next: &mut [f64],
    meter: &mut Meter,
) -> Result<()> {
    let ordinary = chain.ordinary_squares();
    let first = ordinary.start as usize;
    let movers = &standing[first..][..ordinary.len()];
    for throw in chain.throws().iter().filter(|throw| !throw.earns_another) {
        meter.spend(movers.len() / 2)?;
        let landings = next.get_mut(first + throw.roll as usize..).unwrap_or_default();
        for (landing, here) in landings.iter_mut().zip(movers) {
            *landing += throw.chance * here;
        }
    }
    Ok(())
}

/// Every jump is emptied before any is delivered, as one may end where another starts.
fn take_jumps(jumps: &[(u32, u32)], in_transit: &mut [f64], next: &mut [f64]) {
    for (&(from, _), chance) in jumps.iter().zip(in_transit.iter_mut()) {
        *chance = std::mem::take(&mut next[from as usize]);
    }
    for (&(_, to), chance) in jumps.iter().zip(in_transit.iter()) {
        next[to as usize] += chance;
    }
}

fn roll_edge_squares(chain: &MarkovChain, standing: &[f64], next: &mut [f64]) {
    for square in chain.edge_squares() {
        for (step, throw) in chain.steps(square).zip(chain.throws()) {
            if !throw.earns_another {
                next[step.to as usize] += step.chance * standing[square as usize];
            }
        }
    }
}

/// Empties `standing` into `next` and `waiting`. Going up the board takes in the extra rolls that
/// lead forward, and those that lead back need another pass.
fn take_steps(
    chain: &MarkovChain,
    standing: &mut [f64],
    next: &mut [f64],
    waiting: &mut [f64],
    meter: &mut Meter,
) -> Result<()> {
    let left = |standing: &[f64]| chain.live.iter().map(|at| standing[at as usize]).sum::<f64>();
    let enough = UNFINISHED_TURN * left(standing);
    while left(standing) > enough {
        for square in chain.live.iter() {
            let here = std::mem::take(&mut standing[square as usize]);
            meter.spend(2 * chain.steps_a_square())?;
            if here == 0.0 {
                continue;
            }
            let by_turns = [&mut *standing, &mut *next, &mut *waiting];
            for step in chain.steps(square) {
                by_turns[usize::from(step.turns)][step.to as usize] += here * step.chance;
            }
        }
    }
    Ok(())
}
