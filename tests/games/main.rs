//! The rules of every game, through the public API.

#[path = "../checks/mod.rs"]
mod checks;
#[allow(dead_code, reason = "other test binaries use the rest")]
#[path = "../reference/mod.rs"]
mod reference;

mod any_bytes;
mod bad_input;
mod checkers;
mod chess_moves;
mod chess_peers;
mod chess_positions;
mod chess_queries;
mod line;
mod line_wins;
mod perft;
mod properties;
mod small;
mod support;
mod typing;
mod vectors;
mod vocabulary;
