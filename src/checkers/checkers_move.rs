//! A move, and what its text says.

use core::fmt;
use core::str::FromStr;

use arrayvec::ArrayVec;

use super::diagonals::{bit_of, pack, square_of, unpack};
use super::squares::{read_square, without_spaces};
use crate::bitboard::DARK_SQUARES;
use crate::text::{debug_as_display, is_capture_sign, move_text, pad};
use crate::{Bitboard, Square, SyntaxError};

/// A checkers move: its start, its end and its victims.
///
/// Only a position knows a capture's [`route`](super::Checkers::route), so `Display` lists the
/// victims instead.
///
/// ```
/// use boardrules::checkers::Move;
///
/// let m: Move = "h2xc3[g3,d4]".parse()?;
/// assert_eq!((m.to().to_string(), m.victims().len()), ("c3".into(), 2));
/// # Ok::<(), boardrules::SyntaxError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// Bitboards all three, numbered as in `diagonals`, which makes a move quick to play.
    pub(super) victims: u32,
    pub(super) from: u32,
    pub(super) to: u32,
}

impl Move {
    /// The move with this start, end and victims, if all those squares are dark.
    #[must_use]
    pub fn new(from: Square, to: Square, victims: Bitboard) -> Option<Self> {
        let (from, to) = (bit_of(from)?, bit_of(to)?);
        (victims.0 & !DARK_SQUARES == 0).then(|| Self { from, to, victims: pack(victims.0) })
    }

    /// Where the piece starts.
    #[inline]
    #[must_use]
    pub const fn from(self) -> Square {
        square_of(self.from)
    }

    /// Where the piece ends. After a round trip that is its start.
    #[inline]
    #[must_use]
    pub const fn to(self) -> Square {
        square_of(self.to)
    }

    /// The pieces that the move captures.
    #[inline]
    #[must_use]
    pub fn victims(self) -> Bitboard {
        unpack(self.victims)
    }

    /// Whether the move captures.
    #[inline]
    #[must_use]
    pub const fn is_capture(self) -> bool {
        self.victims != 0
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (from, to) = (self.from(), self.to());
        if self.is_capture() {
            pad(f, format_args!("{from}x{to}[{}]", self.victims()))
        } else {
            pad(f, format_args!("{from}-{to}"))
        }
    }
}

debug_as_display!(Move);

/// Reads what `Display` writes. A route needs a position: see
/// [`parse_move`](crate::Position::parse_move).
impl FromStr for Move {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let written = Written::read(text)?;
        let complete = written.stops.len() == 2 && written.jumps == (written.victims != 0);
        let error = || SyntaxError::new("a move such as `c3-d4` or `h2xc3[g3,d4]`", text);
        complete.then(|| written.as_move()).ok_or_else(error)
    }
}

/// The squares on which a piece stands during a move. It has twelve victims at most.
pub(super) type Route = ArrayVec<u32, 13>;

/// What the text of a move says.
pub(super) struct Written {
    /// At least two.
    pub(super) stops: Route,
    /// Whether the text has a capture sign.
    pub(super) jumps: bool,
    /// Zero if the text lists none.
    pub(super) victims: u32,
}

impl Written {
    pub(super) fn read(typed: &str) -> Result<Self, SyntaxError> {
        let mut text = move_text(typed)?;
        if typed.contains(char::is_whitespace) {
            text = move_text(&without_spaces(typed, '-'))?.into_owned().into();
        }
        let error =
            || SyntaxError::new("a move on dark squares, such as `c3-d4` or `h2xe5xc3`", typed);
        let dark_square = |text: &mut &[u8]| read_square(text).and_then(bit_of).ok_or_else(error);

        let mut written = Self { stops: Route::new(), jumps: false, victims: 0 };
        let mut rest = &text[..];
        written.stops.push(dark_square(&mut rest)?);
        while let [sign, after @ ..] = rest
            && *sign != b'['
        {
            let jumps = is_capture_sign(*sign);
            written.jumps |= jumps;
            if jumps || *sign == b'-' {
                rest = after;
            }
            written.stops.try_push(dark_square(&mut rest)?).map_err(|_| error())?;
        }
        if let [b'[', list @ .., b']'] = rest
            && written.stops.len() == 2
        {
            for mut victim in list.split(|&byte| byte == b',') {
                written.victims |= dark_square(&mut victim)?;
                victim.is_empty().then_some(()).ok_or_else(error)?;
            }
            rest = &[];
        }
        (rest.is_empty() && written.stops.len() >= 2).then_some(written).ok_or_else(error)
    }

    /// The move from the first stop to the last, with the listed victims.
    pub(super) fn as_move(&self) -> Move {
        Move { from: self.stops[0], to: self.stops[self.stops.len() - 1], victims: self.victims }
    }
}
