//! Czech draughts, which is the checkers of the printed rule leaflet that this crate follows.
//!
//! ```
//! use boardrules::{Checkers, MoveError, Position};
//!
//! let position: Checkers = "W:Wa1,Kh2:Bb2,g3,d4".parse()?;
//! assert_eq!(format!("{position:#}"), "\
//! 8     .     .     .     .
//! 7  .     .     .     .
//! 6     .     .     .     .
//! 5  .     .     .     .
//! 4     .     b     .     .
//! 3  .     .     .     b
//! 2     b     .     .     W
//! 1  w     .     .     .
//!    a  b  c  d  e  f  g  h
//! White to move");
//! // The queen's capture goes before the man's.
//! std::assert_matches!(position.parse_move("a1xc3xe5"), Err(MoveError::MustCapture(_)));
//! assert_eq!(position.notation(position.parse_move("h2:c3")?), "h2xe5xc3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Rules
//!
//! Each side has twelve men on the dark squares of an 8×8 board, and White moves first.
//!
//! - A man moves and captures diagonally forward only. If he ends his move on the far row, he
//!   becomes a queen.
//! - A queen moves any distance along a diagonal. She captures a lone enemy at any distance, and
//!   lands on any free square behind it.
//! - Capturing is compulsory, and a queen's capture goes before a man's. Beyond that the choice is
//!   free, but a capture must be finished. Victims stay until it ends, and are jumped only once.
//! - A player with no move loses.
//!
//! The crate's rulings:
//!
//! - Where the leaflet is silent, the Czech federation's rules hold. So a queen must land where she
//!   can go on capturing, if there is such a square (article 4.6), and she may cross an empty
//!   square again, her own start included.
//! - Captures with the same start, end and victims are one move.
//! - The leaflet calls a game drawn when careful play can capture nothing more. That holds when
//!   neither player can force a capture, whatever he gives up on the way, or leave the other without
//!   a move. [`Checkers::is_theoretical_draw`] decides it on request, and a player can claim it.
//! - So that every game ends, a [`Game`](crate::Game) is drawn by the third repetition, and after 150
//!   plies with no capture and no man's move. The leaflet has no such limit, so it is far above the 34
//!   plies that four queens can need against two.
//! - The leaflet lets the opponent of an illegal move have it corrected or the piece removed.
//!   `apply` refuses the move and names the pieces that had to capture.
//!   [`Checkers::apply_penalty`] plays the removal. A breach of the duty to capture stands, and costs a
//!   piece that had to capture. Any other illegal move does not stand, and costs the piece that made it.
//!
//! # Notation
//!
//! Positions and moves are PDN, game type 29. Reading ignores spaces and letter case.
//!
//! | | Written | Also read |
//! |---|---|---|
//! | position | `W:Wa1,Kh2:Bb2,d4,g3` | `W:W21-32:B1-12`, where 1 is b8 and 32 is g1; counters such as `:H0:F1`, which are not kept |
//! | move | `c3-d4` | `22-18`, `22 18`, `c3d4`, `c3xd4`, `cd4` |
//! | capture, by `notation` | `h2xe5xc3` | `h2:e5:c3`, any legal route, `h2xc3` or `h:c3` if only one capture fits |
//! | capture, by `Display` | `h2xc3[g3,d4]`, which needs no position | |
//!
//! Where text is both one capture's whole route and another's short form, the whole route wins.

mod capture;
mod checkers_move;
mod count;
mod diagonals;
mod ending;
mod fen;
mod forcing;
mod marks;
mod move_set;
mod on_board;
mod pdn;
mod penalty;
mod position;
mod route;
mod setup;
mod squares;
mod stored;

pub use checkers_move::Move;
pub use move_set::{MoveIter, MoveSet};
pub use position::Checkers;
pub use setup::{Piece, Role, Setup};
