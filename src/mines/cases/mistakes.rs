//! Well-known wrong ways to count a field.

use crate::budget::Budget;
use crate::mines::solve::row::RowSummary;
use crate::number::{Modulus, Natural};
use crate::testing::Mistake;

const TWO_STATES: &str = "it checks a clue against only one of its neighbours, as a two-state DP does; \
    a clue binds the cells on both its sides, so the state must also say what the next cell has to be";
const MINE_BEFORE: &str = "it allows a mine before the first cell; a clue there has one neighbour";
const MINE_AFTER: &str = "it allows a mine past the last cell; \
    leave out the layouts whose last clue still needs a mine";
const MINES_OUTSIDE: &str = "it allows a mine past each end; a clue at an end has one neighbour";
const EXTRA_CELL: &str = "it counts as if the field had one more cell at its end; \
    strip the line break from the input, and allow no mine past the last cell";
const FIRST_LOST: &str = "it leaves out the first cell; check where its indices start";
const LAST_LOST: &str = "it leaves out the last cell; check where its loop ends";
const OTHER_MODULI: [(u64, &str); 5] = [
    (998_244_353, "it takes the count modulo 998244353; the problem's modulus is 1000000007"),
    (1_000_000_009, "it takes the count modulo 1000000009; the problem's modulus is 1000000007"),
    (1_000_000_000, "it takes the count modulo 1000000000; the problem's modulus is 1000000007"),
    (100_000_007, "it takes the count modulo 100000007; the problem's modulus has a 0 more"),
    (10_000_000_007, "it takes the count modulo 10000000007; the problem's modulus has a 0 less"),
];
const NO_MODULUS: &str = "it takes no modulus; reduce the count modulo 1000000007 at every step";
const OVERFLOW: &str = "it takes no modulus as it goes, so the count overflows; \
    reduce it modulo 1000000007 at every step";
const LAST_SUM: &str = "it takes no modulus of its last sum; reduce that modulo 1000000007 too";

/// The fields whose counts a program adds up, in place of the one that it is given.
type Misreading = fn(&str) -> Vec<String>;

const MISREADINGS: [(&str, Misreading); 9] = [
    (EXTRA_CELL, |field| vec![format!("{field}?")]),
    (EXTRA_CELL, |field| vec![format!("{field}*")]),
    (EXTRA_CELL, |field| vec![format!("{field}0")]),
    (MINE_AFTER, open_at_end),
    (MINE_BEFORE, open_at_start),
    (MINE_BEFORE, |field| vec![format!("?{field}")]),
    (MINES_OUTSIDE, |field| {
        open_at_start(field).iter().flat_map(|open| open_at_end(open)).collect()
    }),
    (FIRST_LOST, |field| vec![field[1..].to_owned()]),
    (LAST_LOST, |field| vec![field[..field.len() - 1].to_owned()]),
];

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
            (0..4).map(|times| (residue(field) + times * prime).to_string()).collect()
        }),
    ];
    for (modulus, cause) in OTHER_MODULI {
        let modulus = Modulus::new(modulus).ok();
        mistakes.push(Mistake::new(cause, move |field| vec![count(field, modulus).to_string()]));
    }
    for (cause, misread) in MISREADINGS {
        mistakes.push(Mistake::new(cause, move |field| {
            let counts = misread(field).into_iter().map(|read| residue(&read));
            vec![(counts.sum::<u64>() % prime).to_string()]
        }));
    }
    for lookahead in LOOKAHEADS {
        let accepts =
            move |clue: u8, left: u8, next| lookahead(i32::from(clue) - i32::from(left), next);
        mistakes.push(Mistake::new(TWO_STATES, move |field| vec![two_states(field, accepts)]));
    }
    for one in [[true, true], [false, true], [true, false]] {
        for two in [[false, true], [false, false], [true, true]] {
            // For each clue, whether it accepts a safe neighbour, and whether a mined one.
            let rule = [[true, false], one, two];
            let accepts = move |clue: u8, mines: u8, _| rule[usize::from(clue)][usize::from(mines)];
            mistakes.push(Mistake::new(TWO_STATES, move |field| vec![two_states(field, accepts)]));
            // A DP that looks only at the next cell is the same on the field reversed.
            for checks_last in [true, false] {
                mistakes.push(Mistake::new(TWO_STATES, move |field| {
                    let mut reversed: String = field.chars().rev().collect();
                    if !checks_last && reversed.starts_with(['1', '2']) {
                        reversed.replace_range(..1, "0");
                    }
                    vec![two_states(&reversed, accepts)]
                }));
            }
        }
    }
    mistakes
}

/// An empty field has one layout.
fn residue(field: &str) -> u64 {
    if field.is_empty() {
        return 1;
    }
    count(field, Some(Modulus::default())).to_u64().expect("a residue is small")
}

/// `field`, and that with a mine after it if a clue at its end could want one.
fn open_at_end(field: &str) -> Vec<String> {
    let wanting = field.ends_with(['1', '2']).then(|| format!("{field}*"));
    wanting.into_iter().chain([field.to_owned()]).collect()
}

fn open_at_start(field: &str) -> Vec<String> {
    let wanting = field.starts_with(['1', '2']).then(|| format!("*{field}"));
    wanting.into_iter().chain([field.to_owned()]).collect()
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
