//! Expectations in Snakes and Ladders, by dense fraction-free elimination.

use num_bigint::BigInt;

use super::snakes::PlainGame;

/// A fraction that need not be in lowest terms.
pub(crate) struct Ratio {
    pub(crate) numerator: BigInt,
    pub(crate) denominator: BigInt,
}

impl Ratio {
    pub(crate) fn to_f64(&self) -> f64 {
        let scaled = (&self.numerator << 200u32) / &self.denominator;
        scaled.to_string().parse::<f64>().unwrap() / 2f64.powi(200)
    }
}

/// The expected sum of `reward(roll, to)` over a game, which stops on any square outside `live`.
/// The die's chances must be multiples of 1/36.
pub(crate) fn expected_sum(
    plain: &PlainGame,
    live: &[u32],
    reward: impl Fn(u32, u32) -> i64,
) -> Ratio {
    // With the start last, elimination leaves its value alone in the last row.
    let mut squares = live.to_vec();
    squares.sort_by_key(|&square| square == plain.rules.start);
    let count = squares.len();

    let mut rows: Vec<Vec<BigInt>> = Vec::new();
    for (own_column, &square) in squares.iter().enumerate() {
        let mut row = vec![0; count + 1];
        row[own_column] = 36;
        for &roll in plain.rules.die.rolls() {
            let weight = (plain.rules.die.chance(roll) * 36.0).round() as i64;
            let to = plain.step(square, roll).map_or(square, |(_, to)| to);
            if let Some(column) = squares.iter().position(|&other| other == to) {
                row[column] -= weight;
            }
            row[count] += weight * reward(roll, to);
        }
        rows.push(row.into_iter().map(BigInt::from).collect());
    }

    let mut previous_pivot = BigInt::from(1);
    for pivot in 0..count - 1 {
        let top = rows[pivot].clone();
        for row in &mut rows[pivot + 1..] {
            let multiple = row[pivot].clone();
            for (own, above) in row.iter_mut().zip(&top) {
                *own = (&*own * &top[pivot] - above * &multiple) / &previous_pivot;
            }
        }
        previous_pivot = top[pivot].clone();
    }
    let last = &rows[count - 1];
    Ratio { numerator: last[count].clone(), denominator: last[count - 1].clone() }
}
