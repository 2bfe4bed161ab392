//! The commands that take a screenshot.

use boardmath::mines::Size;
use image::{ImageFormat, RgbaImage, imageops};
use serde_json::json;

use super::{run, run_on_bytes};
use crate::mines::screenshot::encoded;
use crate::mines::screenshot::looks::Look;
use crate::mines::screenshot::scene::{Scene, played};

const EXAMPLE: &str = "examples/screenshot.png";

#[test]
fn each_command_answers_a_screenshot_as_it_answers_its_text() {
    let text = run(&format!("mines read {EXAMPLE}"), "").stdout;
    let file = std::fs::read(EXAMPLE).unwrap();
    for command in ["count", "odds --json", "fill --seed 1", "hint"] {
        let expected = run(&format!("mines {command}"), &text).stdout;
        let named = run(&format!("mines {command} {EXAMPLE}"), "");
        assert_eq!((named.status, &named.stdout), (0, &expected), "{command}");
        assert!(named.stderr.contains("read a board of 16x9"), "{}", named.stderr);
        assert_eq!(run_on_bytes(&format!("mines {command}"), &file), named, "{command}");
    }
}

#[test]
fn read_gives_the_rows_and_the_total_as_json() {
    let rows = played(Size::BEGINNER, 2);
    let file = encoded(&Scene::new(&rows, Look::Chequered, 31.0).draw(), ImageFormat::WebP);
    let expected =
        json!({"rows": rows, "mines": 11, "unsure": [], "consistent": true, "cut_sides": []});
    assert_eq!(run_on_bytes("mines read --json --mines 11", &file).json_lines(), [expected]);
}

#[test]
fn a_cut_board_is_printed_as_one_that_goes_on_with_a_warning_that_quiet_keeps() {
    let scene = Scene::new(&played(Size::INTERMEDIATE, 3), Look::Bevelled, 24.0);
    let image = scene.draw();
    let width = (scene.origin().0 + 6.5 * 24.0) as u32;
    let cut = imageops::crop_imm(&image, 0, 0, width, image.height()).to_image();
    let ran = run_on_bytes("mines read --quiet", &encoded(&cut, ImageFormat::Png));
    let expected: Vec<String> = scene.rows.iter().map(|row| format!("{}?", &row[..6])).collect();
    assert_eq!(ran.stdout.lines().collect::<Vec<_>>(), expected);
    assert!(
        ran.stderr.starts_with("warning: the board seems to go on past the right"),
        "{}",
        ran.stderr
    );
}

#[test]
fn what_is_not_a_screenshot_of_a_board_is_bad_input() {
    let blank = encoded(&RgbaImage::new(200, 200), ImageFormat::Png);
    for (arguments, input, code) in [
        ("read", &blank[..], "no_data"),
        ("odds", &blank, "no_data"),
        ("hint", &blank[..60], "bad_value"),
        ("read examples/game.mine", b"", "wrong_format"),
        ("read absent.png", b"", "no_such_file"),
    ] {
        let ran = run_on_bytes(&format!("mines {arguments} --json"), input);
        let error: serde_json::Value = serde_json::from_str(&ran.stderr).unwrap();
        assert_eq!((ran.status, &error["error"]["code"]), (2, &json!(code)), "{arguments}");
    }
}

#[test]
fn a_text_whose_title_starts_as_a_bitmap_does_is_still_text() {
    assert_eq!(run("mines count", "BMX club puzzle\n1??\n???\n").stdout, "12\n");
}
