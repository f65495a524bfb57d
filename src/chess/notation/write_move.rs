//! Writing SAN.

use alloc::string::String;
use core::hint::select_unpredictable;

use super::sources::sources;
use crate::Bitboard;
use crate::chess::{ChessPosition, Level, Move, Role, Variant};
use crate::position::child;

/// The SAN of a legal move.
pub(crate) fn san<V: Variant>(position: &ChessPosition<V>, m: Move) -> String {
    let (role, mut san) = (position.moved_role(m), ShortText::default());
    if position.is_castling(m) {
        san.extend(if m.to().file() == 6 { "O-O" } else { "O-O-O" }.bytes());
    } else {
        let (is_pawn, captures) = (role == Role::Pawn, position.is_capture(m));
        let (needs_file, needs_rank) = disambiguation(position, m, role);
        let [file, rank] = m.from().to_ascii();
        san.push_if(!is_pawn, role.letter() as u8);
        san.push_if(needs_file | (is_pawn & captures), file);
        san.push_if(needs_rank, rank);
        san.push_if(captures, b'x');
        san.extend(m.to().to_ascii());
        san.push_if(m.level() != Level::Middle, m.level().mark().unwrap_or(0));
        if let Some(role) = m.promotion() {
            san.extend([b'=', role.letter() as u8]);
        }
    }
    let after = child(position, m);
    if after.is_check() {
        san.extend([if after.can_move() { b'+' } else { b'#' }]);
    }
    san.into_string()
}

/// Whether the start's file and rank are needed to tell the move from those of like pieces.
#[inline]
fn disambiguation<V: Variant>(position: &ChessPosition<V>, m: Move, role: Role) -> (bool, bool) {
    let file = m.from().whole_file();
    // A pawn's file is always told. In space chess a double step may pass a pawn on that file.
    let pawn_rivals = if V::HAS_LEVELS { file } else { 0 };
    let among = select_unpredictable(role == Role::Pawn, pawn_rivals, !0);
    let others = (position.pieces(position.side_to_move(), role) ^ m.from()) & Bitboard(among);
    let rivals = sources(position, role, others, m.to(), m.level()).0;
    let shares_file = rivals & file != 0;
    let shares_rank = rivals & m.from().whole_rank() != 0;
    let rank_is_enough = shares_file & !shares_rank & (role != Role::Pawn);
    ((rivals != 0) & !rank_is_enough, shares_file)
}

/// Up to eight bytes of ASCII in a register, with the first in the low byte. No SAN is longer than
/// `exd8^=Q#`.
#[derive(Default)]
struct ShortText {
    bytes: u64,
    len: u32,
}

impl ShortText {
    /// The parts of SAN come and go at random, so this does not branch.
    #[inline]
    fn push_if(&mut self, wanted: bool, byte: u8) {
        self.bytes |= u64::from(byte * u8::from(wanted)).wrapping_shl(8 * self.len);
        self.len += u32::from(wanted);
    }

    #[inline]
    fn extend(&mut self, bytes: impl IntoIterator<Item = u8>) {
        bytes.into_iter().for_each(|byte| self.push_if(true, byte));
    }

    /// All eight bytes are copied, so that nothing branches on the length. The mask shows the compiler
    /// that each is one byte of UTF-8.
    #[inline]
    fn into_string(self) -> String {
        let mut text = String::with_capacity(8);
        for byte in self.bytes.to_le_bytes() {
            text.push(char::from(byte & 0x7f));
        }
        text.truncate(self.len as usize);
        text
    }
}
