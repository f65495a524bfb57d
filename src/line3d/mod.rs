//! 3D tic-tac-toe: [`Line3d`] on 4×4×4, and [`Line3dLarge`] on cubes of side 5 to 8.
//!
//! ```
//! use boardrules::{Line3d, Position};
//!
//! let mut position = Line3d::score_four();
//! for text in ["Aa1", "Ba1", "Ab2", "Bb2", "Ac3", "Bc3"] {
//!     position.apply(position.parse_move(text)?)?;
//! }
//! assert_eq!(position.winning_cells(position.turn()), ["Ad4".parse()?]);
//! assert!(format!("{position:#}").starts_with("\
//! level A
//! 4  .  .  .  .
//! 3  .  .  x  .
//! 2  .  x  .  .
//! 1  x  .  .  .
//!    a  b  c  d
//! level B
//! 4  .  .  .  .
//! 3  .  .  o  .
//! "));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Rules
//!
//! The players `x`, `o`, `y` and `z` place cubes in turn. A straight line of the set length, in any
//! of the 13 directions, wins at once. A player whose cubes are all placed moves one instead.
//!
//! The game's printed leaflet asks for four in a line, or five between two players. It gives no
//! board size and no number of cubes, so these are [`Options`], which the position keeps:
//!
//! | Preset | Side | Players | Line | Cubes each | Placing |
//! |---|---|---|---|---|---|
//! | [`Line3d::qubic`], the default | 4 | 2 | 4 | 32 | free |
//! | [`Line3d::score_four`] | 4 | 2 | 4 | 32 | stack |
//! | [`Line3d::leaflet`] | 4 | 3 or 4 | 4 | 12 | stack |
//! | [`Line3dLarge::leaflet`], the default with two | 8 | 2, or 3 or 4 | 5, or 4 | 12 | stack |
//!
//! The crate's rulings:
//!
//! - Two to four play. A longer line wins too, and a full board is a draw.
//! - When cubes stack, only an uncovered cube moves, and it goes to another column.
//! - A player who cannot move on a board that is not full has one move, `pass`.
//! - The third repetition is a draw.
//!
//! # Notation
//!
//! A position lists the levels from the bottom up, split by `|`, each with its rows as in FEN. Then
//! come the player to move and the options:
//!
//! ```text
//! 1o2/x3/4/4|4/4/4/4|4/4/4/4|4/4/4/4 x players=2 line=4 cubes=32 free
//! ```
//!
//! An option that is left out has the type's default. On the large board the line is then 5 for
//! two players, and else 4. Options alone, such as `players=3` or `side=6 free`, are the empty board.
//!
//! A cell is a level letter and a square, so `Ab4` is on the floor. Moves
//! are `Ab4`, `Ab4-Cc1` and `pass`.

mod cell;
mod large;
mod layers;
mod line_move;
mod lines;
mod move_set;
mod notation;
mod on_board;
mod playouts;
mod position;
mod setup;
mod size;
mod small;
mod stored;

pub use cell::Cell;
pub use large::Large;
pub use line_move::Move;
pub use move_set::{MoveIter, MoveSet};
pub use position::{Line3d, Line3dLarge, LinePosition};
pub use setup::{Options, Placing, Setup};
pub use size::Size;
pub use small::Small;
