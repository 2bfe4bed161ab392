//! The length of a game.

use std::ops::RangeInclusive;

use boardmath::snakes::{self, Game};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::convert::{FractionData, converted, give, load, take};
use crate::failure::{NoteData, Result};
use crate::host::budget;

#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct StatsOptions {
    /// Gives the length of a race of this many, up to 100, and each seat's odds.
    players: Option<u32>,
    /// Gives the mean as a fraction, on up to 2,500 squares.
    exact: bool,
    /// Gives the chance of ending on each turn.
    distribution: bool,
    /// Gives that too as a histogram of at most this many bars.
    bars: Option<u16>,
    /// Gives each square's and each jump's part, on up to 2,500 squares.
    detail: bool,
    /// The most work, as squares x rolls x turns, to start on the distribution. The default is 1e9.
    work: Option<u64>,
}

impl StatsOptions {
    fn for_library(&self) -> snakes::StatsOptions {
        let mut options = snakes::StatsOptions::default();
        options.players = self.players;
        options.exact = self.exact;
        options.distribution = self.distribution || self.bars.is_some();
        options.detail = self.detail;
        options.work = self.work.unwrap_or(options.work);
        options
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StatsData {
    /// The fewest turns that can finish.
    min: Option<u32>,
    mean: Option<f64>,
    sd: Option<f64>,
    /// It is given even if the mean is too large for a number.
    mean_log10: Option<f64>,
    median: Option<u64>,
    mode: Option<u64>,
    /// Some chances, each with the first turn by which the game has ended with at least that chance.
    quantiles: Vec<(f64, Option<u64>)>,
    finish_probability: f64,
    /// The squares that a token can reach and never finish from.
    traps: Vec<u32>,
    mean_exact: Option<FractionData>,
    /// The chance of ending on each turn, from turn 0.
    pmf: Option<Vec<f64>>,
    /// The chance of ending later than `pmf` goes.
    pmf_tail: Option<f64>,
    bars: Option<Vec<Bar>>,
    /// The round in which the first of the players finishes.
    race: Option<Race>,
    /// Each seat's chance of winning.
    seat_odds: Option<Vec<f64>>,
    /// The mean of all players' turns together until one wins.
    mean_moves: Option<f64>,
    detail: Option<Detail>,
    /// Whether the distribution was over `work`, so that the figures that need it are `null`.
    partial: bool,
    notes: Vec<NoteData>,
}

/// The length of a race, in rounds. In a round each player has one turn.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Race {
    players: u32,
    /// It is `null` if every token may be trapped.
    mean: Option<f64>,
    median: Option<u64>,
    /// Some chances, each with the first round by which someone has won with at least that chance.
    quantiles: Vec<(f64, Option<u64>)>,
    /// The chance that anyone ever wins.
    finish_probability: f64,
    /// The chance of the first win in each round, from round 0.
    pmf: Option<Vec<f64>>,
    bars: Option<Vec<Bar>>,
}

impl Race {
    fn new(race: snakes::Race, most_bars: Option<u16>) -> Self {
        Self {
            bars: most_bars.and_then(|most| race.histogram(most.into())).map(converted),
            players: race.players,
            mean: race.mean,
            median: race.median,
            quantiles: race.quantiles,
            finish_probability: race.finish_probability,
            pmf: race.pmf,
        }
    }
}

/// The chance of ending on a turn from `first` to `last`.
#[derive(Serialize, Tsify)]
pub struct Bar {
    first: usize,
    last: usize,
    chance: f64,
}

impl From<(RangeInclusive<usize>, f64)> for Bar {
    fn from((turns, chance): (RangeInclusive<usize>, f64)) -> Self {
        Self { first: *turns.start(), last: *turns.end(), chance }
    }
}

#[derive(Serialize, Tsify)]
pub struct Detail {
    squares: Vec<SquareDetail>,
    jumps: Vec<JumpDetail>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SquareDetail {
    square: u32,
    /// The expected rolls made from it.
    visits: Option<f64>,
    turns_left: Option<f64>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct JumpDetail {
    from: u32,
    to: u32,
    uses: Option<f64>,
    /// The mean on the board without this jump.
    mean_without: Option<f64>,
    /// That, less the present mean.
    mean_change: Option<f64>,
}

impl From<snakes::Detail> for Detail {
    fn from(detail: snakes::Detail) -> Self {
        let squares = detail.squares.iter().map(|square| SquareDetail {
            square: square.square,
            visits: square.visits,
            turns_left: square.turns_left,
        });
        let jumps = detail.jumps.iter().map(|jump| JumpDetail {
            from: jump.from,
            to: jump.to,
            uses: jump.uses,
            mean_without: jump.mean_without,
            mean_change: jump.mean_change,
        });
        Self { squares: squares.collect(), jumps: jumps.collect() }
    }
}

#[wasm_bindgen]
pub fn stats(saved: &str, options: Ts<StatsOptions>) -> Result<Ts<StatsData>> {
    let options = take(options)?;
    let stats = load::<Game>(saved)?.stats(&options.for_library(), &budget())?;
    let bars = options.bars.and_then(|most| stats.histogram(most.into())).map(converted);
    give(StatsData {
        min: stats.min,
        mean: stats.mean,
        sd: stats.sd,
        mean_log10: stats.mean_log10,
        median: stats.median,
        mode: stats.mode,
        quantiles: stats.quantiles,
        finish_probability: stats.finish_probability,
        traps: stats.traps,
        mean_exact: stats.mean_exact.as_ref().map(FractionData::from),
        pmf: stats.pmf,
        pmf_tail: stats.pmf_tail,
        bars,
        race: stats.race.map(|race| Race::new(race, options.bars)),
        seat_odds: stats.seat_odds,
        mean_moves: stats.mean_moves,
        detail: stats.detail.map(Detail::from),
        partial: stats.partial,
        notes: converted(stats.notes),
    })
}

#[derive(Deserialize, Tsify)]
#[tsify(type = r#""distribution" | "squares" | "jumps" | "matrix""#)]
pub struct Table(snakes::StatsTable);

#[wasm_bindgen(js_name = statsTable)]
pub fn stats_table(saved: &str, table: Ts<Table>, options: Ts<StatsOptions>) -> Result<String> {
    Ok(load::<Game>(saved)?.to_csv(take(table)?.0, &take(options)?.for_library(), &budget())?)
}

#[wasm_bindgen(js_name = drawChart)]
pub fn draw_chart(saved: &str, options: Ts<StatsOptions>) -> Result<String> {
    Ok(load::<Game>(saved)?.to_chart_svg(&take(options)?.for_library(), &budget())?)
}
