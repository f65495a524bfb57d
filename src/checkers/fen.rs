//! PDN's FEN, and the diagram.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::squares::{numbered, read_number, read_square, without_spaces};
use super::{Checkers, Piece, Role, Setup};
use crate::bitboard::DARK_SQUARES;
use crate::text::grid::Grid;
use crate::text::{Buffer, debug_as_display, padded, position_text};
use crate::{Color, PositionError, Square, SyntaxError};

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

/// Whether a field counts plies or moves, as `H0` and `F1` do. A position keeps no such counts.
fn is_counter(field: &[u8]) -> bool {
    matches!(field, [b'H' | b'F' | b'h' | b'f', _, ..]) && field[1..].iter().all(u8::is_ascii_digit)
}

impl FromStr for Setup {
    type Err = PositionError;

    fn from_str(typed: &str) -> Result<Self, PositionError> {
        let text = without_spaces(position_text(typed)?.trim_end_matches('.'), ',').into_bytes();
        let shape = || {
            SyntaxError::new("the side to move and both sides' pieces, as in `W:Wa1:BKh8`", typed)
        };
        let mut fields = text.split(|&byte| byte == b':');
        let Some(&[turn]) = fields.next() else { return Err(shape().into()) };
        let mut setup =
            Setup { turn: read_color(turn).ok_or_else(shape)?, pieces: Vec::with_capacity(24) };

        let mut seen = [false; 2];
        for field in fields.filter(|field| !is_counter(field)) {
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
        Ok(setup)
    }
}

impl FromStr for Checkers {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        Self::from_setup(&text.parse()?)
    }
}

/// PDN's FEN, or with `{:#}` a diagram, where men are `w` and `b` and queens are `W` and `B`.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.width().is_some() {
            return padded(f, self);
        }
        if f.alternate() {
            let mut grid = Grid::new(8, 8);
            for &(square, Piece { color, role }) in &self.pieces {
                grid.put(square, [b"wb", b"WB"][role as usize][color as usize]);
            }
            grid.write_diagram(f, DARK_SQUARES)?;
            return write!(f, "\n{} to move", self.turn);
        }
        write_fen(f, self.turn, |color| {
            let own = self.pieces.iter().filter(move |(_, piece)| piece.color == color);
            own.map(|&(square, piece)| (square, piece.role == Role::Queen))
        })
    }
}

/// As for [`Setup`].
impl fmt::Display for Checkers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.width().is_some() || f.alternate() {
            return self.to_setup().fmt(f);
        }
        let queens = self.by_role(Role::Queen);
        write_fen(f, self.turn, |color| {
            self.by_color(color).into_iter().map(|square| (square, queens.contains(square)))
        })
    }
}

/// `pieces` gives a side's squares, each with whether it holds a queen.
fn write_fen<I: Iterator<Item = (Square, bool)>>(
    f: &mut fmt::Formatter<'_>,
    turn: Color,
    pieces: impl Fn(Color) -> I,
) -> fmt::Result {
    let mut bytes = [0; 256];
    let mut fen = Buffer::new(&mut bytes);
    fen.push(b"WB"[turn as usize]);
    for color in Color::ALL {
        fen.extend([b':', b"WB"[color as usize]]);
        for (i, (square, is_queen)) in pieces(color).enumerate() {
            // A setup can have more pieces than one buffer holds.
            if i % 16 == 15 {
                f.write_str(fen.as_str())?;
                fen = Buffer::new(&mut bytes);
            }
            fen.push_if(i > 0, b',');
            fen.push_if(is_queen, b'K');
            fen.extend(square.to_ascii());
        }
    }
    f.write_str(fen.as_str())
}

debug_as_display!(Checkers);
