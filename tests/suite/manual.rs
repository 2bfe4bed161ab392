//! Uses each name that the manual shows, as a user would. These calls must keep compiling.

use std::ops::ControlFlow;

use boardmath::mines::{self, Cell, Effort, Layout, Position, Size, Tile};
use boardmath::snakes::{self, Board, Rules};
use boardmath::testing::{CaseOptions, Run};
use boardmath::{Budget, Error, ErrorKind, Modulus, Result, Setting};

fn corner() -> Cell {
    Cell::new(0, 0)
}

#[test]
fn a_board_is_solved_and_played() -> Result<()> {
    let budget = Budget::default();
    let board = Board::new(36, [(2, 15), (14, 35), (17, 13)])?;
    let game = snakes::Game::new(board, Rules::starting_on(1))?;
    assert_eq!(game.fewest_rolls(), Some(4));
    assert_eq!(game.fewest_rolls_within(&budget)?, Some(4));
    assert!(matches!(game.solve(), snakes::Solution::Route(route) if route.len() == 4));
    assert_eq!(game.solve_within(&budget)?, game.solve());
    assert_eq!(game.play(1, 1).map(|step| (step.roll, step.to)), Some((1, 15)));
    assert!(!Rules::default().earns_another(6));

    let options = snakes::ReadOptions::default();
    let matrix = include_bytes!("../../examples/leetcode.json");
    let scanned = snakes::scan_matrix(&matrix[..], &options).unwrap().value;
    assert_eq!(snakes::read(matrix, &options)?.value, [scanned]);
    Ok(())
}

#[test]
fn a_board_is_edited() -> Result<()> {
    let mut board = Board::new(20, [(2, 9)])?;
    board.add_jump(15, 4)?;
    board.move_jump_end(4, 5)?;
    assert_eq!(board.remove_jump(2), Some(snakes::Jump { from: 2, to: 9 }));
    board.resize(30)?;
    assert_eq!(board, Board::new(30, [(15, 5)])?);
    Ok(())
}

#[test]
fn a_board_is_designed_studied_and_drawn() -> Result<()> {
    let budget = Budget::default();
    let mut wanted = snakes::DesignOptions::new(10.0);
    wanted.squares = 25;
    let found = snakes::design(&wanted, 1, &budget)?;
    assert!(found.is_on_target);

    let game = found.game;
    let options = snakes::StatsOptions::default();
    assert!((game.stats(&options, &budget)?.mean.unwrap() - 10.0).abs() <= 0.05);
    assert!(game.to_csv(snakes::StatsTable::Jumps, &options, &budget)?.starts_with("from,to"));
    assert!(game.to_chart_svg(&options, &budget)?.contains("<svg"));
    assert!(game.to_svg(&snakes::DrawOptions::default(), &budget)?.contains("<svg"));
    Ok(())
}

#[test]
fn a_field_is_counted_explained_and_listed() -> Result<()> {
    let budget = Budget::default();
    assert_eq!(mines::count_field(b"?01???", Some(Modulus::default()))?.to_string(), "4");
    let scanned = mines::scan(&b"?01???"[..], &mines::ReadOptions::default())?.value;
    assert_eq!(scanned[0].count(None, &budget)?.to_string(), "4");

    let position: Position = "?01???".parse()?;
    assert_eq!(position.explain(None, &budget)?.count.to_string(), "4");
    let layouts: Vec<Layout> = position.layouts(&budget)?.collect();
    assert_eq!(layouts.len(), 4);
    assert!(layouts.contains(&position.filler(&budget)?.draw(1, 0)));
    Ok(())
}

#[test]
fn a_position_is_edited_and_gives_odds_and_hints() -> Result<()> {
    let budget = Budget::default();
    let mut position: Position = "??/12".parse()?;
    position.resize(3, 2)?;
    position.set(Cell::new(1, 2), Tile::Clue(1))?;
    assert_eq!(position.odds(&budget)?.chance(corner()), Some(1.0));
    assert_eq!(position.hint(Effort::Normal, &budget)?.cell, Some(Cell::new(0, 1)));
    assert_eq!(position.hint_for(corner(), &budget)?.mine_odds, Some(1.0));
    Ok(())
}

#[test]
fn a_solution_is_judged() -> Result<()> {
    let budget = Budget::default();
    let mut options = CaseOptions::default();
    options.count = Some(5);
    options.max_size = Some(6);
    let right = |field: &str| {
        let count = mines::count_field(field.as_bytes(), Some(Modulus::default()))?;
        Ok::<_, Error>(Run::printing(count.to_string()))
    };
    assert_eq!(mines::cases(&options, &budget)?.judge(right, &budget)?.passed, 5);

    let boards = snakes::cases(&options, snakes::MatrixForm::default(), &budget)?;
    let wrong = |_: &str| Ok::<_, Error>(Run::printing("99"));
    assert_eq!(boards.judge(wrong, &budget)?.failure.unwrap().got, "99");
    Ok(())
}

