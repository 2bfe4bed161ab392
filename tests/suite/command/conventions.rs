//! What every command has in common: streams, exit statuses, JSON and `-o`.

use std::fs;
use std::io::Write;

use serde_json::json;

use super::{Run, boardmath, run};

#[test]
fn input_comes_from_a_file_a_pipe_or_the_argument() {
    let four = Run { status: 0, stdout: "4\n".into(), stderr: String::new() };
    assert_eq!(run("snakes solve examples/leetcode.json", ""), four);
    assert_eq!(run("mines count ?01???", ""), four);
    assert_eq!(run("mines count", "?01???\n"), four);
    assert_eq!(run("mines count -", "?01???"), four);
}

#[test]
fn minus_one_and_zero_are_answers() {
    let blocked = run("snakes solve --json --die 0:1 --start 1 --squares 10 -q", "5 3");
    assert_eq!((blocked.status, blocked.stderr.as_str()), (0, ""));
    assert_eq!(
        blocked.json_lines(),
        [json!({"rolls": -1, "route": null, "blocked": {"farthest": 3, "snakes": [[5, 3]]}})]
    );
    assert_eq!(
        run("mines count 2?1", ""),
        Run { status: 0, stdout: "0\n".into(), stderr: String::new() }
    );
}

#[test]
fn json_is_one_object_a_line_in_order() {
    let counts = run("mines count --lines --json --threads 3", "?01???\n1\n").json_lines();
    assert_eq!(counts[0], json!({"count": "4", "modulus": "1000000007", "log10": 4f64.log10()}));
    assert_eq!(
        (&counts[1]["log10"], &counts[1]["conflict"]["cells"]),
        (&json!(null), &json!([[1, 1]]))
    );
    assert_eq!(run("mines count ? --exact --json", "").json_lines()[0]["modulus"], json!(null));
    let solved = run("snakes solve [[-1,-1],[-1,4]] --json", "").json_lines();
    assert_eq!(solved, [json!({"rolls": 1, "route": [{"roll": 1, "land": 2, "to": 4}]})]);
}

#[test]
fn notes_go_to_standard_error_unless_quiet() {
    let noted = run("snakes solve examples/jumps.csv", "");
    assert_eq!((noted.stdout.as_str(), noted.stderr.lines().count()), ("3\n", 1));
    assert_eq!(run("snakes solve examples/jumps.csv --quiet", "").stderr, "");
}

#[test]
fn failures_have_their_status_and_print_no_result() {
    for (arguments, input, status, words) in [
        ("mines count ?01a??", "", 2, "line 1, column 4"),
        ("mines count --lines", "?\n?\n?z", 2, "line 3, column 2"),
        ("mines count", "", 2, "empty"),
        ("mines count feild.txt", "", 2, "no such file"),
        ("snakes solve clasic", "", 2, "no such file"),
        ("snakes solve classic --squares 90", "", 2, "off the board"),
        ("snakes draw classic -o board.pdf", "", 2, "SVG"),
        ("snakes draw classic -o nowhere/board.svg", "", 2, "no such folder"),
        ("mines odds ? --svg same -o same", "", 2, "same file"),
        ("mines fill ? --count 0", "", 2, "from 1 up"),
        ("snakes solve examples", "", 2, "directory"),
        ("mines count ? --mod 1", "", 2, "2^63"),
        ("mines count ? --mod 7 --exact", "", 2, "--exact"),
        ("snakes solve classic --die 1,-1", "", 2, "negative"),
        ("snakes solve classic --die 1,2,3", "", 2, "1:2:3 for those weights, or --faces '1,2,3'"),
        ("snakes solve classic --start 101", "", 2, "past the last square"),
        ("snakes solve [[-1,-1],[-1,3]] --squares 9", "", 2, "--squares"),
        ("snakes solve --chain", "5 9\n9 5\n20 30", 2, "5 -> 9 -> 5"),
        ("snakes solve classic --die 1001", "", 3, "1,000"),
        ("snakes solve [[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]", "", 2, "column 3"),
        ("snakes solve [[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]", "", 3, "limit of 16"),
        ("snakes solve classic --squares 1000000 --route --memory 1MiB", "", 3, "--memory"),
        ("snakes solve", &r#"{"squares":100000000,"jumps":[]}"#.repeat(1000), 3, "1 GiB"),
        ("snakes solve classic --squares 100000001", "", 3, "100,000,000"),
    ] {
        let failed = run(arguments, input);
        assert_eq!(
            (failed.status, failed.stdout.as_str()),
            (status, ""),
            "{arguments}: {failed:?}"
        );
        assert!(failed.stderr.contains(words), "{arguments}: {failed:?}");
    }
}

#[test]
fn with_json_an_input_error_is_json_on_standard_error() {
    let error = |arguments| {
        serde_json::from_str::<serde_json::Value>(&run(arguments, "").stderr).unwrap()["error"]
            .take()
    };
    let bad_cell = error("mines count ?01a?? --json");
    assert_eq!(
        [&bad_cell["kind"], &bad_cell["line"], &bad_cell["column"]],
        [&json!("input"), &json!(1), &json!(4)]
    );
    assert_eq!(error("snakes solve classic --json --die 1001")["kind"], "limit");
}

#[test]
fn one_field_past_a_limit_does_not_stop_the_rest() {
    let mixed = run("mines count --lines --exact", &format!("??\n{}\n?", "?".repeat(34_000_000)));
    assert_eq!((mixed.status, mixed.stdout.as_str()), (3, "4\nerror\n2\n"));
}

#[test]
fn a_failed_run_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("answer.txt");
    let status =
        |field: &str| boardmath("mines count -o").arg(&path).arg(field).status().unwrap().code();
    assert_eq!((status("??"), status("?z")), (Some(0), Some(2)));
    assert_eq!(fs::read_to_string(&path).unwrap(), "4\n");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_run_that_is_killed_while_writing_leaves_only_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("boards.txt");
    fs::write(&path, "old").unwrap();
    let mut child =
        boardmath("mines fill ???/??? --count 1000000000 --seed 1 -o").arg(&path).spawn().unwrap();
    std::thread::sleep(std::time::Duration::from_millis(300));
    assert!(child.try_wait().unwrap().is_none());
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(
        (fs::read_to_string(&path).unwrap().as_str(), fs::read_dir(folder.path()).unwrap().count()),
        ("old", 1)
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let failed = run("snakes draw classic -o /dev/full", "");
    assert!(failed.status == 2 && failed.stderr.contains("cannot write"), "{failed:?}");
}

#[test]
fn a_timeout_ends_a_pipe_that_stalls() {
    let mut child = boardmath("mines count --timeout 0.5").spawn().unwrap();
    let mut pipe = child.stdin.take().unwrap();
    pipe.write_all(&[b'?'; 1 << 12]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stdout), (Some(3), Vec::new()));
}

