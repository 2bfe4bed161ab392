//! Other programs' formats, through the command.

use super::run;

#[test]
fn a_layout_converts_to_any_format() {
    let convert = |format: &str| run(&format!("mines convert --to {format}"), "5x5:3,3,mdceccb0");
    assert_eq!(convert("tatham").stdout, "5x5:3,3,u2220800\n");
    assert_eq!(convert("pttacg").stdout, "?b=55&m=48g80\n");
    assert!(convert("hex").stderr.contains("no start: it is [4,4]"));
    assert_eq!(
        run("mines count", &convert("jsminesweeper").stdout).stdout,
        run("mines count", &convert("position").stdout).stdout
    );
    assert_eq!(run("mines convert --start 1,3 --to tatham", "..*").status, 2);
}

#[test]
fn a_position_converts_only_to_formats_that_hide_the_mines() {
    let link = run("mines convert --to jsminesweeper --mines 2", "01HH/011H/00FH").stdout;
    assert!(link.ends_with("?analysis=aeadaaacblTbmSc9S\n"), "{link}");
    assert_eq!(run("mines convert --to position", &link).stdout, "4x3x2\n01??\n011?\n00F?\n");
    assert_eq!(run("mines convert --to tatham", &link).status, 2);
}

#[test]
fn an_mbf_file_is_given_one_board() {
    let two = run("mines generate beginner --seed 1 --count 2", "").stdout;
    for arguments in ["mines generate beginner --count 2 --to mbf", "mines convert --to mbf"] {
        let refused = run(arguments, &two);
        assert_eq!((refused.status, refused.stdout.as_str()), (2, ""));
        assert!(refused.stderr.contains("one board"), "{refused:?}");
    }
}

#[test]
fn converted_positions_stay_apart() {
    let converted =
        run("mines convert --to position", "Game 1\n1??\n???\n\nGame 2\n???\n?2?").stdout;
    assert_eq!(run("mines count", &converted).stdout, "12\n10\n");
    assert_eq!(run("mines count --grids several", "1??\n???\n\n???\n?2?").stdout, "12\n10\n");
    assert_eq!(run("mines convert --to position --mines 2", "...\n...").status, 2);
}

#[test]
fn check_takes_a_legend() {
    let ran = run("mines check --start 1,1 --legend x=mine --json", "0 0 1 x");
    assert_eq!((ran.status, &ran.json_lines()[0]["logic"]), (0, &"single".into()));
}

#[test]
fn a_warning_outlasts_quiet() {
    for (arguments, input) in [
        ("snakes solve", "[[-1,-1,2],[-1,-1,-1],[-1,-1,-1]]"),
        ("mines generate 11x11x20 --seed 1 --to discord", ""),
    ] {
        let ran = run(&format!("{arguments} --quiet"), input);
        assert!(ran.status == 0 && ran.stderr.starts_with("warning: "), "{arguments}: {ran:?}");
    }
}
