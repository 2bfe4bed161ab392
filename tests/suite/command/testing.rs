//! `cases`, `judge`, `validate`, `count --explain` and `fill --all`. The program judged is the command itself.

use std::fs;

use serde_json::{Value, json};

use super::{boardmath, run};

/// Gives the exit status and the JSON of `judge`, run on the command with `program` for arguments.
fn judged(judge: &str, program: &str) -> (i32, Value) {
    let mut command = boardmath(&format!("{judge} --json --seed 1 --"));
    let output =
        command.arg(env!("CARGO_BIN_EXE_boardmath")).args(program.split(' ')).output().unwrap();
    (output.status.code().unwrap(), serde_json::from_slice(&output.stdout).unwrap())
}

#[test]
fn a_right_program_passes() {
    let passed = (0, json!({"passed": 12, "cases": 12, "failure": null}));
    assert_eq!(judged("mines judge --count 12 --time-limit 60", "mines count"), passed);
    for form in ["leetcode", "plain"] {
        let judge = format!("snakes judge --count 12 --time-limit 60 --as {form}");
        assert_eq!(judged(&judge, "snakes solve --format matrix"), passed);
    }
}

#[test]
fn a_wrong_answer_is_shrunk_and_given_its_cause() {
    let (status, report) = judged("mines judge --count 20 --time-limit 60", "mines count --exact");
    let failure = &report["failure"];
    assert_eq!((status, &failure["verdict"]), (1, &json!("wrong")));
    assert_eq!(failure["input"], "?".repeat(30));
    assert_eq!([&failure["expected"], &failure["got"]], ["73741817", "1073741824"]);
    assert!(failure["likely_cause"].as_str().unwrap().contains("no modulus"));
}

#[test]
fn a_program_that_misbehaves_on_a_long_input_that_it_never_reads_gets_its_verdict() {
    for (limit, program, verdict, key, words) in [
        ("60", "mines count 0", "wrong", "got", "1"),
        ("60", "mines count --nonsense", "crashed", "stderr", "--nonsense"),
        ("60", "mines fill ???? --count 9999999999", "wrong", "detail", "more than 1 MiB"),
        ("0.05", "mines autoplay expert --games 99999999", "timed_out", "detail", "0.05 s"),
    ] {
        let judge = format!("mines judge --count 1 --max-size 200000 --time-limit {limit}");
        let (status, report) = judged(&judge, program);
        assert_eq!((status, &report["failure"]["verdict"]), (1, &json!(verdict)), "{program}");
        assert!(report["failure"][key].as_str().unwrap().contains(words), "{program}");
    }
}

#[test]
fn a_report_shows_the_input_the_answers_the_route_and_the_cause() {
    let mut judge = boardmath("snakes judge --as plain --count 20 --time-limit 60 --");
    judge.args([env!("CARGO_BIN_EXE_boardmath"), "snakes", "solve", "--format=matrix", "--chain"]);
    let report = String::from_utf8(judge.output().unwrap().stdout).unwrap();
    for part in [
        "Input:    3\n          -1 9 -1\n",
        "Expected: 2\nGot:      1\n",
        "the jumps 2 -> 8, 8 -> 9. A quickest route:\n  roll ",
        "Likely cause: it follows chained jumps",
    ] {
        assert!(report.contains(part), "{report}");
    }
}

#[test]
fn a_shrunk_failure_has_no_name_and_lists_a_short_fields_layouts() {
    let mut judge = boardmath("mines judge --count 1 --max-size 9 --seed 1 --time-limit 60 --");
    judge.args([env!("CARGO_BIN_EXE_boardmath"), "mines", "count", "0"]);
    let report = String::from_utf8(judge.output().unwrap().stdout).unwrap();
    let start =
        "Wrong answer on this input:\nInput:    ?\nExpected: 2\nGot:      1\n\nThe layouts are:\n";
    assert!(report.starts_with(start), "{report}");
    assert!(
        report.contains("\n  boardmath mines judge --time-limit 60 --input '?' -- "),
        "{report}"
    );
}

#[test]
fn only_the_inputs_given_are_run_and_a_failure_among_them_is_not_shrunk() {
    let passed = json!({"passed": 2, "cases": 2, "failure": null});
    assert_eq!(judged("mines judge --input ?? --input ??", "mines count").1, passed);
    let (status, report) = judged("mines judge --input ???", "mines count 0");
    assert_eq!((status, &report["failure"]["input"]), (1, &json!("???")));
    let refused = run("snakes judge --input [[2,-1],[-1,-1]] -- true", "");
    assert!(refused.status == 2 && refused.stderr.contains("column 3"), "{refused:?}");
}

