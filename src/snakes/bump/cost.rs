//! The work and the memory that a race with bumps will take, and what would fit if it does not.

use super::turn_sums::TurnSums;
use crate::budget::Meter;
use crate::message::english::{counted, grouped};
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::snakes::chain::Moments;
use crate::snakes::model::Game;

/// A race may take so many times the work of one token's distribution. By default that is done in
/// about a minute.
const WORK_FACTOR: f64 = 50.0;
/// A race is given up once it has taken this many times the work allowed.
const WORK_OVERRUN: f64 = 2.0;
/// Two floats and two marks.
const BYTES_A_STATE: f64 = 18.0;
/// About how long a token may wait for an exact roll, however small the board.
const WAITING_TURNS: f64 = 150.0;
/// About how many times the terms of a plain turn one with extra rolls has.
const EXTRA_ROLL_FACTOR: f64 = 8.0;

#[derive(Clone, Copy)]
pub(super) struct Cost {
    players: usize,
    squares: f64,
    places: f64,
    /// The terms in one turn's sums, and the rows that span all columns, for each place.
    terms_a_place: f64,
    long_rows_a_place: f64,
    /// One token's mean turns, and how many more it may take.
    mean_turns: f64,
    tail_turns: f64,
    most_work: f64,
}

impl Cost {
    pub(super) fn new(
        game: &Game,
        sums: &TurnSums,
        moments: &Moments,
        players: usize,
        work: u64,
    ) -> Self {
        let places = sums.places.len() as f64;
        let terms: usize = sums.sums.iter().map(|sum| sum.terms.len().max(1)).sum();
        let long_rows = if sums.has_bumps_within() { sums.rows() } else { 0 };
        Self {
            places,
            terms_a_place: terms as f64 / places,
            long_rows_a_place: long_rows as f64 / places,
            mean_turns: moments.mean.to_f64(),
            tail_turns: moments.tail_turns(),
            ..Self::of_bare_board(game, players, work)
        }
    }

    /// An estimate from the size and the rules alone.
    pub(super) fn of_bare_board(game: &Game, players: usize, work: u64) -> Self {
        let squares = f64::from(game.board().squares());
        let throws = game.rules().throws();
        let mean_roll: f64 = throws.iter().map(|throw| throw.chance * f64::from(throw.roll)).sum();
        let has_extra_rolls = throws.iter().any(|throw| throw.earns_another);
        let factor = if has_extra_rolls { EXTRA_ROLL_FACTOR } else { 1.0 };
        Self {
            players,
            squares,
            places: squares,
            terms_a_place: factor * throws.len() as f64,
            long_rows_a_place: 2.0 * (factor - 1.0),
            mean_turns: squares / mean_roll,
            tail_turns: WAITING_TURNS + 14.0 * (squares / mean_roll).sqrt(),
            most_work: WORK_FACTOR * work as f64,
        }
    }

    /// The same on a smaller board of the same kind.
    fn on(&self, squares: f64) -> Self {
        let share = squares / self.squares;
        Self {
            squares,
            places: self.places * share,
            mean_turns: self.mean_turns * share,
            tail_turns: WAITING_TURNS + self.tail_turns * share.sqrt(),
            ..*self
        }
    }

    /// About how many passes over the states a race takes at most: those that find whether it can
    /// stall, and one for each move. Its tail is no longer than one token's.
    pub(super) fn passes(&self) -> f64 {
        2.0 * self.players as f64 * self.mean_turns + self.tail_turns
    }

    fn states(&self) -> f64 {
        libm::pow(self.places, self.players as f64)
    }

    fn work_of(&self, passes: f64) -> f64 {
        self.states() * self.terms_a_place * passes
    }

    fn is_within_work(&self) -> bool {
        self.work_of(self.passes()) <= self.most_work
    }

    fn fits(&self, meter: &Meter) -> bool {
        let bump_bytes = 16.0 * self.players as f64 / self.places;
        let bytes = self.states() * (BYTES_A_STATE + bump_bytes + 8.0 * self.long_rows_a_place);
        self.is_within_work() && bytes < isize::MAX as f64 && meter.has_room(bytes as u64)
    }

    /// Fails unless the race fits, with the players and the squares that would.
    pub(super) fn check(&self, meter: &Meter) -> Result<()> {
        if self.fits(meter) {
            return Ok(());
        }
        let players = counted(self.players, "player");
        let mut problem =
            format!("a race of {players} whose tokens bump is too large to work out exactly");
        let mut fewer = (2..self.players).rev();
        if let Some(players) = fewer.find(|&players| Self { players, ..*self }.fits(meter)) {
            problem += &format!("; {players} players would fit");
        }
        let smaller =
            |squares: &f64| Some((0.9 * squares).floor()).filter(|&squares| squares >= 4.0);
        let mut sizes = std::iter::successors(smaller(&self.squares), smaller);
        if let Some(squares) = sizes.find(|&squares| self.on(squares).fits(meter)) {
            problem += &format!("; about {} squares would fit", grouped(squares as u64));
        }
        let limit = if self.is_within_work() { Setting::Memory } else { Setting::Work };
        let remedy = phrase!["make it smaller, play without ", Setting::Bump, ", or raise ", limit];
        Err(Error::new(Code::TooLarge, problem, remedy))
    }

    /// Fails if a race that is still going after so many `moves` has run far over its forecast.
    pub(super) fn check_overrun(&self, moves: usize) -> Result<()> {
        if self.work_of(moves as f64) <= WORK_OVERRUN * self.most_work {
            return Ok(());
        }
        let problem = "tokens bump so often that the race is too long to work out exactly";
        Err(Error::new(Code::TooLarge, problem, phrase!["raise ", Setting::Work]))
    }
}
