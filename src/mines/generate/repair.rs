//! Making a layout solvable by adding or removing mines wherever the play sticks.
//!
//! Each change is made where the play stuck and keeps what is known true, so the game goes on to
//! its end. The changes are chosen to cancel out in number. One may spoil the way in which an
//! earlier cell was learnt, so games are played until one needs no change. Each leaves only a share
//! of its changes for the next to mend, so there are about log(cells) games.

use std::cmp::Ordering;

use super::Generator;
use crate::budget::Meter;
use crate::message::Result;
use crate::mines::logic::State;
use crate::mines::model::{Cell, Logic, Size};
use crate::mines::play::{Deducer, HiddenField};
use crate::support::Random;

/// A game gets this divided by its cells as its tries of full logic, as each looks at every cell.
const FULL_LOGIC_CELLS: usize = 1 << 20;
/// The tries of full logic that a game is allowed, however large its board.
const FEWEST_FULL_TRIES: usize = 4;
/// A board that is too easy has one mine moved, and one more for every this many cells.
const CELLS_PER_MOVED_MINE: usize = 2_000;
/// In this many games after a deal, at most `SMALL_BLOCK` missing mines are put in the last cells
/// of the game. More would make a solid block, so they are scattered instead.
const SMALL_BLOCK_GAMES: u64 = 8;
const SMALL_BLOCK: usize = 10;
const STEPS_PER_DRAW: usize = 20;

/// Leaves a solvable layout in `field`, and gives the hardest logic that it needs. `None` if
/// `games` games find none.
pub(super) fn repair(
    generator: &Generator,
    games: u64,
    field: &mut HiddenField,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Option<Logic>> {
    let games_per_deal = 200 + field.size.cells() as u64;
    for number in 0..games {
        if number % games_per_deal == 0 {
            field.deal_within(random, meter)?;
            field.count_clues();
        }
        meter.spend(field.size.cells())?;
        let largest_block =
            if number % games_per_deal < SMALL_BLOCK_GAMES { SMALL_BLOCK } else { usize::MAX };
        let mut game =
            RepairGame { deducer: generator.deducer(field), field, random, largest_block };
        if game.play(generator, meter)? {
            if generator.accepts(game.deducer.hardest) {
                return Ok(Some(game.deducer.hardest));
            }
            for _ in 0..=game.field.size.cells() / CELLS_PER_MOVED_MINE {
                game.flip_any(true, meter)?;
                game.flip_any(false, meter)?;
            }
        }
        while game.surplus() != 0 {
            game.flip_any(game.surplus() > 0, meter)?;
        }
    }
    Ok(None)
}

/// One game, in which the mines are changed wherever the play sticks.
struct RepairGame<'a> {
    deducer: Deducer,
    field: &'a mut HiddenField,
    random: &'a mut Random,
    /// The most walled-in cells that may be filled with the mines that the field is short of.
    largest_block: usize,
}

