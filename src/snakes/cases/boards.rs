//! The boards that cases are made of.

use std::ops::Range;

use super::matrix::Matrix;
use super::mistakes::MISTAKES;
use crate::support::Random;

/// The name of what a board tests, and the board.
type NamedBoard = (&'static str, Matrix);
type Jumps = Vec<(usize, usize)>;

/// A pattern of jumps that catches wrong solutions, for a board of any side from `least_side` up.
struct EdgeCase {
    kind: &'static str,
    least_side: usize,
    /// Makes the jumps, given the number of the last square.
    jumps: fn(usize) -> Jumps,
}

const EDGE_CASES: [EdgeCase; 16] = [
    EdgeCase { kind: "jump-onto-jump", least_side: 3, jumps: |last| vec![(2, 8), (8, last)] },
    EdgeCase { kind: "wall-of-six", least_side: 3, jumps: |last| wall(last - 6..last, []) },
    EdgeCase {
        kind: "snake-is-best",
        least_side: 6,
        jumps: |last| vec![(2, last - 13), (last - 12, last - 17), (last - 16, last)],
    },
    // A token may stand on the head of a snake that it has already slid down.
    EdgeCase {
        kind: "ladder-onto-used-snake",
        least_side: 5,
        jumps: |last| wall(last - 11..last - 5, [(2, last - 12), (12, last - 6)]),
    },
    EdgeCase { kind: "no-jumps", least_side: 3, jumps: |_| Vec::new() },
    // No roll gains more than one square.
    EdgeCase {
        kind: "longest-route",
        least_side: 3,
        jumps: |last| (2..last).map(|from| (from, from.saturating_sub(5).max(1))).collect(),
    },
    EdgeCase { kind: "second-row", least_side: 4, jumps: |last| vec![(2 * last.isqrt(), last)] },
    EdgeCase { kind: "wall-of-five", least_side: 3, jumps: |_| wall(2..7, []) },
    EdgeCase {
        kind: "ladder-into-wall",
        least_side: 3,
        jumps: |last| wall(last - 6..last, [(2, last - 1)]),
    },
    EdgeCase { kind: "decoy-ladder", least_side: 5, jumps: |last| vec![(2, last - 7), (13, last)] },
    EdgeCase { kind: "wall-at-start", least_side: 3, jumps: |_| wall(2..8, []) },
    EdgeCase { kind: "jumps-in-a-loop", least_side: 4, jumps: |_| vec![(2, 7), (7, 2), (5, 5)] },
    EdgeCase { kind: "jump-to-itself", least_side: 3, jumps: |_| wall(2..7, [(7, 7)]) },
    EdgeCase { kind: "two-squares-for-ever", least_side: 4, jumps: |_| round_trip(&[1, 8]) },
    EdgeCase { kind: "three-squares-for-ever", least_side: 5, jumps: |_| round_trip(&[1, 8, 15]) },
    EdgeCase { kind: "one-roll", least_side: 3, jumps: |last| vec![(7, last)] },
];

/// The two examples in the problem's statement, by their sides and jumps.
const EXAMPLES: [(usize, &[(usize, usize)]); 2] =
    [(6, &[(2, 15), (14, 35), (17, 13)]), (2, &[(2, 3)])];

/// Jumps that send every roll from each of `stops` to the next, and from the last to the first.
fn round_trip(stops: &[usize]) -> Jumps {
    let legs = stops.iter().zip(stops.iter().cycle().skip(1));
    legs.flat_map(|(&stop, &next)| (stop + 1..=stop + 6).map(move |from| (from, next))).collect()
}

/// Snakes to the start from each of `squares`, and `others`.
fn wall<const N: usize>(squares: Range<usize>, others: [(usize, usize); N]) -> Jumps {
    squares.map(|from| (from, 1)).chain(others).collect()
}

impl EdgeCase {
    /// The pattern on a board of `side`, if it fits there.
    fn at(&self, side: usize) -> Option<NamedBoard> {
        let fits = side >= self.least_side;
        fits.then(|| (self.kind, Matrix::new(side, (self.jumps)(side * side))))
    }
}

/// How a random board's jumps are drawn.
#[derive(Clone, Copy)]
struct RandomStyle {
    /// The per cent of squares with a jump.
    jumps: usize,
    /// The per cent of jumps that are snakes.
    snakes: usize,
    /// The longest ladder. Short ones make long routes.
    reach: usize,
}

const STYLES: [RandomStyle; 6] = [
    RandomStyle { jumps: 50, snakes: 60, reach: 12 },
    RandomStyle { jumps: 15, snakes: 50, reach: usize::MAX },
    RandomStyle { jumps: 70, snakes: 85, reach: 20 },
    RandomStyle { jumps: 100, snakes: 70, reach: 9 },
    RandomStyle { jumps: 60, snakes: 85, reach: usize::MAX },
    RandomStyle { jumps: 30, snakes: 40, reach: 8 },
];

impl RandomStyle {
    fn draw(self, side: usize, random: &mut Random) -> Matrix {
        let last = side * side;
        let jumps = (2..last).filter_map(|from| {
            if random.below(100) >= self.jumps {
                None
            } else if random.below(100) < self.snakes {
                Some((from, from - 1 - random.below(self.reach.min(from - 1))))
            } else {
                Some((from, from + 1 + random.below(self.reach.min(last - from))))
            }
        });
        Matrix::new(side, jumps)
    }
}

/// A board with a jump on every square, whose quickest route takes as many rolls as a larger
/// board's.
pub(super) fn crowded(side: usize, random: &mut Random) -> Matrix {
    RandomStyle { jumps: 100, snakes: 72, reach: 14 }.draw(side, random)
}

/// Every board of side 2 and then, if allowed, the ten million of side 3.
pub(super) fn all(widest: usize) -> impl Iterator<Item = Matrix> {
    (2..=widest.min(3)).flat_map(|side| {
        let last = side * side;
        let choices = last + 1;
        (0..choices.pow(last as u32 - 2)).map(move |number| {
            let jumps =
                (2..last).map(|from| (from, number / choices.pow(from as u32 - 2) % choices));
            Matrix::new(side, jumps.filter(|&(_, to)| to > 0))
        })
    })
}

/// Boards of the largest `side`: random ones and the first edge cases, in turn. One is a size
/// smaller, so that both an odd and an even side are large.
pub(super) fn largest(side: usize, seed: u64) -> impl Iterator<Item = NamedBoard> {
    let mut random = Random::new(seed, 0);
    STYLES.into_iter().enumerate().flat_map(move |(index, style)| {
        let drawn = match index {
            2 if side > 2 => ("large-random", style.draw(side - 1, &mut random)),
            _ => ("largest-random", style.draw(side, &mut random)),
        };
        std::iter::once(drawn)
            .chain(std::iter::once_with(move || EDGE_CASES[index].at(side)).flatten())
    })
}

pub(super) fn examples(widest: usize) -> impl Iterator<Item = NamedBoard> {
    let fitting = EXAMPLES.into_iter().filter(move |&(side, _)| side <= widest);
    fitting.map(|(side, jumps)| ("example", Matrix::new(side, jumps.iter().copied())))
}

/// Each edge case at its least side, and then at the next, where the top row runs the other way.
pub(super) fn edge_cases(widest: usize) -> impl Iterator<Item = NamedBoard> {
    let sized = [0, 1].into_iter().flat_map(|more| EDGE_CASES.iter().map(move |edge| (edge, more)));
    sized.filter_map(move |(edge, more)| edge.at((edge.least_side + more).min(widest)))
}

/// Mostly small boards, and a few of every side. Half of the small ones are picked so that a
/// well-known mistake fails on them, since such boards catch similar mistakes too.
pub(super) fn random(widest: usize, seed: u64) -> impl Iterator<Item = NamedBoard> {
    const MOST_DRAWS: usize = 30;
    let mut random = Random::new(seed, 1);
    (1usize..).map(move |index| {
        let side = match index {
            _ if index % 64 == 0 => 2 + random.below(widest - 1),
            // Large boards take most of a solution's time, so a long series has fewer of them.
            _ if index % if index < 100 { 3 } else { 12 } == 0 => 7 + random.below(13),
            _ => 4 + random.below(3),
        };
        let mut draw = || STYLES[random.below(STYLES.len())].draw(side.min(widest), &mut random);
        let mut matrix = draw();
        if index % 3 == 1 && side <= 6 {
            let (_, rolls_by_mistake) = MISTAKES[index / 3 % MISTAKES.len()];
            for _ in 1..MOST_DRAWS {
                if rolls_by_mistake(&matrix).is_some_and(|rolls| rolls != matrix.fewest_rolls()) {
                    break;
                }
                matrix = draw();
            }
        }
        ("random", matrix)
    })
}

/// Boards to explain a failure by: the edge cases among random ones, and as many with only a few
/// jumps, which tell one trait of a board from another. Some of those have a wall, since few
/// random boards lack a route.
pub(super) fn samples(widest: usize) -> impl Iterator<Item = Matrix> {
    // A seed that a user is unlikely to give, so that these boards are not the cases over again.
    const SEED: u64 = u64::MAX;
    let mut draws = Random::new(SEED, 2);
    let mut edges = edge_cases(widest);
    random(widest, SEED).flat_map(move |(_, crowded)| {
        let side = (3 + draws.below(7)).min(widest);
        let last = side * side;
        let count = draws.below(4);
        let mut square = || 1 + draws.below(last);
        let mut jumps = Vec::from_iter((0..count).map(|_| (square(), square())));
        if last > 8 && draws.below(3) == 0 {
            let start = 2 + draws.below(last - 7);
            jumps.retain(|&(from, to)| from.max(to) < start || from >= start + 6);
            jumps.extend((start..start + 6).map(|from| (from, 1 + draws.below(start - 1))));
        }
        let sparse = Matrix::new(side, jumps);
        [crowded, sparse].into_iter().chain(edges.next().map(|(_, edge)| edge))
    })
}
