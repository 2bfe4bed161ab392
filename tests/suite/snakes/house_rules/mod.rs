mod alone;
mod race;

/// The chances of winning on each move, as their mean and variance. Moves count from 1.
fn moments(wins: &[f64]) -> (f64, f64) {
    let sum =
        |of: &dyn Fn(f64) -> f64| (1..).zip(wins).map(|(at, wins)| wins * of(at.into())).sum();
    let mean: f64 = sum(&|at| at);
    (mean, sum(&|at| (at - mean).powi(2)))
}

/// The accuracy that the manual promises.
#[track_caller]
fn assert_agrees(found: f64, expected: f64) {
    assert!((found - expected).abs() <= 1e-9 * expected.abs().max(1e-3), "{found} for {expected}");
}

/// Either list may stop once next to nothing is left.
#[track_caller]
fn assert_chances(found: &[f64], expected: &[f64]) {
    for at in 0..found.len().max(expected.len()) {
        assert_agrees(*found.get(at).unwrap_or(&0.0), *expected.get(at).unwrap_or(&0.0));
    }
}
