//! Every public item of the first release, as a program written against it may use it.
//!
//! The test is that this file compiles, so most of its functions are never called. It is never
//! edited: if it stops compiling, the library has broken its users. Later items go in a new file.

// A newer compiler's lints must not call for an edit.
#![allow(dead_code, deprecated, clippy::all)]

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::ControlFlow;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use boardmath::mines::Conflict;
use boardmath::{
    Budget, Error, ErrorKind, Fraction, Modulus, Natural, Note, Parsed, Place, Progress, Result,
};
use serde::Serialize;

type Watcher<'a> = dyn Fn(Progress) -> ControlFlow<()> + Sync + 'a;

/// What the compiler grants to a type of plain data, and a new private field could take away.
trait AutoTraits: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}

impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> AutoTraits for T {}

/// Compiles only if the type has each of the traits.
macro_rules! implements {
    ($type:ty: $($bound:path),+) => {{
        fn check<T: $($bound +)+>() {}
        check::<$type>();
    }};
}

/// Compiles only for an iterator over `T`.
fn yields<T>(_: impl Iterator<Item = T> + AutoTraits) {}

fn functions() {
    let _: fn(f64, usize) -> String = boardmath::percent;
}

fn result(plain: Result<u8>, with_error: Result<u8, String>) {
    let _: std::result::Result<u8, Error> = plain;
    let _: std::result::Result<u8, String> = with_error;
}

