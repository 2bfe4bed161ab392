//! Counting layouts a cell at a time in reading order, for grids too large to try every layout.

use std::collections::BTreeMap;

use crate::helpers::oracle::mines::neighbours;

/// The layouts with `total` mines of a grid over `?` and clues, with under 128 covered cells.
pub(super) fn count_layouts(symbols: &[u8], width: usize, total: u64) -> u128 {
    let total = total as usize;
    let clues: Vec<usize> = (0..symbols.len()).filter(|&index| symbols[index] != b'?').collect();
    let covered_around = |clue| -> Vec<usize> {
        neighbours(clue, width, symbols.len()).filter(|&other| symbols[other] == b'?').collect()
    };
    let cells_of: Vec<Vec<usize>> = clues.iter().map(|&clue| covered_around(clue)).collect();

    // From the mines that each clue still needs, to the ways to get there by the mines used.
    let needs: Vec<u8> = clues.iter().map(|&clue| symbols[clue] - b'0').collect();
    let mut no_mines = vec![0; total + 1];
    no_mines[0] = 1;
    let mut ways: BTreeMap<Vec<u8>, Vec<u128>> = BTreeMap::from([(needs, no_mines)]);
    for cell in (0..symbols.len()).filter(|&index| symbols[index] == b'?') {
        let mut touched = Vec::new();
        for (clue, cells) in cells_of.iter().enumerate() {
            if cells.contains(&cell) {
                touched.push((clue, cells.iter().filter(|&&other| other > cell).count() as u8));
            }
        }
        let mut next = BTreeMap::new();
        for (needs, by_mines) in &ways {
            for mine in [0, 1] {
                let can_hold = |&(clue, cells_left): &(usize, u8)| {
                    (mine..=mine + cells_left).contains(&needs[clue])
                };
                if !touched.iter().all(can_hold) {
                    continue;
                }
                let mut needs = needs.clone();
                for &(clue, _) in &touched {
                    needs[clue] -= mine;
                }
                let sums = next.entry(needs).or_insert_with(|| vec![0; total + 1]);
                for (sum, ways) in sums.iter_mut().skip(mine.into()).zip(by_mines) {
                    *sum += ways;
                }
            }
        }
        ways = next;
    }
    ways.get(&vec![0; clues.len()]).map_or(0, |by_mines| by_mines[total])
}
