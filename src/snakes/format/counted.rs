//! Lists that count their jumps first: HackerRank's, Baekjoon's, and those of interviews.

use super::parts::{Body, Draft, JumpKind};
use crate::message::english::counted;
use crate::message::{Code, Error, Note, Result, Setting, phrase};
use crate::snakes::model::ListedJump;
use crate::text::{Hold, Kind, Lexer, check_held, words};

const JUDGES_SQUARES: u32 = 100;

/// Whether the second line is a count too, or the third has the older form's `a,b a,b`.
pub(super) fn resembles_hackerrank(body: Body) -> bool {
    let lines = body.lines().filter(|line| !line.is_blank()).skip(1).take(2);
    let numbers: Vec<usize> = lines.map(|line| words(line.as_str()).len()).collect();
    matches!(numbers[..], [1, ..] | [2, (4..)])
}

/// `T`, then for each board `L`, L pairs, `S`, S pairs; or the older `L,S` and all the pairs.
/// With `keeps_lines`, a pair must stand on one line, unless every number has a line of its own.
pub(super) fn read_hackerrank(body: Body, keeps_lines: bool) -> Result<Vec<Draft>> {
    let mut input = Numbers::new(body, "HackerRank's input", keeps_lines);
    let boards = input.count("the number of boards")?;
    if boards == 0 {
        return Err(input.fault("the first line says that there are 0 boards".into(), body.start));
    }
    let mut drafts = Vec::new();
    for _ in 0..boards {
        let at = input.lexer.peek()?.at;
        let ladders = input.count("the number of ladders")?;
        let snakes = if input.has_more_after_comma() {
            Some(input.count("the number of snakes")?)
        } else {
            None
        };
        let mut jumps = input.pairs(ladders, JumpKind::Ladder)?;
        let snakes = snakes.map_or_else(|| input.count("the number of snakes"), Ok)?;
        jumps.extend(input.pairs(snakes, JumpKind::Snake)?);
        drafts.hold(Draft::from_judge(JUDGES_SQUARES, jumps, at))?;
    }
    input.finish(drafts)
}

/// `L S`, L ladders, S snakes.
pub(super) fn read_baekjoon(body: Body) -> Result<Draft> {
    let mut input = Numbers::new(body, "Baekjoon's input", false);
    let ladders = input.count("the number of ladders")?;
    let snakes = input.count("the number of snakes")?;
    let mut jumps = input.pairs(ladders, JumpKind::Ladder)?;
    jumps.extend(input.pairs(snakes, JumpKind::Snake)?);
    let mut draft = Draft::from_judge(JUDGES_SQUARES, jumps, body.start);
    draft.assume("read as Baekjoon's input, with 100 squares and a start on square 1");
    input.finish(draft)
}

/// A count and that many jumps; or the snakes and the ladders so, and perhaps the players.
pub(super) fn read_lists(body: Body) -> Result<Draft> {
    let mut input = Numbers::new(body, "a count and that many jumps, one on each line", true);
    let count = input.count("the number of jumps")?;
    let lines = body.lines().filter(|line| !line.is_blank()).count() - 1;
    if count > lines as u64 {
        let problem = format!(
            "the first line, {count}, is not the number of jumps, as only {} follow",
            counted(lines, "line")
        );
        let remedy = phrase![
            "check whether the input was cut off; if that is the last square, remove it and give it with ",
            Setting::Squares
        ];
        return Err(Error::new(Code::BadShape, problem, remedy).at(body.start));
    }
    let mut jumps = input.pairs(count, JumpKind::Jump)?;
    let mut draft = Draft::at(body.start);
    if !input.is_at_end()? {
        let is_ladder = |jump: &ListedJump| jump.to.0 > jump.from.0;
        let (first, second) = match jumps.first().map(is_ladder) {
            Some(true) => (JumpKind::Ladder, JumpKind::Snake),
            Some(false) => (JumpKind::Snake, JumpKind::Ladder),
            None => (JumpKind::Jump, JumpKind::Jump),
        };
        let count = input.count_on_its_own_line("the number of jumps in a second list")?;
        jumps.iter().try_for_each(|&jump| first.check(jump).map(drop))?;
        jumps.extend(input.pairs(count, second)?);
    }
    if !input.is_at_end()? {
        let players = input.count_on_its_own_line("the number of players")? as usize;
        let names = input
            .lexer
            .rest()
            .split(['\n', '\r'])
            .filter(|line| line.contains(char::is_alphanumeric));
        if players != names.clone().count()
            && players != input.lexer.rest().split_whitespace().count()
            || !names.clone().all(|name| name.contains(char::is_alphabetic))
        {
            return Err(input.fault(
                format!("the names of {} should follow", counted(players, "player")),
                input.lexer.offset(),
            ));
        }
        draft.notes.push(Note::new(Code::Skipped, "skipped the players at the end"));
    }
    Ok(Draft { jumps: Some(jumps), ..draft })
}