#[test]
fn a_game_is_played_lost_and_taken_back() -> Result<()> {
    let layout = Layout::random(Size::BEGINNER, corner(), 1)?;
    let mine = layout.mines().next().unwrap();
    let mut game = mines::Game::new(layout.clone());
    game.open(corner());
    assert_eq!(game.outcome(), None);

    let mut record = mines::Record::new(layout);
    record.click(corner());
    record.click(mine);
    assert!(record.judge_loss(Effort::Fast, &Budget::default())?.is_some());
    record.undo();
    assert_eq!(record.game().position(), game.position());
    Ok(())
}

#[test]
#[cfg(feature = "replays")]
fn a_record_is_written_as_a_replay_and_reviewed() -> Result<()> {
    let budget = Budget::default();
    let mut record = mines::Record::new("...*".parse()?);
    record.click(corner());
    let rawvf = record.to_rawvf();
    let replay = mines::ReplayFile::new(rawvf.as_bytes(), "game.rawvf")?.read(None, &budget)?;
    let mut totals = mines::ReviewTotals::default();
    totals.add(&replay.review(Effort::Fast, &budget)?);
    totals.add(&mines::Replay::from(record).review(Effort::Fast, &budget)?);
    assert_eq!(totals.games(), 2);
    Ok(())
}

#[test]
#[cfg(feature = "image")]
fn a_picture_with_no_board_is_refused() {
    let options = mines::ReadOptions::default();
    let budget = Budget::default();
    let blank = mines::Screenshot::read(&[255; 4 * 64 * 64], 64, 64, &options, &budget);
    assert_eq!(blank.unwrap_err().kind(), ErrorKind::Input);
    let text = mines::Screenshot::decode(b"?1?", &options, &budget);
    assert_eq!(text.unwrap_err().kind(), ErrorKind::Input);
}

#[test]
fn a_no_guess_board_is_made_checked_and_converted() -> Result<()> {
    let budget = Budget::default();
    let generator = mines::Generator::new(Size::BEGINNER, None, Some(mines::Logic::Single))?;
    let puzzle = generator.generate(1, 0, &budget)?;
    let verdict = puzzle.layout.check(puzzle.start, &budget)?;
    assert!(matches!(verdict, mines::Verdict::NoGuess(mines::Logic::Single)));

    let bytes = puzzle.layout.write(mines::LayoutFormat::Mbf, puzzle.start)?;
    assert_eq!(mines::read_layouts(&bytes, None)?.value[0].layout, puzzle.layout);
    let position = Position::from_numbers(2, &[1, 10], false)?;
    assert_eq!(position, "1?".parse()?);
    assert!(position.with_total(Some(1)).to_jsminesweeper_link()?.starts_with("https://"));
    Ok(())
}

#[test]
fn a_bot_plays_and_its_win_rate_is_measured() -> Result<()> {
    let budget = Budget::default();
    let mut player = mines::Player::new(Size::BEGINNER);
    player.see(corner(), 0)?;
    assert_eq!(player.safe_cells(&budget)?.len(), 3);

    let series = mines::Autoplay::new(Size::BEGINNER, mines::Opening::Classic, 1)?;
    let mut wins = 0;
    for game in 1..=10 {
        wins += u64::from(series.play(game, Effort::Fast, &budget)?);
    }
    assert!(mines::WinRate::new(10, wins).rate > 0.5);
    let weights = (1..=10).map(|game| series.weight(game, Effort::Fast, &budget));
    assert!(weights.collect::<Result<mines::WeightedRate>>()?.rate > 0.5);
    Ok(())
}

#[test]
fn keywords_and_built_in_boards_are_listed() -> Result<()> {
    for &effort in Effort::ALL {
        assert_eq!(effort.to_string().parse::<Effort>()?, effort);
    }
    assert!(snakes::Overshoot::ALL.contains(&"bounce".parse()?));
    assert!(Board::BUILT_IN.contains(&"classic"));
    Ok(())
}

#[test]
fn errors_and_notes_name_their_setting() -> Result<()> {
    let error = "?1a".parse::<Position>().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Input);
    assert_eq!(error.place().map(|place| (place.line(), place.column())), Some((1, 3)));
    assert!(error.problem().contains("`a`"));
    assert_eq!(error.setting(), Some(Setting::Legend));
    assert!(error.remedy().contains("--legend"));
    assert!(error.remedy_naming(|_, _| "the key".into()).contains("the key"));

    let note = &mines::read_layouts(b"...*", None)?.notes[0];
    assert_eq!((note.code(), note.setting()), ("assumed", Some(Setting::FirstClick)));
    assert!(note.message_naming(|_, _| "a click".into()).contains("a click"));

    let cancel = |_| ControlFlow::Break(());
    let cancelled = Budget::default().with_watcher(&cancel).check("waiting", 0);
    assert_eq!(cancelled.unwrap_err().code(), "cancelled");
    Ok(())
}
