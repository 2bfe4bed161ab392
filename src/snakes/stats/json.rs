//! The parts of the figures' JSON that serde does not derive.

use serde::Serializer;

/// Writes quantiles as an object, with each chance as a key.
pub(super) fn by_chance<S: Serializer>(
    quantiles: &[(f64, Option<u64>)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(quantiles.iter().map(|(chance, turn)| (chance.to_string(), turn)))
}

/// The schema of what [`by_chance`] writes.
#[cfg(feature = "schema")]
#[derive(schemars::JsonSchema)]
#[expect(dead_code, reason = "only its schema is used")]
pub(super) struct Quantiles(std::collections::BTreeMap<String, Option<u64>>);

/// The schema of a list of chances by turn, which is long enough that Python wants an array.
#[cfg(feature = "schema")]
#[derive(schemars::JsonSchema)]
#[expect(dead_code, reason = "only its schema is used")]
pub(super) struct Pmf(Vec<f64>);
