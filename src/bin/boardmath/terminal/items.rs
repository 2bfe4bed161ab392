//! Answering each board or position of an input, and printing the answers as they are ready.

use boardmath::Budget;

use super::answer::Answer;
use super::batch::Batch;
use super::console::{Console, Label};
use super::failure::Failure;

/// Prints `answer` for each of `items`, which an error calls by `noun`. One that fails does not
/// stop the rest. This must be all that the command prints: a lone item that is late ends the run.
pub(crate) fn answer_each<T: Send + Sync + 'static>(
    console: &mut Console,
    noun: &'static str,
    items: Vec<T>,
    answer: impl Fn(&T, &Budget) -> Result<Answer, Failure> + Send + Sync + 'static,
) -> Result<(), Failure> {
    answer_each_index(console, noun, items.len() as u64, move |index, budget| {
        answer(&items[index as usize], budget)
    })
}

/// As [`answer_each`], for `count` items known only by their index.
pub(crate) fn answer_each_index(
    console: &mut Console,
    noun: &'static str,
    count: u64,
    answer: impl Fn(u64, &Budget) -> Result<Answer, Failure> + Send + Sync + 'static,
) -> Result<(), Failure> {
    if count == 1 {
        let outcome = console.answer_alone(|budget| answer(0, budget));
        return console.print(outcome, None);
    }
    let batch = Batch::start(console, "solving", count, answer);
    print_batch(console, batch, |outcome, index| (outcome, Label::of(noun, index, count)))
}

/// Prints what `present` makes of each outcome and its index. Lines are written out before any
/// wait, so a reader gets each at once and a fast batch still makes few system calls.
pub(crate) fn print_batch<T: Send + 'static>(
    console: &mut Console,
    mut batch: Batch<T>,
    mut present: impl FnMut(Result<T, Failure>, u64) -> (Result<Answer, Failure>, Option<Label>),
) -> Result<(), Failure> {
    for index in 0.. {
        let Some(outcome) = batch.next() else { break };
        let (outcome, label) = present(outcome, index);
        console.print(outcome, label)?;
        if !batch.is_ready() {
            console.flush()?;
        }
    }
    Ok(())
}
