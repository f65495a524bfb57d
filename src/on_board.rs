//! What a GUI or a learner needs to know of any game's board.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use crate::{Player, Position, Square};

/// A place where a piece can stand. Each coordinate counts from 0: a1 on the lowest level is all zeros.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Place {
    /// From the first player's left.
    pub file: u8,
    /// From the first player's side.
    pub rank: u8,
    /// From the bottom. A flat board has only level 0.
    pub level: u8,
}

impl From<Square> for Place {
    #[inline]
    fn from(square: Square) -> Self {
        Self { file: square.file(), rank: square.rank(), level: 0 }
    }
}

/// The size of the grid on which a board's places lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct BoardSize {
    /// Its width.
    pub files: u8,
    /// Its depth.
    pub ranks: u8,
    /// Its height.
    pub levels: u8,
}

/// A piece on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct PlacedPiece {
    /// Where it stands.
    pub place: Place,
    /// Whose it is.
    pub owner: Player,
    /// `pawn`, `knight`, `bishop`, `rook`, `queen` or `king` in chess; `man` or `queen` in checkers;
    /// `cube` in the line game; and `piece` in the small games.
    pub kind: &'static str,
}

/// A game's board, pieces and moves in terms that all games share.
///
/// ```
/// use boardrules::{Chess, OnBoard, Place, Position};
///
/// let position = Chess::default();
/// let m = position.parse_move("e4")?;
/// assert_eq!(position.path(m), [1, 3].map(|rank| Place { file: 4, rank, level: 0 }));
/// assert_eq!((position.move_index(m), position.move_index_count()), (12 * 64 + 28, 4288));
/// assert_eq!(position.move_from_index(12 * 64 + 28), Some(m));
/// # Ok::<(), boardrules::MoveError>(())
/// ```
///
/// # Move indices
///
/// They are the same in every release, so they can be stored. Below, `from` and `to` are places'
/// numbers: their indices in [`places`](Self::places), of which there are `n`. In chess they are
/// [`Square::index`].
///
/// | Game | Move | Index | Count |
/// |---|---|---|---|
/// | chess | without promotion | `64 * from + to` | 4,288 |
/// | | promotion | `4096 + 96 * side + 12 * file + 4 * way + role` | |
/// | space chess | any | that of chess, plus 4,288 times the level on which it lands | 12,864 |
/// | checkers | any | `1024 * twin + 32 * from + to` | 10,240 |
/// | line and small games | placing | `to` | `n`, if no piece ever moves |
/// | | moving a piece | `n + n * from + to` | `n + n * n` |
/// | line games | pass | `n + n * n` | 1 more, if cubes ever move |
///
/// - For a promotion, `side` is 0 for White and 1 for Black, and `file` is the pawn's. `way` is 0
///   toward the a-file, 1 ahead and 2 toward the h-file. `role` is 0 to 3, from knight to queen.
/// - `twin` is the number of legal captures with the same start and end whose victims are less as a
///   [`Bitboard`](crate::Bitboard)'s number. It is nearly always 0, and is all that depends on the position.
pub trait OnBoard: Position {
    /// The size of the board.
    #[must_use]
    fn board_size(&self) -> BoardSize;

    /// Every place, level by level and rank by rank. By default the whole grid.
    #[must_use]
    fn places(&self) -> Vec<Place> {
        let BoardSize { files, ranks, levels } = self.board_size();
        let rows = (0..levels).flat_map(|level| (0..ranks).map(move |rank| (rank, level)));
        rows.flat_map(|(rank, level)| (0..files).map(move |file| Place { file, rank, level }))
            .collect()
    }

    /// The ends of each line that is drawn on the board for pieces to slide along. By default none.
    #[must_use]
    fn links(&self) -> Vec<[Place; 2]> {
        Vec::new()
    }

    /// Every piece on the board.
    #[must_use]
    fn placed_pieces(&self) -> Vec<PlacedPiece>;

    /// The places to draw a player's eye to: a king in check, or the winning line. By default none.
    #[must_use]
    fn marked(&self) -> Vec<Place> {
        Vec::new()
    }

    /// What the game calls a player, such as `White` or `x`. By default `player 1` and so on.
    #[must_use]
    fn player_name(&self, player: Player) -> String {
        player.to_string()
    }

    /// The places that a legal move takes its piece through: none for a pass, one for placing it, and
    /// else its start, each stop of a checkers capture, and its end. Promotions share their path.
    #[must_use]
    fn path(&self, legal: Self::Move) -> Vec<Place>;

    /// The other paths that make the same move, as when a checkers queen may stop on several squares
    /// between two victims. By default none.
    #[must_use]
    fn other_paths(&self, _legal: Self::Move) -> Vec<Vec<Place>> {
        Vec::new()
    }

    /// The [kind](PlacedPiece::kind) that a legal move promotes to, where the player has a choice.
    #[must_use]
    fn promotion(&self, _legal: Self::Move) -> Option<&'static str> {
        None
    }

    /// A legal move's [index](OnBoard#move-indices), which no other legal move here has.
    #[must_use]
    fn move_index(&self, legal: Self::Move) -> usize;

    /// What every index is below. It depends only on the game and its options.
    #[must_use]
    fn move_index_count(&self) -> usize;

    /// The legal move with this index, if there is one.
    #[must_use]
    fn move_from_index(&self, index: usize) -> Option<Self::Move> {
        self.legal_moves().into_iter().find(|&m| self.move_index(m) == index)
    }
}
