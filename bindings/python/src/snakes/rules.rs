//! Rules given as keywords.

use std::collections::BTreeSet;

use boardmath::snakes::{Die, RuleOverrides};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::convert::{Object, parsed};
use crate::failure::Result;

pub(crate) fn overrides(keywords: Option<&Bound<PyDict>>) -> Result<RuleOverrides> {
    let mut rules = RuleOverrides::default();
    let mut faces = None;
    for (name, value) in keywords.into_iter().flat_map(|keywords| keywords.iter()) {
        match name.to_string().as_str() {
            "start" => rules.start = Some(value.extract()?),
            "die" => rules.die = Some(die_text(&value)?.parse()?),
            "overshoot" => rules.overshoot = Some(value.extract::<&str>()?.parse()?),
            "chain" => rules.chain = Some(value.extract()?),
            "roll_again" => rules.roll_again = Some(value.extract()?),
            "faces" => {
                faces = Some(value)
                    .filter(|faces| !faces.is_none())
                    .as_ref()
                    .map(numbers)
                    .transpose()?
            }
            "doubles" => rules.doubles = Some(value.extract()?),
            "third_again" => rules.third_again = Some(parsed(value.extract()?)?),
            "enter_on" => rules.enter_on = Some(set(&value)?),
            "miss" => rules.miss = Some(set(&value)?),
            "bump" => rules.bump = Some(value.extract()?),
            other => {
                let known = "start, die, faces, overshoot, chain, roll_again, doubles, \
                             third_again, enter_on, miss and bump";
                let message =
                    format!("unexpected keyword argument '{other}'; the rules are {known}");
                return Err(PyTypeError::new_err(message).into());
            }
        }
    }
    rules.die = Die::either(rules.die, faces.as_deref())?;
    Ok(rules)
}

pub(super) fn numbers(iterable: &Object) -> PyResult<Vec<u32>> {
    iterable.try_iter()?.map(|number| number?.extract()).collect()
}

/// Some numbers, one number, or `None`.
fn set(value: &Object) -> PyResult<BTreeSet<u32>> {
    if value.try_iter().is_ok() {
        return numbers(value).map(BTreeSet::from_iter);
    }
    Ok(value.extract::<Option<u32>>()?.into_iter().collect())
}

fn die_text(die: &Object) -> PyResult<String> {
    die.py().import("boardmath._input")?.call_method1("die_text", (die,))?.extract()
}
