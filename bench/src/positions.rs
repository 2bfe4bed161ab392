//! Seeded Minesweeper positions, as the text that the command reads.

use anyhow::Result;
use boardmath::Budget;
use boardmath::mines::{Cell, Layout, Position, Tile};
use rand::RngExt;

use crate::seeded;

fn text(position: &Position) -> String {
    let mut text =
        format!("{}x{}x{}", position.width(), position.height(), position.total().unwrap_or(0));
    for cell in position.cells() {
        text.extend((cell.column == 0).then_some('\n'));
        text.push(if let Some(Tile::Clue(mines)) = position.tile(cell) {
            char::from(b'0' + mines)
        } else {
            '?'
        });
    }
    text + "\n"
}

/// A covered position, and a layout for it with no mine on a cell that `is_safe`.
fn deal(
    (width, height, mines): (usize, usize, u64),
    seed: u64,
    is_safe: impl Fn(Cell) -> bool,
) -> Result<(Position, Layout)> {
    let covered = Position::covered(width, height)?.with_total(Some(mines));
    let mut spared = covered.clone();
    covered
        .cells()
        .filter(|&cell| is_safe(cell))
        .try_for_each(|cell| spared.set(cell, Tile::Safe))?;
    Ok((covered, spared.filler(&Budget::default())?.draw(seed, 0)))
}

fn open(position: &mut Position, layout: &Layout, cell: Cell) -> Result<()> {
    Ok(layout.clue(cell).map_or(Ok(()), |mines| position.set(cell, Tile::Clue(mines)))?)
}

/// A fifth of the cells mined, and 10 to 35% of the safe ones shown at random.
pub fn scattered(width: usize, height: usize, count: u64) -> Result<String> {
    let one = |seed| {
        let (mut position, layout) =
            deal((width, height, (width * height / 5) as u64), seed, |_| false)?;
        let mut random = seeded(seed);
        let shown = 0.1 + 0.25 * (seed as f64 + 0.5) / count as f64;
        position
            .cells()
            .filter(|_| random.random_bool(shown))
            .try_for_each(|cell| open(&mut position, &layout, cell))?;
        Ok(text(&position))
    };
    (0..count).map(one).collect()
}

/// A clue at every second cell of every second row.
pub fn lattices(sides: &[usize]) -> Result<String> {
    let is_clue = |cell: Cell| cell.row % 2 == 1 && cell.column % 2 == 1;
    let one = |(seed, &side): (u64, &usize)| {
        let (mut position, layout) = deal((side, side, (side * side / 5) as u64), seed, is_clue)?;
        position
            .cells()
            .filter(|&cell| is_clue(cell))
            .try_for_each(|cell| open(&mut position, &layout, cell))?;
        Ok(text(&position))
    };
    (0..).zip(sides).map(one).collect()
}

/// Positions from play at which no one-clue deduction is left and the open share is within
/// `open_share`: every one, or with `one_a_game` the first. A guess that would lose is passed over.
pub fn played(
    size: (usize, usize, u64),
    open_share: std::ops::Range<f64>,
    one_a_game: bool,
    count: usize,
) -> Result<String> {
    let mut taken = Vec::new();
    for seed in 0.. {
        let (mut position, layout) = deal(size, seed, |cell| cell == Cell::new(0, 0))?;
        let mut next = vec![Cell::new(0, 0)];
        while !next.is_empty() {
            next.into_iter().try_for_each(|cell| open(&mut position, &layout, cell))?;
            open_what_one_clue_shows(&mut position, &layout)?;
            let is_covered = |&cell: &Cell| position.tile(cell) == Some(Tile::Covered);
            let odds = position.odds(&Budget::default())?;
            next = odds.safe().collect();
            if next.is_empty() {
                let harmless =
                    position.cells().filter(is_covered).filter(|&cell| !layout.is_mine(cell));
                next.extend(harmless.min_by_key(|&cell| odds.chance(cell).map(f64::to_bits)));
            }
            if !next.is_empty()
                && open_share.contains(
                    &(1.0
                        - position.cells().filter(is_covered).count() as f64
                            / (size.0 * size.1) as f64),
                )
            {
                taken.push(text(&position));
                next.retain(|_| !one_a_game);
            }
        }
        if taken.len() >= count {
            break;
        }
    }
    Ok(taken[..count].concat())
}

fn open_what_one_clue_shows(position: &mut Position, layout: &Layout) -> Result<()> {
    let mut marked = position.clone();
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for cell in position.cells() {
            let Some(Tile::Clue(mines)) = marked.tile(cell) else { continue };
            let patch = (0..9).filter_map(|step| {
                Some(Cell::new(
                    (cell.row + step / 3).checked_sub(1)?,
                    (cell.column + step % 3).checked_sub(1)?,
                ))
            });
            let around = |tile| {
                patch.clone().filter(|&other| marked.tile(other) == Some(tile)).collect::<Vec<_>>()
            };
            let covered = around(Tile::Covered);
            let owed = usize::from(mines) - around(Tile::Mine).len();
            for &other in covered.iter().filter(|_| owed == 0 || owed == covered.len()) {
                marked.set(other, layout.clue(other).map_or(Tile::Mine, Tile::Clue))?;
                open(position, layout, other)?;
                has_changed = true;
            }
        }
    }
    Ok(())
}
