//! FEN with level marks, and the diagram.

use core::fmt;
use core::str::FromStr;

use super::epd;
use crate::chess::board::role_of_code;
use crate::chess::{CastlingRights, ChessPosition, Level, Role, Setup, Variant};
use crate::text::grid::Grid;
use crate::text::{Alphabet, Buffer, debug_as_display, expect_end, is_dash, padded, position_text};
use crate::{Bitboard, Color, PositionError, SyntaxError};

static ALPHABET: Alphabet<14, 2> = Alphabet::new(&[b"PNBRQKpnbrqk_^"], "a piece or a digit");

/// The letter for each role's code, with 8 added for White.
const LETTERS: [u8; 16] = {
    let (mut letters, mut code) = ([b'?'; 16], 0);
    while code < 8 {
        if let Some(role) = role_of_code(code) {
            (letters[code], letters[code + 8]) =
                (role.letter().to_ascii_lowercase() as u8, role.letter() as u8);
        }
        code += 1;
    }
    letters
};

impl FromStr for Setup {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let text = position_text(text)?;
        let mut fields = text.split_ascii_whitespace().peekable();
        let mut setup = Self::empty();

        let squares = ALPHABET.read(fields.next().unwrap_or("").trim_suffix(['/', '\\']), 8, 8)?;
        for (i, role) in Role::ALL.into_iter().enumerate() {
            setup.board.toggle(role, squares[i] | squares[i + 6]);
            setup.board.ours |= squares[i];
        }
        (setup.board.low, setup.board.high) = (squares[12], squares[13]);

        setup.turn = match fields.next().unwrap_or("") {
            "w" | "W" => Color::White,
            "b" | "B" => Color::Black,
            other => return Err(SyntaxError::new("`w` or `b` for the side to move", other).into()),
        };
        setup.castling = read_castling(fields.next().unwrap_or("-"))?;
        // A number in place of the en passant square is the first counter.
        let en_passant =
            fields.next_if(|field| !field.starts_with(|first: char| first.is_ascii_digit()));
        let given = |field: &&str| !is_dashes(field);
        let mut read_rest = || {
            setup.en_passant = en_passant.filter(given).map(str::parse).transpose()?;
            setup.halfmove_clock = fields.next().filter(given).map_or(Ok(0), read_counter)?;
            setup.fullmove_number = fields.next().filter(given).map_or(Ok(1), read_counter)?;
            expect_end(&mut fields)
        };
        read_rest().map_err(|error| match epd::split(&text) {
            (_, operations) if epd::is_plausible(operations) => {
                SyntaxError::new("the end of a FEN (`from_epd` reads EPD operations)", operations)
            }
            _ => error,
        })?;
        Ok(setup)
    }
}

/// Whether a field is left blank.
fn is_dashes(field: &str) -> bool {
    field.chars().all(is_dash)
}

fn read_castling(field: &str) -> Result<[CastlingRights; 2], SyntaxError> {
    let mut rights = [CastlingRights::default(); 2];
    if is_dashes(field) {
        return Ok(rights);
    }
    for letter in field.bytes() {
        let side = &mut rights[usize::from(letter.is_ascii_lowercase())];
        match letter.to_ascii_uppercase() {
            b'K' | b'H' if !side.kingside => side.kingside = true,
            b'Q' | b'A' if !side.queenside => side.queenside = true,
            _ => {
                return Err(SyntaxError::new(
                    "castling rights out of `KQkq` or `HAha`, or `-`",
                    field,
                ));
            }
        }
    }
    Ok(rights)
}

pub(super) fn read_counter(field: &str) -> Result<u16, SyntaxError> {
    field.parse().map_err(|_| SyntaxError::new("a move counter from 0 to 65535", field))
}

/// FEN, or with `{:#}` a diagram.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.width().is_some() {
            return padded(f, self);
        }
        let mut grid = Grid::new(8, 8);
        for square in Bitboard(self.board.occupied()) {
            grid.put(
                square,
                LETTERS[self.board.code_at(square)
                    + 8 * usize::from(Bitboard(self.board.ours).contains(square))],
            );
        }
        for (level, squares) in [(Level::Low, self.board.low), (Level::High, self.board.high)] {
            Bitboard(squares)
                .into_iter()
                .for_each(|square| grid.mark(square, level.mark().unwrap_or(0)));
        }
        if f.alternate() {
            grid.write_diagram(f, !0)?;
            return write!(f, "\n{} to move", self.turn);
        }

        let mut bytes = [0; 256];
        let mut fen = Buffer::new(&mut bytes);
        grid.spell(&mut fen);
        fen.extend([b' ', b"wb"[self.turn as usize], b' ']);
        let [white, black] = self.castling;
        let rights = [white.kingside, white.queenside, black.kingside, black.queenside];
        for (letter, held) in b"KQkq".iter().zip(rights) {
            fen.push_if(held, *letter);
        }
        fen.push_if(rights == [false; 4], b'-');
        fen.push(b' ');
        match self.en_passant {
            Some(square) => fen.extend(square.to_ascii()),
            None => fen.push(b'-'),
        }
        for counter in [self.halfmove_clock, self.fullmove_number] {
            fen.push(b' ');
            // With no branch on the number of digits, this beats `format_into`.
            for place in [10_000, 1000, 100, 10, 1] {
                fen.push_if(counter >= place || place == 1, b'0' + (counter / place % 10) as u8);
            }
        }
        f.write_str(fen.as_str())
    }
}

debug_as_display!(Setup);

impl<V: Variant> FromStr for ChessPosition<V> {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        Self::from_setup(&text.parse()?)
    }
}

/// FEN, or with `{:#}` a diagram.
impl<V: Variant> fmt::Display for ChessPosition<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_setup().fmt(f)
    }
}

debug_as_display!(ChessPosition<V> where V: Variant);
