//! Errors on their way to `messages.ts`, which words them.

use boardmath::{Error, ErrorKind};
use boardmath_results::messages::{bad_input_json, error_json};
use wasm_bindgen::JsValue;

use crate::host;

pub type Result<T> = std::result::Result<T, Failure>;

pub enum Failure {
    /// The JSON of an error.
    Refusal(String),
    /// An exception from JavaScript, to pass on.
    Thrown(JsValue),
}

impl Failure {
    pub fn input(code: &str, problem: String) -> Self {
        Self::Refusal(bad_input_json(code, &problem))
    }
}

impl From<Error> for Failure {
    /// Work is cancelled by the timeout, or by an exception that `host.ts` throws in place of this.
    fn from(error: Error) -> Self {
        let timeout = (error.kind() == ErrorKind::Cancelled).then(host::timeout).flatten();
        Self::Refusal(error_json(&timeout.map_or(error, Error::timed_out)))
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Refusal(json) => host::to_error(&json),
            Failure::Thrown(exception) => exception,
        }
    }
}
