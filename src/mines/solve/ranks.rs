//! Numbering the choices that make up a layout, so that each number gives a different layout.

/// C(`among`, `wanted`), which the caller knows to be small.
pub(crate) fn subsets(among: u64, wanted: u64) -> u64 {
    (0..wanted.min(among - wanted)).fold(1, |ways, taken| ways * (among - taken) / (taken + 1))
}

/// For each of `among` items in turn, whether it is in choice number `rank` of `wanted` of them.
pub(crate) fn subset(among: u64, mut wanted: u64, mut rank: u64) -> impl Iterator<Item = bool> {
    let mut choices = subsets(among, wanted);
    (1..=among).rev().map(move |left| {
        let choices_with = choices * wanted / left;
        let is_chosen = rank < choices_with;
        if is_chosen {
            choices = choices_with;
            wanted -= 1;
        } else {
            choices -= choices_with;
            rank -= choices_with;
        }
        is_chosen
    })
}

/// Takes a choice among `choices` out of `rank`, and leaves the rest for later choices.
pub(crate) fn take(rank: &mut u64, choices: u64) -> u64 {
    let choice = *rank % choices;
    *rank /= choices;
    choice
}
