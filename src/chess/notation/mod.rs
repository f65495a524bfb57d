//! Positions and moves as text: FEN, coordinates and SAN.

mod fen;
pub(super) mod read_move;
mod sources;
pub(super) mod write_move;
mod written;
