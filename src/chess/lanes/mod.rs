//! Work on many positions at once, with one in each lane.

pub(super) mod count;
