//! A game played click by click.

use std::collections::HashMap;

use boardmath::mines::{Cell, Game, Layout, Outcome, Position, Size, Tile};

fn corner_game() -> Game {
    let mut game = Game::new(Layout::new(4, 2, [Cell::new(0, 2)]).unwrap());
    game.open(Cell::new(0, 0));
    game
}

#[test]
fn a_flag_guards_its_cell_from_a_click_but_not_from_a_zero() {
    let mut game = Game::new(corner_game().layout().clone());
    assert!(game.toggle_flag(Cell::new(0, 2)) && game.toggle_flag(Cell::new(1, 1)));
    assert_eq!((game.open(Cell::new(0, 2)).len(), game.open(Cell::new(0, 0)).len()), (0, 4));
    assert_eq!((game.position().to_string().as_str(), game.outcome()), ("4x2x1\n01F?\n01??", None));
}

#[test]
fn a_chord_needs_its_flags_and_loses_on_a_wrong_one() {
    let mut game = corner_game();
    game.chord(Cell::new(0, 1));
    assert_eq!(game, corner_game());

    game.toggle_flag(Cell::new(1, 2));
    let before = game.position().clone();
    game.chord(Cell::new(0, 1));
    assert_eq!((game.outcome(), game.position()), (Some(Outcome::Lost(Cell::new(0, 2))), &before));
}

#[test]
fn moves_off_the_grid_or_after_the_end_do_nothing() {
    let play_all = |game: &mut Game, cell| {
        game.open(cell);
        game.chord(cell);
        game.toggle_flag(cell);
    };
    let mut game = corner_game();
    play_all(&mut game, Cell::new(2, 0));
    play_all(&mut game, Cell::new(usize::MAX, usize::MAX));
    assert_eq!(game, corner_game());

    game.open(Cell::new(0, 2));
    let lost = game.clone();
    play_all(&mut game, Cell::new(1, 3));
    assert_eq!(game, lost);
}

#[test]
fn ordinary_boards_are_uniform_and_spare_the_start() {
    let start = Cell::new(0, 0);
    let mut seen: HashMap<Layout, u32> = HashMap::new();
    for seed in 0..6000 {
        let layout = Layout::random(Size::new(4, 2, 2).unwrap(), start, seed).unwrap();
        *seen.entry(layout).or_default() += 1;
    }
    assert_eq!(seen.len(), 6);
    assert!(
        seen.iter()
            .all(|(layout, &times)| layout.clue(start) == Some(0) && times.abs_diff(1000) < 120)
    );

    let crowded = Size::new(2, 2, 3).unwrap();
    assert_eq!(Layout::random(crowded, start, 1).unwrap().clue(start), Some(3));
    assert!(Layout::random(crowded, Cell::new(2, 0), 1).is_err());
}

#[test]
fn every_position_reads_back_as_it_prints() {
    let tiles = [Tile::Covered, Tile::Clue(0), Tile::Clue(8), Tile::Mine, Tile::Flag, Tile::Safe];
    for (width, height, total) in
        [(3, 1, None), (1, 3, Some(1)), (3, 1, Some(0)), (1, 3, None), (1, 1, Some(1))]
    {
        for choice in 0..216 {
            let mut position = Position::covered(width, height).unwrap().with_total(total);
            for index in 0..width * height {
                let tile = tiles[choice / 6usize.pow(index as u32) % 6];
                position.set(Cell::new(index / width, index % width), tile).unwrap();
            }
            assert_eq!(position.to_string().parse(), Ok(position.clone()), "{position}");
        }
    }
}

#[test]
fn a_game_saved_as_text_resumes_unless_its_parts_disagree() {
    let mut game = corner_game();
    game.toggle_flag(Cell::new(1, 3));
    let resume =
        |position: &str| Game::resume(game.layout().to_string().parse()?, &position.parse()?);
    assert_eq!(resume(&game.position().to_string()), Ok(game.clone()));
    assert_eq!(resume("01?1/0111").unwrap().outcome(), Some(Outcome::Won));
    assert!(["02??/01??", "011?/01??", "01?/01?"].iter().all(|position| resume(position).is_err()));
}
