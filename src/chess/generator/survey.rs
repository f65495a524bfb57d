//! What the rules ask of a board, worked out once.
//!
//! The compiler merges repeated work only after it has unrolled the generator, which takes it long.

use crate::chess::board::{Board, Role};
use crate::vector::Word;

/// Some of one side's pieces.
#[derive(Clone, Copy)]
pub(super) struct Side<W> {
    pub(super) all: W,
    pub(super) pawns: W,
    pub(super) knights: W,
    /// Queens are among both.
    pub(super) straight: W,
    pub(super) diagonal: W,
    pub(super) king: W,
}

impl<W: Word> Side<W> {
    #[inline(always)]
    pub(super) fn new(board: &Board<W>, all: W) -> Self {
        let [straight, diagonal] = board.sliders(all);
        Self {
            all,
            pawns: all & board.role(Role::Pawn),
            knights: all & board.role(Role::Knight),
            straight,
            diagonal,
            king: all & board.role(Role::King),
        }
    }
}

/// The fields are those of [`Board`], or the results of its calls.
#[derive(Clone, Copy)]
pub(super) struct Survey<W> {
    pub(super) ours: W,
    pub(super) theirs: Side<W>,
    pub(super) occupied: W,
    pub(super) levels: [W; 3],
    pub(super) landings: [W; 3],
    pub(super) rights: W,
    pub(super) skipped: W,
}

impl<W: Word> Survey<W> {
    #[inline(always)]
    pub(super) fn new(board: &Board<W>) -> Self {
        Self {
            ours: board.ours,
            theirs: Side::new(board, board.theirs()),
            occupied: board.occupied(),
            levels: board.levels(),
            landings: board.landings(),
            rights: board.rights,
            skipped: board.skipped(),
        }
    }
}
