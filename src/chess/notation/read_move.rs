//! Reading moves as people write them.

use core::hint::select_unpredictable;

use super::parsed_move::ParsedMove;
use super::sources::sources;
use crate::bits::{mask_if, without_lowest};
use crate::chess::board::KING_HOME;
use crate::chess::board::chess_move::tag;
use crate::chess::board::geometry::lined_up;
use crate::chess::position::oriented;
use crate::chess::{ChessPosition, Level, Move, Role, Variant};
use crate::position::checked;
use crate::text::{as_text, move_text};
use crate::{Bitboard, MoveError, Position, Square, SyntaxError};

/// What each byte says as the first of a move, and as the file or rank of its start.
static SYMBOLS: [(Option<Role>, u64); 128] = {
    let mut symbols = [(None, 0); 128];
    let mut i = 0;
    while i < 8 {
        let square = Square::at(9 * i as u32);
        symbols[b'a' as usize + i] = (Some(Role::Pawn), square.whole_file());
        symbols[b'1' as usize + i] = (None, square.whole_rank());
        if 0 < i && i < Role::ALL.len() {
            symbols[Role::ALL[i].letter() as usize] = (Some(Role::ALL[i]), 0);
        }
        i += 1;
    }
    symbols
};

/// The legal move, if the text has the shape of nearly all SAN, as `e4`, `exd5` and `Nbxd7+` have.
///
/// Those shapes alternate at random, so nothing branches on them. [`any`] takes any text.
#[inline]
pub(crate) fn usual<V: Variant>(position: &ChessPosition<V>, text: &[u8]) -> Option<Move> {
    let symbol = |byte: u8| SYMBOLS[usize::from(byte.min(127))];
    let text = &text[..text.len() - usize::from(*text.last()? == b'+')];
    let mark = Level::from_mark(*text.last()?).filter(|_| V::HAS_LEVELS);
    let [start @ .., file, rank] = &text[..text.len() - usize::from(mark.is_some())] else {
        return None;
    };
    let (role, to) =
        (symbol(text[0]).0?, Square::new(file.wrapping_sub(b'a'), rank.wrapping_sub(b'1'))?);

    let is_pawn = role == Role::Pawn;
    let captures = text[start.len().saturating_sub(1)] == b'x';
    let hints = start.len().wrapping_sub(usize::from(!is_pawn) + usize::from(captures));
    // A pawn names its file exactly when it captures.
    let is_usual = (hints <= 1) & (!is_pawn | (hints == usize::from(captures)));
    let hinted = select_unpredictable(hints == 1, symbol(text[usize::from(!is_pawn)]).1, !0);
    let files = select_unpredictable(is_pawn, to.whole_file() ^ mask_if(captures), !0);
    let starts = hinted & files & lined_up(role, to) & mask_if(is_usual);

    let level = mark.unwrap_or_default();
    let mut pieces = position.pieces(position.side_to_move(), role) & Bitboard(starts);
    if without_lowest(pieces.0) != 0 {
        pieces = sources(position, role, pieces, to, level);
    }
    let m = Move::tagged(pieces.first()?, to, tag(level, None));
    (without_lowest(pieces.0) == 0 && position.is_legal(m)).then_some(m)
}

/// Reads a move of a record, which may have been written in another language.
pub(crate) fn recorded<V: Variant>(
    position: &ChessPosition<V>,
    text: &[u8],
) -> Result<Move, MoveError> {
    let english =
        matches!(text.first(), Some(b'a'..=b'h' | b'N' | b'B' | b'R' | b'Q' | b'K' | b'O'));
    if !english && let Some(m) = foreign_reading(position, text) {
        return Err(MoveError::ForeignLetter(position.notation(m)));
    }
    any(position, &as_text(text))
}

/// The legal move that the text is, if its first letter names a piece in a language but English.
fn foreign_reading<V: Variant>(position: &ChessPosition<V>, text: &[u8]) -> Option<Move> {
    use Role::{Bishop, Knight, Queen, Rook};
    let (letter, rest) = text.split_first()?;
    let roles: &[Role] = match letter.to_ascii_uppercase() {
        b'A' | b'F' | b'G' => &[Bishop],
        b'C' | b'J' | b'P' => &[Knight],
        b'D' => &[Queen],
        b'H' => &[Queen, Rook, Knight],
        b'L' => &[Bishop, Queen],
        b'S' => &[Knight, Bishop],
        b'T' | b'W' => &[Rook],
        b'V' => &[Rook, Queen],
        _ => return None,
    };
    // Coordinates in capitals, such as `C2C3`, name no piece.
    if ParsedMove::read(text, None).is_some_and(|parsed| parsed.coordinates().is_some()) {
        return None;
    }
    let rest = as_text(rest);
    let rest = move_text(&rest).ok()?;
    roles.iter().find_map(|&role| ParsedMove::read(&rest, Some(role))?.resolve(position).ok())
}

/// Reads coordinates or SAN.
pub(crate) fn any<V: Variant>(position: &ChessPosition<V>, typed: &str) -> Result<Move, MoveError> {
    let text = move_text(typed)?;
    let text = match &text[..] {
        [rest @ .., b'e', b'.', b'p', b'.']
        | [rest @ .., b'e', b'.', b'p']
        | [rest @ .., b'e', b'p'] => rest.strip_suffix(b"+").unwrap_or(rest),
        text => text,
    };
    let junk = || SyntaxError::new("a move such as `Nf3`, `e2e4` or `e8=Q`", typed).into();
    let [first, rest @ ..] = text else { return Err(junk()) };
    if let b'O' | b'o' | b'0' = first {
        return castle(position, text).ok_or_else(junk)?;
    }
    let piece_move = Role::from_ascii(*first).and_then(|role| ParsedMove::read(rest, Some(role)));
    if let Some(bishop) = piece_move
        && first.eq_ignore_ascii_case(&b'b')
    {
        return bishop_or_b_file(position, text, bishop);
    }
    piece_move.or_else(|| ParsedMove::read(text, None)).ok_or_else(junk)?.resolve(position)
}

