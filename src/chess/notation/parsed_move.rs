//! What the text of a move says without a position, and a move's coordinates.

use core::fmt;
use core::str::FromStr;

use arrayvec::ArrayVec;

use crate::chess::board::chess_move::tag;
use crate::chess::board::{Level, Move, Role};
use crate::text::{ascii, debug_as_display, is_capture_sign, move_text};
use crate::{Square, SyntaxError};

/// What the text of a move says.
#[derive(Clone, Copy)]
pub(crate) struct ParsedMove {
    pub(super) role: Option<Role>,
    /// The squares that fit what is given of the start.
    pub(super) from: u64,
    pub(super) captures: bool,
    pub(super) to: Square,
    pub(super) level: Level,
    pub(super) promotion: Option<Role>,
}

impl ParsedMove {
    /// Reads the text after the piece's letter, from its end.
    #[inline]
    pub(crate) fn read(text: &[u8], role: Option<Role>) -> Option<Self> {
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
    pub(crate) fn coordinates(&self) -> Option<Move> {
        self.from
            .is_power_of_two()
            .then(|| self.starting_on(Square::at(self.from.trailing_zeros())))
    }

    #[inline]
    pub(super) fn starting_on(&self, from: Square) -> Move {
        Move::tagged(from, self.to, tag(self.level, self.promotion))
    }
}

fn promoted(letter: u8) -> Option<Role> {
    Role::from_ascii(letter).filter(|role| role.promotion_index().is_some())
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = ArrayVec::<u8, 6>::new();
        text.extend(self.from().to_ascii());
        text.extend(self.to().to_ascii());
        text.extend(self.level().mark());
        text.extend(self.promotion().map(|role| role.letter().to_ascii_lowercase() as u8));
        f.pad(ascii(&text))
    }
}

debug_as_display!(Move);

/// Reads coordinates. SAN needs a position: see [`parse_move`](crate::Position::parse_move).
impl FromStr for Move {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let parsed = ParsedMove::read(&move_text(text)?, None);
        let coordinates = parsed.and_then(|parsed| parsed.coordinates());
        coordinates.ok_or_else(|| SyntaxError::new("coordinates such as `e2e4` or `a7a8q`", text))
    }
}
