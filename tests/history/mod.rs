//! Whole games, the clock, records, serde, the solver and keys, through the public API.

mod any_game;
mod clock;
mod dead_positions;
mod endings;
mod game;
mod keys;
mod laws;
mod leaving;
#[cfg(feature = "serde")]
mod mutated;
mod own_game;
mod playing;
mod random_games;
mod record_cases;
mod record_editing;
mod record_errors;
mod record_laws;
mod record_limits;
mod record_lines;
mod record_own_moves;
mod record_reading;
mod record_rulings;
#[cfg(feature = "std")]
mod record_streams;
mod record_trees;
mod record_writing;
mod server;
mod solver;
#[cfg(feature = "serde")]
mod stored_samples;
#[cfg(feature = "serde")]
mod stored_tampering;
#[cfg(feature = "serde")]
mod untrusted;
mod view;
