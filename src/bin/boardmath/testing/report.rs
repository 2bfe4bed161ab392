//! A judge's report, for people.

use boardmath::testing::{Case, Counterexample, Report, Verdict};

use super::own_cases::TYPED;

/// Enough characters for any board of LeetCode 909.
const WHOLE_INPUT: usize = 2500;
const EXCERPT: usize = 200;
const SHOWN_LINES: usize = 12;
const SHOWN_EARLIER_INPUTS: usize = 3;
const INDENT: &str = "\n          ";

pub(super) fn of_success(report: &Report) -> String {
    let Report { passed, cases, slowest, .. } = report;
    let slowest = slowest.as_secs_f64();
    let mut text = format!("Passed {passed} of {cases} cases. The slowest took {slowest:.2} s.");
    if let Some(case) = &report.unconfirmed {
        text += &format!(
            "\nIt failed once on {}, but never again. Look for a variable that is read before it is set.",
            printable(case)
        );
    }
    text
}

/// The verdict, and the case if the input is still that, or if the user wrote it.
pub(super) fn heading(failure: &Counterexample, cases: &[Case], is_own_folder: bool) -> String {
    let verdict = match failure.verdict {
        Verdict::Crashed => "Crashed",
        Verdict::TimedOut => "Timed out",
        _ => "Wrong answer",
    };
    let name = printable(&failure.case);
    let is_shrunk =
        !cases.iter().any(|case| case.name == failure.case && case.input == failure.input);
    let subject = match (is_shrunk, is_own_folder) {
        (true, true) => format!("{name}, and on this smaller input"),
        (false, true) => name,
        (false, false) if name != TYPED => format!("case {name}"),
        _ => "this input".into(),
    };
    let bounded = if failure.shrinking_cut_short { " (a smaller one may fail too)" } else { "" };
    format!("{verdict} on {subject}{bounded}:")
}

/// `explanation` tells why the expected answer is right.
pub(super) fn of_failure(
    failure: &Counterexample,
    heading: String,
    explanation: Option<String>,
    rerun: Option<String>,
) -> String {
    let mut lines = vec![heading];
    match failure.after.len() {
        ..=SHOWN_EARLIER_INPUTS => {
            lines.extend(
                failure.after.iter().map(|earlier| format!("After:    {}", input(earlier))),
            );
        }
        count => lines.push(format!("After:    {count} other inputs")),
    }
    lines.push(format!("Input:    {}", input(&failure.input)));
    lines.push(format!("Expected: {}", failure.expected));
    lines.push(format!("Got:      {}", output(&failure.got)));
    lines.extend(last_lines(&failure.printed).map(|printed| format!("Printed:  {printed}")));
    lines.extend(failure.detail.iter().map(|detail| format!("Ending:   {detail}")));
    lines.extend(last_lines(&failure.stderr).map(|stderr| format!("Stderr:   {stderr}")));
    // The right answer's grounds do not help with a program that gave none, or that knows them.
    if failure.detail.is_none() && failure.after.is_empty() {
        lines.extend(explanation.map(|explanation| format!("\n{explanation}")));
    }
    if let Some(cause) = failure.likely_cause {
        lines.push(format!("\nLikely cause: {}.", cause.replacen("; ", ";\n", 1)));
    } else if !failure.observed.is_empty() {
        lines.push(match failure.inputs_tried {
            0 => "\nObserved:".into(),
            tried => format!("\nObserved, over {tried} inputs:"),
        });
        lines.extend(failure.observed.iter().map(|sentence| format!("  {}", printable(sentence))));
    }
    lines.extend(rerun.map(|command| format!("\nTo run it again:\n  {}", printable(&command))));
    lines.join("\n")
}

fn input(input: &str) -> String {
    let shown = if input.len() <= WHOLE_INPUT { input } else { &input[..EXCERPT / 3] };
    let mut text = shown.replace('\n', INDENT);
    if shown.len() < input.len() {
        text += &format!("...{INDENT}({} characters)", input.len());
    } else if input.len() > 20 && !input.contains(['[', '\n']) {
        text += &format!("{INDENT}({} cells)", input.len());
    }
    text
}

fn output(output: &str) -> String {
    let lines: Vec<&str> = output.lines().collect();
    match lines.len() {
        0 => "(nothing)".into(),
        1 => indented(&lines),
        count => {
            let shown = indented(&lines[..count.min(SHOWN_LINES)]);
            format!("{shown}{INDENT}(only the answer may go to standard output)")
        }
    }
}

fn last_lines(text: &str) -> Option<String> {
    let mut lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    if lines.len() > SHOWN_LINES {
        lines.splice(..=lines.len() - SHOWN_LINES, ["..."]);
    }
    (!lines.is_empty()).then(|| indented(&lines))
}

/// A program's own lines, each cut short.
fn indented(lines: &[&str]) -> String {
    let shortened = |line: &&str| match line.char_indices().nth(EXCERPT) {
        Some((end, _)) => printable(&line[..end]) + "...",
        None => printable(line),
    };
    lines.iter().map(shortened).collect::<Vec<_>>().join(INDENT)
}

/// One line, with nothing that would act on a terminal.
pub(super) fn printable(line: &str) -> String {
    let mut text = String::new();
    for c in line.chars() {
        match c {
            '\t' => text.push(' '),
            _ if c.is_control() || c == '\u{feff}' => text.extend(c.escape_unicode()),
            _ => text.push(c),
        }
    }
    text
}
