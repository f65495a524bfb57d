//! A board's pieces by side, role and level, worked out once from its planes.
//!
//! The compiler merges repeated work only after it has unrolled the generator, which takes it long.

use crate::chess::board::{Board, Role};
use crate::vector::Vector;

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

impl<W: Vector> Side<W> {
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
pub(super) struct PieceSets<W> {
    pub(super) ours: W,
    pub(super) theirs: Side<W>,
    pub(super) occupied: W,
    pub(super) levels: [W; 3],
    pub(super) empty_or_enemy: [W; 3],
    pub(super) rights: W,
    pub(super) ep_square: W,
}

impl<W: Vector> PieceSets<W> {
    #[inline(always)]
    pub(super) fn new(board: &Board<W>) -> Self {
        Self {
            ours: board.ours,
            theirs: Side::new(board, board.theirs()),
            occupied: board.occupied(),
            levels: board.levels(),
            empty_or_enemy: board.empty_or_enemy(),
            rights: board.rights,
            ep_square: board.ep_square(),
        }
    }
}
