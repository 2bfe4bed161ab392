//! Any position that can be read, through every solver. Their answers must fit together.
#![no_main]

use boardmath::ErrorKind;
use boardmath::mines::{Effort, ReadOptions, Tile, read};
use boardmath_fuzz::on_a_small_budget;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(parsed) = read(bytes, &ReadOptions::default()) else { return };
    // A header seldom survives a change to the rows, so the total also comes from the length.
    let position = parsed.value[0].clone();
    let total = position
        .total()
        .or(Some(bytes.len() as u64 / 3 % 16).filter(|_| !bytes.len().is_multiple_of(3)));
    let position = position.with_total(total);
    let Ok(count) = on_a_small_budget(|budget| position.count(None, budget)) else { return };
    let odds = match on_a_small_budget(|budget| position.exact_odds(budget)) {
        Ok(odds) => odds,
        Err(error) => {
            return assert!(error.kind() != ErrorKind::Impossible || count.log10().is_none());
        }
    };
    assert!((count.log10().unwrap() - odds.log10().unwrap()).abs() < 1e-6);

    let cells = position.cells();
    let mines: f64 = cells.clone().filter_map(|cell| odds.chance(cell)).sum();
    assert!(total.is_none_or(|total| (mines - total as f64).abs() < 1e-6));
    if let Ok(floats) = on_a_small_budget(|budget| position.odds(budget)) {
        for (exact, chance) in
            cells.clone().filter_map(|cell| odds.fraction(cell).zip(floats.chance(cell)))
        {
            assert!((exact.to_f64() - chance).abs() <= 1e-9 * chance + 1e-300);
        }
    }
    if let Ok(filler) = on_a_small_budget(|budget| position.filler(budget)) {
        let layout = filler.draw(1, 0);
        for cell in cells {
            if let Some(Tile::Clue(clue)) = position.tile(cell) {
                assert_eq!(layout.clue(cell), Some(clue));
            }
        }
        assert!(total.is_none_or(|total| layout.mines().count() as u64 == total));
    }
    if let Ok(hint) = on_a_small_budget(|budget| position.hint(Effort::Normal, budget)) {
        assert_eq!(hint.guess, odds.safest().is_some_and(|(_, chance)| chance > 0.0));
    }
});
