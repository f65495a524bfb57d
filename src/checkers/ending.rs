//! The leaflet's draw: nothing more can be captured.

use super::Checkers;
use super::forcing::is_forced;
use super::marks::{Dense, Sparse};
use crate::{Color, Position};

impl Checkers {
    /// Whether neither player can force a capture, or leave the other without a move.
    ///
    /// The answer is exact, or `None` if the ending is too large to decide. Up to four pieces are
    /// always decided, in a fraction of a second and within 32 MB. Five or six are decided if 100,000
    /// positions settle the matter. More get `None` at once, unless a capture is on the board or the
    /// game is over.
    ///
    /// ```
    /// use boardrules::Checkers;
    ///
    /// assert_eq!("W:WKg1:BKd6".parse::<Checkers>()?.is_theoretical_draw(), Some(true));
    /// assert_eq!("W:We3:Bh6".parse::<Checkers>()?.is_theoretical_draw(), Some(false));
    /// assert_eq!(Checkers::default().is_theoretical_draw(), None);
    /// # Ok::<(), boardrules::PositionError>(())
    /// ```
    #[must_use]
    #[cfg_attr(on_demand, inline)]
    pub fn is_theoretical_draw(&self) -> Option<bool> {
        if self.capturers() != 0 || self.outcome().is_some() || self.theirs == 0 {
            return Some(false);
        }
        let pieces = (self.ours | self.theirs).count_ones();
        let mut is_draw = Some(true);
        for attacker in Color::ALL {
            let forced = match pieces {
                0..=4 => is_forced(self, attacker, Dense::new(attacker, self)),
                5..=6 => is_forced(self, attacker, Sparse::default()),
                _ => None,
            };
            match forced {
                Some(true) => return Some(false),
                Some(false) => {}
                None => is_draw = None,
            }
        }
        is_draw
    }
}
