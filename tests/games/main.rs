//! The rules of every game, through the public API.

#[path = "../checks/mod.rs"]
mod checks;
#[allow(dead_code, reason = "other test binaries use the rest")]
#[path = "../reference/mod.rs"]
mod reference;

mod any_bytes;
mod perft;
mod properties;
mod support;
mod vectors;
