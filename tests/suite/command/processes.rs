//! Signals and time limits, and what they leave of a judged program or a folder of cases.
#![allow(unsafe_code)]

use std::ffi::c_int;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Output};
use std::time::{Duration, Instant};

use libc::{SIG_DFL, SIG_IGN, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use serde_json::Value;

use super::boardmath;

const SIGNALS: [c_int; 4] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];
const ONE_CASE: &str = "mines judge --count 1 --max-size 1 --seed 1";

/// Sets the `action` of every signal, since tests that run in the background inherit some as
/// ignored. Any core file goes to `folder`.
fn start_in(folder: &Path, command: &mut Command, action: libc::sighandler_t) -> Child {
    // SAFETY: `signal` may be called between fork and exec.
    unsafe {
        command.pre_exec(move || {
            for signal in SIGNALS {
                libc::signal(signal, action);
            }
            Ok(())
        });
    }
    command.current_dir(folder).spawn().unwrap()
}

fn send(signal: c_int, child: &Child) {
    // SAFETY: the child has not been waited for, so the number is still its own.
    assert_eq!(unsafe { libc::kill(child.id() as libc::pid_t, signal) }, 0);
}

/// The two ends of a named pipe at `path`. While the writer is kept, no open of it blocks.
fn named_pipe(path: &Path) -> (File, File) {
    assert!(Command::new("mkfifo").arg(path).status().unwrap().success());
    let writer = File::options().read(true).write(true).open(path).unwrap();
    (File::open(path).unwrap(), writer)
}

/// Judges a script that starts a grandchild, and sends the judge `signal` once it has. Gives the
/// judge's status, after waiting for every process of the script to go.
fn judge_a_parent(flags: &str, ending: &str, signal: Option<c_int>) -> ExitStatus {
    let folder = tempfile::tempdir().unwrap();
    let (mut pipe, our_writer) = named_pipe(&folder.path().join("pipe"));
    let script = format!("exec 3>pipe; sleep 100 & echo up >&3; {ending}");
    let mut command = boardmath(&format!("{ONE_CASE} {flags} -- sh -c"));
    let mut judge = start_in(folder.path(), command.arg(script), SIG_DFL);
    if let Some(signal) = signal {
        pipe.read_exact(&mut [0; 3]).unwrap();
        send(signal, &judge);
    }
    let status = judge.wait().unwrap();
    // A pipe ends only when all its writers have gone.
    drop(our_writer);
    let ended = Instant::now();
    pipe.read_to_end(&mut Vec::new()).unwrap();
    assert!(ended.elapsed().as_secs() < 20, "a process outlived `{ending}`");
    status
}

#[test]
fn no_grandchild_outlives_an_exit_a_timeout_or_a_signal() {
    assert_eq!(judge_a_parent("--time-limit 60", "exit 1", None).code(), Some(1));
    assert_eq!(judge_a_parent("--time-limit 0.1", "while :; do :; done", None).code(), Some(1));
    assert_eq!(judge_a_parent("--time-limit 60 --timeout 0.3", "wait", None).code(), Some(3));
    for signal in SIGNALS {
        assert_eq!(judge_a_parent("--time-limit 60", "wait", Some(signal)).signal(), Some(signal));
    }
}

#[test]
fn a_signal_that_was_ignored_at_the_start_stays_ignored() {
    let folder = tempfile::tempdir().unwrap();
    let (mut is_up, _writer) = named_pipe(&folder.path().join("up"));
    let (_reader, mut go_on) = named_pipe(&folder.path().join("go"));
    let script = r#"echo >up; read line <go; exec "$0" mines count"#;
    let mut command = boardmath(&format!("{ONE_CASE} --time-limit 60 -- sh -c"));
    command.args([script, env!("CARGO_BIN_EXE_boardmath")]);
    let judge = start_in(folder.path(), &mut command, SIG_IGN);
    is_up.read_exact(&mut [0]).unwrap();
    for signal in SIGNALS {
        send(signal, &judge);
    }
    writeln!(go_on).unwrap();
    let output = judge.wait_with_output().unwrap();
    assert!(output.stdout.starts_with(b"Passed 1 of 1 cases."), "{output:?}");
}

