//! Both kernels against the textbook dynamic programme, across window and piece boundaries.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::*;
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

/// A row that some layout explains, in one of several textures, now and then with one cell spoiled.
fn random_row(random: &mut Pcg64) -> Vec<u8> {
    let length = random.random_range(1..330);
    let is_chained = random.random_bool(0.4);
    let mut mines: Vec<bool> = (0..length).map(|_| random.random_bool(0.4)).collect();
    if is_chained {
        let phase = random.random_range(0..4);
        (0..length)
            .filter(|_| random.random_bool(0.98))
            .for_each(|index| mines[index] = index % 4 == phase);
    }
    let shown = *[0.1, 0.4, 0.9].choose(random).unwrap();
    let mut row: Vec<u8> = (0..length)
        .map(|index| {
            let around = u8::from(index > 0 && mines[index - 1])
                + u8::from(mines.get(index + 1) == Some(&true));
            match mines[index] {
                false if is_chained && around == 1 => b'1',
                _ if !random.random_bool(if is_chained { 0.01 } else { shown }) => {
                    *b"???\x3E".choose(random).unwrap()
                }
                true => code::MINE,
                false if random.random_bool(0.1) => code::SAFE,
                false => code::ZERO + around,
            }
        })
        .collect();
    if random.random_bool(0.3) {
        row[random.random_range(0..length)] = *b"*?012*?012345678".choose(random).unwrap();
    }
    row
}

#[test]
fn both_kernels_match_the_plain_dp_however_the_row_is_cut() {
    let mut random = Pcg64::seed_from_u64(404);
    for _ in 0..1500 {
        let row = random_row(&mut random);
        let expected = plain_dp(&row);
        let reachable = expected
            .as_ref()
            .ok()
            .and_then(|ways| ways.iter().position(|&count| count > 0))
            .unwrap_or(0);
        let near = (reachable + random.random_range(0..12)).saturating_sub(1).min(row.len());
        for (kernel, total) in [Kernel::best(), Kernel::portable()]
            .into_iter()
            .flat_map(|kernel| [(kernel, None), (kernel, Some(near))])
        {
            let mut tally = Tally::new(kernel, total.is_some());
            row.chunks(*[1, 2, 61, 62, 63, 64, 65, 130, 1000].choose(&mut random).unwrap())
                .for_each(|piece| tally.extend(piece));
            let line = tally.finish();
            let text = String::from_utf8_lossy(&row);
            match &expected {
                Err(column) => assert_eq!(line.broken_clue, Some(*column), "{text}"),
                Ok(ways) => {
                    let layouts =
                        total.map_or(ways.iter().sum::<u64>() % MODULUS, |total| ways[total]);
                    let count = line
                        .count(
                            total.map(|total| total as u64),
                            Some(Modulus::default()),
                            &mut crate::Budget::default().meter(),
                        )
                        .unwrap();
                    assert_eq!(count.layouts().to_u64(), Some(layouts), "{text} with {total:?}");
                }
            }
        }
    }
}

#[test]
fn both_kernels_stop_at_exactly_the_first_byte_that_is_not_plain() {
    for byte in 0..=255 {
        for place in [0, 31, 32, 127, 128, 200, 299] {
            let mut bytes: Vec<u8> = b"*?012345678".iter().copied().cycle().take(300).collect();
            bytes[place] = byte;
            let expected = if b"*?012345678".contains(&byte) { 300 } else { place };
            assert_eq!(Kernel::best().plain_prefix(&bytes), expected);
            assert_eq!(Kernel::portable().plain_prefix(&bytes), expected);
        }
    }
}
