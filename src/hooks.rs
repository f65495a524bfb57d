//! What the crate's own games tell the shared code, beyond the traits that users implement.
//!
//! Rust has no private trait items, so each trait has one hidden constant, of a type that users can
//! neither name nor look into. Callers take a field in a `const` block. The call is then direct, and
//! the other fields' code is not compiled.

use crate::playouts::Playouts;
use crate::position::child;
use crate::text::as_text;
use crate::{Event, MoveError, Position, PositionError, Recordable};

/// Quicker ways to do what works for any [`Position`].
pub struct Shortcuts<P> {
    /// Perft to a depth of at least 2, if the game has a quicker way to that depth.
    pub(crate) perft: fn(&P, u32) -> Option<u64>,
    pub(crate) playouts: fn(&P, &mut Playouts),
}

impl<P: Position> Shortcuts<P> {
    pub(crate) const NONE: Self =
        Self { perft: |_, _| None, playouts: |start, run| run.one_by_one::<P, false>(start) };
}

/// A ply, and the position after it.
pub(crate) type Played<P> = (Event<<P as Position>::Move>, P);

/// What sets one game's records and stored games apart.
pub struct Dialect<P: Position> {
    /// Whether every move is one word that nothing else in a record resembles.
    pub(crate) has_plain_moves: bool,
    /// Whether moves are chess's SAN, with its null moves and piece letters.
    pub(crate) has_san: bool,
    /// What may follow the number in `GameType`: who starts, the board and its numbering. Empty allows
    /// anything.
    pub(crate) game_type_board: &'static [&'static str],
    /// A lower limit on reversible plies, under which games were drawn and stored before version 0.3.
    pub(crate) former_limit: Option<usize>,
    /// Reads the position of a `FEN` tag.
    pub(crate) read_start: fn(&str) -> Result<P, PositionError>,
    /// Reads a stored ply, which may be a pass or a penalty.
    pub(crate) read_ply: fn(&P, &[u8]) -> Result<Played<P>, MoveError>,
    /// A shortcut for `read_ply`: the legal move, if that is quick to tell.
    pub(crate) read_usual_move: fn(&P, &[u8]) -> Option<P::Move>,
}

impl<P: Recordable> Dialect<P> {
    /// For a user's game, whose moves may look like anything.
    pub(crate) const OWN_GAME: Self = Self {
        has_plain_moves: false,
        has_san: false,
        game_type_board: &[],
        former_limit: None,
        read_start: str::parse,
        read_ply: |position, text| position.parse_move(&as_text(text)).map(|m| moved(position, m)),
        read_usual_move: |_, _| None,
    };

    pub(crate) const BUILT_IN: Self = Self { has_plain_moves: true, ..Self::OWN_GAME };
}

#[inline]
pub(crate) fn moved<P: Position>(position: &P, legal: P::Move) -> Played<P> {
    (Event::Move(legal), child(position, legal))
}
