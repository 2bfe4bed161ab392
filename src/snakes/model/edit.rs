//! Changing a board. Each change takes time in proportion to the board, and one that fails
//! leaves it as it was.

use super::board::{Board, Jump};
use crate::message::{Code, Error, Result};

impl Board {
    /// The jump that starts on `square`, or else the first that ends there.
    pub fn jump_touching(&self, square: u32) -> Option<Jump> {
        match self.jump_from(square) {
            Some(to) => Some(Jump { from: square, to }),
            None => self.jumps().find(|jump| jump.to == square),
        }
    }

    /// Adds a snake or a ladder. Fails if it leaves the board, or if another starts on `from`.
    ///
    /// ```
    /// use boardmath::snakes::{Board, Jump};
    ///
    /// let mut board = Board::new(30, [(17, 4)])?;
    /// board.add_jump(3, 22)?;
    /// board.move_jump_end(22, 28)?;
    /// assert_eq!(board.resize(20)?, [Jump { from: 3, to: 28 }]);
    /// assert_eq!(board.remove_jump(17), Some(Jump { from: 17, to: 4 }));
    /// # Ok::<(), boardmath::Error>(())
    /// ```
    pub fn add_jump(&mut self, from: u32, to: u32) -> Result<()> {
        self.replace_jump(None, Some(Jump { from, to }))
    }

    /// Removes the jump that starts on `from`, and gives it.
    pub fn remove_jump(&mut self, from: u32) -> Option<Jump> {
        let jump = Jump { from, to: self.jump_from(from)? };
        self.replace_jump(Some(jump), None).expect("the other jumps fitted before");
        Some(jump)
    }

    /// Moves one end of the jump [touching](Board::jump_touching) `square` from there to `target`.
    /// A jump whose two ends meet is removed.
    ///
    /// Fails if no jump touches `square`, or as [`Board::add_jump`] does.
    pub fn move_jump_end(&mut self, square: u32, target: u32) -> Result<()> {
        let Some(old) = self.jump_touching(square) else {
            let problem = format!("no jump starts or ends on square {square}");
            return Err(Error::new(Code::BadJump, problem, "give one end of a snake or ladder"));
        };
        let new = if old.from == square {
            Jump { from: target, to: old.to }
        } else {
            Jump { from: old.from, to: target }
        };
        self.replace_jump(Some(old), Some(new))
    }

    /// Makes `squares` the last square, and gives the jumps that were dropped. Those are the ones
    /// that would leave the board, and one on the new last square, which would keep tokens from
    /// finishing. Fails for a size that [`Board::new`] refuses.
    pub fn resize(&mut self, squares: u32) -> Result<Vec<Jump>> {
        if squares == self.squares() {
            return Ok(Vec::new());
        }
        let fits = |jump: &Jump| jump.from < squares && jump.to <= squares;
        let (kept, dropped): (Vec<Jump>, Vec<Jump>) = self.jumps().partition(fits);
        *self = self.with_jumps(squares, kept)?;
        Ok(dropped)
    }

    fn replace_jump(&mut self, old: Option<Jump>, new: Option<Jump>) -> Result<()> {
        let others = self.jumps().filter(|&jump| Some(jump) != old);
        *self = self.with_jumps(self.squares(), others.chain(new))?;
        Ok(())
    }
}
