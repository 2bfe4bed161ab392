//! English in which the names of settings are left for a front end to choose.

use std::fmt::Display;

use super::setting::Setting;

/// Joins text and settings: `phrase!["raise ", Setting::Memory]`.
macro_rules! phrase {
    ($($part:expr),+ $(,)?) => {
        $crate::message::Phrase::default()$(.then($part))+
    };
}
pub(crate) use phrase;

/// A piece of a message. Text serialises as a string, and a setting as an object.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(untagged)]
pub enum Part {
    /// Words to show as they are.
    Text(String),
    /// A setting, which each front end calls by its own name.
    Setting {
        /// The setting to change.
        setting: Setting,
        /// The value that is suggested for it, if any is.
        value: Option<String>,
    },
}

/// A message's parts, in reading order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Phrase(Vec<Part>);

impl Phrase {
    pub(crate) fn then(mut self, next: impl Into<Self>) -> Self {
        self.0.extend(next.into().0);
        self
    }

    pub(super) fn parts(&self) -> &[Part] {
        &self.0
    }

    pub(super) fn with_flags(&self) -> String {
        self.with_names(Setting::as_flag)
    }

    pub(super) fn with_names(&self, name: impl Fn(Setting, Option<&str>) -> String) -> String {
        let words = self.0.iter().map(|part| match part {
            Part::Text(text) => text.clone(),
            Part::Setting { setting, value } => name(*setting, value.as_deref()),
        });
        words.collect()
    }

    pub(super) fn first_setting(&self) -> Option<Setting> {
        self.0.iter().find_map(|part| match part {
            Part::Text(_) => None,
            Part::Setting { setting, .. } => Some(*setting),
        })
    }
}

impl Setting {
    /// This setting with a value, as in `--start 0`.
    pub(crate) fn set_to(self, value: impl Display) -> Phrase {
        Phrase(vec![Part::Setting { setting: self, value: Some(value.to_string()) }])
    }
}

impl From<Setting> for Phrase {
    fn from(setting: Setting) -> Self {
        Self(vec![Part::Setting { setting, value: None }])
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self(vec![Part::Text(text)])
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<&[Part]> for Phrase {
    fn from(parts: &[Part]) -> Self {
        Self(parts.to_vec())
    }
}
