//! The leaflet's draw: nothing more can be captured.

use super::Checkers;
use crate::solve::graph::{Graph, NEVER};
use crate::{Game, MoveError, Outcome, Player, Position, Reason};

impl Checkers {
    /// Whether neither player can force a capture, or leave the other without a move.
    ///
    /// The answer is exact, or `None` if the ending is too large to decide. Up to four pieces are
    /// always decided. Five or six are decided if 50,000 positions settle the matter. More get
    /// `None` at once, unless a capture is on the board or the game is over.
    ///
    /// Four queens take a fraction of a second. With men on their home rows, four pieces take
    /// seconds and hundreds of megabytes (`benches/README.md` has the figures), so a server should
    /// call this off its request thread.
    ///
    /// ```
    /// use boardrules::Checkers;
    ///
    /// assert_eq!("W:WKg1:BKd6".parse::<Checkers>()?.is_theoretical_draw(), Some(true));
    /// assert_eq!("W:We3:Bh6".parse::<Checkers>()?.is_theoretical_draw(), Some(false));
    /// assert_eq!(Checkers::default().is_theoretical_draw(), None);
    /// # Ok::<(), boardrules::PositionError>(())
    /// ```
    pub fn is_theoretical_draw(&self) -> Option<bool> {
        if self.capturers() != 0 || self.outcome().is_some() || self.theirs == 0 {
            return Some(false);
        }
        // Most forced captures are near, so a small search goes first.
        let limits: &[usize] = match (self.ours | self.theirs).count_ones() {
            0..=4 => &[5_000, 100_000, usize::MAX],
            5..=6 => &[5_000, 50_000],
            _ => &[],
        };
        let mut graph = Graph::new(self);
        limits.iter().find_map(|&limit| {
            let complete = graph.explore(limit, |_| false);
            let forced =
                graph.distances(Self::is_goal_of).iter().any(|distances| distances[0] != NEVER);
            (forced || complete).then_some(!forced)
        })
    }

    fn is_goal_of(&self, player: Player) -> bool {
        if self.turn() == player { self.capturers() != 0 } else { self.outcome().is_some() }
    }
}

impl Game<Checkers> {
    /// Ends the game as a draw if [`Checkers::is_theoretical_draw`] holds, at that call's cost.
    ///
    /// # Errors
    /// The game is over, a capture can be forced, or the ending is too large to decide.
    pub fn claim_theoretical_draw(&mut self) -> Result<Outcome, MoveError> {
        self.check_in_play()?;
        match self.position().is_theoretical_draw() {
            Some(true) => self.declare(Outcome::draw(Reason::TheoreticalDraw)),
            Some(false) => Err(MoveError::NoClaim),
            None => Err(MoveError::Undecided),
        }
    }
}
