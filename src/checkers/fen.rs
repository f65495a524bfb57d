//! PDN's FEN, and the diagram.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::{Checkers, Piece, Role, Setup};
use crate::square::DARK_SQUARES;
use crate::text::grid::Grid;
use crate::text::{Buffer, debug_as_display, position_text};
use crate::{Color, PositionError, Square, SyntaxError};

/// Takes a square's number, from 1 to 32, off the front of the text.
fn read_number(text: &mut &[u8]) -> Option<u8> {
    let (digits, rest) =
        text.split_at(text.iter().take_while(|byte| byte.is_ascii_digit()).count());
    let number = match *digits {
        [ones] => ones - b'0',
        [tens, ones] => (tens - b'0') * 10 + (ones - b'0'),
        _ => return None,
    };
    *text = rest;
    (1..=32).contains(&number).then_some(number)
}

/// The numbers run along the rows, from b8 to g1.
fn numbered(number: u8) -> Square {
    let (row, place) = (u32::from(number - 1) / 4, u32::from(number - 1) % 4);
    Square::at((7 - row) * 8 + 2 * place + (1 - row % 2))
}

/// Takes a square, named or numbered, off the front of the text.
pub(super) fn read_square(text: &mut &[u8]) -> Option<Square> {
    if let [file, rank, rest @ ..] = *text
        && file.is_ascii_alphabetic()
    {
        let square = Square::from_ascii(*file, *rank)
            .filter(|_| !rest.first().is_some_and(u8::is_ascii_digit));
        *text = rest;
        return square;
    }
    read_number(text).map(numbered)
}

/// Reads a square or a range of numbers, with `K` before it for queens.
fn read_pieces(item: &[u8], color: Color, pieces: &mut Vec<(Square, Piece)>) -> Option<()> {
    let (role, mut rest) = match item {
        [b'K' | b'k', rest @ ..] => (Role::Queen, rest),
        _ => (Role::Man, item),
    };
    let piece = Piece { color, role };
    if rest.contains(&b'-') {
        let first = read_number(&mut rest)?;
        rest = rest.strip_prefix(b"-")?;
        let last = read_number(&mut rest).filter(|&last| last >= first)?;
        pieces.extend((first..=last).map(|number| (numbered(number), piece)));
    } else {
        pieces.push((read_square(&mut rest)?, piece));
    }
    rest.is_empty().then_some(())
}

fn read_color(letter: u8) -> Option<Color> {
    b"WB"
        .iter()
        .position(|&known| known == letter.to_ascii_uppercase())
        .map(|index| Color::ALL[index])
}

impl FromStr for Checkers {
    type Err = PositionError;

    fn from_str(typed: &str) -> Result<Self, PositionError> {
        let mut text = Vec::from(position_text(typed)?.trim_end_matches('.'));
        text.retain(|byte| !byte.is_ascii_whitespace());
        let shape = || {
            SyntaxError::new("the side to move and both sides' pieces, as in `W:Wa1:BKh8`", typed)
        };
        let mut fields = text.split(|&byte| byte == b':');
        let Some(&[turn]) = fields.next() else { return Err(shape().into()) };
        let mut setup =
            Setup { turn: read_color(turn).ok_or_else(shape)?, pieces: Vec::with_capacity(24) };

        let mut seen = [false; 2];
        for field in fields {
            let (&side, list) = field.split_first().ok_or_else(shape)?;
            let color =
                read_color(side).filter(|&color| !seen[color as usize]).ok_or_else(shape)?;
            seen[color as usize] = true;
            for item in list.split(|&byte| byte == b',').filter(|item| !item.is_empty()) {
                read_pieces(item, color, &mut setup.pieces).ok_or_else(|| {
                    SyntaxError::new("a piece such as `a1`, `Kh2`, `29` or `1-12`", item)
                })?;
            }
        }
        if seen != [true; 2] {
            return Err(shape().into());
        }
        Self::from_setup(&setup)
    }
}

/// PDN's FEN, or with `{:#}` a diagram, where men are `w` and `b` and queens are `W` and `B`.
impl fmt::Display for Checkers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            let mut grid = Grid::new(8, 8);
            for (square, Piece { color, role }) in self.to_setup().pieces {
                grid.put(square, [b"wb", b"WB"][role as usize][color as usize]);
            }
            grid.write_diagram(f, DARK_SQUARES)?;
            return write!(f, "\n{} to move", self.turn);
        }
        let queens = self.by_role(Role::Queen);
        let mut bytes = [0; 256];
        let mut fen = Buffer::new(&mut bytes);
        fen.push(b"WB"[self.turn as usize]);
        for color in Color::ALL {
            fen.extend([b':', b"WB"[color as usize]]);
            for (i, square) in self.by_color(color).into_iter().enumerate() {
                fen.push_if(i > 0, b',');
                fen.push_if(queens.contains(square), b'K');
                fen.extend(square.to_ascii());
            }
        }
        f.write_str(fen.as_str())
    }
}

debug_as_display!(Checkers);
