//! What the serde forms of both games share.

use serde::{Deserialize, Serialize};

use crate::message::{Code, Error, Result};

/// Deserialises `$value` as the plain `$form`, and then checks that with `TryFrom`. It is what
/// `#[serde(try_from)]` does, but it can stand beside the form, so the value need not import that.
macro_rules! deserialize_checked {
    ($value:ty, $form:ty) => {
        impl<'de> serde::Deserialize<'de> for $value {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <$form>::deserialize(deserializer)?.try_into().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use deserialize_checked;

/// Serialises as `NEWEST`, and deserialises from any number from 1 to that. As a value's first
/// field, it refuses a newer form before any key of that form can cause a vaguer error.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "i64")]
pub(crate) struct Version<const NEWEST: i64>;

impl<const NEWEST: i64> From<Version<NEWEST>> for i64 {
    fn from(_: Version<NEWEST>) -> Self {
        NEWEST
    }
}

impl<const NEWEST: i64> TryFrom<i64> for Version<NEWEST> {
    type Error = Error;

    fn try_from(version: i64) -> Result<Self> {
        if version < 1 {
            let problem = format!("there is no version {version} of the format");
            return Err(Error::new(Code::UnknownVersion, problem, "write version 1"));
        }
        if version > NEWEST {
            let problem = format!(
                "this is in version {version} of the format, and the newest known here is {NEWEST}"
            );
            return Err(Error::new(Code::UnknownVersion, problem, "upgrade boardmath"));
        }
        Ok(Self)
    }
}
