//! Why a move is illegal.
//!
//! The generator is asked again, with one obstacle after another taken away.

use crate::chess::board::KING_HOME;
use crate::chess::board::geometry::direction;
use crate::chess::generator::castling;
use crate::chess::{ChessPosition, Level, Move, Role, Variant};
use crate::{MoveError, Moves, Position};

#[cold]
pub(super) fn explain<V: Variant>(position: &ChessPosition<V>, illegal: Move) -> MoveError {
    if position.legal_moves().is_empty() {
        return MoveError::GameOver;
    }
    let (board, m) = (position.board(), position.relative(illegal));
    let (from, to) = (m.from().bit(), m.to().bit());
    let Some(role) = board.role_at(m.from()) else {
        return MoveError::NoPiece;
    };
    if board.ours & from == 0 {
        return MoveError::NotYourTurn;
    }
    if !V::HAS_LEVELS && m.level() != Level::Middle {
        return MoveError::LevelInChess;
    }
    let promotes = role.promotes_on(m.to());
    if m.promotion().is_some() && !promotes {
        return MoveError::CannotPromote;
    }
    let castles = role == Role::King && from == KING_HOME && (to == from << 2 || to == from >> 2);
    if castles && m.level() == Level::Middle {
        return castling::refusal(&board, direction(m.from(), m.to()));
    }

    let completed = if promotes { illegal.with_promotion(Role::Queen) } else { None };
    let completed = completed.unwrap_or(illegal);
    let allows =
        |board| ChessPosition::<V>::new(board, position.counters).legal_moves().contains(completed);
    // With a rook in place of the king there is no check, and a king alone meets none.
    let mut unchecked = board.only(if role == Role::King { from } else { !0 });
    if role != Role::King {
        unchecked.change_role(board.our_king(), Role::King, Role::Rook);
    }
    let mut alone = board.only(from);
    alone.rights = 0;
    if role == Role::Pawn && board.occupied() & to != 0 && m.from().file() != m.to().file() {
        // A pawn needs a victim to move aside.
        alone.toggle(Role::Knight, to);
        alone.low |= if m.level() == Level::Low { to } else { 0 };
        alone.high |= if m.level() == Level::High { to } else { 0 };
    }

    let taken = board.occupied() & to != 0;
    if allows(board) {
        MoveError::PromotionNeeded
    } else if !allows(alone) && !allows(unchecked) {
        MoveError::Unreachable
    } else if taken && board.level_at(m.to()) != m.level() {
        MoveError::TakenOnAnotherLevel
    } else if board.ours & to != 0 {
        MoveError::Occupied
    } else if allows(unchecked) {
        MoveError::KingInCheck
    } else {
        MoveError::Blocked
    }
}
