//! Inputs that are large, tangled or impossible, each at two sizes: how time and memory grow, and
//! whether `--timeout` and `--memory` bind.

use std::process::Stdio;

use anyhow::Result;
use boardmath::mines::{Cell, Layout, Position, Tile};
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::measure::{self, InputFile};
use crate::{report, seeded};

/// A command, on an input of each of two sizes.
struct Case {
    /// What the input is, with `N` for the size.
    title: &'static str,
    /// The word `INPUT` stands for the input itself, and `FILE` for a file that holds it.
    command: &'static str,
    sizes: [usize; 2],
    input: Input,
}

type Input = fn(usize) -> Result<String>;

/// The two sides of a huge square grid. The larger has the most cells that a position may have, and
/// ten times the other's.
const HUGE_SIDES: [usize; 2] = [1_296, 4_096];

fn cases() -> Vec<Case> {
    let case = |command, title, sizes, input: Input| Case { title, command, sizes, input };
    let chain = |command| case(command, "a conflict along N cells", [9_000, 90_000], wire);
    let tangle = |command, sizes| case(command, "a lattice N wide", sizes, lattice);
    let covered = |command| case(command, "N x N covered cells", HUGE_SIDES, covered_square);
    vec![
        chain("mines count FILE"),
        chain("mines odds FILE"),
        tangle("mines hint FILE", [13, 41]),
        tangle("mines hint FILE --no-spoilers", [13, 41]),
        tangle("mines count FILE --mines 1", [41, 129]),
        tangle("mines count FILE --mines 1 --json", [41, 129]),
        case(
            "mines hint FILE --effort fast",
            "a row of N, 30% mined",
            [16_000, 160_000],
            |cells| Ok(covered_grid(cells, 1, cells * 3 / 10)),
        ),
        case(
            "mines count FILE --exact --timeout 0.01 --memory 1k",
            "a row of N, half mined",
            [300_000, 3_000_000],
            |cells| Ok(covered_grid(cells, 1, cells / 2)),
        ),
        case(
            "mines generate INPUT --seed 1 --timeout 1",
            "N x N, 0.6% mined",
            HUGE_SIDES,
            sparse_size,
        ),
        case(
            "mines autoplay INPUT --seed 1 --games 1 --timeout 1",
            "N x N, 0.6% mined",
            HUGE_SIDES,
            sparse_size,
        ),
        case("mines check FILE --timeout 1", "N x N with one mine", HUGE_SIDES, lone_mine),
        covered("mines odds FILE --timeout 1"),
        covered("mines count FILE --exact --timeout 1"),
        tangle("mines count FILE --memory 64MiB", [29, 91]),
        tangle("mines odds FILE --memory 64MiB", [29, 91]),
        covered("mines count FILE --memory 32MiB"),
        covered("mines odds FILE --memory 32MiB"),
        case(
            "snakes stats FILE",
            "N squares, a tenth of them snakes",
            [3_000, 30_000],
            long_snakes,
        ),
        case("mines generate INPUT --seed 1", "N x 3, 20% mined", [1_000, 10_000], |width| {
            Ok(fifth_mined(width, 3))
        }),
        case("mines generate INPUT --seed 1", "N x 10, 20% mined", [3_000, 30_000], |width| {
            Ok(fifth_mined(width, 10))
        }),
        case("mines generate INPUT --seed 1", "N x N, 20% mined", [632, 2_000], |side| {
            Ok(fifth_mined(side, side))
        }),
        case(
            "mines generate INPUT --seed 1 --start 1,1",
            "2 x N with one mine",
            [3, 30],
            |height| Ok(format!("2x{height}x1")),
        ),
        case(
            "snakes draw FILE --show heat",
            "N squares, nearly all with a jump's end",
            [250, 2_500],
            crowded_board,
        ),
        case("snakes solve FILE", "N matrices", [100_000, 1_000_000], |lines| {
            Ok("[[-1,-1],[-1,3]]\n".repeat(lines))
        }),
    ]
}

