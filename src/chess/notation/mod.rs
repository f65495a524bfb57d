//! Positions and moves as text: FEN, EPD, coordinates and SAN.

mod epd;
mod fen;
mod parsed_move;
pub(super) mod read_move;
mod records;
mod sources;
pub(super) mod write_move;
