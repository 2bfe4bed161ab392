//! The mean, the variance and the chance of finishing, by whichever method suits the board.

use rustc_hash::FxHashMap;

use super::Chain;
use super::arithmetic::{Real, Reals};
use super::factor::{Cut, Factor};
use super::iterate::Iteration;
use crate::budget::Meter;
use crate::message::{Code, Error, ErrorKind, Result};
use crate::number::Wide;

/// Jumps up to this long stay in the factor when longer ones are cut.
const SHORT: u32 = 256;

/// The turns until the game ends or the token is trapped.
pub(crate) struct Moments {
    pub(crate) mean: Wide,
    pub(crate) variance: Wide,
    /// The chance of finishing from each square, if there are traps.
    pub(crate) finish_chances: Option<Vec<f64>>,
}

/// A way to solve for the expected sum of rewards. See [`Iteration::solve`].
pub(super) trait Method<V> {
    fn expect(
        &mut self,
        rewards: &[V],
        rolls: Option<f64>,
        meter: &mut Meter,
    ) -> Result<Option<Vec<V>>>;
}

impl<V: Real> Method<V> for Factor<'_, Reals<V>> {
    fn expect(
        &mut self,
        rewards: &[V],
        _: Option<f64>,
        meter: &mut Meter,
    ) -> Result<Option<Vec<V>>> {
        meter.spend(self.cost())?;
        Ok(Some(self.solve(rewards)))
    }
}

impl Method<f64> for Iteration<'_> {
    fn expect(
        &mut self,
        rewards: &[f64],
        rolls: Option<f64>,
        meter: &mut Meter,
    ) -> Result<Option<Vec<f64>>> {
        self.solve(rewards, rolls, meter)
    }
}

/// A question that can be put to any method.
pub(super) trait Question {
    type Answer;
    fn ask<V: Real>(
        &self,
        chain: &Chain,
        method: &mut impl Method<V>,
        meter: &mut Meter,
    ) -> Result<Option<Self::Answer>>;
}

/// What a token can expect on each square.
pub(crate) struct Expectations {
    /// Rolls made from the square over the whole game.
    pub(crate) visits: Vec<f64>,
    /// Turns from the square until the game ends or the token is trapped.
    pub(crate) turns_left: Vec<f64>,
}

impl Chain<'_> {
    /// The mean turns, if the game always ends.
    pub(crate) fn mean(&self, meter: &mut Meter) -> Result<Option<Wide>> {
        self.traps.is_empty().then(|| self.answer(&AskMean, self.best_cut(), meter)).transpose()
    }

    pub(crate) fn moments(&self, meter: &mut Meter) -> Result<Moments> {
        self.answer(&AskMoments, self.best_cut(), meter)
    }

    /// It takes one solve for each square, so it is for small boards.
    pub(crate) fn expectations(&self, meter: &mut Meter) -> Result<Expectations> {
        self.answer(&AskExpectations, Cut::Nothing, meter)
    }

    /// Tries iteration if `cut` calls for it, then elimination in floats, then in wide floats.
    fn answer<Q: Question>(&self, question: &Q, cut: Cut, meter: &mut Meter) -> Result<Q::Answer> {
        let uncertain = |why: &str| {
            Error::new(
                Code::NotCertified,
                format!("the figures for this board cannot be certified to nine digits{why}"),
                "try fewer snakes, or a smaller board",
            )
        };
        if cut != Cut::Nothing
            && let Some(answer) = self.iterate(question, cut, meter)?
        {
            return Ok(answer);
        }
        let eliminated = match self.eliminate::<f64, Q>(question, meter) {
            Ok(None) => self.eliminate::<Wide, Q>(question, meter),
            other => other,
        };
        match eliminated {
            Err(error) if error.kind() == ErrorKind::Limit && cut != Cut::Nothing => {
                Err(uncertain(" within the memory limit").with_remedy(error.remedy()))
            }
            other => other?.ok_or_else(|| uncertain("")),
        }
    }

    /// `None` if the answer cannot be proved this way.
    pub(super) fn iterate<Q: Question>(
        &self,
        question: &Q,
        cut: Cut,
        meter: &mut Meter,
    ) -> Result<Option<Q::Answer>> {
        let Some(mut iteration) = Iteration::new(self, cut, meter)? else { return Ok(None) };
        question.ask(self, &mut iteration, meter)
    }

    pub(super) fn eliminate<V: Real, Q: Question>(
        &self,
        question: &Q,
        meter: &mut Meter,
    ) -> Result<Option<Q::Answer>> {
        let chances = self.rolls.iter().map(|&(_, chance)| V::from(chance)).collect();
        let Some(mut factor) =
            Factor::new(self, Reals::<V>::default(), chances, Cut::Nothing, meter)?
        else {
            return Ok(None);
        };
        question.ask(self, &mut factor, meter)
    }

    /// Elimination's work is about the snakes' tails that each square lies above, and for each
    /// ladder, those that it climbs past. If that is large, the long jumps are cut.
    pub(super) fn best_cut(&self) -> Cut {
        let (mut highest_heads, mut ladder_lengths) = (FxHashMap::default(), 0.0);
        let (mut snakes, mut short_snakes) = (0usize, 0);
        for (from, to) in self.game.jumps().iter() {
            if to > from {
                ladder_lengths += f64::from(to - from);
            } else {
                highest_heads.insert(to, from);
                (snakes, short_snakes) =
                    (snakes + 1, short_snakes + usize::from(from - to <= SHORT));
            }
        }
        let (squares, spans) = (
            f64::from(self.last()),
            highest_heads.iter().map(|(tail, head)| u64::from(head - tail)).sum::<u64>() as f64,
        );
        let work = spans
            + ladder_lengths * (highest_heads.len() as f64 / squares) * (1.0 + spans / squares);
        match work < 12.0 * squares + 2e5 {
            true => Cut::Nothing,
            false if 2 * short_snakes > snakes && self.last() > 16 * SHORT => {
                Cut::LongerThan(SHORT)
            }
            false => Cut::Snakes,
        }
    }

    /// The mean turns from each square and the largest of them, if this number type can square that.
    fn means<V: Real>(
        &self,
        method: &mut impl Method<V>,
        meter: &mut Meter,
    ) -> Result<Option<(Vec<V>, Wide)>> {
        let Some(means) = method.expect(
            &self.rewards(&[], meter, |_, step| V::from(self.turns(step)))?,
            None,
            meter,
        )?
        else {
            return Ok(None);
        };
        let largest = means.iter().fold(V::default(), |largest, &mean| largest.larger(mean));
        let fits = !(V::from(1.0) / (V::from(1.0) + largest * largest)).is_faint();
        Ok(fits.then(|| (means, largest.into())))
    }
}

