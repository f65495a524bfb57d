#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

pub mod checkers;
pub mod chess;
pub mod line3d;
pub mod record;
pub mod small;
pub mod solve;
pub mod vector;

mod any_game;
mod bitboard;
mod bits;
mod clock;
mod error;
mod game;
mod hooks;
mod key;
mod moves;
mod on_board;
mod outcome;
mod perft;
mod player;
mod playouts;
mod position;
mod recordable;
#[cfg(feature = "serde")]
mod serde_text;
mod square;
mod text;
mod view;

pub use any_game::{AnyGame, AnyGameError, AnyPosition, GameVisitor};
pub use bitboard::{Bitboard, Squares};
pub use checkers::Checkers;
pub use chess::{Chess, SpaceChess};
pub use error::{MoveError, PositionError, SyntaxError};
pub use game::{Event, Game, GameMoves, MAX_PLIES};
pub use key::Keyed;
pub use line3d::{Line3d, Line3dLarge};
pub use moves::{MoveList, Moves};
pub use on_board::{BoardSize, OnBoard, Place, PlacedPiece};
pub use outcome::{OtherReason, Outcome, Reason};
pub use perft::{DepthError, MAX_PERFT_DEPTH, divide, perft, try_perft};
pub use player::{Color, Player};
pub use playouts::{Tally, playouts};
pub use position::{DrawLimits, Position};
pub use record::Record;
pub use recordable::Recordable;
pub use small::{LockHimUp, PongHauKi, Tapatan, TicTacToe};
pub use square::Square;
pub use view::{MoveView, PlyView, View};
