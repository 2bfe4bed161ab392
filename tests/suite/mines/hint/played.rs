//! Positions from play.

use boardmath::Budget;
use boardmath::mines::{Autoplay, Cell, Game, Odds, Opening, Position, Tile};

use crate::helpers::oracle::reader::around;

/// The odds wherever no one clue shows a safe cell, even with every certain mine known, in the
/// first `games` games of `size`. A guess is taken at the safest cell that holds no mine.
pub(super) fn stuck(size: &str, games: u64) -> Vec<Odds> {
    let series = Autoplay::new(size.parse().unwrap(), Opening::Classic, 13).unwrap();
    let mut found = Vec::new();
    for number in 1..=games {
        let mut game = Game::new(series.layout(number));
        game.open(series.start());
        while game.outcome().is_none() {
            let odds = game.position().odds(&Budget::default()).unwrap();
            let mut next: Vec<Cell> = odds.safe().filter(|&cell| is_easy(&odds, cell)).collect();
            if next.is_empty() {
                let harmless = |&cell: &Cell| !game.layout().is_mine(cell);
                let cells = odds.position().cells().filter(harmless);
                let risks = cells.filter_map(|cell| Some((odds.chance(cell)?.to_bits(), cell)));
                next.extend(risks.min().map(|(_, cell)| cell));
                found.push(odds);
            }
            for cell in next {
                game.open(cell);
            }
        }
    }
    found
}

fn is_easy(odds: &Odds, cell: Cell) -> bool {
    let position = odds.position();
    around(position, cell).into_iter().any(|clue| {
        let mines =
            around(position, clue).into_iter().filter(|&near| odds.chance(near) == Some(1.0));
        position.tile(clue) == Some(Tile::Clue(mines.count() as u8))
    })
}

/// The position with flags that depend on its turn: none, one on every certain mine, or some at
/// random, of which many are wrong.
pub(super) fn flagged(odds: &Odds, turn: usize) -> Position {
    let mut position = odds.position().clone();
    for (index, cell) in odds.position().cells().enumerate() {
        let is_flagged = match (turn % 3, odds.chance(cell)) {
            (0, _) | (_, None) => false,
            (1, Some(chance)) => chance == 1.0,
            _ => (index * index + turn) % 7 < 2,
        };
        if is_flagged {
            position.set(cell, Tile::Flag).unwrap();
        }
    }
    position
}
