//! Four small games on points and lines: [`TicTacToe`], [`Tapatan`], [`PongHauKi`] and
//! [`LockHimUp`]. They share one engine, on which [`Rules`] lets you play your own blocking board.
//!
//! ```text
//!  Tapatan     Pong Hau K'i    Lock Him Up
//!  .---.---.    x       x       x       o
//!  | \ | / |    | \   / |       | \   / |
//!  .---.---.    |   .   |       o---.---x
//!  | / | \ |    | /   \ |       | /   \ |
//!  .---.---.    o-------o       x-------o
//! ```
//!
//! # Rules
//!
//! | Game | Play | End |
//! |---|---|---|
//! | tic-tac-toe | Place a piece. | Three in a row wins, and a full board is a draw. |
//! | Tapatan | Place three pieces each, then slide. | Three in a row wins, in either phase. |
//! | Pong Hau K'i, Lock Him Up | Slide. | A player who cannot move loses. |
//!
//! A piece slides along a line to the next point, which must be empty.
//!
//! The crate's rulings:
//!
//! - `x` starts. Where pieces slide, the third repetition is a draw.
//! - Tapatan and Pong Hau K'i have their traditional boards, and Pong Hau K'i its traditional start.
//! - **Lock Him Up's board is a reconstruction.** The leaflet's figure is missing, so the crate
//!   uses the board and start of Madelinette, the traditional larger game with the same rules. That
//!   is a guess. If your set differs, define its [`Board`].
//!
//! # Notation
//!
//! Points are named a1 to c3. A position is its rows as in FEN and the player to move, as in
//! `1x1/1o1/x2 o`. Moves are `b2` and `a1-b2`. A position is refused if its numbers of pieces do
//! not fit the player to move, a piece is off the points, or the player to move holds a row.

mod board;
mod games;
mod move_set;
mod notation;
mod on_board;
mod position;
mod small_move;
mod stored;

pub use board::{Board, Rules};
pub use games::{
    LockHimUp, LockHimUpRules, PongHauKi, PongHauKiRules, Tapatan, TapatanRules, TicTacToe,
    TicTacToeRules,
};
pub use move_set::{MoveIter, MoveSet};
pub use position::SmallGame;
pub use small_move::Move;
