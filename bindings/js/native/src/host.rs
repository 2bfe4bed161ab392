//! What the package's `host.ts` does for this half.

use std::ops::ControlFlow;
use std::time::Duration;

use boardmath::{Budget, Progress};
use wasm_bindgen::prelude::*;

/// A quarter of all that WebAssembly can address.
const DEFAULT_MEMORY: u64 = 1 << 30;

#[wasm_bindgen(raw_module = "../host.js")]
extern "C" {
    #[wasm_bindgen(js_name = memoryLimit)]
    fn memory_limit() -> Option<f64>;
    #[wasm_bindgen(js_name = timeLimit)]
    fn time_limit() -> f64;
    #[wasm_bindgen(js_name = mayGoOn)]
    fn may_go_on(stage: &str, fraction: f64) -> bool;
    #[wasm_bindgen(js_name = toError)]
    pub fn to_error(json: &str) -> JsValue;
    #[wasm_bindgen(js_name = toJson, catch)]
    pub fn to_json(value: JsValue) -> Result<String, JsValue>;
}

/// The limits of the call in progress.
pub fn budget() -> Budget<'static> {
    let memory = memory_limit().map_or(DEFAULT_MEMORY, |bytes| bytes as u64);
    Budget::default().with_memory(memory).with_watcher(&watch)
}

/// The timeout of the call in progress, if it has one.
pub fn timeout() -> Option<Duration> {
    Duration::try_from_secs_f64(time_limit() / 1000.0).ok()
}

fn watch(progress: Progress) -> ControlFlow<()> {
    if may_go_on(progress.stage, progress.fraction) {
        ControlFlow::Continue(())
    } else {
        ControlFlow::Break(())
    }
}
