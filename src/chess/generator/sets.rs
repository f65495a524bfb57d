//! How the generator sorts the targets that it finds.

use crate::chess::board::geometry::{LEAP_SHIFTS, LINE_SHIFTS};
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
    /// What the shortest such move in a direction adds to a square's number.
    pub(crate) const fn step(self, direction: usize) -> i8 {
        match self {
            Self::Flat | Self::Slope => LINE_SHIFTS[direction],
            Self::Leap => LEAP_SHIFTS[direction],
            Self::LongSlope => 2 * LINE_SHIFTS[direction],
        }
    }
}

/// The sets of targets, each for one path and one level. Orthodox chess has the first two.
pub(crate) const SETS: [(Path, Level); SPACE_SETS] = [
    (Path::Flat, Level::Middle),
    (Path::Leap, Level::Middle),
    (Path::Slope, Level::Middle),
    (Path::Flat, Level::Low),
    (Path::Leap, Level::Low),
    (Path::Slope, Level::Low),
    (Path::LongSlope, Level::Low),
    (Path::Flat, Level::High),
    (Path::Leap, Level::High),
    (Path::Slope, Level::High),
    (Path::LongSlope, Level::High),
];

/// The place of a set in [`SETS`].
#[inline(always)]
pub(crate) const fn set_index(path: Path, level: usize) -> usize {
    [3, 0, 7][level] + path as usize
}
