//! What the start of a line looks like: a title, a literal, or a row after a name.

use super::symbols::Symbols;
use crate::text::{LOST, is_quote, reads_as_prose};

/// How the lines that David Hill's programs put under a grid open.
const REMARKS: [&str; 3] = ["Game created by", "Seed =", "MSG:"];

impl Symbols<'_> {
    pub(super) fn is_title(&self, line: &str) -> bool {
        // Rows of `H` and `F` are letters too, so a piece that is mostly cells counts as cells.
        let is_cells = |piece: &str| {
            let others = piece.chars().filter(|&c| c != '/' && self.meaning(c).is_none()).count();
            !piece.trim_matches('/').is_empty() && 3 * others <= piece.chars().count()
        };
        let legible = line.trim_start_matches(LOST);
        let is_code = self.name_length(legible) > 0 || self.opens_literal(legible);
        REMARKS.iter().any(|remark| line.starts_with(remark))
            || (!is_code && reads_as_prose(line, is_cells))
    }

    /// Whether a bracket opens `data`, and not around a word as in `[draft]`.
    pub(super) fn opens_literal(&self, data: &str) -> bool {
        let mut chars = data.chars().filter(|c| !matches!(c, ' ' | '\t' | '`'));
        chars
            .next()
            .is_some_and(|first| matches!(first, '[' | '{') && self.meaning(first).is_none())
            && !chars.take(2).all(char::is_alphabetic)
            || matches!(data.trim(), "[" | "{")
    }

    /// The length of a leading `name =` before a quote, a bracket or a row, or 0.
    pub(super) fn name_length(&self, line: &str) -> usize {
        let Some((name, value)) = line.split_once('=') else { return 0 };
        let is_name = name.trim().starts_with(char::is_alphabetic) && self.meaning('=').is_none();
        let is_data = value.trim_start().starts_with(|c| is_quote(c) || "[{?*".contains(c));
        if is_name && is_data { name.len() + 1 } else { 0 }
    }

    /// The cells after the label of a line such as `Bob: ?1?`, which passes for a title.
    pub(super) fn cells_after_label(&self, title: &str) -> Option<String> {
        let cells = title.rsplit_once(':')?.1.replace([' ', '\t', ',', ';', '/'], "");
        let is_row = cells.chars().count() >= 2 && cells.chars().all(|c| self.meaning(c).is_some());
        is_row.then_some(cells)
    }
}
