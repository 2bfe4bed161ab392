//! English in which the names of settings are left for a front end to choose.

use std::fmt::Display;
use std::ops::Range;

use super::setting::Setting;

/// Joins text and settings: `phrase!["raise ", Setting::Memory]`.
macro_rules! phrase {
    ($($part:expr),+ $(,)?) => {
        $crate::message::Phrase::default()$(.then($part))+
    };
}
pub(crate) use phrase;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Phrase {
    /// With each setting named by its flag.
    text: String,
    mentions: Vec<Mention>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Mention {
    span: Range<usize>,
    setting: Setting,
    value: Option<String>,
}

impl Phrase {
    fn mentioning(setting: Setting, value: Option<String>) -> Self {
        let text = setting.as_flag(value.as_deref());
        Self { mentions: vec![Mention { span: 0..text.len(), setting, value }], text }
    }

    pub(crate) fn then(mut self, next: impl Into<Self>) -> Self {
        let next = next.into();
        let shift = self.text.len();
        for mention in next.mentions {
            let span = mention.span.start + shift..mention.span.end + shift;
            self.mentions.push(Mention { span, ..mention });
        }
        self.text.push_str(&next.text);
        self
    }

    pub(super) fn with_flags(&self) -> &str {
        &self.text
    }

    pub(super) fn with_names(&self, name: impl Fn(Setting, Option<&str>) -> String) -> String {
        let mut text = String::new();
        let mut copied = 0;
        // In reading order, on which a caller that collects the settings relies.
        for Mention { span, setting, value } in &self.mentions {
            text += &self.text[copied..span.start];
            text += &name(*setting, value.as_deref());
            copied = span.end;
        }
        text + &self.text[copied..]
    }

    pub(super) fn first_setting(&self) -> Option<Setting> {
        self.mentions.first().map(|mention| mention.setting)
    }
}

impl Setting {
    /// This setting with a value, as in `--start 0`.
    pub(crate) fn set_to(self, value: impl Display) -> Phrase {
        Phrase::mentioning(self, Some(value.to_string()))
    }
}

impl From<Setting> for Phrase {
    fn from(setting: Setting) -> Self {
        Self::mentioning(setting, None)
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self { text, mentions: Vec::new() }
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}