#[test]
fn a_folder_of_tests_is_validated_and_judged_and_its_answers_are_checked() {
    let folder = tempfile::tempdir().unwrap();
    let name = folder.path().to_str().unwrap();
    let file = |name| folder.path().join(name);
    assert_eq!(
        run(&format!("mines cases --count 3 --max-size 9 --suffix out --dir {name}"), "").status,
        0
    );
    let validate = || run(&format!("mines validate {name} --json"), "");
    assert_eq!((validate().status, validate().json_lines().len()), (0, 3));

    fs::write(file("own.in"), "?1?\r\n").unwrap();
    fs::write(file("own.ans"), "2\r\n").unwrap();
    let breach = validate();
    let last = &breach.json_lines()[3];
    assert_eq!(
        (breach.status, &last["file"], &last["valid"]),
        (1, &json!(file("own.in")), &json!(false))
    );
    assert!(last["problem"].as_str().unwrap().starts_with("line 1, column 4: "));
    assert_eq!(judged(&format!("mines judge --dir {name}"), "mines count").1["passed"], 4);

    fs::write(file("own.out"), "3").unwrap();
    let refused = run(&format!("mines judge --dir {name} -- true"), "");
    assert_eq!(refused.status, 2);
    assert!(refused.stderr.contains("own.out has `3`, but the answer is 2"), "{refused:?}");
}

#[test]
fn a_program_that_cannot_start_is_an_error() {
    let refused = run("snakes judge --seed 1 -- ./no-such-program", "");
    assert_eq!((refused.status, refused.stdout.as_str()), (2, ""));
    assert!(refused.stderr.contains("cannot run `./no-such-program`"), "{refused:?}");
}

#[test]
fn a_folder_holds_the_cases_and_is_never_overwritten() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("new/tests");
    let flags = "snakes cases --as plain --count 9 --seed 3";
    let write = || boardmath(flags).arg("--dir").arg(&folder).output().unwrap().status.code();
    assert_eq!(write(), Some(0));

    let cases = run(&format!("{flags} --json"), "").json_lines();
    assert_eq!((cases.len(), fs::read_dir(&folder).unwrap().count()), (9, 18));
    let path =
        |case: &Value, ending| folder.join(format!("{}.{ending}", case["name"].as_str().unwrap()));
    for case in &cases {
        for (key, ending) in [("input", "in"), ("answer", "ans")] {
            let expected = format!("{}\n", case[key].as_str().unwrap());
            assert_eq!(fs::read_to_string(path(case, ending)).unwrap(), expected);
            fs::remove_file(path(case, ending)).unwrap();
        }
    }
    fs::write(path(&cases[8], "ans"), "mine").unwrap();
    assert_eq!(write(), Some(2));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(path(&cases[8], "ans")).unwrap(), "mine");
}

#[test]
fn an_explanation_adds_keys_to_the_count() {
    let mut explained =
        run("mines count 0???1? --mines 2 --explain --json", "").json_lines().remove(0);
    let keys = explained.as_object_mut().unwrap();
    assert!(keys.remove("reason").is_some() && keys.remove("log10").is_some());
    let expected = json!({
        "count": "2", "modulus": "1000000007", "field": "0???1?", "marked": "0.AB1b",
        "safe": [[1, 2]], "mined": [], "clues": [],
        "chains": [{"first": [1, 3], "length": 1}, {"first": [1, 4], "length": 2}],
        "product": {"power_of_two": 1, "odd_chains": 1, "extra_mines": 1},
    });
    assert_eq!(explained, expected);
}

#[test]
fn a_long_row_is_explained_in_a_screenful_that_shows_its_contradiction() {
    let text = run("mines count --explain", &format!("{}0?1?0??", "?".repeat(9998))).stdout;
    assert!(text.lines().count() < 24, "{text}");
    assert!(text.contains("Columns 10001 to 10005 of 10005:\n  1?0??\n  1*0??\n  ^ ^\n"), "{text}");
}

#[test]
fn a_list_of_layouts_is_whole_or_refused_before_any_is_printed() {
    let listed = run("mines fill 1??/??? --mines 2 --all", "");
    assert_eq!((listed.status, listed.stdout.split("\n\n").count()), (0, 6));
    let refused = run(&format!("mines fill {} --all", "?".repeat(17)), "");
    assert_eq!((refused.status, refused.stdout.as_str()), (3, ""));
    assert_eq!(run("mines fill ?2 --all", "").status, 1);
}
