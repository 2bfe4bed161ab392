//! Pockets: regions of unknown cells that are cut off from the largest one.
//!
//! Nothing outside a pocket tells anything about it but the mine total, and that tells most when
//! few cells are left. So a guess there is put off, and may turn out not to be needed.

use crate::mines::logic::Knowledge;

/// Whether each index is in a pocket. Cells are in one region if they touch, or touch one clue.
pub(super) fn pockets(knowledge: &Knowledge) -> Vec<bool> {
    let is_unknown = |cell: usize| knowledge.state(cell).is_unknown();
    let mut is_reached = vec![false; knowledge.length()];
    let mut regions = Vec::new();
    for first in knowledge.rows().flatten().filter(|&cell| is_unknown(cell)) {
        if std::mem::replace(&mut is_reached[first], true) {
            continue;
        }
        let mut region = Vec::new();
        let mut waiting = vec![first];
        while let Some(cell) = waiting.pop() {
            let joins =
                |&near: &usize| is_unknown(near) || (is_unknown(cell) && knowledge.is_clue(near));
            let joined = knowledge.neighbours(cell, u8::MAX).filter(joins);
            waiting.extend(joined.filter(|&near| !std::mem::replace(&mut is_reached[near], true)));
            region.extend(is_unknown(cell).then_some(cell as u32));
        }
        regions.push(region);
    }
    let largest = regions.iter().map(Vec::len).max().unwrap_or(0);
    let mut is_in_pocket = vec![false; knowledge.length()];
    for &cell in regions.iter().filter(|region| region.len() < largest).flatten() {
        is_in_pocket[cell as usize] = true;
    }
    is_in_pocket
}
