//! The sentences of an [`Explanation`].

use super::explanation::{Explanation, Product};
use crate::message::english::counted;

/// The argument for a row whose clues can hold. `total` is its mine total, if it has one that can
/// be met.
pub(super) fn of_chains(explanation: &Explanation, total: Option<u64>) -> String {
    let mut lines = vec![pins(explanation)];
    lines.push(match explanation.chains.len() {
        0 => "No cell is left free.".into(),
        chains => format!("That leaves {}, marked by letter.", counted(chains, "free chain")),
    });
    if explanation.chains.iter().any(|chain| chain.length > 1) {
        lines.push("A chain has 2 fillings: its first cell is a mine or not, and each 1 makes the next the opposite.".into());
    } else if !explanation.chains.is_empty() {
        lines.push("A chain of one cell has 2 fillings: a mine or none.".into());
    }
    if let Some(conflict) = explanation.count.conflict() {
        lines.push(format!("The count is 0: {conflict}."));
    }
    if let Some(product) = explanation.product {
        lines.extend(total.map(|total| meeting_the_total(product, total)));
        lines.push(conclusion(explanation, product));
    }
    lines.join("\n")
}

fn pins(explanation: &Explanation) -> String {
    let kinds =
        [(explanation.safe.len(), "safe cell", '.'), (explanation.mined.len(), "mine", '*')];
    let present = kinds.into_iter().filter(|&(cells, ..)| cells > 0);
    let parts: Vec<String> =
        present.map(|(cells, noun, mark)| format!("{} ({mark})", counted(cells, noun))).collect();
    if parts.is_empty() {
        return "No clue pins a covered cell.".into();
    }
    format!("The clues pin {}.", parts.join(" and "))
}

fn meeting_the_total(Product { odd_chains, extra_mines, .. }: Product, total: u64) -> String {
    if odd_chains == 0 {
        return format!("Every layout has {}, as the total asks.", counted(total, "mine"));
    }
    format!(
        "The row has at least {}, and a chain of odd length can add one.\n\
         For a total of {total}, {extra_mines} of {} must.",
        counted(total - extra_mines, "mine"),
        counted(odd_chains, "such chain"),
    )
}

fn conclusion(explanation: &Explanation, product: Product) -> String {
    let Product { power_of_two, odd_chains, extra_mines } = product;
    let mut formula = format!("2^{power_of_two}");
    if odd_chains > 0 {
        formula += &format!(" x C({odd_chains}, {extra_mines})");
    }
    let count = &explanation.count;
    match (count.layouts().to_u64(), count.modulus()) {
        (Some(layouts), Some(modulus)) if count.is_reduced() => {
            format!("The count is {formula}, which is {layouts} modulo {modulus}.")
        }
        (Some(layouts), _) => format!("The count is {formula} = {layouts}."),
        (None, _) => format!("The count is {formula}."),
    }
}

/// The argument for a row whose first clue that cannot hold is in the column `broken`.
pub(super) fn of_contradiction(explanation: &Explanation, broken: usize) -> String {
    let marked = explanation.marked.as_bytes();
    let mut lines = Vec::new();
    if let [first, .., _] = explanation.clues[..] {
        let pinned = if marked[broken - 1] == b'*' { "a mine (*)" } else { "safe (.)" };
        let pinners = match explanation.clues.len() {
            2 => format!(
                "The {} in column {} pins",
                char::from(marked[first.column]),
                first.column + 1
            ),
            _ => format!("The clues from column {} on pin", first.column + 1),
        };
        lines.push(format!("{pinners} column {broken} as {pinned}."));
    }
    // A clue that fails alone is read against the field as it was given.
    let row = if lines.is_empty() { explanation.field.as_bytes() } else { marked };
    let beside = [broken.wrapping_sub(1), broken + 1].map(|column| row.get(column));
    let number_of = |symbol: u8| beside.iter().filter(|&&cell| cell == Some(&symbol)).count();
    let clue = usize::from(row[broken] - b'0');
    let known = number_of(b'*');
    let most = known + number_of(b'?');
    let fault = match most {
        _ if known > clue => format!("already has {}", counted(known, "mine")),
        0 => "can have no mine".into(),
        _ => format!("can have at most {}", counted(most, "mine")),
    };
    lines
        .push(format!("The {clue} in column {} {fault} beside it, so the count is 0.", broken + 1));
    lines.join("\n")
}
