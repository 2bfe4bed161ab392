//! Finding how a solution takes a board: as a function's argument, or on standard input in one of
//! the two forms. A few easy boards tell.

use std::collections::BTreeSet;

use boardmath::snakes::{self, MatrixForm};
use boardmath::testing::{Case, Run, Verdict};

use crate::terminal::failure::{Failure, Fault};
use crate::testing::{Solution, Submission};

/// The sides of boards with no jumps. A program that misreads its input tends to print -1, 0 or 1,
/// and none of these boards has such an answer.
const SIDES: [usize; 3] = [4, 5, 3];

/// `form` is the one that the user named.
pub(super) fn find<'s>(
    submission: &Submission<'s>,
    form: Option<MatrixForm>,
) -> Result<(Solution<'s>, MatrixForm), Failure> {
    let Some(function) = submission.as_function() else {
        return find_program(submission, form);
    };
    let gives_answers = match &function {
        Ok(function) => {
            function.run_alone(&easy_case(SIDES[0], MatrixForm::Leetcode).input)?.verdict.is_none()
        }
        Err(_) => false,
    };
    // The name may belong to a program's own helper, which LeetCode could not call.
    if !gives_answers
        && let Ok(program) = submission.as_program()
        && let Trial { form, is_right: true, .. } = try_forms(&program, form)?
    {
        return Ok((program, form));
    }
    Ok((function?, MatrixForm::Leetcode))
}

fn find_program<'s>(
    submission: &Submission<'s>,
    form: Option<MatrixForm>,
) -> Result<(Solution<'s>, MatrixForm), Failure> {
    const SHAPES: &str = "a solution has a function snakesAndLadders or snakes_and_ladders, \
        or else reads a board from standard input and prints its answer";
    let program = submission.as_program().map_err(|failure| match failure {
        Failure::Command { code: code @ Fault::DoesNotCompile, message, .. } => {
            Failure::new(code, format!("{message}\nIt was built as a program, since {SHAPES}."))
        }
        failure => failure,
    })?;
    if let (Some(form), None) = (form, submission.file_name()) {
        return Ok((program, form));
    }
    let trial = try_forms(&program, form)?;
    match submission.file_name() {
        Some(name) if trial.is_silent => {
            Err(Failure::new(Fault::BadUsage, format!("{name} prints nothing; {SHAPES}")))
        }
        _ => Ok((program, trial.form)),
    }
}

struct Trial {
    /// The form that the program does best with.
    form: MatrixForm,
    /// Whether it gave a right answer.
    is_right: bool,
    /// Whether it always ended well, with no output.
    is_silent: bool,
}

fn try_forms(program: &Solution, named: Option<MatrixForm>) -> Result<Trial, Failure> {
    let forms = MatrixForm::ALL.iter().filter(|&&form| named.is_none_or(|named| named == form));
    let mut tried: Vec<(MatrixForm, Vec<Run>)> = forms.map(|&form| (form, Vec::new())).collect();
    for side in SIDES {
        for (form, runs) in &mut tried {
            // One wait for a hang is enough.
            if runs.iter().any(|run| run.verdict == Some(Verdict::TimedOut)) {
                continue;
            }
            let case = easy_case(side, *form);
            let run = program.run_alone(&case.input)?;
            if run.verdict.is_none() && run.output.trim() == case.answer {
                return Ok(Trial { form: *form, is_right: true, is_silent: false });
            }
            runs.push(run);
        }
    }
    let mut all_runs = tried.iter().flat_map(|(_, runs)| runs);
    let is_silent = all_runs.all(|run| run.verdict.is_none() && run.output.trim().is_empty());
    // Of equals, `max_by_key` gives the last, and the first form is the default.
    let best = tried.iter().rev().max_by_key(|(_, runs)| understanding(runs));
    Ok(Trial { form: best.expect("a form was tried").0, is_right: false, is_silent })
}

/// How well wrong runs show that the program read their boards: by outputs that differ, by any
/// output, or at least by errors that are not about the text of the input.
fn understanding(runs: &[Run]) -> (usize, bool) {
    const READING_ERRORS: [&str; 6] =
        ["[[-1,", "JSON", "InputMismatch", "ParseIntError", "SyntaxError", "not iterable"];
    let answered = runs.iter().filter(|run| run.verdict.is_none());
    let outputs: BTreeSet<&str> = answered.map(|run| run.output.trim()).collect();
    let is_misread = |run: &Run| READING_ERRORS.iter().any(|sign| run.stderr.contains(sign));
    (outputs.len(), !runs.iter().any(is_misread))
}

fn easy_case(side: usize, form: MatrixForm) -> Case {
    let board = format!("{side} {}", "-1 ".repeat(side * side));
    snakes::read_case("", board.as_bytes(), form).expect("a board with no jumps is valid")
}
