//! The words for counting against the mine total.

use super::groups::Lettering;
use super::phrases::{
    agreeing, are_mines, capitalised, cells, only_or_counted, shared_cells_are_safe,
};
use crate::message::english::counted;
use crate::mines::hint::proof::{Deduction, Need, Tally};
use crate::mines::model::Cell;

const GROUPS_IN_A_SENTENCE: usize = 5;

/// The tally's groups in the order that they are named in. Those that need the same come together.
pub(super) fn named_groups(tally: &Tally) -> Vec<Need> {
    let mut groups = tally.groups.clone();
    groups.sort_by_key(|need| need.mines);
    groups
}

pub(super) fn tally(
    tally: &Tally,
    lettering: &Lettering,
    step: &Deduction,
    goal: Option<Cell>,
) -> String {
    let named = named_groups(tally);
    let they = &lettering.subject(&named);
    let opening = mines_left(tally);
    let opening = match (step.is_contradiction(), tally.groups.is_empty()) {
        (true, true) => format!("But then {opening}"),
        (true, false) => format!("Now {opening}"),
        (false, _) => capitalised(&opening),
    };
    let outcome = match (tally.counts_mines, step.is_contradiction()) {
        (true, true) if tally.groups.is_empty() => return format!("{opening}."),
        (true, true) => format!("{}, which is too many.", least_needed(tally, they)),
        (true, false) => all_taken(tally, they, step, goal),
        (false, _) => too_little_room(tally, they, step, goal),
    };
    format!("{opening}.{} {outcome}", groups(&named, lettering))
}

fn mines_left(&Tally { total, mines_left, .. }: &Tally) -> String {
    let known = total - mines_left;
    let are = |count: i64| agreeing(count as usize, "is", "are");
    match (known, mines_left) {
        (0, _) => format!("the board has {}", counted(total, "mine")),
        (_, ..0) => format!("the board has {}, and its total is {total}", counted(known, "mine")),
        (1, 0) => "the board's only mine is known".into(),
        (_, 0) => format!("all {total} mines are known"),
        _ => format!(
            "{known} of the {total} mines {} known, so {mines_left} {} left",
            are(known),
            are(mines_left)
        ),
    }
}

/// Too many groups to letter are only counted. The step's `clues` has them all.
fn groups(groups: &[Need], lettering: &Lettering) -> String {
    if groups.len() > 1 && lettering.0.is_empty() {
        let mines = counted(groups.iter().map(|need| need.mines).sum::<i64>(), "mine");
        return format!(" The {} marked clues need {mines} between them.", groups.len());
    }
    let alike = groups.chunk_by(|a, b| a.mines == b.mines);
    let sentences = alike.flat_map(|alike| alike.chunks(GROUPS_IN_A_SENTENCE));
    sentences.map(|needs| format!(" {}", lettering.introduction(needs))).collect()
}

fn least_needed(Tally { groups, overlaps, least, .. }: &Tally, they: &str) -> String {
    match (groups.len(), &overlaps[..]) {
        (1, _) => format!("That takes {least}"),
        (_, []) => format!("{they} share no cell, so that takes {least}"),
        _ => format!("{they} share only {}, so that takes at least {least}", cells(overlaps, None)),
    }
}

/// A clause such as `every other covered cell is safe, including [1,2]`.
fn the_rest(tally: &Tally, rest: &[Cell], goal: Option<Cell>) -> String {
    let example = goal.filter(|cell| rest.contains(cell)).unwrap_or(rest[0]);
    let verdict = if tally.counts_mines { "safe" } else { "a mine" };
    match rest {
        [only] => format!("the only other covered cell, {only}, is {verdict}"),
        _ => format!("every other covered cell is {verdict}, including {example}"),
    }
}

fn all_taken(tally: &Tally, they: &str, step: &Deduction, goal: Option<Cell>) -> String {
    if tally.groups.is_empty() {
        return format!("So {}.", the_rest(tally, &step.safe, goal));
    }
    let all = match tally.least {
        1 => "the last mine".into(),
        2 => "both".into(),
        least => format!("all {least}"),
    };
    let takes = match (tally.groups.len(), &tally.overlaps[..]) {
        (1, _) => format!("That takes {all}"),
        (_, []) => format!("{they} share no cell, so that takes {all}"),
        (_, shared) => {
            format!("{they} share only {}, so that takes {all} at the least", cells(shared, goal))
        }
    };
    match (&step.mined[..], &step.safe[..]) {
        ([], safe) if tally.groups.len() == 1 => {
            format!("{takes}, so {}.", the_rest(tally, safe, goal))
        }
        ([], safe) => format!("{takes}, and {}.", the_rest(tally, safe, goal)),
        (mined, []) => format!("{takes}. So {}.", are_mines(mined, goal)),
        (mined, safe) => {
            format!("{takes}. So {}, and {}.", are_mines(mined, goal), the_rest(tally, safe, goal))
        }
    }
}

fn too_little_room(tally: &Tally, they: &str, step: &Deduction, goal: Option<Cell>) -> String {
    let most: i64 = tally.groups.iter().map(|need| need.mines).sum();
    let holders = agreeing(tally.groups.len(), "Its cells", they);
    let held = format!("{holders} hold at most {most}");
    let room = match (tally.groups.len(), tally.rest) {
        (0, 0) => "No covered cell remains".into(),
        (0, rest) => format!("There is room for only {rest}"),
        (_, 0) => format!("{held}, and no other covered cell remains"),
        (_, rest) => format!(
            "{held}, which leaves {} for the {}",
            tally.mines_left - most,
            only_or_counted(rest, "other covered cell")
        ),
    };
    if step.is_contradiction() {
        return format!("{room}, so the mines do not fit.");
    }
    let is_spelt_out = !tally.groups.is_empty() && tally.rest > 0;
    let mut text =
        if is_spelt_out { format!("{room}.") } else { format!("{room}, which is just enough.") };
    if !step.mined.is_empty() {
        text += &format!(" So {}.", are_mines(&step.mined, goal));
    }
    if !step.safe.is_empty() {
        text += &shared_cells_are_safe(&step.safe, goal);
    }
    text
}