fn budget<'a>(lasting: Budget<'static>) {
    implements!(Budget<'a>: Copy, Default, Debug, Send, Sync, Unpin);
    let _: fn(Budget<'a>, u64) -> Budget<'a> = Budget::with_memory;
    let _: fn(Budget<'a>, &'a Watcher<'a>) -> Budget<'a> = Budget::with_watcher;
    let _: Budget<'a> = lasting;
}

fn error() {
    implements!(Error: Clone, Debug, Eq, Display, std::error::Error, Serialize, AutoTraits);
    let _: fn(&Error) -> ErrorKind = Error::kind;
    let _: fn(&Error) -> &str = Error::problem;
    let _: fn(&Error) -> &str = Error::remedy;
    let _: fn(&Error) -> Option<&Place> = Error::place;
    let _: fn(&Error) -> Option<&Conflict> = Error::conflict;
}

fn error_kind() {
    implements!(ErrorKind: Copy, Debug, Eq, Hash, Serialize, AutoTraits);
    let _: ErrorKind = ErrorKind::Input;
    let _: ErrorKind = ErrorKind::Io;
    let _: ErrorKind = ErrorKind::Impossible;
    let _: ErrorKind = ErrorKind::NotFound;
    let _: ErrorKind = ErrorKind::Limit;
    let _: ErrorKind = ErrorKind::Cancelled;
}

fn fraction() {
    implements!(Fraction: Clone, Debug, Eq, Hash, Display, Serialize, AutoTraits);
    let _: fn(&Fraction) -> &Natural = Fraction::numerator;
    let _: fn(&Fraction) -> &Natural = Fraction::denominator;
    let _: fn(&Fraction) -> f64 = Fraction::to_f64;
}

fn modulus() {
    implements!(Modulus: Copy, Debug, Eq, Hash, Default, FromStr<Err = Error>, Display, Serialize, AutoTraits);
    let _: fn(u64) -> Result<Modulus> = Modulus::new;
    let _: fn(Modulus) -> u64 = Modulus::get;
}

fn natural() {
    implements!(Natural: Clone, Debug, Eq, Ord, Hash, From<u64>, Display, Serialize, AutoTraits);
    let _: fn(&Natural) -> Option<u64> = Natural::to_u64;
    let _: fn(&Natural) -> Vec<u8> = Natural::to_le_bytes;
}

fn note() {
    implements!(Note: Clone, Debug, Eq, Serialize, Display, AutoTraits);
    let _: fn(&Note) -> bool = Note::is_warning;
}

fn parsed<T>(mut value: Parsed<T>) {
    implements!(Parsed<u8>: Clone, Debug, AutoTraits);
    let _: &mut T = &mut value.value;
    let _: &mut Vec<Note> = &mut value.notes;
}

fn place() {
    implements!(Place: Clone, Debug, Eq, Display, AutoTraits);
    let _: fn(&Place) -> u64 = Place::line;
    let _: fn(&Place) -> u64 = Place::column;
    let _: fn(&Place) -> (&str, &str) = Place::excerpt;
}

fn progress(mut value: Progress) {
    implements!(Progress: Copy, Debug, PartialEq, Serialize, AutoTraits);
    let _: &mut &'static str = &mut value.stage;
    let _: &mut f64 = &mut value.fraction;
}

mod mines {
    use std::io::Read;
    use std::ops::RangeInclusive;

    use boardmath::mines::{
        Alternative, Autoplay, Cell, Conflict, Count, Countable, Effort, Filler, Game, Generator,
        Hint, Layout, LayoutFormat, Legend, Logic, Nudge, Odds, Opening, Outcome, Position, Puzzle,
        ReadOptions, Size, StartedLayout, Tile, Verdict, WinRate, count_field, read, read_layouts,
        scan,
    };

    use super::*;

    fn functions(first: impl Read, second: impl Read, options: &ReadOptions) {
        let _: Result<Parsed<Vec<Position>>> = read(first, options);
        let _: Result<Parsed<Vec<Countable>>> = scan(second, options);
        let _: fn(&[u8], Option<Modulus>) -> Result<Count> = count_field;
        let _: fn(&[u8], Option<Cell>) -> Result<Parsed<Vec<StartedLayout>>> = read_layouts;
    }

    #[test]
    fn sizes_keep_their_values() {
        let parts = |size: Size| (size.width(), size.height(), size.mines());
        assert_eq!(parts(Size::BEGINNER), (9, 9, 10));
        assert_eq!(parts(Size::INTERMEDIATE), (16, 16, 40));
        assert_eq!(parts(Size::EXPERT), (30, 16, 99));
    }

    #[test]
    fn orders_and_defaults_hold() {
        assert!(Logic::Single < Logic::Pairs);
        assert!(Logic::Pairs < Logic::Full);
        assert!(Cell::new(0, 1) < Cell::new(1, 0));
        assert_eq!(Effort::default(), Effort::Normal);
        assert_eq!(LayoutFormat::default(), LayoutFormat::Grid);
        assert_eq!(Opening::default(), Opening::Classic);
    }

    fn alternative(mut value: Alternative) {
        implements!(Alternative: Clone, Debug, PartialEq, Serialize, AutoTraits);
        let _: &mut Cell = &mut value.cell;
        let _: &mut f64 = &mut value.mine_odds;
        let _: &mut Option<f64> = &mut value.win_chance;
    }

    fn autoplay() {
        implements!(Autoplay: Clone, Debug, AutoTraits);
        let _: fn(Size, Opening, u64) -> Result<Autoplay> = Autoplay::new;
        let _: fn(&Autoplay) -> Cell = Autoplay::start;
        let _: fn(&Autoplay, u64) -> Layout = Autoplay::layout;
        let _: fn(&Autoplay, u64, Effort, &Budget) -> Result<bool> = Autoplay::play;
    }

    fn cell(mut value: Cell) {
        implements!(Cell: Copy, Debug, Eq, Ord, Hash, Display, Serialize, FromStr<Err = Error>, AutoTraits);
        let _: &mut usize = &mut value.row;
        let _: &mut usize = &mut value.column;
        let _: fn(usize, usize) -> Cell = Cell::new;
        let Cell { row, column } = value;
        let _ = Cell { row, column };
    }

    fn conflict() {
        implements!(Conflict: Clone, Debug, Eq, Display, Serialize, AutoTraits);
        let _: fn(Cell) -> Conflict = Conflict::FirstClue;
        let _: fn(Vec<Cell>) -> Conflict = Conflict::Clues;
        let _ =
            |given: u64, possible: Vec<RangeInclusive<u64>>| Conflict::Total { given, possible };
    }

    fn count() {
        implements!(Count: Clone, Debug, PartialEq, Serialize, Display, AutoTraits);
        let _: fn(&Count) -> &Natural = Count::layouts;
        let _: fn(&Count) -> Option<Modulus> = Count::modulus;
        let _: fn(&Count) -> Option<f64> = Count::log10;
        let _: fn(&Count) -> bool = Count::is_reduced;
        let _: fn(&Count) -> Option<&Conflict> = Count::conflict;
    }

    fn countable() {
        implements!(Countable: Clone, Debug, AutoTraits);
        let _: fn(&Countable, Option<Modulus>, &Budget) -> Result<Count> = Countable::count;
    }

    fn effort() {
        implements!(Effort: Copy, Debug, Default, Eq, Hash, FromStr<Err = Error>, AutoTraits);
        let _: Effort = Effort::Fast;
        let _: Effort = Effort::Normal;
        let _: Effort = Effort::High;
    }

    fn filler() {
        implements!(Filler: Debug, AutoTraits);
        let _: fn(&Filler, u64, u64) -> Layout = Filler::draw;
    }

    fn game() {
        implements!(Game: Clone, Debug, Eq, AutoTraits);
        let _: fn(Layout) -> Game = Game::new;
        let _: fn(Layout, &Position) -> Result<Game> = Game::resume;
        let _: fn(&mut Game, Cell) -> Vec<Cell> = Game::open;
        let _: fn(&mut Game, Cell) -> Vec<Cell> = Game::chord;
        let _: fn(&mut Game, Cell) -> bool = Game::toggle_flag;
        let _: fn(&Game) -> &Position = Game::position;
        let _: fn(&Game) -> &Layout = Game::layout;
        let _: fn(&Game) -> Option<Outcome> = Game::outcome;
    }

    fn generator() {
        implements!(Generator: Clone, Debug, AutoTraits);
        let _: fn(Size, Option<Cell>, Option<Logic>) -> Result<Generator> = Generator::new;
        let _: fn(&Generator, u64, u64, &Budget) -> Result<Puzzle> = Generator::generate;
    }

    fn hint(mut value: Hint) {
        implements!(Hint: Clone, Debug, Default, PartialEq, Serialize, AutoTraits);
        let _: &mut bool = &mut value.guess;
        let _: &mut Option<Cell> = &mut value.cell;
        let _: &mut Option<f64> = &mut value.mine_odds;
        let _: &mut Vec<Cell> = &mut value.safe;
        let _: &mut Vec<Cell> = &mut value.clues;
        let _: &mut bool = &mut value.uses_total;
        let _: &mut String = &mut value.reason;
        let _: &mut Option<f64> = &mut value.win_chance;
        let _: &mut Vec<Alternative> = &mut value.alternatives;
        let _: &mut Vec<Cell> = &mut value.wrong_flags;
    }

    fn layout(value: Layout, mines: impl IntoIterator<Item = Cell>) {
        implements!(Layout: FromStr<Err = Error>, Clone, Debug, Eq, Hash, Display, Serialize, AutoTraits);
        let _: fn(Size, Cell, u64) -> Result<Layout> = Layout::random;
        let _: fn(&Layout, Cell, &Budget) -> Result<Verdict> = Layout::check;
        let _: fn(&Layout) -> usize = Layout::width;
        let _: fn(&Layout) -> usize = Layout::height;
        let _: fn(&Layout, Cell) -> bool = Layout::is_mine;
        let _: fn(&Layout, Cell) -> Option<u8> = Layout::clue;
        let _: Result<Layout> = Layout::new(0_usize, 0_usize, mines);
        yields::<Cell>(value.mines());
    }

    fn layout_format() {
        implements!(LayoutFormat: Copy, Debug, Default, Eq, Hash, FromStr<Err = Error>, AutoTraits);
        let _: LayoutFormat = LayoutFormat::Grid;
        let _: LayoutFormat = LayoutFormat::Position;
        let _: LayoutFormat = LayoutFormat::Mbf;
        let _: LayoutFormat = LayoutFormat::Tatham;
        let _: LayoutFormat = LayoutFormat::Discord;
        let _: fn(LayoutFormat, Size) -> Result<()> = LayoutFormat::check_size;
    }

    fn legend() {
        implements!(Legend: Clone, Debug, Default, Eq, FromStr<Err = Error>, AutoTraits);
    }

    fn logic() {
        implements!(Logic: Copy, Debug, Eq, Ord, Hash, Serialize, Display, FromStr<Err = Error>, AutoTraits);
        let _: Logic = Logic::Single;
        let _: Logic = Logic::Pairs;
        let _: Logic = Logic::Full;
    }

    fn nudge(mut value: Nudge) {
        implements!(Nudge: Copy, Debug, Eq, Serialize, AutoTraits);
        let _: &mut bool = &mut value.guess;
        let _: &mut bool = &mut value.wrong_flag;
    }

    fn odds(value: Odds) {
        implements!(Odds: Clone, Debug, Serialize, AutoTraits);
        let _: fn(&Odds) -> Result<String> = Odds::to_svg;
        let _: fn(&Odds) -> &Position = Odds::position;
        let _: fn(&Odds, Cell) -> Option<f64> = Odds::chance;
        let _: fn(&Odds, Cell) -> Option<&Fraction> = Odds::fraction;
        let _: fn(&Odds) -> Option<(Cell, f64)> = Odds::safest;
        let _: fn(&Odds) -> f64 = Odds::log10;
        let _: fn(&Odds) -> Nudge = Odds::nudge;
        yields::<Cell>(value.safe());
        yields::<Cell>(value.mined());
        yields::<Cell>(value.wrong_flags());
    }

    fn opening() {
        implements!(Opening: Copy, Debug, Default, Eq, Hash, FromStr<Err = Error>, AutoTraits);
        let _: Opening = Opening::Classic;
        let _: Opening = Opening::Modern;
    }

    fn outcome(value: Outcome) {
        implements!(Outcome: Copy, Debug, Eq, Hash, AutoTraits);
        let _: Outcome = Outcome::Won;
        let _: fn(Cell) -> Outcome = Outcome::Lost;
        match value {
            Outcome::Won => {}
            Outcome::Lost(_) => {}
        }
    }

    fn position(value: Position) {
        implements!(Position: Clone, Debug, Eq, Hash, Display, FromStr<Err = Error>, AutoTraits);
        let _: fn(&Position, Option<Modulus>, &Budget) -> Result<Count> = Position::count;
        let _: fn(&Position, &Budget) -> Result<Filler> = Position::filler;
        let _: fn(&Position, &Budget) -> Result<Odds> = Position::odds;
        let _: fn(&Position, &Budget) -> Result<Odds> = Position::exact_odds;
        let _: fn(&Position, Effort, &Budget) -> Result<Hint> = Position::hint;
        let _: fn(usize, usize) -> Result<Position> = Position::covered;
        let _: fn(Position, Option<u64>) -> Position = Position::with_total;
        let _: fn(&mut Position, Cell, Tile) -> Result<()> = Position::set;
        let _: fn(&Position, Cell) -> Option<Tile> = Position::tile;
        let _: fn(&Position) -> usize = Position::width;
        let _: fn(&Position) -> usize = Position::height;
        let _: fn(&Position) -> Option<u64> = Position::total;
        let cells = value.cells();
        drop(value);
        yields::<Cell>(cells.clone());
        yields::<Cell>(cells);
    }

    fn puzzle(mut value: Puzzle) {
        implements!(Puzzle: Clone, Debug, Eq, Serialize, AutoTraits);
        let _: &mut Layout = &mut value.layout;
        let _: &mut Cell = &mut value.start;
        let _: &mut Logic = &mut value.logic;
        let _: &mut bool = &mut value.uniform;
        let _: fn(&Puzzle, LayoutFormat) -> Result<Vec<u8>> = Puzzle::write;
    }

    fn read_options(mut value: ReadOptions) {
        implements!(ReadOptions: Clone, Debug, Default, Eq, AutoTraits);
        let _: &mut Option<u64> = &mut value.total;
        let _: &mut bool = &mut value.lines;
        let _: &mut bool = &mut value.trust_flags;
        let _: &mut Legend = &mut value.legend;
    }

    fn size(value: Size) {
        implements!(Size: Copy, Debug, Eq, Hash, FromStr<Err = Error>, Display, AutoTraits);
        let _: fn(usize, usize, usize) -> Result<Size> = Size::new;
        let _: fn(Size) -> usize = Size::width;
        let _: fn(Size) -> usize = Size::height;
        let _: fn(Size) -> usize = Size::mines;
        let _: [Size; 3] = const { [Size::BEGINNER, Size::INTERMEDIATE, Size::EXPERT] };
        let _ = matches!(value, Size::BEGINNER | Size::INTERMEDIATE | Size::EXPERT);
    }

    fn started_layout(mut value: StartedLayout) {
        implements!(StartedLayout: Clone, Debug, Eq, AutoTraits);
        let _: &mut Layout = &mut value.layout;
        let _: &mut Cell = &mut value.start;
    }

    fn tile() {
        implements!(Tile: Copy, Debug, Eq, Hash, AutoTraits);
        let _: Tile = Tile::Covered;
        let _: fn(u8) -> Tile = Tile::Clue;
        let _: Tile = Tile::Mine;
        let _: Tile = Tile::Flag;
        let _: Tile = Tile::Safe;
    }

    fn verdict(value: Verdict) {
        implements!(Verdict: Clone, Debug, Eq, Serialize, AutoTraits);
        let _: fn(Logic) -> Verdict = Verdict::NoGuess;
        let _: fn(Position) -> Verdict = Verdict::Stuck;
        match value {
            Verdict::NoGuess(_) => {}
            Verdict::Stuck(_) => {}
        }
        let _: fn(&Verdict) -> Option<Logic> = Verdict::logic;
    }

    fn win_rate(mut value: WinRate) {
        implements!(WinRate: Copy, Debug, PartialEq, Serialize, AutoTraits);
        let _: &mut u64 = &mut value.games;
        let _: &mut u64 = &mut value.wins;
        let _: &mut f64 = &mut value.rate;
        let _: &mut [f64; 2] = &mut value.interval;
        let _: fn(u64, u64) -> WinRate = WinRate::new;
    }
}

mod snakes {
    use std::ops::RangeInclusive;

    use boardmath::snakes::{
        Blockage, Board, BoardFormat, Design, DesignOptions, Detail, Die, DrawOptions, Game, Jump,
        JumpDetail, Move, Overshoot, Paper, ReadOptions, RuleOverrides, Rules, Solution,
        SquareDetail, Stats, StatsOptions, design, read,
    };

    use super::*;

    fn functions() {
        let _: fn(&[u8], &ReadOptions) -> Result<Parsed<Vec<Game>>> = read;
        let _: fn(&DesignOptions, u64, &Budget) -> Result<Design> = design;
    }

    #[test]
    fn orders_and_defaults_hold() {
        assert!(Jump { from: 2, to: 9 } < Jump { from: 3, to: 1 });
        assert_eq!(Die::default().rolls(), [1, 2, 3, 4, 5, 6]);
        assert_eq!(Overshoot::default(), Overshoot::Stay);
        assert_eq!(Paper::default(), Paper::A4);
    }

    fn blockage(mut value: Blockage) {
        implements!(Blockage: Clone, Debug, Eq, Serialize, Display, AutoTraits);
        let _: &mut u32 = &mut value.farthest;
        let _: &mut Vec<Jump> = &mut value.snakes;
    }

    fn board(
        value: Board,
        jumps: impl IntoIterator<Item = (u32, u32)>,
        rows: &[impl AsRef<[i32]>],
        title: impl Into<String>,
    ) {
        implements!(Board: Clone, Debug, Eq, AutoTraits);
        let _: fn(&str) -> Option<Board> = Board::built_in;
        let _: fn(Board, u32) -> Result<Board> = Board::with_columns;
        let _: fn(&Board) -> u32 = Board::squares;
        let _: fn(&Board) -> Option<u32> = Board::columns;
        let _: fn(&Board) -> Option<&str> = Board::title;
        let _: fn(&Board, u32) -> Option<u32> = Board::jump_from;
        let _: Result<Board> = Board::new(0_u32, jumps);
        let _: Result<Board> = Board::from_matrix(rows);
        let _: Board = value.clone().with_title(title);
        yields::<Jump>(value.jumps());
        let rows = value.rows();
        drop(value);
        yields::<Vec<Option<u32>>>(rows);
    }

    fn board_format() {
        implements!(BoardFormat: Copy, Debug, Eq, Hash, FromStr<Err = Error>, AutoTraits);
        let _: BoardFormat = BoardFormat::Matrix;
        let _: BoardFormat = BoardFormat::Jumps;
        let _: BoardFormat = BoardFormat::Board;
        let _: BoardFormat = BoardFormat::HackerRank;
        let _: BoardFormat = BoardFormat::Baekjoon;
    }

    fn designed_game(mut value: Design) {
        implements!(Design: Clone, Debug, PartialEq, AutoTraits);
        let _: &mut Game = &mut value.game;
        let _: &mut f64 = &mut value.mean;
        let _: &mut bool = &mut value.is_on_target;
    }

    fn design_options(mut value: DesignOptions) {
        implements!(DesignOptions: Clone, Debug, PartialEq, AutoTraits);
        let _: &mut f64 = &mut value.mean;
        let _: &mut u64 = &mut value.squares;
        let _: &mut Option<u32> = &mut value.columns;
        let _: &mut Option<u32> = &mut value.ladders;
        let _: &mut Option<u32> = &mut value.snakes;
        let _: &mut Rules = &mut value.rules;
        let _: fn(f64) -> DesignOptions = DesignOptions::new;
    }

    fn detail(mut value: Detail) {
        implements!(Detail: Clone, Debug, PartialEq, Serialize, AutoTraits);
        let _: &mut Vec<SquareDetail> = &mut value.squares;
        let _: &mut Vec<JumpDetail> = &mut value.jumps;
    }

    fn die() {
        implements!(Die: Clone, Debug, Eq, Default, FromStr<Err = Error>, Display, Serialize, AutoTraits);
        let _: fn(u32) -> Result<Die> = Die::fair;
        let _: fn(&Die) -> &[u32] = Die::rolls;
        let _: fn(&Die) -> u32 = Die::highest;
        let _: fn(&Die, u32) -> f64 = Die::chance;
    }

    fn draw_options(mut value: DrawOptions) {
        implements!(DrawOptions: Clone, Debug, Default, Eq, AutoTraits);
        let _: &mut bool = &mut value.route;
        let _: &mut bool = &mut value.heat;
        let _: &mut Paper = &mut value.paper;
        let _: &mut bool = &mut value.board_only;
        let _: &mut Option<u32> = &mut value.columns;
        let _: &mut Option<String> = &mut value.title;
    }

    fn game() {
        implements!(Game: Clone, Debug, Eq, Serialize, FromStr<Err = Error>, AutoTraits);
        let _: fn(&Game, &DrawOptions, &Budget) -> Result<String> = Game::to_svg;
        let _: fn(Board, Rules) -> Result<Game> = Game::new;
        let _: fn(&Game) -> &Board = Game::board;
        let _: fn(&Game) -> &Rules = Game::rules;
        let _: fn(&Game, u32, u32) -> Option<Move> = Game::play;
        let _: fn(&Game) -> Option<u32> = Game::fewest_rolls;
        let _: fn(&Game) -> Solution = Game::solve;
        let _: fn(&Game, &StatsOptions, &Budget) -> Result<Stats> = Game::stats;
    }

    fn jump(mut value: Jump) {
        implements!(Jump: Copy, Debug, Eq, Ord, Hash, Display, Serialize, AutoTraits);
        let _: &mut u32 = &mut value.from;
        let _: &mut u32 = &mut value.to;
        let _: fn(Jump) -> bool = Jump::is_ladder;
        let Jump { from, to } = value;
        let _ = Jump { from, to };
    }

    fn jump_detail(mut value: JumpDetail) {
        implements!(JumpDetail: Clone, Debug, PartialEq, Serialize, AutoTraits);
        let _: &mut u32 = &mut value.from;
        let _: &mut u32 = &mut value.to;
        let _: &mut Option<f64> = &mut value.uses;
        let _: &mut Option<f64> = &mut value.mean_without;
        let _: &mut Option<f64> = &mut value.mean_change;
    }

    fn one_move(mut value: Move) {
        implements!(Move: Copy, Debug, Eq, Hash, Serialize, AutoTraits);
        let _: &mut u32 = &mut value.roll;
        let _: &mut u32 = &mut value.land;
        let _: &mut u32 = &mut value.to;
    }

    fn overshoot() {
        implements!(Overshoot: Copy, Debug, Default, Eq, Hash, Serialize, FromStr<Err = Error>, Display, AutoTraits);
        let _: Overshoot = Overshoot::Stay;
        let _: Overshoot = Overshoot::Win;
        let _: Overshoot = Overshoot::Bounce;
    }

    fn paper() {
        implements!(Paper: Copy, Debug, Default, Eq, Hash, FromStr<Err = Error>, AutoTraits);
        let _: Paper = Paper::A4;
        let _: Paper = Paper::Letter;
    }

    fn read_options(mut value: ReadOptions) {
        implements!(ReadOptions: Clone, Debug, Default, Eq, AutoTraits);
        let _: &mut Option<BoardFormat> = &mut value.format;
        let _: &mut Option<u64> = &mut value.squares;
        let _: &mut RuleOverrides = &mut value.rules;
    }

    fn rule_overrides(mut value: RuleOverrides) {
        implements!(RuleOverrides: Clone, Debug, Default, Eq, AutoTraits);
        let _: &mut Option<u32> = &mut value.start;
        let _: &mut Option<Die> = &mut value.die;
        let _: &mut Option<Overshoot> = &mut value.overshoot;
        let _: &mut Option<bool> = &mut value.chain;
        let _: &mut Option<bool> = &mut value.roll_again;
        let _: &mut Option<Option<u32>> = &mut value.enter_on;
        let _: fn(&RuleOverrides, Rules) -> Rules = RuleOverrides::apply;
    }

    fn rules(mut value: Rules) {
        implements!(Rules: Clone, Debug, Default, Eq, Serialize, Display, AutoTraits);
        let _: &mut u32 = &mut value.start;
        let _: &mut Die = &mut value.die;
        let _: &mut Overshoot = &mut value.overshoot;
        let _: &mut bool = &mut value.chain;
        let _: &mut bool = &mut value.roll_again;
        let _: &mut Option<u32> = &mut value.enter_on;
        let _: fn(u32) -> Rules = Rules::starting_on;
        let _: fn(&Rules, u32) -> bool = Rules::earns_another;
    }

    fn solution(value: Solution) {
        implements!(Solution: Clone, Debug, Eq, Serialize, AutoTraits);
        let _: fn(Vec<Move>) -> Solution = Solution::Route;
        let _: fn(Blockage) -> Solution = Solution::Blocked;
        match value {
            Solution::Route(_) => {}
            Solution::Blocked(_) => {}
        }
    }

    fn square_detail(mut value: SquareDetail) {
        implements!(SquareDetail: Clone, Debug, PartialEq, Serialize, AutoTraits);
        let _: &mut u32 = &mut value.square;
        let _: &mut Option<f64> = &mut value.visits;
        let _: &mut Option<f64> = &mut value.turns_left;
    }

    fn stats(mut value: Stats) {
        implements!(Stats: Serialize, Clone, Debug, PartialEq, AutoTraits);
        let _: &mut Rules = &mut value.rules;
        let _: &mut Option<u32> = &mut value.min;
        let _: &mut Option<f64> = &mut value.mean;
        let _: &mut Option<f64> = &mut value.sd;
        let _: &mut Option<f64> = &mut value.mean_log10;
        let _: &mut Option<u64> = &mut value.median;
        let _: &mut Option<u64> = &mut value.mode;
        let _: &mut Vec<(f64, Option<u64>)> = &mut value.quantiles;
        let _: &mut f64 = &mut value.finish_probability;
        let _: &mut Vec<u32> = &mut value.traps;
        let _: &mut Option<Fraction> = &mut value.mean_exact;
        let _: &mut Option<Vec<f64>> = &mut value.pmf;
        let _: &mut Option<f64> = &mut value.pmf_tail;
        let _: &mut Option<Vec<f64>> = &mut value.seat_odds;
        let _: &mut Option<f64> = &mut value.mean_moves;
        let _: &mut Option<Detail> = &mut value.detail;
        let _: &mut Vec<Note> = &mut value.notes;
        let _: fn(&Stats, usize) -> Option<Vec<(RangeInclusive<usize>, f64)>> = Stats::histogram;
    }

    fn stats_options(mut value: StatsOptions) {
        implements!(StatsOptions: Clone, Debug, Eq, Default, AutoTraits);
        let _: &mut Option<u32> = &mut value.players;
        let _: &mut bool = &mut value.exact;
        let _: &mut bool = &mut value.distribution;
        let _: &mut bool = &mut value.detail;
        let _: &mut u64 = &mut value.work;
    }
}
