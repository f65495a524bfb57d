//! How the generator sorts the targets that it finds.
//!
//! A *set* is eight bitboards of targets, one for each direction, of moves with the same path and the
//! same level. Orthodox chess has two: the knights' moves, and all others.

use crate::chess::board::geometry::{LEAP_SHIFTS, LINE_SHIFTS, POSITIVE, UNBOUNDED_RAYS};
use crate::chess::board::{Level, SPACE_SETS};

/// How the moves of one set reach their targets, which tells where they start.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Path {
    /// Along the level, from the nearest piece on it.
    Flat,
    /// By a knight's leap.
    Leap,
    /// One square up or down a slope.
    Slope,
    /// Two squares up or down a slope.
    LongSlope,
}

impl Path {
    /// A bit for each distance, in square numbers, that such a move can cover in a direction. Along a
    /// file, those are bits 8, 16 and so on.
    #[inline(always)]
    pub(crate) const fn distances(self, direction: usize) -> u64 {
        let step = LINE_SHIFTS[direction].unsigned_abs();
        match self {
            Self::Flat => UNBOUNDED_RAYS[direction % POSITIVE],
            Self::Leap => 1 << LEAP_SHIFTS[direction].unsigned_abs(),
            Self::Slope => 1 << step,
            Self::LongSlope => 1 << (2 * step),
        }
    }
}

/// The sets of targets, each for one path and one level. Orthodox chess has the first two.
pub(crate) const SETS: [(Path, Level); SPACE_SETS] = [
    (Path::Flat, Level::Middle),
    (Path::Leap, Level::Middle),
    (Path::Flat, Level::Low),
    (Path::Flat, Level::High),
    (Path::Leap, Level::Low),
    (Path::Leap, Level::High),
    (Path::Slope, Level::Low),
    (Path::Slope, Level::Middle),
    (Path::Slope, Level::High),
    (Path::LongSlope, Level::Low),
    (Path::LongSlope, Level::High),
];

/// In the first sets, finding a move's origin takes a bit scan. In the others it is a fixed offset.
pub(crate) const SCANNED_SETS: usize = 4;

/// The place of a set in [`SETS`]. The middle level has no long slopes, and gets another level's.
#[inline(always)]
pub(crate) const fn set_index(path: Path, level: usize) -> usize {
    [[2, 0, 3], [4, 1, 5], [6, 7, 8], [9, 9, 10]][path as usize][level]
}
