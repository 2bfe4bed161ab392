//! Any board that can be read, through every solver. Their answers must fit together.
#![no_main]

use boardmath::snakes::{
    DesignOptions, DrawOptions, ReadOptions, Solution, StatsOptions, design, read,
};
use boardmath_fuzz::on_a_small_budget;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(parsed) = read(bytes, &ReadOptions::default()) else { return };
    let (game, choice) = (&parsed.value[0], bytes.len());
    let squares = game.board().squares();
    if squares > 100_000 {
        return;
    }
    let rolls = game.fewest_rolls();
    match game.solve() {
        Solution::Route(route) => assert_eq!(rolls, Some(route.len() as u32)),
        Solution::Blocked(_) => assert_eq!(rolls, None),
    }

    let mut options = StatsOptions::default();
    (options.players, options.distribution, options.work) = (Some(3), true, 300_000);
    (options.exact, options.detail) = (choice % 4 == 1, choice % 4 == 2);
    if let Ok(stats) = on_a_small_budget(|budget| game.stats(&options, budget)) {
        assert_eq!(stats.min.is_some(), rolls.is_some());
        assert_eq!(stats.finish_probability == 1.0, stats.traps.is_empty());
        if let (Some(mean), Some(exact)) = (stats.mean, &stats.mean_exact) {
            assert!((exact.to_f64() - mean).abs() <= 1e-9 * mean);
        }
        if let (Some(pmf), Some(tail)) = (&stats.pmf, stats.pmf_tail) {
            assert!((pmf.iter().sum::<f64>() + tail - stats.finish_probability).abs() < 1e-9);
        }
        assert!(stats.histogram(10).is_none_or(|bars| bars.len() <= 10));
    }

    let mut options = DrawOptions::default();
    (options.route, options.heat) = (true, true);
    if choice % 8 == 3
        && let Ok(svg) = on_a_small_budget(|budget| game.to_svg(&options, budget))
    {
        assert!(game.board().title().is_some() || !(svg.contains("NaN") || svg.contains("inf")));
    }
    if choice % 16 == 0 {
        let mut options = DesignOptions::new(choice as f64 / 4.0);
        (options.squares, options.columns) = (squares.into(), game.board().columns());
        options.rules = game.rules().clone();
        let _ = on_a_small_budget(|budget| design(&options, 1, budget));
    }
});
