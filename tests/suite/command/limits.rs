//! `--timeout` and `--memory` in the phases that only the command has, and names of missing files.

use std::fs;
use std::io::Write;
use std::time::Duration;

use super::{boardmath, run};

#[test]
fn a_timeout_ends_the_wait_for_any_input_and_keeps_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("answer.txt");
    fs::write(&path, "old").unwrap();
    for command in ["mines count", "mines odds", "mines check", "snakes solve"] {
        let mut child =
            boardmath(&format!("{command} --timeout 0.05 -o")).arg(&path).spawn().unwrap();
        let _silent_pipe = child.stdin.take();
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(3), "{command}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("--timeout"));
    }
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
}

#[test]
fn an_input_that_is_held_whole_must_fit_the_memory() {
    for (command, line) in [("snakes solve", "[[-1,-1],[-1,3]]\n"), ("mines check", "..*\n")] {
        let failed = run(&format!("{command} --memory 1k"), &line.repeat(1_000));
        assert_eq!((failed.status, failed.stdout.as_str()), (3, ""), "{command}");
        assert!(failed.stderr.contains("--memory"), "{failed:?}");
    }
}

#[test]
fn an_exact_count_is_held_to_both_limits() {
    let row = "?".repeat(3_000_000);
    for limit in ["--timeout 0.01", "--memory 1k"] {
        let failed = run(&format!("mines count --exact --mines 1500000 {limit}"), &row);
        assert_eq!((failed.status, failed.stdout.as_str()), (3, ""), "{limit}");
    }
}

#[test]
fn a_number_that_is_slow_to_print_does_not_stop_the_rest() {
    // The count is one shift, but its nine million digits take far longer than this to work out.
    let rows = format!("??\n{}\n?", "?".repeat(30_000_000));
    let folder = tempfile::tempdir().unwrap();
    let input = folder.path().join("rows.txt");
    let answers = folder.path().join("answers.txt");
    fs::write(&input, rows).unwrap();
    let mut command = boardmath("mines count --lines --exact --threads 1 --timeout 1 -o");
    let output = command.arg(&answers).arg(&input).output().unwrap();
    assert_eq!(output.status.code(), Some(3));
    assert!(String::from_utf8_lossy(&output.stderr).contains("position 2: no answer within"));
    assert_eq!(fs::read_to_string(&answers).unwrap(), "4\nerror\n2\n");
}

#[test]
fn a_lone_number_that_is_slow_to_print_fails_on_its_own_line() {
    let failed = run("mines count --exact --json --timeout 1", &"?".repeat(30_000_000));
    assert_eq!(failed.status, 3);
    assert_eq!(failed.json_lines()[0]["error"]["code"], "timed_out");
}

#[test]
fn a_timeout_ends_an_input_that_never_does() {
    let mut child = boardmath("mines count --timeout 0.3").spawn().unwrap();
    let mut pipe = child.stdin.take().unwrap();
    while pipe.write_all(&[b'?'; 4096]).is_ok() {
        std::thread::sleep(Duration::from_millis(1));
    }
    assert_eq!(child.wait().unwrap().code(), Some(3));
}

#[test]
fn a_stalled_pipe_does_not_stop_the_review_of_the_next_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    fs::write(&path, r#"{"version":1,"rows":["..*"],"moves":[{"action":"open","cell":[1,1]}]}"#)
        .unwrap();
    let mut child = boardmath("mines review --timeout 0.5 -").arg(&path).spawn().unwrap();
    let _silent_pipe = child.stdin.take();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(3));
    assert!(String::from_utf8_lossy(&output.stdout).contains("Of the 2 files, 1 could not"));
}

#[test]
fn a_timeout_that_is_not_reached_changes_nothing() {
    let rows = "?1?\n??\n2?1\n".repeat(2_000);
    let plain = run("mines count --lines", &rows);
    assert_eq!(plain.stdout, "2\n4\n0\n".repeat(2_000));
    for threads in [1, 3] {
        assert_eq!(
            run(&format!("mines count --lines --timeout 1000 --threads {threads}"), &rows),
            plain
        );
    }
}

#[test]
fn a_missing_file_is_not_read_as_cells() {
    for name in ["./h", "../hh", "./1", "/h", "~/h", "./x/1", "src/1"] {
        for command in ["mines count", "mines check", "snakes solve"] {
            let failed = run(&format!("{command} {name}"), "");
            assert!(
                failed.status == 2 && failed.stderr.contains("no such file"),
                "{name}: {failed:?}"
            );
        }
    }
    for inline in ["count h/h", "count ../??", "check ../../.* --start 1,1"] {
        let answered = run(&format!("mines {inline}"), "");
        assert!(answered.status < 2, "{inline}: {answered:?}");
    }
}

#[test]
fn a_link_is_not_taken_for_a_file() {
    for link in
        ["https://example.com/mines.html#9x9", "https://example.com/?analysis=x", "?b=44&m=z"]
    {
        assert!(!run(&format!("mines check {link}"), "").stderr.contains("no such file"), "{link}");
    }
}
