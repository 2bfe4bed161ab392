//! Answers reach a pipe while later ones are still being worked on.

use std::io::{BufRead, BufReader, Write};

use super::boardmath;

#[test]
fn quick_answers_do_not_wait_for_a_slow_one() {
    // The last count is one shift, but its ten million digits take far longer than all the rest.
    const QUICK: usize = 100;
    let rows = "??\n".repeat(QUICK) + &"?".repeat(33_000_000);
    for flags in ["--threads 1", "--threads 3", "--threads 3 --timeout 1000"] {
        let mut child = boardmath(&format!("mines count --lines --exact {flags}")).spawn().unwrap();
        child.stdin.take().unwrap().write_all(rows.as_bytes()).unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let first: Vec<String> = lines.by_ref().take(QUICK).map(Result::unwrap).collect();
        child.kill().and_then(|()| child.wait()).unwrap();
        assert_eq!(first, ["4"; QUICK], "{flags}");
        assert_eq!(lines.count(), 0, "{flags}");
    }
}

#[test]
fn an_endless_series_ends_when_its_reader_has_gone() {
    for series in [
        "autoplay beginner --games 100000000 --weighted --each",
        "autoplay beginner --games 100000000 --positions --threads 1",
        "generate beginner --count 100000000 --json --timeout 1000",
        "fill ?1??? --count 100000000000 --json",
    ] {
        let mut child = boardmath(&format!("mines {series} --seed 1")).spawn().unwrap();
        let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        assert!(first.starts_with('{') && first.ends_with('}'), "{series}: {first}");
        assert!(child.wait().unwrap().success(), "{series}");
    }
}
