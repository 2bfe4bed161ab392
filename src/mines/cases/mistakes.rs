//! Well-known wrong ways to count a field.

use crate::budget::Budget;
use crate::mines::solve::row::RowSummary;
use crate::number::{Modulus, Natural};
use crate::testing::Mistake;

const TWO_STATES: &str = "it is a two-state DP, which knows only whether the last cell is a mine; \
    a clue binds the cells on both its sides, so the state must also say what the next cell has to be";
const NO_MODULUS: &str = "it takes no modulus; reduce the count modulo 1000000007 at every step";
const OVERFLOW: &str = "it takes no modulus as it goes, so the count overflows; \
    reduce it modulo 1000000007 at every step";
const LAST_SUM: &str = "it takes no modulus of its last sum; reduce that modulo 1000000007 too";

/// Whether a clue is accepted, from the mines that it needs on its right and the symbol there.
type Lookahead = fn(i32, Option<u8>) -> bool;

/// The ways in which a two-state DP checks a clue against the next symbol. None forces a `?` there.
const LOOKAHEADS: [Lookahead; 4] = [
    |needed, next| needed == i32::from(next == Some(b'*')),
    |needed, next| needed == 0 || (needed == 1 && next.is_some()),
    |needed, next| needed == 0 || (needed == 1 && matches!(next, Some(b'*' | b'?'))),
    |needed, next| match next {
        Some(b'?') => needed == 0 || needed == 1,
        _ => needed == i32::from(next == Some(b'*')),
    },
];

/// The right count. Without a `modulus`, it is asked only of fields far within the limit on digits.
pub(super) fn count(field: &str, modulus: Option<Modulus>) -> Natural {
    let count = RowSummary::of(field.as_bytes(), false).count(
        None,
        modulus,
        &mut Budget::default().meter(),
    );
    count.expect("the count is reduced or short").layouts().clone()
}

pub(super) fn all() -> Vec<Mistake> {
    let prime = Modulus::default().get();
    let mut mistakes = vec![
        Mistake::new(NO_MODULUS, |field| vec![count(field, None).to_string()]),
        Mistake::new(OVERFLOW, |field| overflowed(field, 32)),
        Mistake::new(OVERFLOW, |field| overflowed(field, 64)),
        Mistake::new(LAST_SUM, move |field| {
            let residue = count(field, Some(Modulus::default())).to_u64().unwrap_or(0);
            (0..4).map(|times| (residue + times * prime).to_string()).collect()
        }),
    ];
    for lookahead in LOOKAHEADS {
        let accepts =
            move |clue: u8, left: u8, next| lookahead(i32::from(clue) - i32::from(left), next);
        mistakes.push(Mistake::new(TWO_STATES, move |field| vec![two_states(field, accepts)]));
    }
    // Every rule that looks only left: a bit for each clue after a safe cell, and after a mine.
    for rule in 0..1u8 << 6 {
        let accepts = move |clue: u8, left: u8, _| rule >> (2 * clue + left) & 1 == 1;
        mistakes.push(Mistake::new(TWO_STATES, move |field| vec![two_states(field, accepts)]));
    }
    mistakes
}

/// The counts that a signed or an unsigned integer of `bits` gives, unreduced or reduced only at
/// the end.
fn overflowed(field: &str, bits: u32) -> Vec<String> {
    let prime = i128::from(Modulus::default().get());
    // The count is 0 or a power of two, so nothing is left of one that does not fit.
    let fitting = count(field, None).to_u64().map(i128::from).filter(|count| count >> bits == 0);
    let unsigned = fitting.unwrap_or(0);
    let signed = if unsigned >> (bits - 1) == 0 { unsigned } else { -unsigned };
    [unsigned, signed, unsigned % prime, signed % prime].map(|value| value.to_string()).into()
}

/// The count by a two-state DP. `accepts` is given a clue, the mines on its left, and the next
/// symbol.
fn two_states(field: &str, accepts: impl Fn(u8, u8, Option<u8>) -> bool) -> String {
    let prime = Modulus::default().get();
    let cells = field.as_bytes();
    let mut ending_safe = 1;
    let mut ending_mined = 0;
    for (index, &cell) in cells.iter().enumerate() {
        let either = (ending_safe + ending_mined) % prime;
        (ending_safe, ending_mined) = match cell {
            b'*' => (0, either),
            b'?' => (either, either),
            clue => {
                let after =
                    |left| u64::from(accepts(clue - b'0', left, cells.get(index + 1).copied()));
                (after(0) * ending_safe + after(1) * ending_mined, 0)
            }
        };
    }
    ((ending_safe + ending_mined) % prime).to_string()
}
