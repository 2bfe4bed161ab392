//! Prints the JSON Schema of each group of results, for `generate.py`.

use boardmath::{Error, mines, snakes, testing};
use boardmath_results as added;
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema};

/// The schema of a list of the results that a package can be given. Those inside them follow.
fn schema<Results: JsonSchema>() -> Schema {
    SchemaSettings::default().for_serialize().into_generator().into_root_schema_for::<Results>()
}

fn main() {
    let groups = serde_json::json!({
        "errors": schema::<(Error,)>(),
        "testing": schema::<(testing::Case, testing::Report)>(),
        "snakes": schema::<(snakes::Design, added::snakes::Solution, added::snakes::Stats)>(),
        "mines": schema::<(
            mines::Explanation,
            mines::Hint,
            mines::Move,
            mines::Nudge,
            mines::WinRate,
            added::mines::Loss,
            added::mines::Puzzle,
            added::mines::Screenshot,
            added::mines::Verdict,
        )>(),
        "reviews": schema::<(added::mines::Review,)>(),
        "coaching": schema::<(added::mines::Exercise, added::mines::Summary)>(),
    });
    println!("{groups}");
}
