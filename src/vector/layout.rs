//! The ways to fill a vector's lanes: with directions or with positions.

use super::Vector;

/// How the eight directions of one or more positions lie in vectors.
///
/// The directions come in `GROUPS` equal groups, and direction `d + 4` is the opposite of `d`.
pub(crate) trait Layout: Copy {
    /// A bitboard for each position and each direction of one group.
    type Vector: Vector;
    const GROUPS: usize;
    /// Whether the lanes hold positions, so that each group is the direction with its number.
    const HOLDS_POSITIONS: bool = false;
    /// Whether it has all eight directions, as it must to find what the enemy attacks.
    const IS_COMPLETE: bool = true;

    /// The same value in every lane.
    fn splat(self, value: u64) -> Self::Vector;

    /// For each position, the union over the directions, in each of its lanes.
    fn merge(self, rays: Self::Vector) -> Self::Vector;

    /// A constant for each direction of the group.
    fn constant(self, group: usize, by_direction: &[u64; 8]) -> Self::Vector;

    /// Shifts each direction by `times` its amount, upwards if that is positive.
    ///
    /// The amounts are never zero, and in each half of the table they have one sign. Bits that
    /// leave a lane may come back at the other end.
    fn shift(self, group: usize, rays: Self::Vector, amounts: &[i8; 8], times: i8) -> Self::Vector;

    /// Whether to branch around work that only these bits call for, because there are none. Only a
    /// layout that holds positions may, since callers pick the bits by the group's direction.
    #[inline(always)]
    fn can_skip(self, _bits: Self::Vector) -> bool {
        false
    }

    /// From rays that are listed by group, those that run opposite to `group`, lane for lane.
    #[inline(always)]
    fn opposite(self, group: usize, by_group: &[Self::Vector; 8]) -> Self::Vector {
        by_group[group ^ (Self::GROUPS / 2)]
    }
}

/// Runs a block for each group of a layout, unrolled so that every shift and mask is a constant.
macro_rules! each_group {
    ($layout:ty, |$group:ident| $body:block) => {
        $crate::vector::each_group!($layout, $group, $body, 0 4 1 5 2 6 3 7)
    };
    ($layout:ty, $group:ident, $body:block, $($index:literal)*) => {$(
        if const { $index < <$layout as $crate::vector::Layout>::GROUPS } {
            let $group: usize = $index;
            $body
        }
    )*};
}
pub(crate) use each_group;

/// One position, with a direction in each lane. What has no direction stands in every lane, since
/// moving values between vectors and plain registers is slow.
#[derive(Clone, Copy)]
pub(crate) struct DirectionLanes<W>(pub(crate) W);

impl<W: Vector> Layout for DirectionLanes<W> {
    type Vector = W;
    const GROUPS: usize = 8 / W::LANES;

    #[inline(always)]
    fn splat(self, value: u64) -> W {
        self.0.splat(value)
    }

    #[inline(always)]
    fn merge(self, rays: W) -> W {
        let rays = rays | exchanged(rays, 4);
        let rays = rays | exchanged(rays, 2);
        rays | exchanged(rays, 1)
    }

    #[inline(always)]
    fn constant(self, group: usize, by_direction: &[u64; 8]) -> W {
        self.0.load(&by_direction[group * W::LANES..])
    }

    #[inline(always)]
    fn shift(self, group: usize, rays: W, amounts: &[i8; 8], times: i8) -> W {
        let up = self.constant(group, &modulo_64(amounts, times));
        let down = self.constant(group, &modulo_64(amounts, -times));
        if Self::GROUPS == 1 {
            // The compiler makes one rotation of this, which serves both signs.
            (rays << up) | (rays >> down)
        } else if amounts[group * W::LANES] > 0 {
            rays << up
        } else {
            rays >> down
        }
    }

    #[inline(always)]
    fn opposite(self, group: usize, by_group: &[W; 8]) -> W {
        exchanged(by_group[group ^ (Self::GROUPS / 2)], 4)
    }
}

/// Exchanges the lanes whose numbers differ in the bit `distance`, if the vector is that wide.
#[inline(always)]
fn exchanged<W: Vector>(vector: W, distance: usize) -> W {
    let lanes = vector.lanes();
    let at = |lane: usize| lanes[(lane ^ distance) % W::LANES];
    vector.load(&[at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7)])
}

/// Each amount times `times`, modulo 64. It has no loop, so that it always folds to a constant.
#[inline(always)]
fn modulo_64(amounts: &[i8; 8], times: i8) -> [u64; 8] {
    let at = |direction: usize| (amounts[direction] * times) as u64 % 64;
    [at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7)]
}

/// A position in each lane, and one direction at a time.
#[derive(Clone, Copy)]
pub(crate) struct PositionLanes<W> {
    vector: W,
    alike: bool,
}

impl<W: Vector> PositionLanes<W> {
    /// Positions that are `alike` mostly need the same work, so that branches on it are predicted.
    #[inline(always)]
    pub(crate) fn new(vector: W, alike: bool) -> Self {
        Self { vector, alike }
    }
}

impl<W: Vector> Layout for PositionLanes<W> {
    type Vector = W;
    const GROUPS: usize = 8;
    const HOLDS_POSITIONS: bool = true;

    #[inline(always)]
    fn can_skip(self, bits: W) -> bool {
        self.alike & !bits.any()
    }

    #[inline(always)]
    fn splat(self, value: u64) -> W {
        self.vector.splat(value)
    }

    #[inline(always)]
    fn merge(self, rays: W) -> W {
        rays
    }

    #[inline(always)]
    fn constant(self, group: usize, by_direction: &[u64; 8]) -> W {
        self.vector.splat(by_direction[group])
    }

    #[inline(always)]
    fn shift(self, group: usize, rays: W, amounts: &[i8; 8], times: i8) -> W {
        let distance = u32::from((amounts[group] * times).unsigned_abs());
        if amounts[group] > 0 { rays << distance } else { rays >> distance }
    }
}

/// One position and a single direction, which is chosen at run time.
#[derive(Clone, Copy)]
pub(crate) struct OneDirection(pub(crate) usize);

impl Layout for OneDirection {
    type Vector = u64;
    const GROUPS: usize = 1;
    const IS_COMPLETE: bool = false;

    #[inline(always)]
    fn splat(self, value: u64) -> u64 {
        value
    }

    #[inline(always)]
    fn merge(self, rays: u64) -> u64 {
        rays
    }

    #[inline(always)]
    fn constant(self, _group: usize, by_direction: &[u64; 8]) -> u64 {
        by_direction[self.0]
    }

    #[inline(always)]
    fn shift(self, _group: usize, rays: u64, amounts: &[i8; 8], times: i8) -> u64 {
        rays.rotate_left((amounts[self.0] * times) as u32)
    }
}
