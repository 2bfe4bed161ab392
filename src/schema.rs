//! The JSON Schemas of the values whose serde form is written by hand. Results derive theirs.
//!
//! The packages know these by name, and give each as their language's own kind of value.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator};

use crate::mines::{Cell, Layout, Position};
use crate::number::{Fraction, Modulus, Natural};
use crate::snakes::{Die, Game, Jump, Rules, SavedRules};

type Object = serde_json::Map<String, serde_json::Value>;

/// Gives each type a schema of its own name, with the shape of the type after the colon.
macro_rules! shaped_as {
    ($($name:ident: $shape:ty,)*) => {$(
        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(generator: &mut SchemaGenerator) -> Schema {
                <$shape>::json_schema(generator)
            }
        }
    )*};
}

shaped_as! {
    Cell: [usize; 2],
    Die: String,
    Fraction: String,
    Game: Object,
    Jump: [u32; 2],
    Layout: Object,
    Modulus: String,
    Natural: String,
    Position: Object,
    Rules: SavedRules,
}
