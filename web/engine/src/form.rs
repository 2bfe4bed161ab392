//! Numbers as people type them into the page's fields.

use std::str::FromStr;

use crate::fault::{Fault, Result};

/// `None` for an empty field. `label` is the field's.
pub fn optional<T: FromStr>(label: &str, text: &str) -> Result<Option<T>> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    match text.trim().parse() {
        Ok(number) => Ok(Some(number)),
        Err(_) => Err(Fault::input(format!(
            "“{label}” cannot be `{text}`; give a number in plain digits"
        ))),
    }
}

pub fn required<T: FromStr>(label: &str, text: &str) -> Result<T> {
    optional(label, text)?.ok_or_else(|| Fault::input(format!("“{label}” is empty; give a number")))
}
