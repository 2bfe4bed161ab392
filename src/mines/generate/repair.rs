//! Making a layout solvable by moving mines wherever the play sticks.
//!
//! A move between unknown cells keeps all that is known true, so play goes on. It may spoil the
//! way in which that was learnt, so a layout is accepted only after a whole game with no move.

use super::Generator;
use crate::budget::Meter;
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::mines::logic::{Knowledge, State};
use crate::mines::model::Logic;
use crate::mines::play::HiddenField;
use crate::support::Random;

/// The search gives up after playing over about this many cells: several minutes' work.
const MOST_PLAYED_CELLS: u64 = 1 << 33;

/// Leaves a solvable layout in `field`, and gives the hardest logic that it needs.
pub(super) fn repair(
    generator: &Generator,
    field: &mut HiddenField,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Logic> {
    // Full logic is slow, and a board that pairs finish is as free of guesses.
    let allowed = generator.logic.unwrap_or(Logic::Pairs);
    let (games, games_a_deal) =
        (MOST_PLAYED_CELLS / field.size.cells().max(200) as u64, 200 + field.size.cells() as u64);
    for game in 0..games {
        if game % games_a_deal == 0 {
            field.deal(random);
            field.count_clues();
        }
        meter.reach("repairing", (game % games_a_deal) as usize, games_a_deal as usize);
        let (mut player, mut moves) = (generator.player(field), 0);
        let is_finished = loop {
            if player.finishes(field, allowed, meter)? {
                break true;
            }
            moves += 1;
            if moves > field.size.cells() || !ease_a_clue(field, &mut player.knowledge, random) {
                break false;
            }
        };
        match (is_finished, moves) {
            (true, 0) if generator.accepts(player.hardest) => return Ok(player.hardest),
            (true, 0) => {
                move_a_mine(field, &mut player.knowledge, |_, _| true, State::Safe, random)
            }
            (true, _) => {}
            // The cells left are walled in, so a mine of the wall goes in among them.
            (false, _) if player.knowledge.live_clues().is_empty() => {
                let is_wall = |known: &Knowledge, mine| {
                    known.unknown_neighbours(mine) != 0 && known.touches_a_clue(mine)
                };
                move_a_mine(field, &mut player.knowledge, is_wall, State::Unknown, random);
            }
            // They hold a 50/50, so a mine in or beside them goes back to the open part.
            (false, _) => {
                let is_near = |known: &Knowledge, mine| {
                    known.unknown_neighbours(mine) != 0 || known.state(mine).is_unknown()
                };
                move_a_mine(field, &mut player.knowledge, is_near, State::Safe, random);
            }
        }
    }
    Err(Error::new(
        Code::NotFound,
        "found no such board",
        phrase!["try fewer mines, or another ", Setting::Logic],
    ))
}

/// Makes the unknown neighbours of some clue all mines or all safe, whichever takes fewer swaps
/// with other unknown cells. False if there is no clue or nothing to swap with.
fn ease_a_clue(field: &mut HiddenField, knowledge: &mut Knowledge, random: &mut Random) -> bool {
    let live = knowledge.live_clues();
    let Some(clue) = live.get(random.below(live.len().max(1))).map(|&clue| clue as usize) else {
        return false;
    };
    let (mines, safes) = knowledge.owed(clue);
    let clears = mines < safes || (mines == safes && random.below(2) == 0);
    let around: Vec<usize> =
        knowledge.neighbours(clue, knowledge.unknown_neighbours(clue)).collect();
    for &cell in around.iter().filter(|&&cell| field.is_mine(cell) == clears).collect::<Vec<_>>() {
        let can_swap = |other: usize| {
            knowledge.state(other).is_unknown()
                && field.is_mine(other) != clears
                && !around.contains(&other)
        };
        // A cell that no clue touches changes nothing on show.
        let is_unseen = |other: usize| !knowledge.touches_a_clue(other);
        let Some(other) = pick(field, random, |other| can_swap(other) && is_unseen(other))
            .or_else(|| pick(field, random, can_swap))
        else {
            return false;
        };
        field.flip(cell, knowledge);
        field.flip(other, knowledge);
    }
    true
}

/// Moves a mine that `is_wanted` to a safe cell, if possible one known as `destination`. `knowledge` is no longer true afterwards.
fn move_a_mine(
    field: &mut HiddenField,
    knowledge: &mut Knowledge,
    is_wanted: impl Fn(&Knowledge, usize) -> bool,
    destination: State,
    random: &mut Random,
) {
    let from = pick(field, random, |cell| field.is_mine(cell) && is_wanted(knowledge, cell));
    let to =
        pick(field, random, |cell| !field.is_mine(cell) && knowledge.state(cell) == destination)
            .or_else(|| pick(field, random, |cell| !field.is_mine(cell)));
    from.zip(to)
        .into_iter()
        .flat_map(<[usize; 2]>::from)
        .for_each(|cell| field.flip(cell, knowledge));
}

/// A random cell outside the start that passes `test`.
fn pick(field: &HiddenField, random: &mut Random, test: impl Fn(usize) -> bool) -> Option<usize> {
    let cells = &field.room;
    let mut draw = || cells.get(random.below(cells.len().max(1))).map(|&cell| cell as usize);
    (0..24).find_map(|_| draw().filter(|&cell| test(cell))).or_else(|| {
        let passing: Vec<usize> =
            cells.iter().map(|&cell| cell as usize).filter(|&cell| test(cell)).collect();
        passing.get(random.below(passing.len().max(1))).copied()
    })
}
