#![doc = include_str!("README.md")]

mod dispatch;
mod layout;
mod word;

pub use dispatch::InstructionSet;
pub(crate) use dispatch::{Cpu, Instance, dispatch, nth_set_bit};
pub(crate) use layout::{DirectionLanes, Layout, PositionLanes, each_group};
pub(crate) use word::Word;
