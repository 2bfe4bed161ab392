//! Numbers as people type them into the page's fields.

use std::str::FromStr;

use crate::fault::{Fault, Result};

/// `None` for an empty field. `label` is the field's.
pub fn optional<T: FromStr>(label: &str, text: &str) -> Result<Option<T>> {
    let refuse =
        |_| Fault::input(format!("“{label}” cannot be “{text}”; give a number in plain digits"));
    Some(text.trim()).filter(|text| !text.is_empty()).map(str::parse).transpose().map_err(refuse)
}

pub fn required<T: FromStr>(label: &str, text: &str) -> Result<T> {
    optional(label, text)?.ok_or_else(|| Fault::input(format!("“{label}” is empty; give a number")))
}
