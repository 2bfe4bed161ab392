//! Remarks on a position whose symbols may have been meant otherwise.

use crate::message::{Code, Note, Setting, phrase};
use crate::mines::format::grid::{Sign, Usage};
use crate::mines::model::{Position, Tile, code};

pub(super) fn about(position: &Position, usage: Usage, has_header: bool) -> Vec<Note> {
    let mut notes = Vec::new();
    let is_the_only_cover = !usage.has(Sign::Covered) && !usage.has(Sign::H);
    if usage.has(Sign::Hash) && !is_the_only_cover {
        notes.push(other_reading(
            "`#` for a covered cell, though another symbol is one too",
            "#=mine",
        ));
    } else if usage.has(Sign::Dot) && is_the_only_cover && !could_arise_in_play(position) {
        let symbol = if usage.has(Sign::Hash) { '#' } else { 'x' };
        let reading =
            format!("`{symbol}` for a covered cell and `.` for a 0, which no game would show");
        notes.push(other_reading(&reading, &format!("{symbol}=mine,.=covered")));
    }
    if usage.has(Sign::AfterLoss) {
        let remark = "this board shows a lost game, and was read as it stood before the last click";
        notes.push(Note::new(Code::Assumed, remark));
    }
    if has_header && usage.has(Sign::H) {
        notes.extend(about_flags(position));
    }
    notes
}

/// For a position in one of JSMinesweeper's formats.
pub(super) fn about_flags(position: &Position) -> Option<Note> {
    position.codes().contains(&code::FLAG).then(|| {
        let remark = "took flags for claims that may be wrong; to count them as mines, as JSMinesweeper does, add ";
        Note::new(Code::Assumed, phrase![remark, Setting::TrustFlags])
    })
}

fn other_reading(reading: &str, legend: &str) -> Note {
    let remark = format!("took {reading}; for the other reading, add ");
    Note::warning(Code::Assumed, phrase![remark, Setting::Legend.set_to(legend)])
}

/// Whether no 0 touches a covered cell, and every clue touches enough of them.
fn could_arise_in_play(position: &Position) -> bool {
    let is_unopened = |&cell: &_| !matches!(position.tile(cell), None | Some(Tile::Clue(_)));
    position.cells().all(|cell| match position.tile(cell) {
        Some(Tile::Clue(0)) => !cell.neighbours().any(|other| is_unopened(&other)),
        Some(Tile::Clue(mines)) => cell.neighbours().filter(is_unopened).count() >= mines.into(),
        _ => true,
    })
}