pub fn run() -> Result<()> {
    println!("\n## Limits and growth\n");
    println!("| Command | Input | N | Exit | Clock | Processor time, peak memory |");
    println!("|---|---|---|---|---|---|");
    let binary = measure::binary()?;
    for Case { title, command, sizes, input } in cases() {
        for size in sizes {
            let input = input(size)?;
            let file = InputFile::new(&input)?;
            let mut arguments =
                vec![binary.as_str(), "--threads", "1", "--quiet", "-o", "/dev/null"];
            arguments.extend(command.split(' ').map(|word| match word {
                "INPUT" => input.as_str(),
                "FILE" => file.path(),
                _ => word,
            }));
            let process = measure::once(&arguments, Stdio::null())?;
            println!(
                "| `{}` | {title} | {size} | {} | {} | {} |",
                command.replace(" INPUT", "").replace(" FILE", ""),
                process.status.map_or("killed".into(), |status| status.to_string()),
                report::duration(process.clock_seconds),
                report::cost(&process)
            );
        }
    }
    Ok(())
}

/// Every third cell is a mine from the left, which the mine on the right does not fit.
fn wire(length: usize) -> Result<String> {
    Ok(format!("*{}*\n{}\n", "?".repeat(length), "1".repeat(length + 2)))
}

/// A clue on every second cell of every second row. A third of the other cells are mined, which
/// leaves a few 0s but too few to untangle it.
fn lattice(side: usize) -> Result<String> {
    let mut random = seeded(3);
    let is_clue = |cell: Cell| cell.row % 2 == 1 && cell.column % 2 == 1;
    let mut position = Position::covered(side, side)?;
    let mines = position.cells().filter(|&cell| !is_clue(cell) && random.random_ratio(1, 3));
    let layout = Layout::new(side, side, mines)?;
    for cell in position.cells() {
        if let Some(clue) = layout.clue(cell).filter(|_| is_clue(cell)) {
            position.set(cell, Tile::Clue(clue))?;
        }
    }
    Ok(position.with_total(Some(layout.mines().count() as u64)).to_string())
}

fn covered_grid(width: usize, height: usize, mines: usize) -> String {
    format!("{width}x{height}x{mines}\n") + &format!("{}\n", "?".repeat(width)).repeat(height)
}

fn covered_square(side: usize) -> Result<String> {
    Ok(covered_grid(side, side, side * side / 5))
}

fn lone_mine(side: usize) -> Result<String> {
    let row = format!("{}\n", ".".repeat(side));
    Ok(format!("*{}{}", &row[1..], row.repeat(side - 1)))
}

fn sparse_size(side: usize) -> Result<String> {
    Ok(format!("{side}x{side}x{}", side * side * 6 / 1_000))
}

fn fifth_mined(width: usize, height: usize) -> String {
    format!("{width}x{height}x{}", width * height / 5)
}

/// The squares that a jump may start or end on, in a random order.
fn shuffled_squares(squares: usize) -> Vec<usize> {
    let mut inner: Vec<usize> = (2..squares).collect();
    inner.shuffle(&mut seeded(1));
    inner
}

fn board(squares: usize, jumps: &[[usize; 2]]) -> Result<String> {
    Ok(serde_json::json!({ "squares": squares, "jumps": jumps }).to_string())
}

/// Snakes to anywhere below, and no ladder.
fn long_snakes(squares: usize) -> Result<String> {
    let mut random = seeded(2);
    let heads = shuffled_squares(squares).into_iter().take(squares / 10);
    let snakes: Vec<[usize; 2]> = heads.map(|head| [head, random.random_range(1..head)]).collect();
    board(squares, &snakes)
}

fn crowded_board(squares: usize) -> Result<String> {
    board(squares, &shuffled_squares(squares).as_chunks().0[..squares * 12 / 25])
}
