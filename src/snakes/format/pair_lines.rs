//! Jumps written a pair to a line: `4 14`, `4,14`, `4 -> 14`, `4: 14`, `ladder from 4 to 14`.

use super::draft::Called;
use super::literal::jump_end;
use super::{Body, Line};
use crate::message::{Code, Error, Result};
use crate::snakes::model::ListedJump;
use crate::text::{Hold, Kind, Lexer, Token};

pub(super) struct JumpList {
    pub(super) jumps: Vec<ListedJump>,
    /// Whether the lines hold nothing but numbers, as a judge's input does.
    pub(super) is_bare: bool,
}

/// What one line says.
#[derive(Default)]
struct Statement {
    called: Option<Called>,
    /// The ends that its words name, in order: `[0, 1]` for the header `from,to`.
    named_ends: Vec<usize>,
    squares: Vec<(i64, usize)>,
    /// How many arrows, colons or `to`s join its squares.
    joins: usize,
}

pub(super) fn read(body: Body) -> Result<JumpList> {
    let mut list = JumpList { jumps: Vec::new(), is_bare: true };
    let (mut heading, mut is_reversed) = (Called::Jump, false);
    for line in body.lines() {
        let Statement { called, named_ends, squares, joins } = statement(line)?;
        list.is_bare &= called.is_none() && named_ends.is_empty() && joins == 0;
        if squares.is_empty() {
            heading = called.unwrap_or(heading);
            is_reversed = if named_ends.is_empty() { is_reversed } else { named_ends == [1, 0] };
        }
        let (pairs, unpaired) = squares.as_chunks::<2>();
        // Several pairs on a line are safe to read only where something marks them as pairs.
        if !unpaired.is_empty() || (pairs.len() > 1 && joins != pairs.len() && called.is_none()) {
            let problem = format!("a jump is two squares, but this line has {}", squares.len());
            return Err(Error::new(
                Code::BadSyntax,
                problem,
                "write one pair a line, or name the form with --format",
            )
            .at(squares[0].1));
        }
        for &[first, second] in pairs {
            let (from, to) = if is_reversed { (second, first) } else { (first, second) };
            list.jumps.hold(called.unwrap_or(heading).check(ListedJump { from, to })?)?;
        }
    }
    Ok(list)
}

/// Whether a line with words or arrows in it belongs to a list of jumps, even if it has a typo.
pub(super) fn resembles_jumps(line: Line) -> bool {
    if let Ok(Statement { called, named_ends, squares, joins }) = statement(line) {
        return squares.len() != 1 && (called.is_some() || !named_ends.is_empty() || joins > 0);
    }
    // A table's header with more columns than a jump has.
    let columns = line.as_str().split([',', ';', '\t']).map(|name| name.trim_matches([' ', '"']));
    if columns.filter_map(jump_end).nth(1).is_some() {
        return true;
    }
    let mut lexer = Lexer::new(line.text, line.start);
    let tokens = std::iter::from_fn(|| lexer.next().ok().filter(|token| token.kind != Kind::End));
    let tokens: Vec<Token> = tokens.take(20).collect();
    let is_number = |token: &Token| token.integer().is_some();
    tokens.windows(2).any(|pair| {
        pair.iter().any(is_number) && pair.iter().any(|token| token.kind == Kind::Arrow)
    }) || tokens
        .windows(3)
        .any(|three| three[1].text == "to" && is_number(&three[0]) && is_number(&three[2]))
}

fn statement(line: Line) -> Result<Statement> {
    let mut lexer = Lexer::new(line.text, line.start);
    let mut said = Statement::default();
    loop {
        let follows_digit = line.text[..lexer.offset()].ends_with(|c: char| c.is_ascii_digit())
            && lexer.rest().starts_with('-');
        let token = lexer.next()?;
        let is_inside_pair = said.squares.len() % 2 == 1;
        let word = token.unquoted().trim().to_ascii_lowercase();
        match (token.integer(), token.kind) {
            // In `4-14` the dash joins; it is no minus sign.
            (Some(value @ ..0), _) if is_inside_pair && follows_digit => {
                said.squares.hold((value.saturating_neg(), token.at + 1))?;
                said.joins += 1;
            }
            (Some(value), _) => said.squares.hold((value, token.at))?,
            (_, Kind::End) => return Ok(said),
            (_, Kind::Arrow | Kind::Mark(':' | '-' | '>' | '=')) if is_inside_pair => {
                said.joins += 1
            }
            (_, Kind::Word) if is_inside_pair && word == "to" => said.joins += 1,
            (_, Kind::Mark(',' | ';' | ':' | '.' | '*' | '-' | '•' | '|' | '&')) => {}
            (_, Kind::Arrow | Kind::Open(')') | Kind::Close(')')) if said.squares.is_empty() => {}
            (_, Kind::Word | Kind::Text) if !is_inside_pair => {
                said.take_word(&word).ok_or_else(|| token.unexpected("a square"))?
            }
            _ => return Err(token.unexpected("a square")),
        }
    }
}

impl Statement {
    /// `None` if the word has no place in a list of jumps.
    fn take_word(&mut self, word: &str) -> Option<()> {
        match word.strip_suffix('s').unwrap_or(word) {
            "ladder" | "snake" | "chute" | "jump" => {
                let called = Called::by(word)?;
                self.called = Some(if self.called.is_some_and(|earlier| earlier != called) {
                    Called::Jump
                } else {
                    called
                });
            }
            "type" | "kind" | "" => {}
            "head" => self.named_ends.hold(0).ok()?,
            "tail" => self.named_ends.hold(1).ok()?,
            _ => self.named_ends.hold(jump_end(word)?).ok()?,
        }
        Some(())
    }
}
