//! The labels of a judge's examples, and Markdown's fences.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Label {
    /// `Input:`, or a heading such as `Example 2:`.
    Input,
    /// `Output:` or `Explanation:`.
    Answer,
}

/// The label that opens `line` (`Input:`, `**Output:**`, `Sample Input 1`), and where it ends.
pub(super) fn label(line: &str) -> Option<(Label, usize)> {
    let rest = line.trim_start_matches([' ', '\t', '#']);
    let bold = if rest.starts_with("**") { "**" } else { "" };
    let rest = &rest[bold.len()..];
    let heading = strip(rest, &["example", "sample"]);
    // Baekjoon's labels are Korean, and leetcode.cn's Chinese.
    let rest = strip(rest, &["sample ", "example ", "expected ", "예제 "]).unwrap_or(rest);
    let input = strip(rest, &["input", "입력", "输入"]);
    let answer = strip(rest, &["output", "explanation", "출력", "输出", "解释"]);
    let label = if answer.is_some() { Label::Answer } else { Label::Input };
    let rest = input.or(answer).or(heading)?;
    // Two judges glue their button's caption to the label.
    let rest = strip(rest, &["copy"]).unwrap_or(rest);
    let rest = rest.trim_start_matches(|c: char| c == ' ' || c == '#' || c.is_ascii_digit());
    let rest = strip(rest, &["복사"]).unwrap_or(rest);
    let (rest, closing) = rest.strip_prefix(bold).map_or((rest, bold), |rest| (rest, ""));
    let rest = if rest.trim().is_empty() { rest } else { rest.strip_prefix(':')? };
    Some((label, line.len() - rest.strip_prefix(closing).unwrap_or(rest).len()))
}

/// What follows one of `openings`, in either case.
fn strip<'a>(text: &'a str, openings: &[&str]) -> Option<&'a str> {
    openings.iter().find_map(|opening| {
        let (head, rest) = text.split_at_checked(opening.len())?;
        head.eq_ignore_ascii_case(opening).then_some(rest)
    })
}

/// A Markdown fence, with or without the name of a language. One of tildes may be a row of cells,
/// and is left to the readers.
pub(super) fn is_fence(line: &str) -> bool {
    let language = line.starts_with("```").then(|| line.trim_start_matches('`'));
    language.map(str::trim_start).is_some_and(|name| {
        (name.is_empty() || name.starts_with(char::is_alphabetic))
            && name.chars().all(|c| c.is_alphanumeric() || "+#-".contains(c))
    })
}
