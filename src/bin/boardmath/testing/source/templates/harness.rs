//! Calls the function on each board. The user's file is a module, which sees these names.

use std::collections::*;

mod judged;

pub struct Solution;

fn main() {
    let boards = std::fs::read_to_string("boards.txt").unwrap();
    println!("#boardmath-answer ");
    for line in boards.lines() {
        let numbers: Vec<i32> = line.split(' ').map(|number| number.parse().unwrap()).collect();
        let board = numbers[1..].chunks(numbers[0] as usize).map(<[i32]>::to_vec).collect();
        println!("#boardmath-answer {}", judged::boardmath_call(board));
    }
}
