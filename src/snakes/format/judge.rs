//! The two judges' formats, which count their ladders and snakes before listing them.

use super::Body;
use super::draft::{Called, Draft};
use crate::message::english::counted;
use crate::message::{Code, Error, Result};
use crate::snakes::model::ListedJump;
use crate::text::{Hold, Kind, Lexer, check_held};

/// HackerRank: `T`, then for each board `L`, L pairs, `S`, S pairs; or the older `L,S` and all the pairs.
pub(super) fn read_hackerrank(body: Body) -> Result<Vec<Draft>> {
    let mut input = Numbers::new(body, "HackerRank");
    let boards = input.count("the number of boards")?;
    if boards == 0 {
        return Err(Error::new(
            Code::BadSyntax,
            "the first line says that there are 0 boards",
            "give 1 or more",
        )
        .at(body.start));
    }
    let mut drafts = Vec::new();
    for _ in 0..boards {
        let at = input.lexer.peek()?.at;
        let ladders = input.count("the number of ladders")?;
        let snakes = input
            .has_more_on_line_after_comma()
            .then(|| input.count("the number of snakes"))
            .transpose()?;
        let mut jumps = input.pairs(ladders, Called::Ladder)?;
        let snakes = snakes.map_or_else(|| input.count("the number of snakes"), Ok)?;
        jumps.extend(input.pairs(snakes, Called::Snake)?);
        drafts.hold(Draft::from_judge(jumps, at))?;
    }
    input.finish(drafts)
}

/// Baekjoon: `L S`, L ladders, S snakes.
pub(super) fn read_baekjoon(body: Body) -> Result<Draft> {
    let mut input = Numbers::new(body, "Baekjoon");
    let (ladders, snakes) =
        (input.count("the number of ladders")?, input.count("the number of snakes")?);
    let mut jumps = input.pairs(ladders, Called::Ladder)?;
    jumps.extend(input.pairs(snakes, Called::Snake)?);
    input.finish(Draft::from_judge(jumps, body.start))
}

/// Whether the first pair counts the rising and falling pairs after it. One pair short or over
/// could be a slip in either form, and is refused.
pub(super) fn is_baekjoon(pairs: &[ListedJump]) -> Result<bool> {
    let Some((first, rest)) = pairs.split_first() else { return Ok(false) };
    let rising = rest.iter().take_while(|jump| jump.to.0 > jump.from.0).count();
    let (ladders, snakes, falling) = (first.from.0, first.to.0, rest.len() - rising);
    if ladders < 0 || snakes < 0 || rest[rising..].iter().any(|jump| jump.to.0 >= jump.from.0) {
        return Ok(false);
    }
    match ladders.abs_diff(rising as i64).saturating_add(snakes.abs_diff(falling as i64)) {
        0 => Ok(true),
        1 => {
            let problem = format!(
                "`{ladders} {snakes}` could be a jump, or Baekjoon's counts of ladders and snakes, but then {} and {} follow",
                counted(rising, "ladder"),
                counted(falling, "snake")
            );
            Err(Error::new(
                Code::Ambiguous,
                problem,
                "correct the counts for --format baekjoon, or add --format jumps",
            )
            .at(first.from.1))
        }
        _ => Ok(false),
    }
}

/// A judge's numbers, in which line breaks carry no meaning.
struct Numbers<'a> {
    lexer: Lexer<'a>,
    judge: &'static str,
    /// The jumps so far, on all boards.
    listed: usize,
}

impl<'a> Numbers<'a> {
    fn new(body: Body<'a>, judge: &'static str) -> Self {
        Self { lexer: Lexer::new(body.text, body.start), judge, listed: 0 }
    }

    fn skip_separators(&mut self) -> Result<()> {
        while self.lexer.accept(Kind::Mark(','))? || self.lexer.accept(Kind::Mark(';'))? {}
        Ok(())
    }

    fn has_more_on_line_after_comma(&self) -> bool {
        let after_comma = self.lexer.rest().trim_start_matches(' ').strip_prefix(',');
        after_comma.is_some_and(|rest| {
            rest.trim_start_matches(' ').starts_with(|c: char| c.is_ascii_digit())
        })
    }

    fn number(&mut self, wanted: &str) -> Result<(i64, usize)> {
        self.skip_separators()?;
        self.lexer.integer(wanted).map_err(|error| self.explained(error))
    }

    fn count(&mut self, wanted: &str) -> Result<u64> {
        let (count, at) = self.number(wanted)?;
        u64::try_from(count).map_err(|_| {
            self.explained(Error::new(Code::BadSyntax, format!("{wanted} is negative"), "").at(at))
        })
    }

    fn pairs(&mut self, count: u64, called: Called) -> Result<Vec<ListedJump>> {
        let wanted =
            if called == Called::Ladder { "a ladder's square" } else { "a snake's square" };
        let mut jumps = Vec::new();
        for _ in 0..count {
            jumps.push(
                called
                    .check(ListedJump { from: self.number(wanted)?, to: self.number(wanted)? })?,
            );
            self.listed += 1;
            check_held(2 * self.listed * size_of::<ListedJump>())?;
        }
        Ok(jumps)
    }

    fn finish<T>(mut self, read: T) -> Result<T> {
        self.skip_separators()?;
        match self.lexer.peek()? {
            token if token.kind == Kind::End => Ok(read),
            token => Err(self.explained(token.unexpected("the end of the input"))),
        }
    }

    fn explained(&self, error: Error) -> Error {
        error.with_remedy(format!(
            "this was read as {}'s input: check its counts and whether it was cut off, or name another form with --format",
            self.judge
        ))
    }
}
