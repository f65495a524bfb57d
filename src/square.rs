//! A square of a flat board.

use core::fmt;
use core::str::FromStr;

use crate::SyntaxError;
use crate::bitboard::A_FILE;

/// A square from a1 to h8. Smaller boards use the corner at a1.
///
/// ```
/// use boardrules::Square;
///
/// let square: Square = "e4".parse()?;
/// assert_eq!((square.file(), square.rank(), square.index()), (4, 3, 28));
/// assert_eq!(square, Square::E4);
/// # Ok::<(), boardrules::SyntaxError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

macro_rules! named_squares {
    ($($name:ident)*) => {
        enum Index { $($name),* }

        impl Square {$(
            #[doc = concat!("The square ", stringify!($name), ".")]
            pub const $name: Self = Self(Index::$name as u8);
        )*}
    };
}

named_squares! {
    A1 B1 C1 D1 E1 F1 G1 H1
    A2 B2 C2 D2 E2 F2 G2 H2
    A3 B3 C3 D3 E3 F3 G3 H3
    A4 B4 C4 D4 E4 F4 G4 H4
    A5 B5 C5 D5 E5 F5 G5 H5
    A6 B6 C6 D6 E6 F6 G6 H6
    A7 B7 C7 D7 E7 F7 G7 H7
    A8 B8 C8 D8 E8 F8 G8 H8
}

impl Square {
    /// The square on a file and a rank, both from 0 to 7.
    #[inline]
    #[must_use]
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < 8 && rank < 8 { Some(Self(rank * 8 + file)) } else { None }
    }

    /// The square with this [`index`](Self::index), if it is below 64.
    #[inline]
    #[must_use]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < 64 { Some(Self(index as u8)) } else { None }
    }

    /// The file, from 0 for a.
    #[inline]
    #[must_use]
    pub const fn file(self) -> u8 {
        self.0 % 8
    }

    /// The rank, from 0 for rank 1.
    #[inline]
    #[must_use]
    pub const fn rank(self) -> u8 {
        self.0 / 8
    }

    /// The square's number: a1 is 0, b1 is 1 and h8 is 63.
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        self.0 as usize % 64
    }

    /// The square named by the low six bits of `index`.
    #[inline]
    pub(crate) const fn at(index: u32) -> Self {
        Self(index as u8 % 64)
    }

    #[inline]
    pub(crate) const fn bit(self) -> u64 {
        1 << self.index()
    }

    /// The squares of this square's file.
    #[inline]
    pub(crate) const fn whole_file(self) -> u64 {
        A_FILE << self.file()
    }

    /// The squares of this square's rank.
    #[inline]
    pub(crate) const fn whole_rank(self) -> u64 {
        0xff << (8 * self.rank())
    }

    /// Reads a file letter, in either case, and a rank digit.
    #[inline]
    pub(crate) const fn from_ascii(file: u8, rank: u8) -> Option<Self> {
        Self::new(file.to_ascii_lowercase().wrapping_sub(b'a'), rank.wrapping_sub(b'1'))
    }

    #[inline]
    pub(crate) const fn to_ascii(self) -> [u8; 2] {
        [b'a' + self.file(), b'1' + self.rank()]
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(crate::text::ascii(&self.to_ascii()))
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Square {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        match *text.trim().as_bytes() {
            [file, rank] => Self::from_ascii(file, rank),
            _ => None,
        }
        .ok_or_else(|| SyntaxError::new("a square from a1 to h8", text))
    }
}
