//! Reading moves as people write them, and writing SAN.

use alloc::string::String;
use core::hint::select_unpredictable;

use super::board::KING_HOME;
use super::chess_move::tag;
use super::geometry::lined_up;
use super::position::oriented;
use super::{ChessPosition, Level, Move, Role, Variant};
use crate::bits::{mask_if, without_lowest};
use crate::position::{checked, child};
use crate::text::{Buffer, as_text, is_capture_sign, move_text};
use crate::{Bitboard, MoveError, Moves, Position, Square, SyntaxError};

/// What the text of a move says.
#[derive(Clone, Copy)]
pub(super) struct Written {
    role: Option<Role>,
    /// The squares that fit what is given of the start.
    from: u64,
    captures: bool,
    to: Square,
    level: Level,
    promotion: Option<Role>,
}

impl Written {
    /// Reads the text after the piece's letter, from its end.
    #[inline(always)]
    pub(super) fn read(text: &[u8], role: Option<Role>) -> Option<Self> {
        let (mut text, mut level, mut promotion) = (text, None, None);
        while let [rest @ .., last] = text
            && !last.is_ascii_digit()
        {
            (text, level, promotion) = match (Level::from_mark(*last), rest) {
                (Some(mark), _) if level.is_none() => (rest, Some(mark), promotion),
                _ if promotion.is_some() => return None,
                (_, [rest @ .., b'(', letter]) if *last == b')' => {
                    (rest, level, Some(promoted(*letter)?))
                }
                (_, [rest @ .., b'=' | b'/'] | rest) => (rest, level, Some(promoted(*last)?)),
            };
        }
        let [start @ .., file, rank] = text else { return None };
        let to = Square::from_ascii(*file, *rank)?;
        let (start, captures) = match start {
            [start @ .., sign] if is_capture_sign(*sign) => (start, true),
            [start @ .., b'-'] if !start.is_empty() || role.is_some() => (start, false),
            _ => (start, false),
        };
        let from = match *start {
            [] => !0,
            [rank @ b'1'..=b'8'] => Square::from_ascii(b'a', rank)?.whole_rank(),
            [file] => Square::from_ascii(file, b'1')?.whole_file(),
            [file, rank] => Square::from_ascii(file, rank)?.bit(),
            _ => return None,
        };
        Some(Self { role, from, captures, to, level: level.unwrap_or_default(), promotion })
    }

    /// The move, if the text gives its whole start square.
    #[inline]
    pub(super) fn coordinates(&self) -> Option<Move> {
        self.from
            .is_power_of_two()
            .then(|| self.starting_on(Square::at(self.from.trailing_zeros())))
    }

    #[inline]
    fn starting_on(&self, from: Square) -> Move {
        Move::tagged(from, self.to, tag(self.level, self.promotion))
    }

    /// The pieces that the text may mean.
    #[inline(always)]
    fn candidates<V: Variant>(&self, position: &ChessPosition<V>) -> Bitboard {
        let role = self.role.unwrap_or(Role::Pawn);
        let pushes = role == Role::Pawn && self.from == !0 && !self.captures;
        let from = if pushes { self.to.whole_file() } else { self.from };
        position.pieces(position.side_to_move(), role) & Bitboard(from)
    }

    #[inline(always)]
    fn resolve<V: Variant>(&self, position: &ChessPosition<V>) -> Result<Move, MoveError> {
        if let Some(m) = self.coordinates()
            && self.role.is_none()
        {
            return checked(position, m);
        }
        let role = self.role.unwrap_or(Role::Pawn);
        let sources = sources(position, role, self.candidates(position), self.to, self.level);
        match sources.first() {
            Some(from)
                if sources == from.into()
                    && promotes(role, self.to) == self.promotion.is_some() =>
            {
                Ok(self.starting_on(from))
            }
            _ => Err(self.explain(position, sources)),
        }
    }

