//! What an output holds, and whether the name of its file promises something else.

use std::path::Path;

use super::failure::{Failure, Fault};

/// Endings of formats that no command writes, or only `--mark`.
const FOREIGN: [&str; 13] = [
    "bmp", "docx", "eps", "gif", "jpeg", "jpg", "pdf", "png", "svgz", "tif", "tiff", "webp", "xlsx",
];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Format {
    Text,
    /// One number a line, which is also CSV and JSON.
    Numbers,
    Csv,
    Json,
    Svg,
    Png,
    Mbf,
}

impl Format {
    /// Refuses a `path` whose ending names another format. Other programs go by the ending.
    pub(crate) fn check_name(self, path: &Path) -> Result<(), Failure> {
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
        let advice = match (ending.as_str(), self) {
            ("csv", Self::Csv | Self::Numbers)
            | ("json" | "jsonl", Self::Json | Self::Numbers)
            | ("svg", Self::Svg)
            | ("png", Self::Png)
            | ("mbf", Self::Mbf) => return Ok(()),
            (foreign, Self::Svg) if FOREIGN.contains(&foreign) => {
                ", and print or convert it with a browser"
            }
            (foreign, _) if FOREIGN.contains(&foreign) => "",
            ("json" | "jsonl", Self::Text) => ", or add --json",
            ("json" | "jsonl", _) => "",
            ("csv", _) => ", or ask snakes stats for a table with --csv",
            ("svg", _) => ", or ask for a picture with snakes draw or --svg",
            ("mbf", _) => ", or ask mines generate or mines convert for --to mbf",
            _ => return Ok(()),
        };
        let (name, usual_ending) = match self {
            Self::Text | Self::Numbers => ("text", "txt"),
            Self::Csv => ("CSV", "csv"),
            Self::Json => ("JSON", "json"),
            Self::Svg => ("SVG", "svg"),
            Self::Png => ("PNG", "png"),
            Self::Mbf => ("MBF", "mbf"),
        };
        let message = format!(
            "{} would hold {name}, and not {}; name the file .{usual_ending}{advice}",
            path.display(),
            ending.to_ascii_uppercase()
        );
        Err(Failure::new(Fault::BadValue, message))
    }
}
