//! Whole games, the clock, records, serde, the solver and keys, through the public API.

#[allow(dead_code, reason = "other test binaries use the rest")]
#[path = "../checks/mod.rs"]
mod checks;
#[allow(dead_code, reason = "other test binaries use the rest")]
#[path = "../reference/mod.rs"]
mod reference;
#[allow(dead_code, reason = "other test binaries use the rest")]
#[path = "../games/support.rs"]
mod support;

mod any_game;
mod clock;
mod endings;
mod game;
mod keys;
#[cfg(feature = "serde")]
mod mutated;
mod own_game;
mod playing;
mod random_games;
mod record_errors;
mod record_limits;
mod record_reading;
#[cfg(feature = "std")]
mod record_streams;
mod record_writing;
mod solver;
#[cfg(feature = "serde")]
mod stored_samples;
#[cfg(feature = "serde")]
mod stored_tampering;
#[cfg(feature = "serde")]
mod untrusted;
