//! The number of layouts of a position.

use std::fmt;

use crate::mines::model::Conflict;
use crate::number::{Modulus, Natural};

/// How to count. An `Option<Modulus>` alone converts to this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CountOptions {
    /// What to reduce the count by. The default, `None`, gives it in full.
    pub modulus: Option<Modulus>,
    /// Whether a count of 0 comes with its [conflict](Count::conflict), as it does by default.
    /// On a tangled grid, finding one can take far longer than the count.
    pub find_conflict: bool,
}

impl Default for CountOptions {
    fn default() -> Self {
        Self { modulus: None, find_conflict: true }
    }
}

impl From<Option<Modulus>> for CountOptions {
    fn from(modulus: Option<Modulus>) -> Self {
        Self { modulus, ..Self::default() }
    }
}

/// How many layouts a position has. It prints as the bare number.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Count {
    /// The number of layouts, reduced by the modulus if there is one.
    #[serde(rename = "count")]
    layouts: Natural,
    /// What the number was reduced by; `None` if it is in full.
    modulus: Option<Modulus>,
    /// The logarithm of the unreduced number; `None` if there is no layout.
    log10: Option<f64>,
    /// Why there is no layout, if there is none and the reason was found within the budget.
    #[serde(skip_serializing_if = "Option::is_none")]
    conflict: Option<Conflict>,
}

impl Count {
    pub(crate) fn new(layouts: Natural, modulus: Option<Modulus>, log10: f64) -> Self {
        Self { layouts, modulus, log10: Some(log10), conflict: None }
    }

    pub(crate) fn zero(modulus: Option<Modulus>, conflict: Option<Conflict>) -> Self {
        Self { layouts: 0.into(), modulus, log10: None, conflict }
    }

    /// The number of layouts, reduced by the modulus if there is one.
    pub fn layouts(&self) -> &Natural {
        &self.layouts
    }

    /// What the number was reduced by; `None` if it is in full.
    pub fn modulus(&self) -> Option<Modulus> {
        self.modulus
    }

    /// The logarithm of the unreduced number; `None` if there is no layout.
    pub fn log10(&self) -> Option<f64> {
        self.log10
    }

    /// Whether the modulus changed the number.
    pub fn is_reduced(&self) -> bool {
        // A reduced number is under half of the full one, a gap that no rounding can close.
        let shown =
            self.layouts.to_u64().map_or(f64::INFINITY, |layouts| libm::log10(layouts as f64));
        self.modulus.is_some() && self.log10.is_some_and(|full| full - shown > 0.15)
    }

    /// Why there is no layout, if there is none and the reason was found within the budget.
    pub fn conflict(&self) -> Option<&Conflict> {
        self.conflict.as_ref()
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.layouts.fmt(f)
    }
}