impl RepairGame<'_> {
    /// Plays to the end, and tells whether that needed no change.
    fn play(&mut self, generator: &Generator, meter: &mut Meter) -> Result<bool> {
        let size = self.field.size;
        // Full logic is slow, and a board that pairs finish is as free of guesses.
        let allowed = generator.logic.unwrap_or(Logic::Pairs);
        let mut full_tries = match allowed {
            Logic::Full => (FULL_LOGIC_CELLS / size.cells()).max(FEWEST_FULL_TRIES),
            _ => 0,
        };
        let mut cells = outwards(generator.start, size).peekable();
        let mut is_unchanged = true;
        while !self.deducer.finishes(self.field, allowed.min(Logic::Pairs), meter)? {
            let settled = size.cells() - self.deducer.knowledge.unknown_cells();
            meter.set_progress("repairing", settled, size.cells());
            if full_tries > 0 {
                full_tries -= 1;
                if self.deducer.try_full_logic(self.field.mine_count(), meter)? {
                    continue;
                }
            }
            is_unchanged = false;
            if let Some(clue) = self.deducer.draw_live_clue(self.random) {
                self.make_forcing(clue);
                continue;
            }
            while cells.next_if(|&cell| !self.is_unknown_and_safe(cell)).is_some() {}
            let walled_in =
                *cells.peek().expect("a game that is not finished has a safe cell left");
            if self.can_fill_the_rest() {
                self.field
                    .flip(self.deducer.knowledge.index(walled_in), &mut self.deducer.knowledge);
            } else {
                self.open_wall(walled_in, generator.start);
            }
        }
        Ok(is_unchanged)
    }

    /// How many more mines the field has than it should.
    fn surplus(&self) -> isize {
        self.field.mine_count() as isize - self.field.size.mines() as isize
    }

    fn is_unknown_and_safe(&self, cell: Cell) -> bool {
        let index = self.deducer.knowledge.index(cell);
        self.deducer.knowledge.state(index).is_unknown() && !self.field.is_mine(index)
    }

    /// Makes the unknown neighbours of `clue` all safe or all mines, whichever changes fewer cells
    /// and leaves the smaller surplus.
    fn make_forcing(&mut self, clue: usize) {
        let knowledge = &self.deducer.knowledge;
        let (mines, safes) = knowledge.needed(clue);
        let cost = |added: isize| added.abs() + (self.surplus() + added).abs();
        let clears = match cost(-isize::from(mines)).cmp(&cost(safes.into())) {
            Ordering::Equal => self.random.below(2) == 0,
            order => order.is_lt(),
        };
        for cell in knowledge.neighbours(clue, knowledge.unknown_neighbours(clue)) {
            if self.field.is_mine(cell) == clears {
                self.field.flip(cell, &mut self.deducer.knowledge);
            }
        }
    }

    /// Whether the field is short of a mine for every safe cell left, and may have them there.
    fn can_fill_the_rest(&self) -> bool {
        let shortage = usize::try_from(-self.surplus()).unwrap_or(0);
        (self.deducer.safe_cells_left(self.field.mine_count())..=self.largest_block)
            .contains(&shortage)
    }

    /// Opens the wall of mines that lies between `start` and a `cell` that no clue leads to.
    fn open_wall(&mut self, mut cell: Cell, start: Cell) {
        let knowledge = &mut self.deducer.knowledge;
        while knowledge.state(knowledge.index(cell)).is_unknown() {
            cell = inwards(cell, start);
        }
        // A clue that found some mines of the wall together stays solvable only if they all go.
        let gap = knowledge.index(cell);
        for other in knowledge.neighbours(gap, u8::MAX).chain([gap]) {
            let is_wall = knowledge.state(other) == State::Mine
                && knowledge.unknown_neighbours(other) != 0
                && knowledge.touches_a_clue(other);
            if is_wall || other == gap {
                knowledge.clear_mine(other);
                self.field.flip(other, knowledge);
            }
        }
    }

    /// Flips a random mine, or a random safe cell, outside the start. The game cannot go on after it.
    fn flip_any(&mut self, is_mine: bool, meter: &mut Meter) -> Result<()> {
        loop {
            meter.spend(STEPS_PER_DRAW)?;
            let cell = self.field.dealable[self.random.below(self.field.dealable.len())] as usize;
            if self.field.is_mine(cell) == is_mine {
                self.field.flip(cell, &mut self.deducer.knowledge);
                return Ok(());
            }
        }
    }
}

/// Every cell, each after the one that is [`inwards`] of it.
fn outwards(start: Cell, size: Size) -> impl Iterator<Item = Cell> {
    let from = |first: usize, length: usize| (first..length).chain((0..first).rev());
    from(start.row, size.height()).flat_map(move |row| {
        from(start.column, size.width()).map(move |column| Cell::new(row, column))
    })
}

/// One step to the row of `start`, or else along it.
fn inwards(cell: Cell, start: Cell) -> Cell {
    let step = |from: usize, to: usize| if from < to { from + 1 } else { from - 1 };
    if cell.row == start.row {
        Cell::new(cell.row, step(cell.column, start.column))
    } else {
        Cell::new(step(cell.row, start.row), cell.column)
    }
}
