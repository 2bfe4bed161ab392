//! Finding names in source code, outside its comments and strings.

use std::ops::Range;

use regex_lite::{Captures, Regex};

pub(super) const AS_IN_C: &str =
    r#"//[^\n]*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\[^'\n]*|\\'|[^'\\\n])'|`[^`]*`"#;
pub(super) const AS_IN_JAVASCRIPT: &str =
    r#"//[^\n]*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`"#;
pub(super) const AS_IN_PYTHON: &str =
    r#"#[^\n]*|"""(?s:.*?)"""|'''(?s:.*?)'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;

pub(super) struct Code {
    pub(super) text: String,
    /// The text with spaces for its comments and strings, so that offsets in both agree.
    bare: String,
}

/// The function that LeetCode calls.
pub(super) struct Function {
    pub(super) name: String,
    /// The classes, namespaces or `impl` blocks around it, outermost first.
    pub(super) scopes: Vec<String>,
    /// The text of its parameters.
    pub(super) parameters: String,
}

pub(super) fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

impl Code {
    pub(super) fn new(text: String, comments_and_strings: &str) -> Self {
        let blank = |found: &Captures| -> String {
            found[0].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect()
        };
        let bare = regex(comments_and_strings).replace_all(&text, blank).into_owned();
        Self { text, bare }
    }

    pub(super) fn has(&self, pattern: &str) -> bool {
        self.find(pattern).is_some()
    }

    pub(super) fn find(&self, pattern: &str) -> Option<Range<usize>> {
        self.find_all(pattern).into_iter().next()
    }

    /// The place of each match: of its first group, if the pattern has one.
    pub(super) fn find_all(&self, pattern: &str) -> Vec<Range<usize>> {
        let place = |found: Captures| Some(found.get(1).or(found.get(0))?.range());
        regex(pattern).captures_iter(&self.bare).filter_map(place).collect()
    }

    /// Of several, the one in a class called `Solution`, or else the first that has a body.
    pub(super) fn function(&self) -> Option<Function> {
        let places = self.find_all(r"\b(snakesAndLadders|snakes_and_ladders)\s*[(=<:]");
        let is_defined = regex(r"^\s*\([^()]*\)[^;()]*\{");
        let rank = |place: &Range<usize>| {
            let is_in_solution =
                self.scopes(place.start).last().is_some_and(|name| name == "Solution");
            (!is_in_solution, !is_defined.is_match(&self.bare[place.end..]))
        };
        let place = places.into_iter().min_by_key(rank)?;
        Some(Function {
            name: self.bare[place.clone()].into(),
            scopes: self.scopes(place.start),
            parameters: self.bare[place.end..].split(')').next().unwrap_or_default().into(),
        })
    }

    /// The names of the blocks that are open at `offset`, of those that have one.
    pub(super) fn scopes(&self, offset: usize) -> Vec<String> {
        let opener =
            regex(r"\b(?:class|struct|namespace|interface|enum|impl|mod)\s+(\w[\w:]*\w|\w)");
        let mut open = Vec::new();
        let mut head_start = 0;
        for (at, sign) in self.bare[..offset].match_indices(['{', '}', ';']) {
            match sign {
                "{" => {
                    let last = opener.captures_iter(&self.bare[head_start..at]).last();
                    open.push(last.map(|found| found[1].to_owned()));
                }
                "}" => drop(open.pop()),
                _ => {}
            }
            head_start = at + 1;
        }
        open.into_iter().flatten().collect()
    }
}
