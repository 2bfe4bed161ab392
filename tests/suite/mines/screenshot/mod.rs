//! Reading screenshots, which these tests draw for themselves.

mod glyphs;
pub(crate) mod looks;
pub(crate) mod scene;

use std::io::Cursor;

use boardmath::mines::{
    Cell, Effort, HintOptions, Position, ReadOptions, Screenshot, Side, Size, Tile,
};
use boardmath::{Budget, ErrorKind, Parsed};
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageFormat, RgbaImage};

use self::looks::Look;
use self::scene::{Scene, played};

fn read_with(image: &RgbaImage, total: Option<u64>) -> boardmath::Result<Parsed<Screenshot>> {
    let mut options = ReadOptions::default();
    options.total = total;
    let width = image.width() as usize;
    let height = image.height() as usize;
    Screenshot::read(image, width, height, &options, &Budget::default())
}

fn read(image: &RgbaImage) -> Screenshot {
    read_with(image, None).unwrap().value
}

fn decode(file: &[u8]) -> boardmath::Result<Screenshot> {
    Ok(Screenshot::decode(file, &ReadOptions::default(), &Budget::default())?.value)
}

pub(crate) fn encoded(image: &RgbaImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    DynamicImage::from(image.clone()).into_rgb8().write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn warnings(parsed: &Parsed<Screenshot>) -> Vec<&str> {
    parsed.notes.iter().filter(|note| note.is_warning()).map(|note| note.code()).collect()
}

fn flags(rows: &[String]) -> i64 {
    rows.concat().matches('F').count() as i64
}

#[test]
fn every_look_is_read_at_any_scale_and_in_any_surroundings() {
    let sizes = [
        Size::BEGINNER,
        Size::new(13, 7, 25).unwrap(),
        Size::INTERMEDIATE,
        Size::new(8, 14, 18).unwrap(),
    ];
    for (look, turn) in Look::ALL.into_iter().zip(0..) {
        for (number, pitch) in [17.0, 21.3, 28.6, 47.5].into_iter().enumerate() {
            let rows = played(sizes[(number + turn) % sizes.len()], (4 * turn + number) as u64);
            let margin = [(0.0, 0.0), (190.5, 40.2), (31.0, 150.7)][(number + turn) % 3];
            let scene = Scene { margin, ..Scene::new(&rows, look, pitch) };
            let shot = read(&scene.draw());
            assert_eq!(shot.seen.rows(), rows, "{look:?} at {pitch}");
            assert!(shot.consistent && shot.cut_sides.is_empty(), "{look:?} at {pitch}");
            assert!(shot.unsure.len() <= 2, "{look:?} at {pitch}: {:?}", shot.unsure);
            let (left, top) = scene.origin();
            let error = (shot.bounds[0] as f32 - left).hypot(shot.bounds[1] as f32 - top);
            assert!(error < pitch / 6.0, "{look:?} at {pitch}: {:?}", shot.bounds);
        }
    }
}

#[test]
fn a_board_is_read_after_shrinking_and_jpeg() {
    for (look, seed) in Look::ALL.into_iter().zip(30..) {
        let rows = played(Size::INTERMEDIATE, seed);
        let image = Scene { margin: (40.0, 25.0), ..Scene::new(&rows, look, 26.0) }.draw();
        let width = image.width() * 9 / 10;
        let height = image.height() * 9 / 10;
        let shrunk = imageops::resize(&image, width, height, FilterType::Lanczos3);
        let mut file = Vec::new();
        JpegEncoder::new_with_quality(&mut file, 75).encode_image(&shrunk).unwrap();
        assert_eq!(decode(&file).unwrap().seen.rows(), rows, "{look:?}");
    }
}

#[test]
fn the_total_is_the_counter_plus_the_flags_or_else_the_usual_one() {
    for (mines, pitch) in [(11, 16.0), (23, 24.0), (34, 19.4), (45, 33.0), (56, 24.0)] {
        let rows = played(Size::new(14, 12, mines).unwrap(), mines as u64);
        let counter = Some(mines as i64 - flags(&rows));
        let scene = Scene { counter, ..Scene::new(&rows, Look::Bevelled, pitch) };
        assert_eq!(read(&scene.draw()).position.total(), Some(mines as u64), "{counter:?}");
        let without = read_with(&Scene { counter: None, ..scene }.draw(), None).unwrap();
        assert_eq!(
            (without.value.position.total(), warnings(&without)),
            (None, vec!["total_needed"])
        );
    }
    let usual = Scene::new(&played(Size::BEGINNER, 1), Look::Tiled, 30.0).draw();
    assert_eq!(read(&usual).position.total(), Some(10));
    assert_eq!(read_with(&usual, Some(12)).unwrap().value.position.total(), Some(12));
    let crowded = Scene::new(&played(Size::new(9, 9, 30).unwrap(), 3), Look::Tiled, 30.0).draw();
    assert_eq!(read(&crowded).position.total(), None);
}

#[test]
fn a_board_before_the_first_click_is_read() {
    let rows = Position::covered(9, 9).unwrap().rows();
    assert_eq!(read(&Scene::new(&rows, Look::Bevelled, 24.0).draw()).position.rows(), rows);
}

#[test]
fn a_cut_board_is_solved_as_one_that_goes_on() {
    let rows = played(Size::INTERMEDIATE, 3);
    let scene = Scene { counter: Some(9), ..Scene::new(&rows, Look::Bevelled, 24.0) };
    let left = scene.origin().0 + 3.5 * 24.0;
    let top = scene.origin().1 + 2.0 * 24.0;
    let image = imageops::crop_imm(&scene.draw(), left as u32, top as u32, 999, 999).to_image();
    let parsed = read_with(&image, None).unwrap();
    let shot = &parsed.value;
    assert_eq!(shot.seen.rows(), rows[2..].iter().map(|row| &row[4..]).collect::<Vec<_>>());
    assert_eq!(
        (&shot.cut_sides[..], warnings(&parsed)),
        (&[Side::Top, Side::Left][..], vec!["cut_off"])
    );
    assert_eq!(
        (shot.position.width(), shot.position.height(), shot.position.total()),
        (13, 15, None)
    );
    assert!(shot.consistent);

    let whole: Position = rows.join("/").parse().unwrap();
    let budget = Budget::default();
    let mut options = HintOptions::from(Effort::Fast);
    options.avoided = shot.unseen.clone();
    let hint = shot.position.hint(options, &budget).unwrap();
    assert!(hint.cell.is_some_and(|cell| cell.row > 0 && cell.column > 0));
    for cell in hint.safe {
        let chance = whole.odds(&budget).unwrap().chance(Cell::new(cell.row + 1, cell.column + 3));
        assert_eq!(chance.unwrap_or(0.0), 0.0, "{cell}");
    }
}

#[test]
fn a_hidden_digit_is_unsure_and_counts_as_covered() {
    let rows = played(Size::INTERMEDIATE, 2);
    let scene = Scene::new(&rows, Look::Bevelled, 24.0);
    let clear = read(&scene.draw());
    let is_digit = |&cell: &Cell| matches!(clear.seen.tile(cell), Some(Tile::Clue(1..)));
    let digits: Vec<Cell> = clear.seen.cells().filter(is_digit).step_by(13).collect();
    assert!(digits.len() >= 3, "{digits:?}");
    for cell in digits {
        let mut image = scene.draw();
        let (left, top) = scene.origin();
        for (x, y) in (3..21).flat_map(|x| (3..21).map(move |y| (x, y))) {
            let level = if x == 3 || y == 3 || x + y > 27 { 0 } else { 255 };
            let x_at = left as usize + 24 * cell.column + x;
            let y_at = top as usize + 24 * cell.row + y;
            if x + y < 30 {
                image.put_pixel(x_at as u32, y_at as u32, [level, level, level, 255].into());
            }
        }
        let parsed = read_with(&image, None).unwrap();
        assert!(
            parsed.value.unsure.contains(&cell) && warnings(&parsed).contains(&"unsure"),
            "{cell}"
        );
        for other in clear.seen.cells() {
            let is_unsure = parsed.value.unsure.contains(&other);
            let expected = if is_unsure { Some(Tile::Covered) } else { clear.seen.tile(other) };
            assert_eq!(parsed.value.position.tile(other), expected, "{other} beside {cell}");
        }
    }
}

#[test]
fn a_reading_that_breaks_the_rules_says_so() {
    let mut rows = played(Size::INTERMEDIATE, 3);
    let column = rows[4][1..].find('1').unwrap() + 1;
    rows[4].replace_range(column..=column, "7");
    let parsed = read_with(&Scene::new(&rows, Look::Dark, 24.0).draw(), None).unwrap();
    assert_eq!((parsed.value.seen.rows(), parsed.value.consistent), (rows, false));
    assert!(warnings(&parsed).contains(&"clues_conflict"));
}

#[test]
fn a_picture_with_no_board_is_refused() {
    let sudoku: Vec<String> = (0..9)
        .map(|row| {
            (0..9).map(|column| b"1?23?4?56?78?"[(row * 5 + column * 3) % 13] as char).collect()
        })
        .map(|row: String| row.replace('?', "0"))
        .collect();
    let grey = |level: u32| [level as u8, level as u8, level as u8, 255].into();
    let desktop = Scene { margin: (700.0, 500.0), ..Scene::new(&sudoku, Look::Faint, 4.0) }.draw();
    for (name, image) in [
        ("a sudoku", Scene::new(&sudoku, Look::Faint, 40.0).draw()),
        ("a desktop", desktop),
        (
            "squared paper",
            RgbaImage::from_fn(500, 400, |x, y| {
                grey(if x % 20 * (y % 20) == 0 { 150 } else { 250 })
            }),
        ),
        ("noise", RgbaImage::from_fn(300, 300, |x, y| grey((x * 7919 + y).wrapping_pow(3) >> 9))),
        ("a pixel", RgbaImage::new(1, 1)),
        ("a line", RgbaImage::new(5000, 1)),
        ("nothing", RgbaImage::new(0, 0)),
    ] {
        assert_eq!(read_with(&image, None).expect_err(name).code(), "no_data", "{name}");
    }
}

#[test]
fn each_format_is_read_whole_and_refused_when_cut_short() {
    let rows = played(Size::BEGINNER, 5);
    let image = Scene::new(&rows, Look::Bevelled, 24.0).draw();
    for format in
        [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Bmp, ImageFormat::Gif]
    {
        let file = encoded(&image, format);
        assert_eq!(decode(&file).unwrap().seen.rows(), rows, "{format:?}");
        for tenths in 1..10 {
            let error = decode(&file[..file.len() * tenths / 10]).expect_err("it is cut short");
            assert_eq!(error.code(), "bad_value", "{format:?}, {tenths} tenths");
        }
    }
    assert_eq!(decode(b"1??/???").unwrap_err().code(), "wrong_format");
}

#[test]
fn a_picture_past_the_limit_is_refused_from_its_header() {
    let mut file = encoded(&RgbaImage::new(4, 4), ImageFormat::Bmp);
    file[18..26].copy_from_slice(&[8000u32.to_le_bytes(), 7000u32.to_le_bytes()].concat());
    let error = decode(&file).unwrap_err();
    assert_eq!((error.kind(), error.code()), (ErrorKind::Limit, "too_large"));
    let short = Screenshot::read(&[0; 15], 2, 2, &ReadOptions::default(), &Budget::default());
    assert_eq!(short.unwrap_err().code(), "bad_shape");
}

#[test]
fn the_example_is_a_picture_of_the_example_game() {
    let game: Position = include_str!("../../../../examples/game.mine").parse().unwrap();
    assert_eq!(
        decode(include_bytes!("../../../../examples/screenshot.png")).unwrap().position,
        game
    );
}
