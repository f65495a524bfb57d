//! The rules of every game, through the public API.

mod any_bytes;
mod bad_input;
mod checkers;
mod chess_moves;
mod chess_positions;
mod chess_queries;
mod line;
mod line_wins;
mod perft;
mod playouts;
mod properties;
mod search_calls;
mod small;
mod typing;
mod vectors;
mod vocabulary;
