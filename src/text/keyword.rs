//! Words that name one of a few values, such as `bounce` or `a4`.

use std::fmt::Display;

use crate::message::english::{alternatives, quoted};
use crate::message::{Code, Error, Result};

/// Gives an enum that derives strum's `Display` and `VariantArray` its list of values, and reads
/// and serialises each as the word that it prints as. `$kind` is what an error calls one.
macro_rules! keyword {
    ($name:ty, $kind:literal) => {
        impl $name {
            /// Every value. Each prints, parses and serialises as one word in lower case.
            pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;
        }

        impl std::str::FromStr for $name {
            type Err = $crate::Error;

            fn from_str(word: &str) -> $crate::Result<Self> {
                $crate::text::find_keyword(word, $kind, Self::ALL)
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        #[cfg(feature = "schema")]
        impl schemars::JsonSchema for $name {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({ "type": "string", "enum": Self::ALL })
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use keyword;

/// The one of `values` that prints as `word`, in either case.
pub(crate) fn find_keyword<T: Copy + Display>(word: &str, kind: &str, values: &[T]) -> Result<T> {
    let found = values.iter().find(|value| value.to_string().eq_ignore_ascii_case(word.trim()));
    found.copied().ok_or_else(|| {
        let problem = format!("{} is not {kind}", quoted(word));
        Error::new(Code::BadValue, problem, format!("give {}", alternatives(values)))
    })
}
