//! Rules given as keywords.

use boardmath::snakes::RuleOverrides;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::convert::Object;
use crate::failure::Result;

pub(crate) fn overrides(keywords: Option<&Bound<PyDict>>) -> Result<RuleOverrides> {
    let mut rules = RuleOverrides::default();
    for (name, value) in keywords.into_iter().flat_map(|keywords| keywords.iter()) {
        match name.to_string().as_str() {
            "start" => rules.start = Some(value.extract()?),
            "die" => rules.die = Some(die_text(&value)?.parse()?),
            "overshoot" => rules.overshoot = Some(value.extract::<&str>()?.parse()?),
            "chain" => rules.chain = Some(value.extract()?),
            "roll_again" => rules.roll_again = Some(value.extract()?),
            "enter_on" => rules.enter_on = Some(value.extract()?),
            other => {
                let known = "start, die, overshoot, chain, roll_again and enter_on";
                let message =
                    format!("unexpected keyword argument '{other}'; the rules are {known}");
                return Err(PyTypeError::new_err(message).into());
            }
        }
    }
    Ok(rules)
}

fn die_text(die: &Object) -> PyResult<String> {
    die.py().import("boardmath._input")?.call_method1("die_text", (die,))?.extract()
}
