//! Who takes part in a race and from where, and the method that suits them.

use std::collections::BTreeMap;

use super::distribution::Distribution;
use super::first_finish::FirstFinish;
use super::options::StatsOptions;
use crate::budget::Meter;
use crate::message::english::counted;
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::snakes::bump::BumpRace;
use crate::snakes::chain::{MarkovChain, Moments};
use crate::snakes::model::{Game, check_players, check_seconds_per_turn};

pub(crate) struct Seats {
    /// The square of each token, in order of play.
    pub(super) at: Vec<u32>,
    pub(super) seconds_per_turn: Option<f64>,
    work: u64,
}

impl Seats {
    /// The race that `options` ask for, or else the one that the board keeps, if there is any.
    pub(crate) fn of(game: &Game, options: &StatsOptions) -> Result<Option<Self>> {
        let board = game.board();
        let seconds = options.seconds_per_turn.map(check_seconds_per_turn).transpose()?;
        let seconds_per_turn = seconds.or(board.seconds_per_turn());
        let at = if options.at.is_empty() {
            let players = options.players.or(board.players()).or(seconds_per_turn.and(Some(1)));
            let Some(players) = players else { return Ok(None) };
            vec![game.rules().start; check_players(players)? as usize]
        } else {
            check_tokens(game, &options.at, options.players)?;
            options.at.clone()
        };
        Ok(Some(Self { at, seconds_per_turn, work: options.work }))
    }

    fn tokens_meet(&self, game: &Game) -> bool {
        game.rules().bump && self.at.len() > 1 && game.rules().start != game.board().squares()
    }

    /// Refuses at once a race that the board is far too large for.
    pub(super) fn check_size(&self, game: &Game, meter: &Meter) -> Result<()> {
        if !self.tokens_meet(game) {
            return Ok(());
        }
        BumpRace::check_size(game, self.at.len(), self.work, meter)
    }

    /// `chain`, `moments` and `alone` are those of one token from the start. `None` if a
    /// distribution that is needed is over the work allowed.
    pub(crate) fn race(
        &self,
        chain: &MarkovChain,
        moments: &Moments,
        alone: Option<&Distribution>,
        meter: &mut Meter,
    ) -> Result<Option<FirstFinish>> {
        let rules = chain.game.rules();
        if self.tokens_meet(chain.game) {
            let race = BumpRace::new(chain.game, moments, &self.at, self.work, meter)?;
            return Ok(Some(FirstFinish::of_bumping(&race, self.at.len())));
        }
        let mut mean = moments.mean;
        let mut under_way = BTreeMap::new();
        for &square in &self.at {
            if square == rules.start || under_way.contains_key(&square) {
                continue;
            }
            let chain = MarkovChain::from_square(chain.game, square, meter)?;
            let moments = chain.moments(meter)?;
            let Some(turns) = Distribution::within(self.work, &chain, &moments, meter)? else {
                return Ok(None);
            };
            under_way.insert(square, turns);
            mean = moments.mean;
        }
        let seats = self.at.iter().map(|square| under_way.get(square).or(alone));
        let Some(seats) = seats.collect::<Option<Vec<_>>>() else { return Ok(None) };
        match seats[..] {
            [only] => Ok(Some(FirstFinish::alone(only, mean.to_f64()))),
            _ => FirstFinish::of_separate(&seats, meter).map(Some),
        }
    }
}

fn check_tokens(game: &Game, at: &[u32], players: Option<u32>) -> Result<()> {
    let count = check_players(at.len().try_into().unwrap_or(u32::MAX))?;
    if let Some(players) = players.filter(|&players| players != count) {
        let tokens = counted(count, "token");
        let problem = format!("{} cannot play with {tokens}", counted(players, "player"));
        let remedy =
            phrase!["give ", Setting::At, " a square for each, or leave out ", Setting::Players];
        return Err(Error::new(Code::ConflictingRules, problem, remedy));
    }
    let rules = game.rules();
    let last = game.board().squares();
    let first = rules.start.min(1);
    for (earlier, &square) in at.iter().enumerate() {
        let (code, problem) = if square == last || rules.start == last {
            (Code::BadValue, format!("a token on square {last} has already won"))
        } else if !(first..last).contains(&square) {
            (Code::OffBoard, format!("a token cannot stand on square {square}"))
        } else if rules.bump && square != rules.start && at[..earlier].contains(&square) {
            let problem = format!("tokens that bump cannot share square {square}");
            return Err(Error::new(
                Code::ConflictingRules,
                problem,
                phrase!["correct ", Setting::At],
            ));
        } else {
            continue;
        };
        let range = format!(" squares from {first} to {}", last - 1);
        return Err(Error::new(code, problem, phrase!["give ", Setting::At, range]));
    }
    Ok(())
}
