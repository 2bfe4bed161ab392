//! What players post: small crops, pictures with marks drawn on them, and cluttered screens.

use boardmath::Budget;
use boardmath::mines::{Cell, Effort, Side, Size};
use image::{Pixel, RgbaImage, imageops};

use super::glyphs::{Font, Point};
use super::looks::Look;
use super::scene::{Scene, played};
use super::{flags, read};

const RED: [u8; 4] = [237, 28, 36, 255];
const PAINTS: [[u8; 4]; 3] = [RED, [0, 0, 0, 255], [40, 90, 230, 255]];

fn scene(rows: &str, look: Look, pitch: f32) -> Scene {
    Scene::new(&rows.split('/').map(String::from).collect::<Vec<_>>(), look, pitch)
}

fn cells_showing(scene: &Scene, symbol: char) -> Vec<Cell> {
    let width = scene.rows[0].len();
    let tiles = scene.rows.concat();
    tiles.match_indices(symbol).map(|(at, _)| Cell::new(at / width, at % width)).collect()
}

/// Blends `paint` into the pixels of `shape`, whose points are in cells from the middle of `cell`.
fn draw(
    image: &mut RgbaImage,
    scene: &Scene,
    cell: Cell,
    paint: [u8; 4],
    shape: impl Fn(Point) -> bool,
) {
    let (left, top) = scene.origin();
    for (x, y, pixel) in image.enumerate_pixels_mut() {
        let across = (x as f32 + 0.5 - left) / scene.pitch - cell.column as f32 - 0.5;
        let down = (y as f32 + 0.5 - top) / scene.pitch - cell.row as f32 - 0.5;
        if across.abs().max(down.abs()) < 1.0 && shape((across, down)) {
            pixel.blend(&paint.into());
        }
    }
}

/// The part of `image` between two corners, which are in cells from the board's own.
fn cropped(image: &RgbaImage, scene: &Scene, from: Point, to: Point) -> RgbaImage {
    let (left, top) = scene.origin();
    let [x, y] = [left + from.0 * scene.pitch, top + from.1 * scene.pitch];
    let [width, height] = [to.0 - from.0, to.1 - from.1].map(|cells| cells * scene.pitch);
    imageops::crop_imm(image, x as u32, y as u32, width as u32, height as u32).to_image()
}

#[test]
fn dots_paint_and_crosses_on_covered_cells_are_no_flags_and_no_mines() {
    let shapes: [fn(Point) -> bool; 4] = [
        |(x, y)| x.hypot(y) < 0.13,
        |(x, y)| x.hypot(y) < 0.24,
        |(x, y)| x.abs().max(y.abs()) < 0.3,
        |(x, y)| (x.abs() - y.abs()).abs() < 0.07 && x.hypot(y) < 0.4,
    ];
    for look in [Look::Bevelled, Look::Chequered] {
        let scene = Scene::new(&played(Size::BEGINNER, 1), look, 30.0);
        let mut image = scene.draw();
        let covered = cells_showing(&scene, '?');
        for (number, &cell) in covered.iter().step_by(2).take(12).enumerate() {
            draw(&mut image, &scene, cell, PAINTS[number % 3], shapes[number / 3]);
        }
        assert_eq!(read(&image).seen.rows(), scene.rows, "{look:?}");
    }
}

#[test]
fn a_board_with_a_dot_on_every_covered_cell_is_read() {
    let scene = scene("?2???/?????/?3???/?2?4?/?????", Look::Bevelled, 24.0);
    let mut image = scene.draw();
    for (number, cell) in cells_showing(&scene, '?').into_iter().enumerate() {
        draw(&mut image, &scene, cell, PAINTS[number % 3], |(x, y)| x.hypot(y) < 0.17);
    }
    assert_eq!(read(&image).position.rows(), scene.rows);
}

#[test]
fn a_question_mark_on_a_green_tile_is_covered() {
    let scene = Scene::new(&played(Size::BEGINNER, 1), Look::Shaded, 27.0);
    let mut image = scene.draw();
    let font = Font::new(0.42, 0.09);
    for &cell in cells_showing(&scene, '?').iter().step_by(7) {
        draw(&mut image, &scene, cell, [160, 225, 50, 255], |(x, y)| x.abs().max(y.abs()) < 0.45);
        let is_ink = |(x, y): Point| font.covers(b'?', (x + 0.5, y + 0.5));
        draw(&mut image, &scene, cell, [60, 130, 20, 255], is_ink);
    }
    assert_eq!(read(&image).seen.rows(), scene.rows);
}

#[test]
fn a_digit_that_is_written_on_a_covered_cell_is_no_clue() {
    let scene = Scene::new(&played(Size::BEGINNER, 1), Look::Bevelled, 27.0);
    let mut image = scene.draw();
    let font = Font::new(0.5, 0.12);
    for &cell in cells_showing(&scene, '?').iter().step_by(3).take(3) {
        draw(&mut image, &scene, cell, RED, |(x, y)| font.covers(b'2', (x + 0.5, y + 0.5)));
    }
    assert_eq!(read(&image).position.rows(), scene.rows);
}

