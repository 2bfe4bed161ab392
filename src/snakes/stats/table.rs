//! A game's figures as CSV.

use serde::Serialize;

use super::detail::{jump_details, listed_squares, square_details};
use super::distribution::{Distribution, too_much_work};
use super::options::StatsOptions;
use super::seats::Seats;
use super::traffic::Traffic;
use crate::budget::{Budget, Meter};
use crate::limits;
use crate::message::Result;
use crate::snakes::chain::MarkovChain;
use crate::snakes::model::{Game, check_limit};
use crate::text::keyword;

/// A table of figures about a game. All but the distribution are for up to 2,500 squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum StatsTable {
    /// For each `turn` from 0, the `chance` of ending on it and the `cumulative` chance of having
    /// ended. With players, `race_chance` and `race_cumulative` are the same for the first to win.
    Distribution,
    /// A row for each [`SquareDetail`](super::SquareDetail).
    Squares,
    /// A row for each [`JumpDetail`](super::JumpDetail).
    Jumps,
    /// The chance that one roll takes a token from each row's square to each column's.
    Matrix,
}

keyword!(StatsTable, "a table");

impl Game {
    /// One table as CSV, with a header row. A figure that has no value is an empty cell. Of
    /// `options`, only the race and the work matter, and only to the distribution.
    ///
    /// ```
    /// use boardmath::Budget;
    /// use boardmath::snakes::{Board, Game, Rules, StatsOptions, StatsTable};
    ///
    /// let mut rules = Rules::starting_on(1);
    /// rules.die = "2".parse()?;
    /// let game = Game::new(Board::new(2, [])?, rules)?;
    /// let csv = game.to_csv(StatsTable::Matrix, &StatsOptions::default(), &Budget::default())?;
    /// assert_eq!(csv, "from,1,2\n1,0.5,0.5\n2,0.0,1.0\n");
    /// # Ok::<(), boardmath::Error>(())
    /// ```
    pub fn to_csv(
        &self,
        table: StatsTable,
        options: &StatsOptions,
        budget: &Budget,
    ) -> Result<String> {
        let seats = Seats::of(self, options)?;
        let limit = match table {
            StatsTable::Distribution => limits::STATS_SQUARES,
            _ => limits::STUDIED_SQUARES,
        };
        check_limit(self.board().squares(), limit, "this table")?;
        let meter = &mut budget.meter();
        if let (Some(seats), StatsTable::Distribution) = (&seats, table) {
            seats.check_size(self, meter)?;
        }
        let chain = MarkovChain::new(self, meter)?;
        let csv = match table {
            StatsTable::Distribution => distribution(&chain, seats, options.work, meter)?,
            StatsTable::Squares => squares(&chain, meter)?,
            StatsTable::Jumps => jumps(&chain, meter)?,
            StatsTable::Matrix => matrix(&chain, meter)?,
        };
        Ok(csv.finish())
    }
}

fn distribution(
    chain: &MarkovChain,
    seats: Option<Seats>,
    work: u64,
    meter: &mut Meter,
) -> Result<Csv> {
    let moments = chain.moments(meter)?;
    let turns = Distribution::within(work, chain, &moments, meter)?;
    let turns = turns.ok_or_else(|| too_much_work(work))?;
    let mut header = vec!["turn", "chance", "cumulative"];
    let mut race = None;
    if let Some(seats) = seats {
        header.extend(["race_chance", "race_cumulative"]);
        let first = seats.race(chain, &moments, Some(&turns), meter)?;
        race = Some(first.ok_or_else(|| too_much_work(work))?.chances);
    }
    let mut csv = Csv::new(header, meter)?;
    csv.source_bytes = (1 + usize::from(race.is_some())) * size_of_val(&turns.chances[..]);
    let mut ended = 0f64;
    let mut won = 0f64;
    for turn in 0..turns.chances.len().max(race.as_ref().map_or(0, Vec::len)) {
        let on_turn = |chances: &[f64]| chances.get(turn).copied().unwrap_or(0.0);
        let chance = on_turn(&turns.chances);
        ended = (ended + chance).min(1.0);
        if let Some(race) = &race {
            won = (won + on_turn(race)).min(1.0);
            csv.add((turn, chance, ended, on_turn(race), won), meter)?;
        } else {
            csv.add((turn, chance, ended), meter)?;
        }
    }
    Ok(csv)
}

fn squares(chain: &MarkovChain, meter: &mut Meter) -> Result<Csv> {
    let moments = chain.moments(meter)?;
    let traffic = Traffic::new(chain, meter)?;
    let mut csv = Csv::new(["square", "visits", "turns_left"], meter)?;
    for square in square_details(chain, &moments, &traffic, meter)? {
        csv.add(square, meter)?;
    }
    Ok(csv)
}

fn jumps(chain: &MarkovChain, meter: &mut Meter) -> Result<Csv> {
    let moments = chain.moments(meter)?;
    let traffic = Traffic::new(chain, meter)?;
    let mut csv = Csv::new(["from", "to", "uses", "mean_without", "mean_change"], meter)?;
    for jump in jump_details(chain, &moments, &traffic, meter)? {
        csv.add(jump, meter)?;
    }
    Ok(csv)
}

fn matrix(chain: &MarkovChain, meter: &mut Meter) -> Result<Csv> {
    let squares = listed_squares(chain.game);
    let first = *squares.start() as usize;
    let mut csv = Csv::new(("from", squares.clone().collect::<Vec<_>>()), meter)?;
    let die = &chain.game.rules().die;
    let (weights, total) = die.weights();
    for from in squares {
        // Whole weights are added before they are divided, so that six sixths are exactly 1.
        let mut row = vec![0.0; chain.ends.len()];
        for (&roll, weight) in die.rolls().iter().zip(weights) {
            let to = chain.game.advance(from, roll).map_or(from, |step| step.to);
            row[to as usize] += weight.to_f64().value();
        }
        let total = total.to_f64().value();
        let chances: Vec<f64> = row[first..].iter().map(|weight| weight / total).collect();
        csv.add((from, chances), meter)?;
    }
    Ok(csv)
}

/// The rows so far, which count against the budget.
struct Csv {
    writer: csv::Writer<Vec<u8>>,
    /// The memory of the figures that the rows are made from.
    source_bytes: usize,
}

const INFALLIBLE: &str = "rows of numbers, all of one length, are written to memory";

impl Csv {
    fn new(header: impl Serialize, meter: &mut Meter) -> Result<Self> {
        let writer = csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new());
        let mut csv = Self { writer, source_bytes: 0 };
        csv.add(header, meter)?;
        Ok(csv)
    }

    fn add(&mut self, row: impl Serialize, meter: &mut Meter) -> Result<()> {
        let before = self.writer.get_ref().len();
        self.writer.serialize(row).expect(INFALLIBLE);
        let after = self.writer.get_ref().len();
        meter.check_memory((self.source_bytes + after) as u64)?;
        meter.spend(10 * (after - before))
    }

    fn finish(self) -> String {
        String::from_utf8(self.writer.into_inner().expect(INFALLIBLE)).expect(INFALLIBLE)
    }
}
