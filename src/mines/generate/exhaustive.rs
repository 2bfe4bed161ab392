//! Trying every layout, where there are few.

use super::Generator;
use crate::budget::Meter;
use crate::message::Result;
use crate::mines::model::Logic;
use crate::mines::play::HiddenField;
use crate::number::binomial;
use crate::support::Random;

/// The number of ways to lay the mines, unless it is over `most`.
pub(super) fn layouts_up_to(most: u64, field: &HiddenField) -> Option<u64> {
    let log10 = binomial::log10(field.dealable.len() as u64, field.size.mines() as u64);
    Some(libm::exp10(log10).round() as u64).filter(|&layouts| layouts <= most)
}

/// Leaves in `field` a uniform choice among those of its `layouts` that `generator` accepts, and
/// gives the hardest logic that it needs.
pub(super) fn choose(
    generator: &Generator,
    layouts: u64,
    field: &mut HiddenField,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Option<Logic>> {
    let mut places: Vec<usize> = (0..field.size.mines()).collect();
    let mut accepted = 0;
    let mut chosen = None;
    for tried in 0.. {
        meter.set_progress("trying", tried, layouts as usize);
        field.lay(&places);
        if let Some(logic) = generator.judge(field, meter)? {
            accepted += 1;
            if random.below(accepted) == 0 {
                chosen = Some((places.clone(), logic));
            }
        }
        if !advance(&mut places, field.dealable.len()) {
            break;
        }
    }
    let Some((places, logic)) = chosen else { return Ok(None) };
    field.lay(&places);
    Ok(Some(logic))
}

/// Moves to the next ascending choice of places below `room`. False after the last.
fn advance(places: &mut [usize], room: usize) -> bool {
    let slack = room - places.len();
    let Some(moved) = (0..places.len()).rfind(|&mine| places[mine] < slack + mine) else {
        return false;
    };
    let first = places[moved] + 1;
    for (place, next) in places[moved..].iter_mut().zip(first..) {
        *place = next;
    }
    true
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::budget::Budget;
    use crate::mines::model::{Cell, Layout};

    #[test]
    fn every_layout_that_needs_no_guess_can_be_chosen_and_no_other() {
        let start = Cell::new(0, 0);
        let budget = Budget::default();
        let cells = (0..12).map(|index| Cell::new(index / 4, index % 4));
        let room: Vec<Cell> = cells.filter(|cell| cell.row > 1 || cell.column > 1).collect();
        let mut expected = HashSet::new();
        for mask in (0u32..1 << room.len()).filter(|mask| mask.count_ones() == 3) {
            let mines = (0..room.len()).filter(|bit| mask >> bit & 1 == 1).map(|bit| room[bit]);
            let layout = Layout::new(4, 3, mines).unwrap();
            if layout.check(start, &budget).unwrap().logic().is_some() {
                expected.insert(layout);
            }
        }

        let generator = Generator::new("4x3x3".parse().unwrap(), Some(start), None).unwrap();
        let field = &mut generator.empty.clone();
        assert_eq!((layouts_up_to(56, field), layouts_up_to(55, field)), (Some(56), None));
        let mut found = HashSet::new();
        for seed in 0..400 {
            choose(&generator, 56, field, &mut Random::new(seed, 0), &mut budget.meter()).unwrap();
            found.insert(field.layout());
        }
        assert!(found.len() > 5 && found == expected);
    }
}