/// A leading `b` or `B` names a file or a bishop. Its case decides, if the text shows any care
/// for case.
fn bishop_or_b_file<V: Variant>(
    position: &ChessPosition<V>,
    text: &[u8],
    bishop: ParsedMove,
) -> Result<Move, MoveError> {
    let all_capitals = !text.iter().any(|byte| (b'a'..=b'h').contains(byte));
    if text[0] == b'B' && !all_capitals {
        return bishop.resolve(position);
    }
    // No pawn on the b-file reaches `bb5` or `be2`.
    let possible =
        |file: &ParsedMove| file.coordinates().is_some() || matches!(file.to.file(), 0 | 2);
    let Some(file) = ParsedMove::read(text, None).filter(possible) else {
        return bishop.resolve(position);
    };
    // A pawn that captures is written with its `x`, so `bc4` may also be the bishop.
    let either = all_capitals || (!file.captures && file.coordinates().is_none());
    match (file.resolve(position), either.then(|| bishop.resolve(position))) {
        (Ok(one), Some(Ok(other))) if one != other => {
            Err(MoveError::Ambiguous([one, other].map(|m| position.notation(m)).into()))
        }
        (Err(_), Some(Ok(m))) => Ok(m),
        (read, _) => read,
    }
}

/// Castling, if the move is the king's from his home onto a rook of his in its corner, as in `e1h1`.
#[inline]
fn onto_rook<V: Variant>(position: &ChessPosition<V>, m: Move) -> Option<Move> {
    let (turn, relative) = (position.side_to_move(), position.relative(m));
    let file = [(Square::H1, 6), (Square::A1, 2)]
        .into_iter()
        .find(|&(corner, _)| relative == Move::new(Square::E1, corner))?
        .1;
    let is_castling =
        position.king(turn) == m.from() && position.pieces(turn, Role::Rook).contains(m.to());
    Some(Move::new(m.from(), Square::new(file, m.from().rank()).filter(|_| is_castling)?))
}

/// Reads `O-O` and `O-O-O`, also with zeros or with no dashes. `None` is any other text.
fn castle<V: Variant>(position: &ChessPosition<V>, text: &[u8]) -> Option<Result<Move, MoveError>> {
    let letters = text.iter().filter(|byte| matches!(byte, b'O' | b'o' | b'0')).count();
    let dashes = text.iter().skip(1).step_by(2).filter(|&&byte| byte == b'-').count();
    let target = match (letters, dashes, text.len()) {
        (2, 0, 2) | (2, 1, 3) => KING_HOME << 2,
        (3, 0, 3) | (3, 2, 5) => KING_HOME >> 2,
        _ => return None,
    };
    let square = |bit| Square::at(oriented(bit, position.side_to_move()).trailing_zeros());
    let m = Move::new(square(KING_HOME), square(target));
    let at_home = position.board().our_king() == KING_HOME;
    Some(if at_home { checked(position, m) } else { Err(MoveError::NoCastlingRight) })
}

impl ParsedMove {
    /// The pieces that the text may mean.
    #[inline]
    fn candidates<V: Variant>(&self, position: &ChessPosition<V>) -> Bitboard {
        let role = self.role.unwrap_or(Role::Pawn);
        let pushes = role == Role::Pawn && self.from == !0 && !self.captures;
        let from = if pushes { self.to.whole_file() } else { self.from };
        position.pieces(position.side_to_move(), role) & Bitboard(from)
    }

    #[inline]
    fn resolve<V: Variant>(&self, position: &ChessPosition<V>) -> Result<Move, MoveError> {
        if let Some(m) = self.coordinates()
            && self.role.is_none()
        {
            return checked(position, onto_rook(position, m).unwrap_or(m));
        }
        let role = self.role.unwrap_or(Role::Pawn);
        let sources = sources(position, role, self.candidates(position), self.to, self.level);
        match sources.first() {
            Some(from)
                if sources == from.into()
                    && role.promotes_on(self.to) == self.promotion.is_some() =>
            {
                Ok(self.starting_on(from))
            }
            _ => Err(self.explain(position, sources)),
        }
    }

    /// Why the text is not one legal move, when pieces on `sources` can reach its target.
    #[cold]
    fn explain<V: Variant>(&self, position: &ChessPosition<V>, sources: Bitboard) -> MoveError {
        let starts = if sources.is_empty() { self.candidates(position) } else { sources };
        let moves = starts.into_iter().map(|from| self.starting_on(from));
        if moves.clone().any(|m| position.is_legal(m)) {
            return MoveError::Ambiguous(moves.map(|m| position.notation(m)).collect());
        }
        // The piece that comes nearest to making the move gives the most telling reason.
        let refusals = moves.map(|m| position.refusal(m));
        let telling = refusals.filter(|refusal| *refusal != MoveError::Unreachable);
        telling
            .min_by_key(|refusal| *refusal == MoveError::Blocked)
            .unwrap_or(MoveError::NoSuchMove)
    }
}
