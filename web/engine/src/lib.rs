//! The library behind the page: a JSON request in, a JSON reply out. `src/engine/protocol.ts` has
//! the same shapes in TypeScript.
//!
//! This crate only converts between the page's shapes and the library's. Nothing is kept between
//! requests, so the page can cancel one by ending its worker.

mod fault;
mod form;
mod mines;
mod play;
mod settings;
mod snakes;
mod source;

use std::ops::ControlFlow;

use boardmath::mines::Cell;
use boardmath::{Budget, Progress};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::fault::{Fault, Result};
use crate::play::{Choice, Gesture, KeptGame};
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
    HintFor { source: Source, cell: Cell },
    Nudge(Source),
    EmptyTable(Choice),
    Deal { choice: Choice, start: Cell },
    Play { record: KeptGame, gesture: Gesture },
    Table(KeptGame),
    JudgeLoss(KeptGame),
    BuiltInBoards,
    ReadBoard(Source),
    EditBoard { source: Source, edit: snakes::Edit },
    Study { source: Source, players: String },
    Draw { source: Source, view: snakes::View },
    Store(Source),
    Design(settings::Order),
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
        Request::Decode(bytes) => Ok(encoding_rs::UTF_8.decode(&bytes).0.into()),
        Request::ReadPosition(source) => mines::read(&source),
        Request::EditPosition { source, edit } => mines::edit(&source, edit).map(Value::from),
        Request::Odds(source) => mines::odds(&source, budget),
        Request::Count(source) => mines::count(&source, budget),
        Request::Hint(source) => mines::hint(&source, budget),
        Request::HintFor { source, cell } => mines::hint_for(&source, cell, budget),
        Request::Nudge(source) => mines::nudge(&source, budget),
        Request::EmptyTable(choice) => choice.empty_table(),
        Request::Deal { choice, start } => choice.deal(start, budget),
        Request::Play { record, gesture } => record.play(gesture),
        Request::Table(record) => record.table(),
        Request::JudgeLoss(record) => record.judge_loss(budget),
        Request::BuiltInBoards => Ok(snakes::built_in()),
        Request::ReadBoard(source) => snakes::read(&source),
        Request::EditBoard { source, edit } => snakes::edit(&source, edit),
        Request::Study { source, players } => snakes::study(&source, &players, budget),
        Request::Draw { source, view } => snakes::draw(&source, &view, budget).map(Value::from),
        Request::Store(source) => snakes::store(&source).map(Value::from),
        Request::Design(order) => order.design(budget),
    }
}
