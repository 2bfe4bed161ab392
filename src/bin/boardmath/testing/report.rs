//! A judge's report, for people.

use boardmath::testing::{Counterexample, Report, Verdict};

/// Enough characters for any board of LeetCode 909.
const WHOLE_INPUT: usize = 2500;
const EXCERPT: usize = 200;
const SHOWN_LINES: usize = 8;
const INDENT: &str = "\n          ";

pub(super) fn of_success(report: &Report) -> String {
    let Report { passed, cases, slowest, .. } = report;
    format!("Passed {passed} of {cases} cases. The slowest took {:.2} s.", slowest.as_secs_f64())
}

/// `explanation` tells why the expected answer is right.
pub(super) fn of_failure(failure: &Counterexample, explanation: Option<String>) -> String {
    let verdict = match failure.verdict {
        Verdict::Crashed => "Crashed",
        Verdict::TimedOut => "Timed out",
        _ => "Wrong answer",
    };
    let bounded = if failure.shrinking_cut_short { " (a smaller one may fail too)" } else { "" };
    let mut lines = vec![format!("{verdict} on this input{bounded}, from case {}:", failure.case)];
    lines.push(format!("Input:    {}", input(&failure.input)));
    lines.push(format!("Expected: {}", failure.expected));
    lines.push(format!("Got:      {}", output(&failure.got)));
    if let Some(detail) = &failure.detail {
        lines.push(format!("Ending:   {detail}"));
    }
    let stderr: Vec<&str> = failure.stderr.trim_end().lines().collect();
    if !stderr.is_empty() {
        let last_lines = &stderr[stderr.len().saturating_sub(SHOWN_LINES)..];
        lines.push(format!("Stderr:   {}", printable(last_lines)));
    }
    // The right answer's grounds do not help with a program that gave none.
    if let Some(explanation) = explanation.filter(|_| failure.detail.is_none()) {
        lines.push(format!("\n{explanation}"));
    }
    if let Some(cause) = failure.likely_cause {
        lines.push(format!("\nLikely cause: {}.", cause.replacen("; ", ";\n", 1)));
    }
    lines.join("\n")
}

fn input(input: &str) -> String {
    let shown = if input.len() <= WHOLE_INPUT { input } else { &input[..EXCERPT / 3] };
    let mut text = shown.replace('\n', INDENT);
    if shown.len() < input.len() {
        text += &format!("...{INDENT}({} characters; --json gives them all)", input.len());
    } else if input.len() > 20 && !input.contains(['[', '\n']) {
        text += &format!("{INDENT}({} cells)", input.len());
    }
    text
}

fn output(output: &str) -> String {
    let lines: Vec<&str> = output.lines().collect();
    match lines.len() {
        0 => "(nothing)".into(),
        1 => printable(&lines),
        count => {
            let shown = printable(&lines[..count.min(SHOWN_LINES)]);
            format!("{shown}{INDENT}(only the answer may go to standard output)")
        }
    }
}

/// A program's own lines, cut short, and with nothing that would act on a terminal.
fn printable(lines: &[&str]) -> String {
    let mut shown = Vec::new();
    for line in lines {
        let mut text = String::new();
        for c in line.chars().take(EXCERPT) {
            match c {
                '\t' => text.push(' '),
                _ if c.is_control() || c == '\u{feff}' => text.extend(c.escape_unicode()),
                _ => text.push(c),
            }
        }
        if line.chars().nth(EXCERPT).is_some() {
            text += "...";
        }
        shown.push(text);
    }
    shown.join(INDENT)
}
