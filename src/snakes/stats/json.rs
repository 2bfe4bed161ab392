//! The JSON of [`Stats`] and its [`Race`].

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{Race, Stats};

struct Quantiles<'a>(&'a [(f64, Option<u64>)]);

impl Serialize for Quantiles<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(chance, turn)| (chance.to_string(), turn)))
    }
}

impl Serialize for Race {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("players", &self.players)?;
        map.serialize_entry("mean", &self.mean)?;
        map.serialize_entry("median", &self.median)?;
        map.serialize_entry("quantiles", &Quantiles(&self.quantiles))?;
        map.serialize_entry("finish_probability", &self.finish_probability)?;
        if let Some(pmf) = &self.pmf {
            map.serialize_entry("pmf", pmf)?;
        }
        map.end()
    }
}

impl Serialize for Stats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("min", &self.min)?;
        map.serialize_entry("mean", &self.mean)?;
        map.serialize_entry("sd", &self.sd)?;
        map.serialize_entry("mean_log10", &self.mean_log10)?;
        map.serialize_entry("median", &self.median)?;
        map.serialize_entry("mode", &self.mode)?;
        map.serialize_entry("quantiles", &Quantiles(&self.quantiles))?;
        map.serialize_entry("finish_probability", &self.finish_probability)?;
        map.serialize_entry("traps", &self.traps)?;
        map.serialize_entry("rules", &self.rules)?;
        map.serialize_entry("partial", &self.partial)?;
        if self.asked.exact {
            map.serialize_entry("mean_exact", &self.mean_exact)?;
        }
        if self.asked.distribution {
            map.serialize_entry("pmf", &self.pmf)?;
            map.serialize_entry("pmf_tail", &self.pmf_tail)?;
        }
        if self.asked.players.is_some() {
            map.serialize_entry("race", &self.race)?;
            map.serialize_entry("seat_odds", &self.seat_odds)?;
            map.serialize_entry("mean_moves", &self.mean_moves)?;
        }
        if self.asked.detail {
            map.serialize_entry("detail", &self.detail)?;
        }
        map.end()
    }
}