struct AskMean;

impl Question for AskMean {
    type Answer = Wide;

    fn ask<V: Real>(
        &self,
        chain: &Chain,
        method: &mut impl Method<V>,
        meter: &mut Meter,
    ) -> Result<Option<Wide>> {
        Ok(chain.means(method, meter)?.map(|(means, _)| means[chain.start()].into()))
    }
}

pub(super) struct AskMoments;

impl Question for AskMoments {
    type Answer = Moments;

    fn ask<V: Real>(
        &self,
        chain: &Chain,
        method: &mut impl Method<V>,
        meter: &mut Meter,
    ) -> Result<Option<Moments>> {
        let Some((means, largest)) = chain.means(method, meter)? else { return Ok(None) };
        let mean: Wide = means[chain.start()].into();
        let ends_turn: f64 = (0..chain.rolls.len())
            .filter(|&index| !chain.rolls_again(index))
            .map(|index| chain.rolls[index].1)
            .sum();
        let rolls = mean / ends_turn.into();
        let mut expect = |rewards: Vec<V>, meter: &mut Meter| {
            method.expect(&rewards, Some(rolls.to_f64()), meter)
        };

        // The variance is the sum of each roll's own, which needs no large terms to cancel.
        let surprise = |from: usize, step: super::Step| {
            (V::from(chain.turns(step)) + means[step.to as usize]).distance(means[from])
        };
        let Some(variances) = expect(
            chain
                .rewards(&means, meter, |from, step| surprise(from, step) * surprise(from, step))?,
            meter,
        )?
        else {
            return Ok(None);
        };
        let mut variance: Wide = variances[chain.start()].into();
        // Unless the means are so large that their last digits swamp one roll's worth. The spread
        // is then of the mean's own size, and the second moment gives it safely.
        let noise = Wide::from(1e-30) * largest * largest * rolls;
        if (noise / (variance + Wide::ONE)).to_f64() > 1e-10 {
            let square = |_, step: super::Step| {
                V::from(chain.turns(step)) * (V::from(1.0) + V::from(2.0) * means[step.to as usize])
            };
            let Some(squares) = expect(chain.rewards(&means, meter, square)?, meter)? else {
                return Ok(None);
            };
            variance = (mean * mean).distance(squares[chain.start()].into());
            if (mean * mean / variance).to_f64() > 1e3 {
                return Ok(None);
            }
        }
        let mut finish_chances = None;
        if !chain.traps.is_empty() {
            let finishes =
                chain.rewards(&[], meter, |_, step| V::from(f64::from(step.to == chain.last())))?;
            let Some(chances) = expect(finishes, meter)? else { return Ok(None) };
            finish_chances =
                Some(chances.into_iter().map(|chance| chance.to_f64().clamp(0.0, 1.0)).collect());
        }
        Ok(Some(Moments { mean, variance, finish_chances }))
    }
}

struct AskExpectations;

impl Question for AskExpectations {
    type Answer = Expectations;

    fn ask<V: Real>(
        &self,
        chain: &Chain,
        method: &mut impl Method<V>,
        meter: &mut Meter,
    ) -> Result<Option<Expectations>> {
        let Some((means, _)) = chain.means(method, meter)? else { return Ok(None) };
        let mut visits = vec![0.0; means.len()];
        for square in chain.live.iter().map(|square| square as usize) {
            meter.reach("counting visits", square, means.len());
            let rewards: Vec<V> =
                (0..means.len()).map(|other| V::from(f64::from(other == square))).collect();
            let Some(values) = method.expect(&rewards, None, meter)? else { return Ok(None) };
            visits[square] = values[chain.start()].to_f64();
        }
        Ok(Some(Expectations { visits, turns_left: means.into_iter().map(V::to_f64).collect() }))
    }
}
