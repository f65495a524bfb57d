//! Lines that climb or drop a level with each square.

use super::directions::Directions;
use crate::chess::board::{HIGH, LOW, MIDDLE};
use crate::vector::{Layout, Vector};

/// From a vector for each level, the union of those from which a slope of one square leads to `level`.
#[inline(always)]
pub(super) fn next_to<W: Vector>(levels: [W; 3], level: usize) -> W {
    if level == MIDDLE { levels[LOW] | levels[HIGH] } else { levels[MIDDLE] }
}

/// The level at the other end of a slope of two squares. The middle level has no such slope.
#[inline(always)]
pub(super) const fn far_from(level: usize) -> usize {
    HIGH + LOW - level
}

/// The middle cells that slopes of two squares get through, from the top or the bottom level. One
/// more step ends such a slope.
#[cfg_attr(not(unoptimized), inline(always))]
pub(super) fn halfway<L: Layout>(
    d: Directions<L>,
    from: L::Vector,
    middle_blockers: L::Vector,
) -> L::Vector {
    d.step(from) & !middle_blockers
}
