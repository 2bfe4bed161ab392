//! The inputs of InterviewBit and GeeksforGeeks, which are told by the names that they assign to.

use super::parts::{Body, Draft, JumpKind, read_jumps};
use crate::message::english::counted;
use crate::message::{Code, Error, Result};
use crate::snakes::model::ListedJump;
use crate::text::{Hold, Kind, Lexer};

/// `None` if `body` is neither site's input.
pub(super) fn read(body: Body) -> Result<Option<Draft>> {
    let mut lexer = body.lexer();
    let draft = match lexer.declaration()? {
        Some("A" | "a") => read_interviewbit(&mut lexer, body.start)?,
        Some("N" | "n" | "arr[]" | "arr") => {
            lexer = body.lexer();
            read_geeksforgeeks(&mut lexer, body.start)?
        }
        _ => None,
    };
    if draft.is_some() && next_name(&mut lexer).and(lexer.peek())?.kind != Kind::End {
        return Err(lexer.peek()?.unexpected("the end of the input"));
    }
    Ok(draft)
}

fn next_name<'a>(lexer: &mut Lexer<'a>) -> Result<Option<&'a str>> {
    while lexer.accept(Kind::Mark(','))? || lexer.accept(Kind::Mark(';'))? {}
    lexer.declaration()
}

/// `A` is the ladders and `B` the snakes, on 100 squares.
fn read_interviewbit(lexer: &mut Lexer, at: usize) -> Result<Option<Draft>> {
    let mut draft = Draft::from_judge(100, Vec::new(), at);
    let mut ahead = *lexer;
    let is_pairs = read_jumps(&mut ahead, JumpKind::Jump, &mut draft).is_ok()
        && draft.jumps.iter().flatten().all(|jump| jump.from.0.min(jump.to.0) > 0);
    if !is_pairs || !matches!(next_name(&mut ahead)?, Some("B" | "b")) {
        return Ok(None);
    }
    draft.jumps.iter().flatten().try_for_each(|&jump| JumpKind::Ladder.check(jump).map(drop))?;
    *lexer = ahead;
    read_jumps(lexer, JumpKind::Snake, &mut draft)?;
    draft.assume("read as InterviewBit's input, with 100 squares and a start on square 1");
    Ok(Some(draft))
}

/// `N` counts the jumps, whose squares are all in the one list `arr[]`, on 30 squares.
fn read_geeksforgeeks(lexer: &mut Lexer, at: usize) -> Result<Option<Draft>> {
    let mut name = lexer.declaration()?;
    let mut count = None;
    if matches!(name, Some("N" | "n")) {
        count = lexer.next()?.integer();
        name = next_name(lexer)?;
    }
    let (Some("arr[]" | "arr"), Ok(list)) = (name, lexer.open()) else { return Ok(None) };
    if lexer.clone().open().is_ok() || lexer.is_at_key()? {
        return Ok(None);
    }
    let mut squares = Vec::new();
    while lexer.next_item(list)? {
        squares.hold(lexer.integer("a square")?)?;
    }
    let (pairs, unpaired) = squares.as_chunks();
    if !unpaired.is_empty() || count.is_some_and(|count| count != pairs.len() as i64) {
        let problem = format!(
            "this list has {}, which is not two for each jump",
            counted(squares.len(), "number")
        );
        let remedy = "in GeeksforGeeks' input N counts the jumps; correct it or the list";
        return Err(Error::new(Code::BadShape, problem, remedy).at(list.at));
    }
    let mut draft = Draft::from_judge(
        30,
        pairs.iter().map(|&[from, to]| ListedJump { from, to }).collect(),
        at,
    );
    draft.assume("read as GeeksforGeeks' input, with 30 squares and a start on square 1");
    Ok(Some(draft))
}
