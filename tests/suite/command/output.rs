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
fn a_file_named_csv_gets_csv_or_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, is_warned) in [
        ("snakes stats classic --distribution", true),
        ("snakes stats classic --json", true),
        ("snakes solve classic --route", true),
        ("mines odds ??", true),
        ("snakes stats classic --csv distribution", false),
        ("mines count ??", false),
    ] {
        let mut command = boardmath(&format!("{arguments} --quiet -o d.CSV"));
        let warnings = command.current_dir(&folder).output().unwrap().stderr;
        assert_eq!(String::from_utf8_lossy(&warnings).contains("--csv"), is_warned, "{arguments}");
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
