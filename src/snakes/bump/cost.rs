//! The work and the memory that a race with bumps will take, and what would fit if it does not.

use super::turn_sums::TurnSums;
use crate::budget::Meter;
use crate::message::english::{counted, grouped};
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::snakes::chain::{MarkovChain, Moments};

/// A race may take so many times the work of one token's distribution. By default that is done
/// within a minute.
const WORK_FACTOR: f64 = 100.0;
/// A race is given up once it has taken this many times the work allowed.
const WORK_OVERRUN: f64 = 2.0;
/// Two floats and two marks.
const BYTES_A_STATE: f64 = 18.0;

#[derive(Clone, Copy)]
pub(super) struct Cost {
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
    /// What one token's game suggests, until the turn is known.
    pub(super) fn estimate(chain: &MarkovChain, moments: &Moments, most_work: u64) -> Self {
        Self {
            squares: chain.last().into(),
            places: (chain.live_count() + chain.traps.len()) as f64,
            terms_a_place: chain.throws().len() as f64,
            long_rows_a_place: 0.0,
            mean_turns: moments.mean.to_f64(),
            tail_turns: moments.tail_turns(),
            most_work: WORK_FACTOR * most_work as f64,
        }
    }

    pub(super) fn with(self, sums: &TurnSums) -> Self {
        let places = sums.places.len() as f64;
        let terms: usize = sums.sums.iter().map(|sum| sum.terms.len().max(1)).sum();
        let long_rows = if sums.has_bumps_within() { sums.rows() } else { 0 };
        let terms_a_place = terms as f64 / places;
        Self { places, terms_a_place, long_rows_a_place: long_rows as f64 / places, ..self }
    }

    /// About how many moves a race takes at most. It goes on only while every token does, so its
    /// tail is no longer than one token's.
    pub(super) fn moves(&self, players: usize) -> f64 {
        players as f64 * self.mean_turns + self.tail_turns
    }

    fn states(&self, players: usize) -> f64 {
        libm::pow(self.places, players as f64)
    }

    fn is_within_work(&self, players: usize) -> bool {
        self.states(players) * self.terms_a_place * self.moves(players) <= self.most_work
    }

    pub(super) fn fits(&self, players: usize, meter: &Meter) -> bool {
        let bump_bytes = 16.0 * players as f64 / self.places;
        let bytes = BYTES_A_STATE + bump_bytes + 8.0 * self.long_rows_a_place;
        let bytes = self.states(players) * bytes;
        self.is_within_work(players) && bytes < isize::MAX as f64 && meter.has_room(bytes as u64)
    }

    /// The error for so many `players`, who do not fit.
    pub(super) fn refusal(&self, players: usize, meter: &Meter) -> Error {
        let fewer_players = (2..players).rev().find(|&players| self.fits(players, meter));
        let smaller = |squares: f64| Self { places: self.places * squares / self.squares, ..*self };
        let sizes = std::iter::successors(Some(self.squares), |size| Some((0.95 * size).floor()));
        let mut sizes = sizes.take_while(|&size| size >= 4.0);
        let fewer_squares = sizes.find(|&size| smaller(size).fits(players, meter));
        let fitting = [
            fewer_players.map(|players| format!("{players} players would fit")),
            fewer_squares.map(|size| format!("about {} squares would fit", grouped(size as u64))),
        ];
        let fitting: Vec<String> =
            fitting.into_iter().flatten().map(|fit| format!("; {fit}")).collect();
        let problem = format!(
            "a race of {} whose tokens bump is too large to work out exactly{}",
            counted(players, "player"),
            fitting.concat()
        );
        let limit = if self.is_within_work(players) { Setting::Memory } else { Setting::Work };
        let remedy = phrase!["give fewer ", Setting::Players, ", leave out ", Setting::Bump];
        Error::new(Code::TooLarge, problem, phrase![remedy, ", or raise ", limit])
    }

    /// Fails if a race that is still going after so many `moves` has run far over its forecast.
    pub(super) fn check_overrun(&self, players: usize, moves: usize) -> Result<()> {
        if self.states(players) * self.terms_a_place * moves as f64 <= WORK_OVERRUN * self.most_work
        {
            return Ok(());
        }
        let problem = "tokens bump so often that the race is too long to work out exactly";
        Err(Error::new(Code::TooLarge, problem, phrase!["raise ", Setting::Work]))
    }
}
