//! The first of several tokens to finish.

use super::distribution::Distribution;
use crate::budget::Meter;
use crate::message::Result;
use crate::snakes::bump::BumpRace;

/// The outcome of a race. Its means count only the rounds that it lists.
pub(crate) struct FirstFinish {
    /// Each seat's chance of finishing first.
    pub(super) seat_odds: Vec<f64>,
    /// The expected turns of all players together until one finishes.
    moves: f64,
    /// The expected round in which the first player finishes.
    rounds: f64,
    /// The chance that the race is won in each round, from round 0.
    pub(super) chances: Vec<f64>,
    /// The chance that anyone wins. It is 1 only if someone must.
    pub(super) finish_probability: f64,
}

impl FirstFinish {
    fn before_any(players: usize, rounds: usize, finish_probability: f64) -> Self {
        let seat_odds = vec![0.0; players];
        let chances = vec![0.0; rounds];
        Self { seat_odds, moves: 0.0, rounds: 0.0, chances, finish_probability }
    }

    /// The mean turns of all players together, if the race always ends.
    pub(crate) fn mean_moves(&self) -> Option<f64> {
        (self.finish_probability == 1.0).then_some(self.moves)
    }

    /// The mean rounds, likewise.
    pub(super) fn mean_rounds(&self) -> Option<f64> {
        (self.finish_probability == 1.0).then_some(self.rounds)
    }

    /// A lone player's figures, which are known in full, the distribution's tail included.
    pub(super) fn alone(turns: &Distribution, mean: f64) -> Self {
        Self {
            seat_odds: vec![turns.finish_probability],
            moves: mean,
            rounds: mean,
            chances: turns.chances.clone(),
            finish_probability: turns.finish_probability,
        }
    }

    /// For tokens that do not interact, each with the distribution of its own turns.
    pub(crate) fn of_separate(seats: &[&Distribution], meter: &mut Meter) -> Result<Self> {
        // The race is over once any token that must finish has.
        let rounds = |seat: &&Distribution| seat.chances.len();
        let sure = seats.iter().filter(|seat| seat.finish_probability == 1.0).map(rounds).min();
        let rounds = sure.or(seats.iter().map(rounds).max()).unwrap_or(0);
        meter.check_memory((2 * rounds * size_of::<f64>()) as u64)?;
        let mut first = Self::before_any(seats.len(), rounds, chance_of_any(seats));

        // From the last round back, so that the small chances of lasting are sums, not differences.
        let outlasts = |seat: &&Distribution| {
            let later: f64 = seat.chances.iter().skip(rounds).sum();
            (1.0 - seat.finish_probability) + seat.tail + later
        };
        let mut survivals: Vec<f64> = seats.iter().map(outlasts).collect();
        for round in (0..rounds).rev() {
            meter.spend(20 * seats.len())?;
            let ends = || seats.iter().map(|seat| seat.chances.get(round).copied().unwrap_or(0.0));
            // The chance that a seat's turn comes: those before it have lasted this round.
            let mut gets_turn: f64 =
                survivals.iter().zip(ends()).map(|(survives, ends)| survives + ends).product();
            if round > 0 {
                first.rounds += gets_turn;
            }
            for ((odds, survives), ends) in
                first.seat_odds.iter_mut().zip(&mut survivals).zip(ends())
            {
                let reaches = *survives + ends;
                if gets_turn > 0.0 {
                    let wins = gets_turn * ends / reaches;
                    *odds += wins;
                    first.chances[round] += wins;
                    if round > 0 {
                        first.moves += gets_turn;
                    }
                    gets_turn *= *survives / reaches;
                }
                *survives = reaches;
            }
        }
        Ok(first)
    }

    pub(super) fn of_bumping(race: &BumpRace, players: usize) -> Self {
        // An empty `sum` would be -0.
        let ends = race.wins.iter().fold(0.0, |ends: f64, wins| ends + wins);
        let finish_probability = if race.always_ends { 1.0 } else { ends.min(1f64.next_down()) };
        let rounds = 1 + race.wins.len().div_ceil(players);
        let mut first = Self::before_any(players, rounds, finish_probability);
        for (earlier_moves, &wins) in race.wins.iter().enumerate() {
            let round = 1 + earlier_moves / players;
            first.seat_odds[earlier_moves % players] += wins;
            first.chances[round] += wins;
            first.moves += wins * (earlier_moves + 1) as f64;
            first.rounds += wins * round as f64;
        }
        first
    }
}

/// The chance that some token finishes. It keeps the digits of a small chance.
fn chance_of_any(seats: &[&Distribution]) -> f64 {
    if seats.iter().any(|seat| seat.finish_probability == 1.0) {
        return 1.0;
    }
    let log_of_none: f64 = seats.iter().map(|seat| libm::log1p(-seat.finish_probability)).sum();
    libm::expm1(log_of_none).abs().min(1f64.next_down())
}
