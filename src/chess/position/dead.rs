//! Positions in which a side can never mate.

use crate::chess::board::material;
use crate::chess::{ChessPosition, Variant};
use crate::solve::Graph;
use crate::{Color, Outcome, Position};

/// The most positions that are searched. Two kings on either side of a wall of pawns have 1,152 in
/// chess, and 10,368 on three levels.
const LIMIT: usize = 16_000;

impl<V: Variant> ChessPosition<V> {
    /// Whether no legal play leads to a mate by this side, even with the other's help: it lacks the
    /// material, the pawns are locked, or its last piece must be taken.
    ///
    /// Where the material does not tell, it tries all play, and gives up after 16,000 positions, or a few
    /// milliseconds. So it may miss a case, but is never wrongly true. In a search of your own, call
    /// [`is_dead_material`](Self::is_dead_material) instead.
    ///
    /// ```
    /// use boardrules::{Chess, Color};
    ///
    /// let locked: Chess = "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w".parse()?;
    /// assert!(locked.cannot_mate(Color::White) && !locked.is_dead_material());
    /// # Ok::<(), boardrules::PositionError>(())
    /// ```
    #[must_use]
    pub fn cannot_mate(&self, color: Color) -> bool {
        self.none_can_mate(&[color])
    }

    pub(super) fn none_can_mate(&self, sides: &[Color]) -> bool {
        let lack_material = |position: &Self| {
            sides.iter().all(|&side| material::cannot_mate::<V>(&position.board_of(side)))
        };
        // Ends for lack of material are asked too, since a position that is set up may be mate all the same.
        let is_mate = |end: &Self| {
            let winner = end.outcome().and_then(Outcome::winner);
            sides.iter().any(|&side| winner == Some(side.into()))
        };
        Graph::explore(self, LIMIT, lack_material).is_some_and(|graph| !graph.ends().any(is_mate))
    }
}
