//! Minesweeper by trying every layout.

use boardmath::mines::{Cell, Position, Tile};

/// The indices around `index` in a grid of `cells` cells, `width` to a row.
pub(crate) fn neighbours(index: usize, width: usize, cells: usize) -> impl Iterator<Item = usize> {
    let Cell { row, column } = cell_at(index, width);
    let rows = row.saturating_sub(1)..(row + 2).min(cells / width);
    rows.flat_map(move |row| {
        (column.saturating_sub(1)..(column + 2).min(width)).map(move |column| row * width + column)
    })
    .filter(move |&other| other != index)
}

/// Every layout of a grid over `?`, `F`, `*` and clues, as a mask of its mines. Any other
/// symbol is a safe cell that says nothing.
pub(crate) fn layouts(cells: &[u8], width: usize, total: Option<u64>) -> Vec<u64> {
    let mask_of = |symbols: &[u8]| {
        (0..cells.len())
            .filter(|&index| symbols.contains(&cells[index]))
            .map(|index| 1 << index)
            .sum::<u64>()
    };
    let covered = mask_of(b"?F");
    let known = mask_of(b"*");
    let around = |index| neighbours(index, width, cells.len()).map(|other| 1 << other).sum::<u64>();
    let clues: Vec<(u64, u32)> = (0..cells.len())
        .filter(|&index| cells[index].is_ascii_digit())
        .map(|index| (around(index), u32::from(cells[index] - b'0')))
        .collect();
    let subsets = std::iter::successors(Some(covered), |&subset| {
        (subset != 0).then(|| (subset - 1) & covered)
    });
    subsets
        .map(|subset| subset | known)
        .filter(|mines| total.is_none_or(|total| total == u64::from(mines.count_ones())))
        .filter(|mines| clues.iter().all(|(around, clue)| (mines & around).count_ones() == *clue))
        .collect()
}

/// The symbol that the cell at `index` shows when it is opened.
pub(crate) fn clue_symbol(index: usize, width: usize, mines: &[bool]) -> u8 {
    b'0' + neighbours(index, width, mines.len()).filter(|&other| mines[other]).count() as u8
}

pub(crate) fn cell_at(index: usize, width: usize) -> Cell {
    Cell::new(index / width, index % width)
}

/// The library's position for a grid in the symbols of [`layouts`].
pub(crate) fn position(cells: &[u8], width: usize, total: Option<u64>) -> Position {
    let mut position = Position::covered(width, cells.len() / width).unwrap().with_total(total);
    for (index, &symbol) in cells.iter().enumerate() {
        let tile = match symbol {
            b'?' => Tile::Covered,
            b'F' => Tile::Flag,
            b'*' => Tile::Mine,
            b'0'..=b'8' => Tile::Clue(symbol - b'0'),
            _ => Tile::Safe,
        };
        position.set(cell_at(index, width), tile).unwrap();
    }
    position
}
