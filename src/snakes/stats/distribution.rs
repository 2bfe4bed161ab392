//! The chance that the game ends on each turn, by moving the whole of the probability a turn at a time.

use super::roll_again::ExtraRolls;
use crate::budget::Meter;
use crate::message::english::grouped;
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::snakes::chain::{MarkovChain, Moments};

/// The chances for which [`quantiles`] gives a turn.
const QUANTILES: [f64; 5] = [0.1, 0.25, 0.75, 0.9, 0.99];
/// The distribution runs until less than this is still to end.
const TAIL: f64 = 1e-12;
/// Chances this near count as equal, so that rounding cannot decide a tie such as exactly one half.
const TIE: f64 = 1e-13;
/// Smaller chances are dropped, since the processor slows down on the smallest floats.
const NEGLIGIBLE: f64 = 1e-250;
/// A distribution is given up once it has taken this many times the work allowed.
const WORK_OVERRUN: u64 = 4;
/// The memory of the chain and of the chances that are moved.
const BYTES_A_SQUARE: usize = 64;

pub(crate) struct Distribution {
    /// The chance of ending on each turn, from 0.
    pub(super) chances: Vec<f64>,
    /// The chance of ending after the last turn in `chances`.
    pub(super) tail: f64,
}

impl Distribution {
    /// The whole distribution, or `None` if its work, as squares x rolls x turns, is over
    /// `most_work`.
    pub(super) fn within(
        most_work: u64,
        chain: &MarkovChain,
        moments: &Moments,
        meter: &mut Meter,
    ) -> Result<Option<Self>> {
        // A geometric tail falls to 10^-12 in 28 of its standard deviations.
        let turns = (moments.mean + moments.variance.sqrt() * 28.0.into()).to_f64();
        let work_a_turn = u64::from(chain.last()) * chain.rolls.len() as u64;
        if turns * work_a_turn as f64 > most_work as f64 {
            return Ok(None);
        }
        let most_turns = (most_work / work_a_turn).saturating_add(1).saturating_mul(WORK_OVERRUN);
        let finish_chances = moments.finish_chances.as_deref();
        Self::follow(chain, finish_chances, most_turns, meter, |tail, peak, meter| {
            // The tail falls about geometrically, through 12 powers of ten.
            let tenths = (-10.0 * libm::log10(tail)).clamp(0.0, 120.0);
            meter.set_progress("distribution", tenths as usize, 120);
            // A game that seldom ends at all is followed until its likeliest turn is certain.
            tail < TAIL && tail <= peak
        })
    }

    /// The first turns of a game with no trap, until under `least_tail` is still to end. `None` if
    /// that takes over `most_turns`.
    pub(crate) fn down_to(
        least_tail: f64,
        most_turns: u64,
        chain: &MarkovChain,
        meter: &mut Meter,
    ) -> Result<Option<Self>> {
        Self::follow(chain, None, most_turns, meter, |tail, _, _| tail < least_tail)
    }

    /// Plays turns until the tail and the largest chance so far are `enough`.
    fn follow(
        chain: &MarkovChain,
        finish_chances: Option<&[f64]>,
        most_turns: u64,
        meter: &mut Meter,
        enough: impl Fn(f64, f64, &mut Meter) -> bool,
    ) -> Result<Option<Self>> {
        let mut occupancy = Occupancy::at_start(chain, meter)?;
        let mut chances = Vec::new();
        let mut peak = 0f64;
        while chances.len() as u64 <= most_turns {
            let held = BYTES_A_SQUARE * chain.ends.len() + size_of_val(&chances[..]);
            meter.grow(&mut chances, 1, held)?;
            let ended = occupancy.take_finished();
            chances.push(ended);
            peak = peak.max(ended);
            let tail = occupancy.still_to_finish(finish_chances);
            if enough(tail, peak, meter) {
                return Ok(Some(Self { chances, tail }));
            }
            occupancy.play_turn(meter)?;
        }
        Ok(None)
    }

    /// The earliest of the likeliest turns.
    pub(super) fn mode(&self) -> Option<u64> {
        let peak = self.chances.iter().copied().fold(0.0, f64::max);
        self.chances.iter().position(|&chance| chance > peak * (1.0 - TIE)).map(|turn| turn as u64)
    }
}