/// Whether the first pair counts the rising and falling pairs after it. One pair short or over
/// could be a slip in either form, and is refused.
pub(super) fn is_baekjoon(pairs: &[ListedJump]) -> Result<bool> {
    let Some((first, rest)) = pairs.split_first() else { return Ok(false) };
    let rising = rest.iter().take_while(|jump| jump.to.0 > jump.from.0).count();
    let falling = rest.len() - rising;
    let ListedJump { from: (ladders, _), to: (snakes, _) } = *first;
    if ladders < 0 || snakes < 0 || rest[rising..].iter().any(|jump| jump.to.0 >= jump.from.0) {
        return Ok(false);
    }
    let misfit = ladders.abs_diff(rising as i64).saturating_add(snakes.abs_diff(falling as i64));
    if misfit != 1 {
        return Ok(misfit == 0);
    }
    let rising = counted(rising, "ladder");
    let falling = counted(falling, "snake");
    let problem = format!(
        "`{ladders} {snakes}` could be a jump, or Baekjoon's counts of ladders and snakes, but then {rising} and {falling} follow"
    );
    let remedy = phrase![
        "correct the counts for ",
        Setting::Format.set_to("baekjoon"),
        ", or add ",
        Setting::Format.set_to("jumps")
    ];
    Err(Error::new(Code::Ambiguous, problem, remedy).at(first.from.1))
}

struct Numbers<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    form: &'static str,
    keeps_lines: bool,
    /// The jumps so far, on all boards.
    listed: usize,
}

impl<'a> Numbers<'a> {
    fn new(body: Body<'a>, form: &'static str, keeps_lines: bool) -> Self {
        let has_long_line = body.lines().any(|line| {
            line.as_str().trim().trim_end_matches([',', ';']).contains([' ', '\t', ',', ';'])
        });
        Self {
            text: body.text,
            lexer: body.lexer(),
            form,
            keeps_lines: keeps_lines && has_long_line,
            listed: 0,
        }
    }

    fn is_at_end(&mut self) -> Result<bool> {
        while self.lexer.accept(Kind::Mark(','))? || self.lexer.accept(Kind::Mark(';'))? {}
        Ok(self.lexer.peek()?.kind == Kind::End)
    }

    fn has_more_after_comma(&self) -> bool {
        let after_comma = self.lexer.rest().trim_start_matches(' ').strip_prefix(',');
        after_comma.is_some_and(|rest| {
            rest.trim_start_matches(' ').starts_with(|c: char| c.is_ascii_digit())
        })
    }

    fn number(&mut self, wanted: &str) -> Result<(i64, usize)> {
        self.is_at_end()?;
        self.lexer
            .integer(wanted)
            .map_err(|error| self.fault(error.problem().into(), error.offset().unwrap_or(0)))
    }

    fn count(&mut self, wanted: &str) -> Result<u64> {
        let (count, at) = self.number(wanted)?;
        u64::try_from(count).map_err(|_| self.fault(format!("{wanted} is negative"), at))
    }

    fn count_on_its_own_line(&mut self, wanted: &str) -> Result<u64> {
        let at = self.lexer.peek()?.at;
        let count = self.count(wanted)?;
        if !self.is_at_end()? && !self.text[at..self.lexer.peek()?.at].contains(['\n', '\r']) {
            return Err(self.fault("there are more jumps than were counted".into(), at));
        }
        Ok(count)
    }

    fn pairs(&mut self, count: u64, jump_kind: JumpKind) -> Result<Vec<ListedJump>> {
        let mut jumps = Vec::new();
        for number in 1..=count {
            let from = self.number("a jump that was counted")?;
            let to = self.number("the second square of a jump")?;
            if self.keeps_lines && self.text[from.1..to.1].contains(['\n', '\r']) {
                return Err(self.fault(
                    format!("jump {number} of {count} has only one square on its line"),
                    from.1,
                ));
            }
            jumps.push(jump_kind.check(ListedJump { from, to })?);
            self.listed += 1;
            check_held(2 * self.listed * size_of::<ListedJump>())?;
        }
        Ok(jumps)
    }

    fn finish<T>(mut self, read: T) -> Result<T> {
        if self.is_at_end()? {
            return Ok(read);
        }
        Err(self.fault("the input goes on past what was counted".into(), self.lexer.peek()?.at))
    }

    fn fault(&self, problem: String, at: usize) -> Error {
        let remedy = format!(
            "this was read as {}: check its counts and whether it was cut off, or name another form with ",
            self.form
        );
        Error::new(Code::BadShape, problem, phrase![remedy, Setting::Format]).at(at)
    }
}
