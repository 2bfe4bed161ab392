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

/// A game with a counter, cut off in its seventh column, and the rows that are left of it.
fn crop() -> (Vec<u8>, Vec<String>) {
    let rows = played(Size::INTERMEDIATE, 3);
    let scene = Scene { counter: Some(30), ..Scene::new(&rows, Look::Bevelled, 24.0) };
    let image = scene.draw();
    let width = (scene.origin().0 + 6.5 * 24.0) as u32;
    let cut = imageops::crop_imm(&image, 0, 0, width, image.height()).to_image();
    (encoded(&cut, ImageFormat::Png), rows.iter().map(|row| row[..6].into()).collect())
}

#[test]
fn a_crop_is_printed_with_its_cut_sides_and_solved_as_that_text_is() {
    let (file, rows) = crop();
    let read = run_on_bytes("mines read --quiet", &file);
    assert_eq!(read.stdout, format!("Mines: unknown\nCut: right\n{}\n", rows.join("\n")));
    assert!(read.stderr.starts_with("warning: saw no frame at the right"), "{}", read.stderr);
    for command in ["odds", "odds --json --density expert", "hint --json"] {
        let command = format!("mines {command}");
        let ran = run_on_bytes(&command, &file);
        assert_eq!((ran.status, ran.stdout), (0, run(&command, &read.stdout).stdout), "{command}");
    }
}

#[test]
fn a_crop_has_odds_only_with_a_density_and_a_total_only_if_it_is_called_whole() {
    let (file, _) = crop();
    let json = |command: &str| run_on_bytes(command, &file).json_lines().remove(0);
    assert_eq!(json("mines odds --json")["odds"], json!(null));
    let weighted = json("mines odds --json --density 20%");
    let odds: Vec<Vec<Option<f64>>> = serde_json::from_value(weighted["odds"].clone()).unwrap();
    assert_eq!((&weighted["density"], odds.len(), odds[0].len()), (&json!(0.2), 16, 6));
    for command in ["count", "fill", "hint --mines 40", "read --mines 40"] {
        let ran = run_on_bytes(&format!("mines {command}"), &file);
        let error = ran.stderr.lines().last().unwrap();
        assert!(ran.status == 2 && error.contains("--cut none"), "{command}: {error}");
    }
    let whole = json("mines read --json --cut none --mines 15");
    assert_eq!((&whole["mines"], &whole["cut_sides"]), (&json!(15), &json!([])));
}

#[test]
fn mark_writes_the_picture_with_the_answer_on_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("marked.png");
    let marked = |command: &str| {
        let ran = run(&format!("mines {command} {EXAMPLE} --mark {}", path.display()), "");
        assert_eq!(ran.stdout, run(&format!("mines {command} {EXAMPLE}"), "").stdout);
        image::open(&path).unwrap().into_rgba8()
    };
    let original = image::open(EXAMPLE).unwrap().into_rgba8();
    let [odds, hint] = ["odds", "hint"].map(marked);
    assert_eq!(hint.dimensions(), original.dimensions());
    assert!(odds != original && hint != odds);
    let of_text = run(&format!("mines odds --mark {}", path.display()), "1?");
    let misnamed = run(&format!("mines odds {EXAMPLE} --mark {}.jpg", path.display()), "");
    assert_eq!((of_text.status, misnamed.status), (2, 2));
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