/// The first turn by which the game has ended with at least this chance. `by_turn` has the chance
/// of ending on each.
pub(crate) fn quantile(by_turn: &[f64], chance: f64) -> Option<u64> {
    let mut so_far = 0.0;
    let is_reached = |&on_turn: &f64| {
        so_far += on_turn;
        so_far >= chance - TIE
    };
    by_turn.iter().position(is_reached).map(|turn| turn as u64)
}

pub(super) fn quantiles(by_turn: &[f64]) -> Vec<(f64, Option<u64>)> {
    QUANTILES.map(|chance| (chance, quantile(by_turn, chance))).into()
}

/// The error for a result that needs the distribution, when that is over `most_work`.
pub(crate) fn too_much_work(most_work: u64) -> Error {
    let problem = format!("the distribution's work is over {}", grouped(most_work));
    Error::new(Code::TooLarge, problem, phrase!["raise ", Setting::Work])
}

/// The chance that the token stands on each square.
struct Occupancy<'a> {
    chain: &'a MarkovChain<'a>,
    extra_rolls: Option<ExtraRolls>,
    jumps: Vec<(u32, u32)>,
    standing: Vec<f64>,
    /// Room for the next turn's chances.
    next: Vec<f64>,
    /// Room for the chance that is on its way along each jump.
    in_transit: Vec<f64>,
}

impl<'a> Occupancy<'a> {
    fn at_start(chain: &'a MarkovChain<'a>, meter: &mut Meter) -> Result<Self> {
        let extra_rolls =
            if chain.game.rules().roll_again { Some(ExtraRolls::new(chain, meter)?) } else { None };
        let jumps: Vec<_> = chain.game.jumps().iter().collect();
        let in_transit = vec![0.0; jumps.len()];
        let next = vec![0.0; chain.ends.len()];
        let mut standing = vec![0.0; chain.ends.len()];
        standing[chain.start()] = 1.0;
        Ok(Self { chain, extra_rolls, jumps, standing, next, in_transit })
    }

    /// Gives the chance on the last square, and takes it off the board with all that is trapped.
    fn take_finished(&mut self) -> f64 {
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
    fn still_to_finish(&self, finish_chances: Option<&[f64]>) -> f64 {
        match finish_chances {
            None => self.standing.iter().sum(),
            Some(finish) => {
                self.standing.iter().zip(finish).map(|(here, finish)| here * finish).sum()
            }
        }
    }

    fn play_turn(&mut self, meter: &mut Meter) -> Result<()> {
        let Self { chain, extra_rolls, jumps, standing, next, in_transit } = self;
        meter.spend(4 * standing.len() + chain.rolls.len().pow(2))?;
        next.fill(0.0);
        let ended_early =
            extra_rolls.as_ref().map_or(0.0, |extra_rolls| extra_rolls.follow(standing));

        let ordinary = chain.game.ordinary_squares();
        let first = ordinary.start as usize;
        let movers = &standing[first..][..ordinary.len()];
        for (index, &(roll, chance)) in chain.rolls.iter().enumerate() {
            if chain.rolls_again(index) {
                continue;
            }
            meter.spend(movers.len() / 2)?;
            let landings = next.get_mut(first + roll as usize..).unwrap_or_default();
            for (landing, here) in landings.iter_mut().zip(movers) {
                *landing += chance * here;
            }
        }
        // Every jump is emptied before any is delivered, as one may end where another starts.
        for (&(from, _), chance) in jumps.iter().zip(in_transit.iter_mut()) {
            *chance = std::mem::take(&mut next[from as usize]);
        }
        for (&(_, to), chance) in jumps.iter().zip(in_transit.iter()) {
            next[to as usize] += chance;
        }
        for square in chain.game.edge_squares() {
            for step in chain.steps(square).filter(|step| !chain.rolls_again(step.index)) {
                next[step.to as usize] += step.chance * standing[square as usize];
            }
        }
        next[chain.last() as usize] += ended_early;
        std::mem::swap(standing, next);
        Ok(())
    }
}
