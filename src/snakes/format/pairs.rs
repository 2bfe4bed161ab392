//! Jumps written a pair to a line: `4 14`, `4,14`, `4 -> 14`, `4: 14`, `ladder from 4 to 14`.

use super::parts::{Body, End, JumpKind};
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::snakes::model::ListedJump;
use crate::text::{Hold, Kind, Token};

pub(super) struct JumpList {
    pub(super) jumps: Vec<ListedJump>,
    /// Whether the lines hold nothing but numbers, as a judge's input does.
    pub(super) is_bare: bool,
}

/// What one line says.
#[derive(Default)]
struct ParsedLine {
    jump_kind: Option<JumpKind>,
    /// The first end that its words name, as in the header `from,to`.
    first_end: Option<End>,
    kind_by_ends: Option<JumpKind>,
    squares: Vec<(i64, usize)>,
    /// How many arrows, colons or `to`s join its squares.
    joins: usize,
}

pub(super) fn read(body: Body) -> Result<JumpList> {
    let mut list = JumpList { jumps: Vec::new(), is_bare: true };
    let mut heading = JumpKind::Jump;
    let mut first_column = End::From;
    // What a header such as `snake_top,snake_bottom` says, until the next header or heading.
    let mut kind_by_header = None;
    for line in body.lines() {
        let ParsedLine { jump_kind, first_end, kind_by_ends, squares, joins } = read_line(line)?;
        list.is_bare &= jump_kind.is_none() && first_end.is_none() && joins == 0;
        if squares.is_empty() && (jump_kind.is_some() || first_end.is_some()) {
            if jump_kind.or(kind_by_ends).is_none()
                && heading == JumpKind::Jump
                && !list.jumps.is_empty()
            {
                let problem = "this header could go on with the board above, or start another";
                let remedy = "remove it, or put `Input:` before each board";
                return Err(Error::new(Code::Ambiguous, problem, remedy).at(line.start));
            }
            kind_by_header = kind_by_ends;
            heading = jump_kind.unwrap_or(heading);
            first_column = first_end.unwrap_or(first_column);
        }
        let (pairs, unpaired) = squares.as_chunks::<2>();
        // Several pairs on a line are safe to read only where something marks them as pairs.
        if !unpaired.is_empty() || (pairs.len() > 1 && joins != pairs.len() && jump_kind.is_none())
        {
            let problem = format!("a jump is two squares, but this line has {}", squares.len());
            let remedy = phrase!["write one pair a line, or name the form with ", Setting::Format];
            return Err(Error::new(Code::BadJump, problem, remedy).at(squares[0].1));
        }
        let jump_kind = jump_kind.or(kind_by_header).unwrap_or(heading);
        for &pair in pairs {
            list.jumps.hold(jump_kind.join(first_column, pair)?)?;
        }
    }
    Ok(list)
}

/// Whether `line` is a heading or jumps, or holds a pair of squares among other things.
pub(super) fn resembles_jumps(line: Body) -> bool {
    const LONGEST: usize = 40;
    if let Ok(ParsedLine { jump_kind, first_end, squares, joins, .. }) = read_line(line) {
        return squares.len() != 1 && (jump_kind.is_some() || first_end.is_some() || joins > 0);
    }
    let mut lexer = line.lexer();
    let tokens = std::iter::from_fn(|| lexer.next().ok().filter(|token| token.kind != Kind::End));
    let joins = |token: &Token| token.kind == Kind::Arrow || matches!(token.text, "to" | "," | ";");
    let tokens: Vec<Token> = tokens.take(LONGEST).collect();
    let is_square =
        |token: &Token| token.integer().is_some_and(|square| (1..=1000).contains(&square));
    let has_arrow = |two: &[Token]| {
        two.iter().any(is_square) && two.iter().any(|token| token.kind == Kind::Arrow)
    };
    // The numbers of a date or a time are not squares.
    let is_apart = |token: &Token| {
        let beside = [
            line.text[..token.at].chars().next_back(),
            line.text[token.at + token.text.len()..].chars().next(),
        ];
        !beside.into_iter().flatten().any(|c| "-/:".contains(c))
    };
    let squares: Vec<bool> = tokens
        .iter()
        .filter(|token| !joins(token))
        .map(|token| is_square(token) && is_apart(token))
        .collect();
    tokens.windows(2).any(has_arrow) || squares.windows(2).any(|two| two == [true, true])
}

fn read_line(line: Body) -> Result<ParsedLine> {
    let mut lexer = line.lexer();
    let mut parsed = ParsedLine::default();
    loop {
        let token = lexer.next()?;
        let is_inside_pair = parsed.squares.len() % 2 == 1;
        match (token.integer(), token.kind) {
            (Some(value), _) => parsed.squares.hold((value, token.at))?,
            (_, Kind::End) => return Ok(parsed),
            (_, Kind::Arrow | Kind::Mark(':' | '-' | '>' | '=')) if is_inside_pair => {
                parsed.joins += 1
            }
            (_, Kind::Word) if is_inside_pair && token.text.eq_ignore_ascii_case("to") => {
                parsed.joins += 1
            }
            (_, Kind::Mark(',' | ';' | ':' | '.' | '*' | '-' | '•' | '|' | '&')) => {}
            (_, Kind::Arrow | Kind::Open(')') | Kind::Close(')')) if parsed.squares.is_empty() => {}
            (_, Kind::Word | Kind::Text)
                if !is_inside_pair && parsed.takes_word(token.unquoted()) => {}
            _ => return Err(token.unexpected("a square")),
        }
    }
}

impl ParsedLine {
    /// False if the word has no place in a list of jumps.
    fn takes_word(&mut self, word: &str) -> bool {
        match word.trim().to_ascii_lowercase().trim_end_matches('s') {
            "ladder" | "snake" | "chute" | "jump" => {
                let is_another =
                    self.jump_kind.is_some() && self.jump_kind != JumpKind::named(word);
                self.jump_kind =
                    if is_another { Some(JumpKind::Jump) } else { JumpKind::named(word) };
            }
            "type" | "kind" | "" => {}
            _ if End::named(word).is_none() => return false,
            _ => {
                self.first_end = self.first_end.or(End::named(word));
                self.kind_by_ends = self.kind_by_ends.or(JumpKind::of_end(word));
            }
        }
        true
    }
}