#[test]
fn many_keys_are_read_quickly_and_noted_briefly() {
    let keys: String =
        (0..200_000).map(|key| format!(r#""jumps{key}":[],"other{key}":0,"#)).collect();
    let solved = run("snakes solve", &format!(r#"{{{keys}"squares":7}}"#));
    assert_eq!((solved.stdout.as_str(), solved.stderr.lines().count()), ("2\n", 21));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = boardmath("mines count --lines").spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all("?\n".repeat(100_000).as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn help_has_examples_and_completions_name_the_commands() {
    for command in [
        "",
        "snakes solve",
        "snakes judge",
        "snakes cases",
        "snakes stats",
        "snakes design",
        "snakes draw",
        "mines count",
        "mines judge",
        "mines cases",
        "mines odds",
        "mines fill",
        "mines hint",
        "mines generate",
        "mines check",
        "mines autoplay",
    ] {
        assert!(
            run(&format!("{command} --help"), "").stdout.contains("Examples:\n  boardmath "),
            "{command}"
        );
    }
    assert!(run("completions bash", "").stdout.contains("--overshoot"));
}

#[test]
fn keywords_are_offered_by_completions_and_read_in_either_case() {
    let script = run("completions bash", "").stdout;
    for values in ["stay win bounce", "classic modern", "a4 letter", "grid position mbf tatham"] {
        assert!(script.contains(values), "{values}");
    }
    assert_eq!(run("snakes solve classic --overshoot WIN", "").stdout, "7\n");
}

#[test]
fn an_inline_input_may_start_with_a_hyphen_but_a_misspelt_flag_is_still_one() {
    let printed = |before: &str, input: &str, after: &str| {
        let output = boardmath(before).arg(input).args(after.split_whitespace()).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    assert_eq!(printed("snakes solve", "-1 -1\n-1 3", ""), "1\n");
    assert_eq!(printed("snakes solve --die 1", "-1,-1\n-1,-1", "--quiet"), "3\n");
    assert_eq!(printed("mines count --legend -=covered", "--1-", ""), "4\n");
    assert!(run("snakes solve --rout", "").stderr.contains("similar argument exists: '--route'"));
    assert_eq!(printed("mines count", "-10/-10", "--quiet"), "2\n");
    for arguments in ["--exat -10/-10", "-10/-10 --exat", "--exat ??"] {
        let failed = run(&format!("mines count {arguments}"), "");
        assert!(
            failed.status == 2 && failed.stderr.contains("argument '--exat'"),
            "{arguments}: {failed:?}"
        );
    }
}

#[test]
fn the_commands_own_failures_have_codes() {
    for (arguments, code) in [
        ("snakes solve --rout", "bad_usage"),
        ("snakes solve classic --overshoot lose", "bad_value"),
        ("snakes stats classic --csv jumps", "conflicting_flags"),
        ("snakes solve clasic", "no_such_file"),
        ("snakes solve examples", "read_failed"),
        ("snakes solve classic -o nowhere/answer", "write_failed"),
        ("snakes solve classic --die 1001", "too_large"),
        ("snakes solve classic --die 1,2,3,4,5,6", "ambiguous"),
        ("snakes design --mean 25 --seed 1 --timeout 1e-9", "timed_out"),
    ] {
        let failed = run(&format!("{arguments} --json"), "");
        let line: serde_json::Value =
            serde_json::from_str(&(failed.stdout + &failed.stderr)).unwrap();
        assert_eq!(line["error"]["code"], code, "{arguments}");
    }
}
