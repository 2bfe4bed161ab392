//! Where results go, and that nothing is lost or altered on the way.

use std::fs;
use std::path::Path;

use super::{boardmath, run};

fn count_into(path: &Path) -> Option<i32> {
    boardmath("mines count ?? -o").arg(path).output().unwrap().status.code()
}

#[test]
#[cfg(unix)]
fn an_open_descriptor_is_appended_to() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink("/dev/stdout", folder.path().join("link")).unwrap();
    let log_after = |script: &str| {
        let mut shell = std::process::Command::new("sh");
        shell.args(["-ec", script, env!("CARGO_BIN_EXE_boardmath")]).current_dir(&folder);
        assert!(shell.status().unwrap().success(), "{script}");
        fs::read_to_string(folder.path().join("log")).unwrap()
    };
    for ending in ["/dev/stdout >>log", "/dev/stderr 2>>log", "/dev/fd/5 5>>log", "link >>log"] {
        let script = format!(r#"echo earlier >log; "$0" mines count '??' -o {ending}"#);
        assert_eq!(log_after(&script), "earlier\n4\n", "{ending}");
    }
    let shared = r#"{ echo earlier; "$0" mines count '??' -o /dev/fd/1; echo later; } >log"#;
    assert_eq!(log_after(shared), "earlier\n4\nlater\n");
    let both = log_after(r#"{ echo earlier; "$0" mines odds '??' --svg /dev/stdout; } >log"#);
    assert!(both.starts_with("earlier\n<svg") && both.contains("</svg>\n  "), "{both}");
}

#[test]
fn a_read_only_file_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "old").unwrap();
    let mut permissions = file.as_file().metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&file, permissions).unwrap();
    assert_eq!(count_into(file.path()), Some(2));
    assert_eq!(fs::read_to_string(&file).unwrap(), "old");
}

#[test]
#[cfg(unix)]
fn links_are_followed_even_if_they_dangle() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    for (link, target) in [("first", "second"), ("second", "answer"), ("loop", "loop")] {
        std::os::unix::fs::symlink(target, path(link)).unwrap();
    }
    assert_eq!((count_into(&path("first")), count_into(&path("loop"))), (Some(0), Some(2)));
    assert_eq!(fs::read_to_string(path("answer")).unwrap(), "4\n");
    assert!(path("first").is_symlink() && path("second").is_symlink());

    let mut twice = boardmath("mines odds ?? --svg first -o answer");
    assert_eq!(twice.current_dir(&folder).output().unwrap().status.code(), Some(2));
}

#[test]
fn a_file_is_not_written_under_the_name_of_another_format() {
    for (arguments, is_refused) in [
        ("snakes stats classic --svg chart.png", true),
        ("mines odds ?? --svg heat.PDF", true),
        ("snakes draw classic -o board.jpg", true),
        ("snakes draw classic --json -o board.svg", true),
        ("snakes stats classic -o chart.svg", true),
        ("snakes stats classic --distribution -o d.CSV", true),
        ("snakes stats classic --json -o d.csv", true),
        ("snakes solve classic --route -o d.csv", true),
        ("mines count ?? --explain -o d.csv", true),
        ("mines odds ?? -o odds.json", true),
        ("mines generate beginner -o board.mbf", true),
        ("snakes stats classic --csv distribution -o d.csv", false),
        ("mines count ?? -o d.csv", false),
        ("mines odds ?? --svg heat.SVG", false),
        ("mines odds ?? --json -o odds.json", false),
        ("mines odds ?? -o odds.txt", false),
        ("snakes design --mean 12 --squares 30 --seed 1 -o board.json", false),
        ("mines autoplay beginner --games 1 --each -o games.jsonl", false),
        ("mines generate beginner --to mbf -o board.mbf", false),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let status = boardmath(arguments).current_dir(&folder).output().unwrap().status.code();
        let expected = if is_refused { (Some(2), 0) } else { (Some(0), 1) };
        assert_eq!((status, fs::read_dir(&folder).unwrap().count()), expected, "{arguments}");
    }
}

#[test]
#[cfg(unix)]
fn an_escape_code_in_an_argument_is_shown_as_text() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("folder\x1b[5m\u{9b}")).unwrap();
    for arguments in [
        "mines count ? -o NAME/answer",
        "mines count ? -o NAME.png",
        "mines odds ? --svg NAME/heat.svg",
        "mines cases --count 1 --max-size 1 --dir NAME",
        "mines count folderNAME",
        "mines read NAME",
        "mines judge --count 1 --max-size 1 -- ./noNAME",
        "mines count --NAME ?",
        "mines count ? --threads NAME",
        "mines NAME",
        "mines count ? --json --threads NAME",
        "mines count ? --json -o noNAME/answer",
    ] {
        let mut command = boardmath(&arguments.replace("NAME", "\x1b[5m\u{9b}"));
        command.env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1").current_dir(&folder);
        let said = String::from_utf8(command.output().unwrap().stderr).unwrap();
        assert!(said.contains(r"\u001b[5m\u009b"), "{arguments}: {said:?}");
        assert!(!said.contains("\x1b[5m") && !said.contains('\u{9b}'), "{arguments}: {said:?}");
    }
}

#[test]
fn colour_can_be_forced_on_the_odds_and_never_alters_data() {
    let printed = |arguments: &str, force: &str| {
        let mut command = boardmath(arguments);
        command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE").env(force, "1");
        command.output().unwrap().stdout
    };
    assert!(printed("mines odds 1??", "CLICOLOR_FORCE").contains(&0x1b));
    assert!(!printed("mines odds 1??", "NO_COLOR").contains(&0x1b));
    // The first byte of this layout is its width, 27, which is also the escape character.
    let binary = "mines generate 27x9x10 --seed 1 --to mbf";
    assert_eq!(printed(binary, "NO_COLOR")[..4], [27, 9, 0, 10]);
    for data in [binary, "mines odds 1?? --json"] {
        assert_eq!(printed(data, "CLICOLOR_FORCE"), printed(data, "NO_COLOR"));
    }
}

#[test]
fn the_caret_counts_columns_on_the_screen() {
    let refused = run("snakes solve", r#"{"title":"蛇梯棋","squares":0}"#).stderr;
    let [.., excerpt, caret] = refused.lines().collect::<Vec<_>>()[..] else { panic!("{refused}") };
    let characters_before = excerpt.chars().position(|c| c == '0').unwrap();
    assert_eq!(caret.find('^'), Some(characters_before + 3));
}
