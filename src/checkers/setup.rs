//! An unchecked position for editors, and the one validator.

use alloc::vec::Vec;

use super::Checkers;
use super::diagonals::{FAR_ROWS, bit_of, unpack};
use crate::{Color, PositionError, Square};

/// A kind of piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Role {
    /// Goes one square forward.
    Man,
    /// Goes any distance. PDN writes her as `K`.
    Queen,
}

/// What stands on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Piece {
    /// Its side.
    pub color: Color,
    /// Its kind.
    pub role: Role,
}

/// A checkers position that is being set up, and need not be valid. `Default` is the start.
///
/// ```
/// use boardrules::checkers::{Piece, Role, Setup};
/// use boardrules::{Checkers, Color, PositionError};
///
/// let mut setup = Setup::empty();
/// let b8 = "b8".parse()?;
/// setup.pieces.push((b8, Piece { color: Color::White, role: Role::Man }));
/// assert_eq!(Checkers::from_setup(&setup), Err(PositionError::ManOnFarRow(b8)));
/// # Ok::<(), boardrules::SyntaxError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Setup {
    /// The pieces, in any order.
    pub pieces: Vec<(Square, Piece)>,
    /// The side to move.
    pub turn: Color,
}

impl Setup {
    /// An empty board, with White to move.
    #[must_use]
    pub fn empty() -> Self {
        Self { pieces: Vec::new(), turn: Color::White }
    }
}

impl Default for Setup {
    fn default() -> Self {
        Checkers::default().to_setup()
    }
}

impl Checkers {
    /// Checks a setup. Text and serde data come through here too.
    ///
    /// # Errors
    /// A square is light or given twice, a man is on his far row, or a side has more than twelve
    /// pieces.
    pub fn from_setup(setup: &Setup) -> Result<Self, PositionError> {
        let (mut sides, mut queens) = ([0u32; 2], 0);
        for &(square, Piece { color, role }) in &setup.pieces {
            let Some(piece) = bit_of(square) else {
                return Err(PositionError::LightSquare(square));
            };
            if (sides[0] | sides[1]) & piece != 0 {
                return Err(PositionError::SquareGivenTwice(square));
            }
            if role == Role::Man && FAR_ROWS[color as usize] & piece != 0 {
                return Err(PositionError::ManOnFarRow(square));
            }
            sides[color as usize] |= piece;
            queens |= if role == Role::Queen { piece } else { 0 };
        }
        if let Some(color) =
            Color::ALL.into_iter().find(|&color| sides[color as usize].count_ones() > 12)
        {
            return Err(PositionError::TooManyPieces(color));
        }
        let turn = setup.turn;
        Ok(Self { ours: sides[turn as usize], theirs: sides[!turn as usize], queens, turn })
    }

    /// The position as a setup, to edit it.
    #[must_use]
    pub fn to_setup(&self) -> Setup {
        let with_piece = |square| Some((square, self.piece_at(square)?));
        let mut pieces = Vec::with_capacity(24);
        pieces.extend(unpack(!self.empty()).into_iter().filter_map(with_piece));
        Setup { pieces, turn: self.turn }
    }
}
