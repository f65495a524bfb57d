//! Random games, for Monte Carlo search.

use smallvec::SmallVec;

use crate::key::{GOLDEN_RATIO, mix};
use crate::vector::Vector;
use crate::{Moves, Outcome, Player, Position};

/// Plays `games` games from a position, with uniformly random legal moves, until the position has an
/// [`outcome`](Position::outcome) or `max_plies` are played. Repetition ends no game.
///
/// Both chess games and both line games play a game in each vector lane, so ask for 64 or more at once. Each game
/// has its own stream of random numbers, and a seed gives the same tally on every CPU. That may change
/// between releases, as the order of moves may.
///
/// ```
/// use boardrules::{Player, TicTacToe, playouts};
///
/// let tally = playouts(&TicTacToe::default(), 1000, 9, 7);
/// assert!(tally.wins(Player::new(0)) > 500 && tally.draws() > 100 && tally.unfinished() == 0);
/// ```
#[must_use]
pub fn playouts<P: Position>(position: &P, games: u32, max_plies: u32, seed: u64) -> Tally {
    let mut run = Playouts::new(games, max_plies, seed);
    (const { P::SHORTCUTS.playouts })(position, &mut run);
    run.tally
}

/// How the games of [`playouts`] ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// For each player up to the last who has any.
    wins: SmallVec<u32, 4>,
    draws: u32,
    unfinished: u32,
    plies: u64,
}

impl Tally {
    /// The games that this player won.
    #[must_use]
    pub fn wins(&self, player: impl Into<Player>) -> u32 {
        self.wins.get(player.into().index()).copied().unwrap_or(0)
    }

    /// The games that ended with no winner.
    #[must_use]
    pub fn draws(&self) -> u32 {
        self.draws
    }

    /// The games that had no outcome at the limit.
    #[must_use]
    pub fn unfinished(&self) -> u32 {
        self.unfinished
    }

    /// The plies of all games together.
    #[must_use]
    pub fn plies(&self) -> u64 {
        self.plies
    }

    /// Counts games that are over after this many plies, or with `None` that are cut off there.
    #[inline]
    pub(crate) fn add(&mut self, games: u32, plies: u32, winner: Option<Option<Player>>) {
        self.plies += u64::from(games) * u64::from(plies);
        match winner {
            None => self.unfinished += games,
            Some(None) => self.draws += games,
            Some(Some(_)) if games == 0 => {}
            Some(Some(winner)) => {
                if self.wins.len() <= winner.index() {
                    self.wins.resize(winner.index() + 1, 0);
                }
                self.wins[winner.index()] += games;
            }
        }
    }
}

/// A call of [`playouts`] that is under way.
pub struct Playouts {
    pub(crate) games: u32,
    pub(crate) max_plies: u32,
    seed: u64,
    pub(crate) tally: Tally,
}

/// With fewer games, most lanes would be idle.
pub(crate) const FEWEST_IN_LANES: u32 = 4;

impl Playouts {
    #[inline]
    pub(crate) fn new(games: u32, max_plies: u32, seed: u64) -> Self {
        let tally = Tally { wins: SmallVec::new(), draws: 0, unfinished: 0, plies: 0 };
        Self { games, max_plies, seed: mix(seed), tally }
    }

    /// The start of a game's stream of random numbers.
    #[inline(always)]
    pub(crate) fn stream(&self, game: u32) -> u64 {
        mix(self.seed.wrapping_add(u64::from(game).wrapping_mul(GOLDEN_RATIO))) | 1
    }

    /// Plays every game on its own. With `ENDS_STUCK`, only a position without moves has an outcome.
    #[inline(always)]
    pub(crate) fn one_by_one<P: Position, const ENDS_STUCK: bool>(&mut self, start: &P) {
        for game in 0..self.games {
            self.finish::<P, ENDS_STUCK>(start.clone(), self.stream(game), 0);
        }
    }

    /// Plays one game to its end, from a position after this many plies.
    #[inline(always)]
    pub(crate) fn finish<P: Position, const ENDS_STUCK: bool>(
        &mut self,
        mut position: P,
        mut stream: u64,
        mut plies: u32,
    ) {
        while plies < self.max_plies && (ENDS_STUCK || position.outcome().is_none()) {
            let moves = position.legal_moves();
            let Some(m) = moves.get(below(&mut stream, moves.len() as u64) as usize) else { break };
            position.apply_unchecked(m);
            plies += 1;
        }
        self.tally.add(1, plies, position.outcome().map(Outcome::winner));
    }
}

/// A random number below `bound` in each lane. A step of xorshift gives 32 bits, which as a fraction
/// scale the bound.
#[inline(always)]
pub(crate) fn below<W: Vector>(stream: &mut W, bound: W) -> W {
    *stream = *stream ^ (*stream << 13);
    *stream = *stream ^ (*stream >> 7);
    *stream = *stream ^ (*stream << 17);
    ((*stream >> 32) * (bound & 0xffff_ffff)) >> 32
}
