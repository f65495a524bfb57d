//! Positions and moves as text: FEN, coordinates and SAN.

mod fen;
mod parsed_move;
pub(super) mod read_move;
mod records;
mod sources;
pub(super) mod write_move;
