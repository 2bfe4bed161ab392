//! Plain, slow statements of the rules, which share no code with the library.

pub(crate) mod elimination;
pub(crate) mod endgame;
pub(crate) mod logic;
pub(crate) mod mines;
pub(crate) mod reader;
pub(crate) mod snakes;
pub(crate) mod solutions;
pub(crate) mod turns;

/// A seeded generator for simulations. Random inputs come from `strategies`, which can shrink them.
pub(crate) fn seeded(seed: u64) -> rand_pcg::Pcg64 {
    rand::SeedableRng::seed_from_u64(seed)
}

/// Pearson's test that each outcome is as likely as any other, at four standard deviations.
#[track_caller]
pub(crate) fn assert_uniform(counts: impl IntoIterator<Item = u32>) {
    let counts: Vec<f64> = counts.into_iter().map(f64::from).collect();
    let outcomes = counts.len() as f64;
    let mean = counts.iter().sum::<f64>() / outcomes;
    let chi_squared: f64 = counts.iter().map(|count| (count - mean).powi(2) / mean).sum();
    let bound = outcomes + 4.0 * (2.0 * outcomes).sqrt();
    assert!(chi_squared < bound, "chi squared is {chi_squared} over {outcomes} outcomes");
}