    /// Why the text is not one legal move, when pieces on `sources` can reach its target.
    #[cold]
    fn explain<V: Variant>(&self, position: &ChessPosition<V>, sources: Bitboard) -> MoveError {
        let suspects = if sources.is_empty() { self.candidates(position) } else { sources };
        let moves = suspects.into_iter().map(|from| self.starting_on(from));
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

#[inline]
fn promotes(role: Role, to: Square) -> bool {
    (role == Role::Pawn) & matches!(to.rank(), 0 | 7)
}

/// Those of some pieces of one role that can move to a cell.
#[inline(always)]
fn sources<V: Variant>(
    position: &ChessPosition<V>,
    role: Role,
    pieces: Bitboard,
    to: Square,
    level: Level,
) -> Bitboard {
    let tag = tag(level, promotes(role, to).then_some(Role::Queen));
    let in_line = (pieces & Bitboard(lined_up(role, to))).into_iter();
    let legal = in_line.filter(|&from| position.is_legal(Move::tagged(from, to, tag)));
    legal.fold(Bitboard(0), |sources, from| sources | from)
}

fn promoted(letter: u8) -> Option<Role> {
    Role::from_ascii(letter).filter(|role| !matches!(role, Role::Pawn | Role::King))
}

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
/// Those shapes alternate at random, so nothing branches on them. [`read`] takes any text.
#[inline(always)]
pub(super) fn read_usual<V: Variant>(position: &ChessPosition<V>, text: &[u8]) -> Option<Move> {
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
pub(super) fn read_recorded<V: Variant>(
    position: &ChessPosition<V>,
    text: &[u8],
) -> Result<Move, MoveError> {
    let english =
        matches!(text.first(), Some(b'a'..=b'h' | b'N' | b'B' | b'R' | b'Q' | b'K' | b'O'));
    if !english && let Some(m) = foreign_reading(position, text) {
        return Err(MoveError::ForeignLetter(position.notation(m)));
    }
    read(position, &as_text(text))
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
    if Written::read(text, None).is_some_and(|written| written.coordinates().is_some()) {
        return None;
    }
    let rest = as_text(rest);
    let rest = move_text(&rest).ok()?;
    roles.iter().find_map(|&role| Written::read(&rest, Some(role))?.resolve(position).ok())
}

/// Reads coordinates or SAN.
pub(super) fn read<V: Variant>(
    position: &ChessPosition<V>,
    typed: &str,
) -> Result<Move, MoveError> {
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
    let piece_move = Role::from_ascii(*first).and_then(|role| Written::read(rest, Some(role)));
    if let Some(bishop) = piece_move
        && first.eq_ignore_ascii_case(&b'b')
    {
        return bishop_or_b_file(position, text, bishop);
    }
    piece_move.or_else(|| Written::read(text, None)).ok_or_else(junk)?.resolve(position)
}

/// A leading `b` or `B` names a file or a bishop. Its case decides, if the text shows any care
/// for case.
fn bishop_or_b_file<V: Variant>(
    position: &ChessPosition<V>,
    text: &[u8],
    bishop: Written,
) -> Result<Move, MoveError> {
    let all_capitals = !text.iter().any(|byte| (b'a'..=b'h').contains(byte));
    if text[0] == b'B' && !all_capitals {
        return bishop.resolve(position);
    }
    // No pawn on the b-file reaches `bb5` or `be2`.
    let possible = |file: &Written| file.coordinates().is_some() || matches!(file.to.file(), 0 | 2);
    let Some(file) = Written::read(text, None).filter(possible) else {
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

/// The SAN of a move, if it is legal.
pub(super) fn write<V: Variant>(position: &ChessPosition<V>, m: Move) -> Option<String> {
    let role = position.piece_at(m.from()).filter(|_| position.is_legal(m))?.role;
    let mut bytes = [0; 256];
    let mut san = Buffer::new(&mut bytes);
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
        san.push(if after.legal_moves().is_empty() { b'#' } else { b'+' });
    }
    Some(san.as_str().into())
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
