//! Work on many positions at once, with one in each lane.
//!
//! The generator is large, so `count` and `targets` each hold one copy of it that all callers share.

pub(super) mod count;
pub(super) mod perft;
pub(super) mod playouts;
mod targets;
