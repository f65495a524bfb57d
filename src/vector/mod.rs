#![doc = include_str!("README.md")]

mod batch;
mod counter;
mod dispatch;
#[cfg(test)]
pub(crate) mod eight_lanes;
mod lanes;
mod layout;
mod subsets;

pub(crate) use batch::{BATCH, Batch, MOST_LANES, Row, first_lanes};
pub(crate) use counter::{Counter, locate};
pub use dispatch::InstructionSet;
pub(crate) use dispatch::{Cpu, Instance, align_stack, dispatch, nth_set_bit};
pub(crate) use lanes::Vector;
pub(crate) use layout::{DirectionLanes, Layout, OneDirection, PositionLanes, each_group};
pub(crate) use subsets::Subsets;
