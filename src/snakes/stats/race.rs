//! Several players, whose tokens do not interact.

use super::distribution::Distribution;
use crate::budget::Meter;
use crate::limits;
use crate::message::{Code, Error, Result};

pub(super) struct Race {
    /// Each seat's chance of finishing first.
    pub(super) seat_odds: Vec<f64>,
    /// The expected turns of all players until one does.
    pub(super) mean_moves: f64,
    /// The chance that the race is won in each round, from round 0.
    pub(super) chances: Vec<f64>,
}

impl Race {
    /// `turns` and `finish_probability` are those of one token.
    pub(super) fn new(
        turns: &Distribution,
        players: u32,
        finish_probability: f64,
        meter: &mut Meter,
    ) -> Result<Self> {
        meter.check_memory(2 * size_of_val(&turns.chances[..]) as u64)?;
        let mut race = Self {
            seat_odds: vec![0.0; players as usize],
            mean_moves: 0.0,
            chances: vec![0.0; turns.chances.len()],
        };
        // From the last round back, so that the small chances of lasting are sums, not differences.
        let mut lasts = (1.0 - finish_probability) + turns.tail;
        for (round, &ends) in turns.chances.iter().enumerate().rev() {
            meter.spend(20 * players as usize)?;
            let reaches = lasts + ends;
            if reaches == 0.0 {
                continue;
            }
            // The chance that a seat's turn comes: those before it have lasted this round.
            let mut comes = (0..players).fold(1.0, |product, _| product * reaches);
            for odds in &mut race.seat_odds {
                let wins = comes * ends / reaches;
                *odds += wins;
                race.chances[round] += wins;
                if round > 0 {
                    race.mean_moves += comes;
                }
                comes *= lasts / reaches;
            }
            lasts = reaches;
        }
        Ok(race)
    }
}

pub(super) fn check_players(players: Option<u32>) -> Result<()> {
    match players {
        Some(0) => {
            Err(Error::new(Code::BadValue, "a race cannot have 0 players", "give 1 or more"))
        }
        Some(players) if players > limits::PLAYERS => {
            let problem = format!("{players} players is over the limit of {}", limits::PLAYERS);
            Err(Error::new(Code::TooLarge, problem, "give fewer"))
        }
        _ => Ok(()),
    }
}
