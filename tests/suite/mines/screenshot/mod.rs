//! Reading screenshots, which these tests draw for themselves.

mod crops;
mod glyphs;
pub(crate) mod looks;
mod posted;
pub(crate) mod scene;

use std::io::Cursor;

use boardmath::mines::{Cell, Effort, Marks, Position, ReadOptions, Screenshot, Side, Size, Tile};
use boardmath::{Budget, ErrorKind, Parsed};
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageFormat, RgbaImage};

use self::crops::Crop;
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
fn the_total_is_the_counter_plus_the_flags() {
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
}

#[test]
fn the_usual_total_is_taken_only_if_a_number_confirms_it() {
    let rows = played(Size::INTERMEDIATE, 1);
    let flags = flags(&rows);
    let left = 40 - flags;
    for (text, total) in [
        (String::new(), None),
        (format!("{left}"), Some(40)),
        (format!("{left}   007"), Some(40)),
        (format!("97   {left}"), Some(40)),
        (format!("{left}   353"), Some(40)),
        (format!("{flags}/43"), Some(43)),
        (format!("{}", left + 2), None),
        (format!("{left}   {}", left + 2), None),
        (format!("{}   0{left}", left + 2), None),
        ("40".into(), None),
    ] {
        let scene = Scene { text: text.clone(), ..Scene::new(&rows, Look::Tiled, 26.0) };
        let position = read(&scene.draw()).position;
        assert_eq!((position.total(), position.has_odds()), (total, total.is_some()), "{text}");
    }
}

#[test]
fn a_pointer_on_a_flag_never_leaves_the_total_short() {
    let rows = played(Size::new(9, 9, 11).unwrap(), 3);
    let scene =
        Scene { counter: Some(11 - flags(&rows)), ..Scene::new(&rows, Look::Bevelled, 24.0) };
    let mut hidden = 0;
    for (index, _) in rows.concat().match_indices('F') {
        let pointer = Some(((index % 9) as f32 + 0.25, (index / 9) as f32 + 0.05));
        let mut position = read(&Scene { pointer, ..scene.clone() }.draw()).position;
        assert!(position.total().is_none_or(|total| total == 11), "{position}");
        for cell in position.unsure().to_vec() {
            let symbol = rows[cell.row].as_bytes()[cell.column].into();
            position.set(cell, Tile::from_symbol(symbol).unwrap()).unwrap();
            hidden += 1;
        }
        assert_eq!(position.total(), Some(11), "{position}");
    }
    assert!(hidden > 0);
}

#[test]
fn no_crop_gets_a_certainty_that_its_game_lacks() {
    let mut provable = 0;
    let mut named = 0;
    for seed in 0..150 {
        let verdict = Crop::new(seed).judge();
        assert!(verdict.unproved.is_empty() && !verdict.has_wrong_total, "{seed}: {verdict:?}");
        provable += usize::from(verdict.has_safe_cell);
        named += usize::from(verdict.has_safe_cell && verdict.is_read && verdict.names_safe_cell);
    }
    assert!(provable >= 50 && 100 * named >= 95 * provable, "{named} of {provable}");
}

#[test]
fn a_crop_of_a_usual_size_is_cut_on_every_side_and_takes_no_total() {
    let rows = played(Size::EXPERT, 2);
    for look in Look::ALL {
        let scene = Scene::new(&rows, look, 20.0);
        let (left, top) = scene.origin();
        let [left, top] = [left + 60.0, top + 100.0].map(|pixels| pixels as u32);
        for extra in [0, 9] {
            let image =
                scene.draw_part(left - extra..left + 180 + extra, top - extra..top + 180 + extra);
            let position = read(&image).position;
            assert_eq!((position.width(), position.cut().to_vec().len()), (9, 4), "{look:?}");
            assert_eq!(read_with(&image, Some(10)).unwrap_err().code(), "cut_off");
        }
    }
}

#[test]
fn a_wide_board_is_read_whole_up_to_the_limit() {
    let wide = |width| played(Size::new(width, 4, width / 2).unwrap(), 3);
    assert_eq!(read(&Scene::new(&wide(140), Look::Bevelled, 16.0).draw()).seen.rows(), wide(140));
    let error = read_with(&Scene::new(&wide(260), Look::Bevelled, 12.0).draw(), None).unwrap_err();
    assert_eq!(error.code(), "too_large");
}

#[test]
fn marks_fall_on_just_the_certain_cells() {
    let image = Scene::new(&played(Size::BEGINNER, 2), Look::Dark, 24.0).draw();
    let shot = read(&image);
    let odds = shot.position.odds(&Budget::default()).unwrap();
    let mut marked = image.clone();
    Marks::new(shot.bounds, &odds, None).draw(&mut marked, image.width() as usize);
    let colour = |image: &RgbaImage, cell: Cell| {
        let x = shot.bounds[0] + 24.0 * cell.column as f64 + 13.0;
        image.get_pixel(x as u32, shot.bounds[1] as u32 + 24 * cell.row as u32 + 13).0
    };
    assert!(odds.safe().next().is_some());
    for cell in shot.position.cells() {
        let expected = match (odds.chance(cell), shot.position.tile(cell)) {
            (Some(0.0), _) => [0, 130, 60, 255],
            (Some(1.0), Some(Tile::Covered)) => [200, 0, 30, 255],
            _ => colour(&image, cell),
        };
        let is_near = colour(&marked, cell).iter().zip(expected).all(|(a, b)| a.abs_diff(b) < 100);
        assert!(is_near, "{cell}");
    }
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
    assert_eq!((shot.position.rows(), shot.position.total()), (shot.seen.rows(), None));
    assert!(shot.consistent);

    let budget = Budget::default();
    let whole = rows.join("/").parse::<Position>().unwrap().odds(&budget).unwrap();
    let hint = shot.position.hint(Effort::Fast, &budget).unwrap();
    assert!(hint.safe.contains(&hint.cell.unwrap()));
    for cell in hint.safe {
        assert_eq!(whole.chance(Cell::new(cell.row + 2, cell.column + 4)), Some(0.0), "{cell}");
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
    let small = Budget::default().with_memory(1000);
    let file = include_bytes!("../../../../examples/screenshot.png");
    let error = Screenshot::decode(file, &ReadOptions::default(), &small).unwrap_err();
    assert!(error.problem().starts_with("reading the picture takes"), "{error}");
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
