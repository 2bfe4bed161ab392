//! A hint's reason, in a player's words.

use super::proof::Proof;
use crate::message::english::{counted, listed, percent};
use crate::mines::guess::{Grounds, Guess};
use crate::mines::logic::Knowledge;
use crate::mines::model::{Cell, Position, Tile};
use crate::mines::solve::grid;

/// A longer chain of steps is harder to follow than the bare list of its clues.
const MOST_STEPS: usize = 6;

pub(super) fn for_proof(position: &Position, Proof { cell, clues, uses_total }: &Proof) -> String {
    let name = |clue: Cell| match position.tile(clue) {
        Some(Tile::Clue(mines)) => format!("the {mines} at {clue}"),
        _ => clue.to_string(),
    };
    let (names, total) = (
        listed(&clues.iter().map(|&clue| name(clue)).collect::<Vec<_>>()),
        counted(position.total().unwrap_or(0), "mine"),
    );
    let reason = match (clues.is_empty(), uses_total) {
        (true, false) => format!("{cell} is marked as safe."),
        (true, true) => format!("The board has {total} in all and none is left to find, so {cell} is safe."),
        (false, true) => format!("With a mine on {cell}, {names} could not be met with exactly {total} in all, so it is safe."),
        (false, false) => steps(&grid::with_only(position, clues), clues, *cell, name)
            .unwrap_or_else(|| format!("With a mine on {cell}, there would be no way to meet {names} together, so it is safe.")),
    };
    if position.tile(*cell) == Some(Tile::Flag) {
        reason + " The flag on it is wrong."
    } else {
        reason
    }
}

/// The deductions from one clue or two that lead to `goal`, if a few of those do.
fn steps(
    position: &Position,
    clues: &[Cell],
    goal: Cell,
    name: impl Fn(Cell) -> String,
) -> Option<String> {
    let (mut knowledge, mut sentences) = (Knowledge::new(position), Vec::new());
    let clues: Vec<usize> = clues.iter().map(|&clue| knowledge.index(clue)).collect();
    while knowledge.state(knowledge.index(goal)).is_unknown() {
        let named = |index: usize| name(knowledge.cell(index));
        let single = clues.iter().find_map(|&clue| {
            let ((mines, safes), cells) = (
                knowledge.owed(clue),
                knowledge.neighbours(clue, knowledge.unknown_neighbours(clue)),
            );
            let grounds = match (mines, safes) {
                (0, 1..) if knowledge.mines_around(clue) == 0 => {
                    format!("{} touches no mine", named(clue))
                }
                (0, 1..) => format!(
                    "{} already has its {}",
                    named(clue),
                    if knowledge.mines_around(clue) == 1 { "mine" } else { "mines" }
                ),
                (1.., 0) => format!(
                    "{} needs {} and has only {} left",
                    named(clue),
                    counted(mines, "mine"),
                    counted(mines, "covered cell")
                ),
                _ => return None,
            };
            Some((grounds, cells.map(|cell| (cell, mines > 0)).collect::<Vec<_>>()))
        });
        let pair = || {
            let forced = clues.iter().find_map(|&clue| knowledge.forced_by_a_pair(clue))?;
            let [needier, other] =
                forced.clues.map(|clue| (named(clue), counted(knowledge.owed(clue).0, "mine")));
            let grounds = format!(
                "{} needs {}, and the cells it shares with {} can hold at most {}",
                needier.0, needier.1, other.0, other.1
            );
            let grounds = if knowledge.owed(forced.clues[0]).0 == knowledge.owed(forced.clues[1]).0
            {
                format!(
                    "{} needs {} among cells that all touch {}, which needs no more",
                    needier.0, needier.1, other.0
                )
            } else {
                grounds
            };
            Some((grounds, forced.cells(knowledge.stride()).collect()))
        };
        let (grounds, cells) = single.or_else(pair).filter(|_| sentences.len() < MOST_STEPS)?;
        sentences.push(format!("T{}, so {}.", &grounds[1..], conclusion(&knowledge, &cells)));
        cells.into_iter().for_each(|(cell, is_mine)| knowledge.settle(cell, is_mine));
    }
    Some(sentences.join(" "))
}

fn conclusion(knowledge: &Knowledge, settled: &[(usize, bool)]) -> String {
    let part = |(is_mine, one, several): (bool, &str, &str)| {
        let cells: Vec<Cell> = settled
            .iter()
            .filter(|settled| settled.1 == is_mine)
            .map(|settled| knowledge.cell(settled.0))
            .collect();
        (!cells.is_empty())
            .then(|| format!("{} {}", listed(&cells), if cells.len() == 1 { one } else { several }))
    };
    [(true, "is a mine", "are mines"), (false, "is safe", "are safe")]
        .into_iter()
        .filter_map(part)
        .collect::<Vec<_>>()
        .join(", and ")
}

/// `safer` is the safest cell, if that is not the best: its place, its odds, and its grounds if
/// it was weighed.
pub(super) fn for_guess(
    cell: Cell,
    best: &Guess,
    safer: Option<(Cell, f64, Option<Grounds>)>,
) -> String {
    let odds = format!(
        "No cell is certainly safe. {cell} has a {} chance of a mine",
        percent(best.mine_odds, 1)
    );
    let reason = match best.grounds {
        Grounds::Searched(wins) => format!(
            "{odds}, and with the best play from there you win {}, which no other cell beats.",
            percent(wins, 1)
        ),
        Grounds::FiftyFifty => format!(
            "{odds}. It is part of a 50/50 that nothing can resolve, so take it now and use what it shows."
        ),
        Grounds::Weighed(prospects, is_in_toss) => {
            let toss =
                if is_in_toss { " It also breaks up a 50/50 that may otherwise form." } else { "" };
            let (progress, survival) =
                (percent(prospects.progress, 0), percent(prospects.survival, 1));
            format!(
                "{odds}. It shows a safe cell {progress} of the time, and you survive this move and the next {survival} of the time.{toss}"
            )
        }
    };
    let Some((safer, safer_odds, grounds)) = safer else { return reason };
    let drawback = match (best.grounds, grounds) {
        (Grounds::Searched(_), Some(Grounds::Searched(wins))) => {
            format!("it wins {}", percent(wins, 1))
        }
        (Grounds::Searched(_), _) => "it tells less, and wins no more often".into(),
        (Grounds::FiftyFifty, _) => "the 50/50 would still have to be taken".into(),
        (_, Some(Grounds::Weighed(prospects, _))) if prospects.is_dead => {
            "it can show only one number, so it tells nothing".into()
        }
        (_, Some(Grounds::Weighed(prospects, _))) => {
            format!(
                "it shows a safe cell {} of the time, and survives two moves {}",
                percent(prospects.progress, 0),
                percent(prospects.survival, 1)
            )
        }
        _ => "it leads to worse moves after it".into(),
    };
    format!("{reason} {safer} is safer, at {}, but {drawback}.", percent(safer_odds, 1))
}
