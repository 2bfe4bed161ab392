//! Plain, slow statements of the rules, which share no code with the library.

pub(crate) mod mines;
pub(crate) mod snakes;

pub(crate) fn seeded(seed: u64) -> rand_pcg::Pcg64 {
    rand::SeedableRng::seed_from_u64(seed)
}