#[test]
fn the_limit_is_on_processor_time_and_that_of_children_counts() {
    let judge = |script: &str| {
        let mut judge = boardmath("mines judge --input ? --time-limit 0.2 --json -- sh -c");
        let report: Value =
            serde_json::from_slice(&judge.arg(script).output().unwrap().stdout).unwrap();
        report["failure"]["detail"].clone()
    };
    assert_eq!(judge("sleep 0.6; echo 2"), Value::Null);
    let busy_child = judge("(while :; do :; done) & wait");
    assert_eq!(busy_child, "it was stopped after 0.2 s of processor time");
}

/// Judges a script that does `first` on its first `runs`, and hangs on every later one.
fn judge_until_timeout(flags: &str, first: &str, runs: u8) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let script = format!("echo >>ran; [ $(wc -l <ran) -gt {runs} ] && exec sleep 100; {first}");
    let limits = "--count 5 --max-size 9 --seed 1 --time-limit 60 --timeout 4";
    let mut command = boardmath(&format!("mines judge {limits} {flags} -- sh -c"));
    command.args([&script, env!("CARGO_BIN_EXE_boardmath")]).current_dir(&folder).output().unwrap()
}

#[test]
fn a_timeout_stops_the_run_in_progress_and_tells_how_many_passed() {
    let right = r#"exec "$0" mines count"#;
    let text = std::thread::spawn(|| judge_until_timeout("", right, 1));
    let json = judge_until_timeout("--json", right, 1);
    let line: Value = serde_json::from_slice(&json.stdout).unwrap();
    assert_eq!((json.status.code(), &line["error"]["code"]), (Some(3), &"timed_out".into()));
    assert_eq!((&line["passed"], &line["cases"]), (&1.into(), &5.into()));

    let text = text.join().unwrap();
    assert_eq!(text.status.code(), Some(3));
    assert!(String::from_utf8_lossy(&text.stderr).contains("1 of 5 cases passed"), "{text:?}");
}

#[test]
fn a_timeout_covers_all_the_runs_together() {
    let mut judge =
        boardmath("mines judge --count 10 --max-size 9 --time-limit 60 --timeout 1 -- sh -c");
    let script = format!("sleep 0.4; {} mines count", env!("CARGO_BIN_EXE_boardmath"));
    assert_eq!(judge.arg(script).output().unwrap().status.code(), Some(3));
}

#[test]
fn a_timeout_after_a_failure_reports_it_as_it_stands() {
    // This passes three cases, and fails the fourth twice.
    let output = judge_until_timeout("--json", r#"[ "$(cat)" = '?' ] && echo 2 || echo 0"#, 5);
    let failure = &serde_json::from_slice::<Value>(&output.stdout).unwrap()["failure"];
    assert_eq!((output.status.code(), &failure["verdict"]), (Some(1), &"wrong".into()));
    assert_eq!(failure["shrinking_cut_short"], true);
}

#[test]
fn a_flood_of_standard_error_does_not_fail_a_right_answer() {
    let script = "head -c 5000000 /dev/zero >&2; exec \"$0\" mines count";
    let mut judge = boardmath("mines judge --count 2 --max-size 9 --time-limit 60 -- sh -c");
    let output = judge.args([script, env!("CARGO_BIN_EXE_boardmath")]).output().unwrap();
    assert!(output.stdout.starts_with(b"Passed 2 of 2 cases."), "{output:?}");
}

#[test]
fn a_signal_leaves_all_of_the_cases_or_none() {
    const CASES: usize = 3000;
    let flags = format!("mines cases --count {CASES} --max-size 12 --seed 1 --dir new/cases");
    for (signal, old_files) in [(SIGINT, 0), (SIGTERM, 1), (SIGHUP, 0)] {
        let parent = tempfile::tempdir().unwrap();
        let folder = parent.path().join("new/cases");
        if old_files > 0 {
            fs::create_dir_all(&folder).unwrap();
            fs::write(folder.join("notes.txt"), "mine").unwrap();
        }
        let new_files = || fs::read_dir(&folder).map_or(0, Iterator::count) - old_files;
        let mut child = start_in(parent.path(), &mut boardmath(&flags), SIG_DFL);
        while child.try_wait().unwrap().is_none() {
            if new_files() > 0 {
                send(signal, &child);
                break;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        child.wait().unwrap();
        // The signal may have come too late to stop it.
        if new_files() == 0 {
            assert_eq!(parent.path().join("new").exists(), old_files > 0);
            assert!(boardmath(&flags).current_dir(&parent).output().unwrap().status.success());
        }
        assert_eq!(new_files(), 2 * CASES);
    }
}
