//! The length of a game.

use boardmath::snakes::{self, Game};
use boardmath_results::snakes::Stats;
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::convert::{Json, load, notes_json, result, take};
use crate::failure::Result;
use crate::host::budget;

#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct StatsOptions {
    /// Gives the length of a race of this many, up to 100, and each seat's odds. The default is the board's.
    players: Option<u32>,
    /// Gives the race from the middle of a game, with tokens on these squares. The first moves next.
    at: Option<Vec<u32>>,
    /// Gives the race's minutes. The default is the board's.
    seconds_per_turn: Option<f64>,
    /// Gives the mean as a fraction, on up to 2,500 squares.
    exact: bool,
    /// Gives the chance of ending on each turn.
    distribution: bool,
    /// Gives each square's and each jump's part, on up to 2,500 squares.
    detail: bool,
    /// The most work, as squares x rolls x turns, to start on the distribution. The default is 1e9.
    work: Option<u64>,
}

impl StatsOptions {
    fn for_library(&self) -> snakes::StatsOptions {
        let mut options = snakes::StatsOptions::default();
        options.players = self.players;
        options.at = self.at.clone().unwrap_or_default();
        options.seconds_per_turn = self.seconds_per_turn;
        options.exact = self.exact;
        options.distribution = self.distribution;
        options.detail = self.detail;
        options.work = self.work.unwrap_or(options.work);
        options
    }
}

#[wasm_bindgen(unchecked_return_type = "[stats: unknown, notes: string]")]
pub fn stats(saved: &str, options: Ts<StatsOptions>) -> Result<Json> {
    let stats = load::<Game>(saved)?.stats(&take(options)?.for_library(), &budget())?;
    let notes = notes_json(&stats.notes);
    Ok(result((Stats::from(stats), notes)))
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
