//! The library behind the page: a JSON request in, a JSON reply out. `src/engine/protocol.ts` has
//! the same shapes in TypeScript.
//!
//! Nothing is kept between requests, so the page can cancel one by ending its worker.

mod fault;
mod form;
mod mines;
mod play;
mod snakes;
mod source;

use std::ops::ControlFlow;

use boardmath::{Budget, Progress};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::fault::{Fault, Result};
use crate::source::Source;

/// What a phone can spare.
const MEMORY: u64 = 512 << 20;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(stage: &str, fraction: f64);
}

#[derive(Deserialize)]
#[serde(tag = "ask", content = "about", rename_all = "camelCase")]
enum Request {
    Decode(Vec<u8>),
    ReadPosition(Source),
    EditPosition { source: Source, edit: mines::Edit },
    Odds(Source),
    Count(Source),
    Hint(Source),
    Nudge(Source),
    Deal(play::Deal),
    Replay(play::Record),
    ReadBoard(Source),
    EditBoard { source: Source, edit: snakes::Edit },
    Study { source: Source, players: String },
    Draw { source: Source, view: snakes::View },
    Store(Source),
    Design(snakes::Order),
}

/// Answers one request, as `{"value": ...}` or `{"fault": ...}`.
#[wasm_bindgen]
pub fn answer(request: &str) -> String {
    let watcher = |progress: Progress| {
        report_progress(progress.stage, progress.fraction);
        ControlFlow::Continue(())
    };
    let budget = Budget::default().with_memory(MEMORY).with_watcher(&watcher);
    let request = serde_json::from_str(request).map_err(|error| Fault::input(error.to_string()));
    match request.and_then(|request| dispatch(request, &budget)) {
        Ok(value) => format!(r#"{{"value":{value}}}"#),
        Err(fault) => json!({ "fault": fault }).to_string(),
    }
}

fn dispatch(request: Request, budget: &Budget) -> Result<Value> {
    match request {
        Request::Decode(bytes) => Ok(source::decode(&bytes).into()),
        Request::ReadPosition(source) => mines::read(&source),
        Request::EditPosition { source, edit } => mines::edit(&source, edit).map(Value::from),
        Request::Odds(source) => mines::odds(&source, budget),
        Request::Count(source) => mines::count(&source, budget),
        Request::Hint(source) => mines::hint(&source, budget),
        Request::Nudge(source) => mines::nudge(&source, budget),
        Request::Deal(deal) => deal.layout(budget).map(Value::from),
        Request::Replay(record) => record.replay(),
        Request::ReadBoard(source) => snakes::read(&source),
        Request::EditBoard { source, edit } => snakes::edit(&source, edit).map(Value::from),
        Request::Study { source, players } => snakes::study(&source, &players, budget),
        Request::Draw { source, view } => snakes::draw(&source, &view, budget).map(Value::from),
        Request::Store(source) => snakes::store(&source).map(Value::from),
        Request::Design(order) => order.fill(budget),
    }
}
