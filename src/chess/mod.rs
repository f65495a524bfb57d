//! Space chess on three levels, and orthodox chess.
//!
//! [`SpaceChess`] and [`Chess`] are one type, [`ChessPosition`], specialised at compile time. Its
//! page lists what a GUI or an engine can ask, and [`Setup`] serves board editors.
//!
//! ```
//! use boardrules::chess::Level;
//! use boardrules::{Position, SpaceChess};
//!
//! let mut position = SpaceChess::default();
//! for text in ["e4", "Nf6^", "e4-e5_"] {
//!     position.apply(position.parse_move(text)?)?;
//! }
//! assert_eq!(position.piece_at("f6".parse()?).unwrap().level, Level::High);
//! assert_eq!(format!("{position:#}"), "\
//! 8  r  n  b  q  k  b  .  r
//! 7  p  p  p  p  p  p  p  p
//! 6  .  .  .  .  .  n^ .  .
//! 5  .  .  .  .  P_ .  .  .
//! 4  .  .  .  .  .  .  .  .
//! 3  .  .  .  .  .  .  .  .
//! 2  P  P  P  P  .  P  P  P
//! 1  R  N  B  Q  K  B  N  R
//!    a  b  c  d  e  f  g  h
//! Black to move");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Chess
//!
//! The FIDE laws apply. Mate, stalemate, dead material, 75 moves and the fifth repetition end the
//! game, and mate outranks a draw on the same move. Fifty moves and the third repetition can be
//! claimed in a [`Game`](crate::Game). Material is dead with bare kings, with one knight, or with
//! any number of bishops on one colour.
//!
//! Any other dead position, such as one with locked pawns, takes a search. So `outcome` does not see
//! it, but a claim does. Resigning or running out of time against a side that
//! [cannot mate](ChessPosition::cannot_mate) is a draw.
//!
//! A position need not be reachable: any material and any number of checkers play correctly.
//!
//! # Space chess
//!
//! Zoltán Bálint's game gives every piece a [`Level`], from 1 to 3. A *cell* is a square at a
//! level, and **a square holds one piece at most**. The pieces start as in chess, on level 2.
//!
//! - A move ends on an empty square, or captures an enemy in the very cell that it reaches.
//! - Rooks, bishops and queens follow lines, and the king takes one step along any line.
//! - The knight leaps as usual, to any level.
//! - A pawn steps and captures as usual, to its own level or the next one up or down. It promotes
//!   on any level.
//! - A king is in check when his cell is attacked, so kings two levels apart may be neighbours.
//!
//! These rules come from the game's printed leaflet, which leaves some points open. Here are the
//! crate's rulings, of which the first two follow the inventor's own description:
//!
//! - A line runs in a chess direction, and is flat, or climbs or drops one level with each square.
//!   It never bends, and nothing moves straight up or down. So a slope is two squares long at most.
//! - Only a piece in a cell of the line blocks it. Pieces pass over and under each other.
//! - A piece on another level of the target square makes a move illegal.
//! - The double step is a flat line on level 2. It needs the skipped cell and the target square
//!   empty.
//! - En passant lands on that skipped cell, from any level, and needs its square empty.
//! - Castling happens on level 2. The cells between king and rook and the two squares where they
//!   land must be empty, and the king's three cells must not be attacked.
//! - The game ends as chess does.
//!
//! Space chess also has a clock that passes the turn: see [`Game::start_clock`](crate::Game::start_clock).
//!
//! # Notation
//!
//! Positions are FEN, and moves are coordinates (`Display`) or SAN (`notation`). A level mark
//! follows the piece in FEN and the target in a move: `^` is level 3, `_` is level 1, and level 2
//! has none. [`Chess`] refuses the marks.
//!
//! | | Examples |
//! |---|---|
//! | FEN | `4k3/8/8/8/8/8/8/R_1n^1K3 w - - 0 1` |
//! | coordinates | `e2e4`, `e1g1` (castling), `g1f3^`, `a7a8^q` |
//! | SAN | `Nf3^`, `exd5_`, `a8^=Q+`, `O-O` |
//! | also read | `0-0`, `e1h1`, `e8Q`, `Nd2f3`, `e2-e4`, `E2E4`, `nf3`, `♘f3`, `exd6 e.p.`, `Qh5+!?` |
//!
//! Reading ignores spaces, `+`, `#`, and a missing or needless `x`, and `Kg1` may castle. A leading
//! `B` is a bishop, and `bxc3` is a pawn. Sloppier text, such as `bc4` or `BXC3`, may be either, and
//! is refused as ambiguous if both can move there.
//!
//! In space chess a pawn on e2 can pass over or under a fellow pawn on e3. Both then reach e4, so
//! their SAN is `e2e4` and `e3e4`.
//!
//! FEN is also read with the rooks' files for castling (`HAha`), backslashes between the ranks, a slash
//! after the last, any dash, and no en passant field. Counters that are missing or dashes read as `0 1`.
//! They stop at 65,535, and FEN with a larger one is refused. FEN shows an en passant square only when
//! the capture is legal. [`ChessPosition::from_epd`] reads EPD.

// Each module uses only those below it, but for `position/trait_impl.rs`. To follow how a move is
// found, read `board`, `generator` and `move_set`, in that order.
mod notation;

mod position;

mod kernels;

mod lanes;

mod move_set;

mod generator;

mod board;

#[cfg(test)]
mod tests;

pub use board::{Flat, Level, Move, Piece, Role, Space};
pub use kernels::Variant;
pub use move_set::{MoveIter, MoveSet};
pub use position::{CastlingRights, Chess, ChessPosition, Setup, SpaceChess};

pub use crate::clock::{Clock, ClockError, ClockEvent};
