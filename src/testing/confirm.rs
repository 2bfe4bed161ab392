//! Making sure of a failure before it is reported, and telling what it depends on.

use super::case::Case;
use super::program::{FreshStart, Program};
use super::run::{Run, Verdict};
use super::runner::Runner;

/// How often a result must repeat before it is put down to something other than chance.
const REPEATS: usize = 3;

pub(super) enum Finding<'c> {
    /// It fails on the input alone.
    Repeats(Run),
    /// It passes the input alone, and fails it after these.
    AfterOthers(Vec<&'c Case>, Run),
    /// It has both passed and failed this case, in the same conditions.
    Varies(&'c Case, Run),
    /// It passed every time that it was run again.
    Unconfirmed,
}

/// Looks into the failed `run` of `case`, which came after `earlier` had passed in the same batch.
pub(super) fn confirm<'c, P: Program>(
    runner: &mut Runner<P>,
    earlier: &[&'c Case],
    case: &'c Case,
    run: &Run,
) -> Result<Finding<'c>, P::Error> {
    let alone = runner.run_alone(case)?;
    if runner.fresh_start() == FreshStart::Never {
        return confirm_in_process(runner, earlier, case, run, alone);
    }
    if alone.verdict.is_some() {
        return Ok(Finding::Repeats(alone));
    }
    // A run that is near the limit may fall on either side, and one pass is enough.
    if run.verdict != Some(Verdict::TimedOut) {
        for _ in 0..REPEATS {
            let again = runner.run_alone(case)?;
            if again.verdict.is_some_and(|verdict| verdict != Verdict::TimedOut) {
                return Ok(Finding::Varies(case, again));
            }
        }
    }
    if runner.fresh_start() == FreshStart::EachBatch && !earlier.is_empty() {
        return find_earlier_inputs(runner, earlier, case, run);
    }
    Ok(Finding::Unconfirmed)
}

/// With no fresh start to compare with, leftover state shows only as an answer that changes.
fn confirm_in_process<'c, P: Program>(
    runner: &mut Runner<P>,
    earlier: &[&'c Case],
    case: &'c Case,
    first: &Run,
    second: Run,
) -> Result<Finding<'c>, P::Error> {
    if second.verdict.is_none() {
        return Ok(Finding::Varies(case, first.clone()));
    }
    if let Some(&passed) = earlier.first() {
        let again = runner.run_alone(passed)?;
        if again.verdict.is_some() {
            return Ok(Finding::Varies(passed, again));
        }
    }
    Ok(Finding::Repeats(second))
}

/// Seeks a few inputs after which `case` always fails as in `run`.
fn find_earlier_inputs<'c, P: Program>(
    runner: &mut Runner<P>,
    earlier: &[&'c Case],
    case: &'c Case,
    run: &Run,
) -> Result<Finding<'c>, P::Error> {
    let mut failure_after = |before: &[&Case]| {
        let again = runner.run_after(before, case)?;
        Ok::<_, P::Error>(again.filter(|again| again.verdict == run.verdict))
    };
    if failure_after(earlier)?.is_none() {
        return Ok(Finding::Unconfirmed);
    }
    let mut needed = earlier;
    while needed.len() > 1 {
        let (older, newer) = needed.split_at(needed.len() / 2);
        if failure_after(older)?.is_some() {
            needed = older;
        } else if failure_after(newer)?.is_some() {
            needed = newer;
        } else {
            break;
        }
    }
    let mut confirmed = run.clone();
    for _ in 0..REPEATS {
        match failure_after(needed)? {
            Some(again) => confirmed = again,
            None if run.verdict == Some(Verdict::TimedOut) => return Ok(Finding::Unconfirmed),
            None => return Ok(Finding::Varies(case, confirmed)),
        }
    }
    Ok(Finding::AfterOthers(needed.to_vec(), confirmed))
}