#[test]
fn a_touch_mark_is_no_mine_and_changes_no_other_cell() {
    let scene = Scene::new(&played(Size::BEGINNER, 2), Look::Faint, 36.0);
    for symbol in ['?', '1', '2'] {
        let cell = cells_showing(&scene, symbol)[0];
        let mut image = scene.draw();
        for radius in [0.33, 0.21] {
            draw(&mut image, &scene, cell, [60, 60, 60, 120], |(x, y)| x.hypot(y) < radius);
        }
        let shot = read(&image);
        let mut expected = scene.rows.clone();
        if shot.unsure == [cell] {
            expected[cell.row].replace_range(cell.column..=cell.column, "?");
        }
        assert_eq!(shot.position.rows(), expected, "{symbol}");
        assert!(!shot.seen.rows().concat().contains('*'), "{symbol}");
    }
}

#[test]
fn a_crop_of_a_few_cells_is_read_with_rings_and_boxes_on_it() {
    let scene = scene("?????/???F?/?F211/?2100/?1000", Look::Chequered, 58.0);
    let mut image = scene.draw();
    for cell in cells_showing(&scene, 'F') {
        draw(&mut image, &scene, cell, [130, 0, 130, 255], |(x, y)| {
            (0.42..0.5).contains(&x.hypot(y))
        });
    }
    draw(&mut image, &scene, Cell::new(2, 2), RED, |(x, y)| {
        (0.44..0.53).contains(&x.abs().max(y.abs()))
    });
    let shot = read(&cropped(&image, &scene, (0.45, 0.5), (4.5, 4.4)));
    assert_eq!(shot.seen.rows(), ["??F", "F21", "210"]);
    assert_eq!(shot.cut_sides.len(), 4);
}

#[test]
fn a_side_is_cut_however_much_of_the_next_cells_is_in_view() {
    let rows = played(Size::INTERMEDIATE, 3);
    for look in Look::ALL {
        let scene = Scene::new(&rows, look, 17.0);
        let image = scene.draw();
        for extra in [0.0, 0.12, 0.25, 0.4, 0.6] {
            let corners = [-0.7, 11.0 + extra].map(|cells| (cells, cells));
            let shot = read(&cropped(&image, &scene, corners[0], corners[1]));
            assert_eq!(shot.cut_sides, [Side::Bottom, Side::Right], "{look:?} with {extra}");
        }
    }
}

#[test]
fn a_digit_that_the_edge_cuts_through_is_unsure() {
    let scene = scene("?????/?1112/?1001/?2222/?????", Look::Shaded, 30.0);
    let shot = read(&cropped(&scene.draw(), &scene, (0.0, 0.0), (5.0, 3.75)));
    assert_eq!(shot.position.rows(), ["?????", "?1112", "?1001", "?????"]);
    assert_eq!(shot.unsure, [1, 2, 3, 4].map(|column| Cell::new(3, column)));
}

#[test]
fn a_crop_in_which_only_mines_are_left_has_no_move() {
    let scene = scene("00000/01110/01F10/01110/00000/00000", Look::Bevelled, 24.0);
    let shot = read(&cropped(&scene.draw(), &scene, (0.0, 0.0), (5.0, 5.0)));
    assert_eq!(shot.position.hint(Effort::Fast, &Budget::default()).unwrap().cell, None);
}

#[test]
fn the_background_is_no_cell_even_where_it_shows_through_the_board() {
    let mut scene = Scene::new(&played(Size::INTERMEDIATE, 4), Look::Shaded, 24.0);
    for row in &mut scene.rows[11..15] {
        row.replace_range(11..15, "????");
    }
    let blue = [25, 60, 100, 255].into();
    let mut image = RgbaImage::from_pixel(900, 520, blue);
    imageops::replace(
        &mut image,
        &cropped(&scene.draw(), &scene, (0.0, 0.0), (16.0, 16.0)),
        250,
        70,
    );
    imageops::replace(&mut image, &RgbaImage::from_pixel(96, 96, blue), 250 + 264, 70 + 264);
    let shot = read(&image);
    assert_eq!((shot.seen.rows(), shot.cut_sides), (scene.rows, Vec::new()));
}

#[test]
fn a_game_is_read_and_not_its_small_copy_in_a_side_panel() {
    let rows = played(Size::INTERMEDIATE, 2);
    let copy: Vec<String> = rows.iter().map(|row| row.replace('F', "?")).collect();
    let mut image = RgbaImage::from_pixel(960, 640, [20, 20, 20, 255].into());
    imageops::replace(&mut image, &Scene::new(&rows, Look::Chequered, 30.0).draw(), 20, 20);
    imageops::replace(&mut image, &Scene::new(&copy, Look::Tiled, 20.0).draw(), 590, 60);
    assert!(flags(&rows) > 0);
    assert_eq!(read(&image).seen.rows(), rows);
}
