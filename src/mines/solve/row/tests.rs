//! Both kernels against the textbook dynamic programme, across window and piece boundaries.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::window::ChainState;
use super::*;
use crate::helpers::strategies::{check, draw};
use crate::mines::model::code;

const MODULUS: u64 = 1_000_000_007;

/// Layouts by number of mines, or the first clue that leaves none.
fn plain_dp(codes: &[u8]) -> std::result::Result<Vec<u64>, u64> {
    let allows = |index: usize, mine: usize| match codes.get(index) {
        Some(&(code::COVERED | code::FLAG)) => true,
        other => usize::from(other == Some(&code::MINE)) == mine,
    };
    // ways[previous][current][mines so far]
    let empty = || [0, 1].map(|_| [0, 1].map(|_| vec![0; codes.len() + 2]));
    let mut ways = empty();
    (0..2).filter(|&mine| allows(0, mine)).for_each(|mine| ways[0][mine][mine] = 1);
    for (index, &cell) in codes.iter().enumerate() {
        let mut next_ways = empty();
        for [previous, current, next] in (0..8).map(|bits| [bits & 1, bits >> 1 & 1, bits >> 2]) {
            let is_clue = (code::ZERO..=code::EIGHT).contains(&cell);
            if allows(index + 1, next)
                && (!is_clue || usize::from(cell - code::ZERO) == previous + next)
            {
                for (sum, ways) in
                    next_ways[current][next][next..].iter_mut().zip(&ways[previous][current])
                {
                    *sum = (*sum + ways) % MODULUS;
                }
            }
        }
        ways = next_ways;
        if ways.iter().flatten().flatten().all(|&count| count == 0) {
            return Err(index as u64);
        }
    }
    Ok((0..codes.len() + 2)
        .map(|mines| (ways[0][0][mines] + ways[1][0][mines]) % MODULUS)
        .collect())
}

/// A row that some layout explains, with long chains or with short ones.
fn possible_row(lengths: std::ops::Range<usize>) -> impl Strategy<Value = Vec<u8>> {
    let texture = (proptest::option::weighted(0.4, 0..4usize), select(&[10, 40, 90][..]));
    (vec([draw(), draw(), draw(), draw()], lengths), texture).prop_map(|(draws, (phase, shown))| {
        let is_mine = |index: usize| match (draws.get(index), phase) {
            (None, _) => false,
            (Some([_, breaks_chain, ..]), Some(phase)) if !breaks_chain.wins(2) => {
                index % 4 == phase
            }
            (Some([is_mine, ..]), _) => is_mine.wins(40),
        };
        let cell = |index: usize| {
            let [.., is_shown, is_marked] = draws[index];
            let around = u8::from(is_mine(index.wrapping_sub(1))) + u8::from(is_mine(index + 1));
            match (is_mine(index), is_shown.wins(if phase.is_some() { 1 } else { shown })) {
                (false, _) if phase.is_some() && around == 1 => b'1',
                (_, false) if is_marked.wins(25) => code::FLAG,
                (_, false) => code::COVERED,
                (true, _) => code::MINE,
                (false, _) if is_marked.wins(10) => code::SAFE,
                (false, _) => code::ZERO + around,
            }
        };
        (0..draws.len()).map(cell).collect()
    })
}

/// `rows`, now and then with one cell spoiled.
fn spoiled(rows: impl Strategy<Value = Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    let flaw = proptest::option::weighted(0.3, (any::<Index>(), select(&b"*?012*?012345678"[..])));
    (rows, flaw).prop_map(|(mut row, flaw)| {
        if let Some((place, symbol)) = flaw {
            *place.get_mut(&mut row) = symbol;
        }
        row
    })
}

#[test]
fn both_kernels_match_the_plain_dp_however_the_row_is_cut() {
    let pieces = select(&[1, 2, 61, 62, 63, 64, 65, 130, 1000][..]);
    check(1000, (spoiled(possible_row(1..330)), pieces, 0..12usize), |(row, piece, more)| {
        let expected = plain_dp(&row);
        let fewest = expected.iter().flatten().position(|&count| count > 0).unwrap_or(0);
        let near = (fewest + more).saturating_sub(1).min(row.len());
        for kernel in [Kernel::best(), Kernel::PORTABLE] {
            for total in [None, Some(near)] {
                let mut counter = RowCounter::new(kernel, total.is_some());
                for piece in row.chunks(piece) {
                    counter.extend(piece);
                }
                let summary = counter.finish();
                assert_eq!(summary.broken_clue, expected.as_ref().err().copied());
                let Ok(ways) = &expected else { continue };
                let layouts = total.map_or(ways.iter().sum::<u64>() % MODULUS, |total| ways[total]);
                let count = summary.count(
                    total.map(|total| total as u64),
                    Some(Modulus::default()),
                    &mut crate::Budget::default().meter(),
                );
                assert_eq!(count.unwrap().layouts().to_u64(), Some(layouts), "with {total:?}");
            }
        }
    });
}

#[test]
fn stretches_stepped_at_once_match_one_window_at_a_time() {
    // Covered cells at both ends of each part keep its clues possible.
    let part =
        prop_oneof![possible_row(1..400), (1..200usize).prop_map(|links| b"?1".repeat(links))];
    let rows = vec(part, 1..6).prop_map(|parts| {
        let period: Vec<u8> =
            parts.iter().flat_map(|part| [&part[..], b"?9?9?"].concat()).collect();
        period.into_iter().cycle().take(40_000).collect()
    });
    check(150, spoiled(rows), |row| {
        for kernel in [Kernel::best(), Kernel::PORTABLE] {
            let mut plain = ChainState::default();
            let mut expected = Ok(0);
            // Two windows at a time are too few for a block.
            while let Ok(start @ ..39_800) = expected {
                let passed = Kernel::PORTABLE.advance::<true>(&mut plain, &row[start..][..126]);
                expected = passed.map(|passed| start + passed).map_err(|broken| start + broken);
            }
            let mut chains = ChainState::default();
            assert_eq!(kernel.advance::<true>(&mut chains, &row[..39_804 + 2]), expected);
            assert!(expected.is_err() || chains == plain);
        }
    });
}

#[test]
fn both_kernels_stop_at_exactly_the_first_byte_that_is_not_plain() {
    for byte in 0..=255 {
        for place in [0, 31, 32, 127, 128, 200, 299] {
            let mut bytes: Vec<u8> = b"*?012345678".iter().copied().cycle().take(300).collect();
            bytes[place] = byte;
            let expected = if b"*?012345678".contains(&byte) { 300 } else { place };
            assert_eq!(Kernel::best().plain_prefix(&bytes), expected);
            assert_eq!(Kernel::PORTABLE.plain_prefix(&bytes), expected);
        }
    }
}
