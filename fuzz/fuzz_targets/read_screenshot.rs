//! Any pattern of tiles as a picture. Random bytes would never hold a lattice.
#![no_main]

use boardmath::mines::{ReadOptions, Screenshot};
use boardmath_fuzz::on_a_small_budget;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&[width, height, across, down], shades)) = bytes.split_first_chunk() else { return };
    let [width, height, across, down] =
        [width, height, across % 64 + 1, down % 64 + 1].map(usize::from);
    let shade = |index: usize| index.checked_rem(shades.len()).map_or(0, |index| shades[index]);
    let pixel = |index: usize| {
        let (x, y) = (index % width, index / width);
        let tile = shade(x / across + y / down * 7);
        let line = if x % across == 0 || y % down == 0 { shade(0) } else { 0 };
        let ink =
            shade(usize::from(tile) + x % across * 5 / across + y % down * 5 / down * 5) & shade(1);
        [tile & shade(2) ^ line ^ ink, line ^ ink, line, 255]
    };
    let rgba: Vec<u8> = (0..width * height).flat_map(pixel).collect();
    let options = ReadOptions::default();
    if let Ok(parsed) =
        on_a_small_budget(|budget| Screenshot::read(&rgba, width, height, &options, budget))
    {
        let shot = parsed.value;
        assert!(shot.unsure.iter().all(|&cell| shot.seen.tile(cell).is_some()));
        assert!(shot.bounds.iter().all(|edge| edge.is_finite()));
    }
});
