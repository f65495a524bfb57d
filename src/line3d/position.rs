//! The rules, for both sizes.

use alloc::vec::Vec;

use super::lines::{DIRECTIONS, along, run};
use super::move_set::Kind;
use super::{Cell, Large, Move, MoveSet, Options, Placing, Size, Small};
use crate::hooks::Shortcuts;
use crate::position::{checked, child};
use crate::vector::dispatch;
use crate::{DrawLimits, MoveError, Moves, Outcome, Player, Position, Reason};

/// 3D tic-tac-toe on 4×4×4. The [module page](crate::line3d) has the rules and the notation.
///
/// ```
/// use boardrules::{Line3d, Position};
///
/// let mut position = Line3d::default();
/// for text in ["Aa1", "Aa2", "Bb2", "Aa3", "Cc3", "Aa4", "Dd4"] {
///     position.apply(position.parse_move(text)?)?;
/// }
/// assert_eq!(position.outcome().unwrap().to_string(), "player 1 wins: line");
/// # Ok::<(), boardrules::MoveError>(())
/// ```
pub type Line3d = LinePosition<Small>;

/// 3D tic-tac-toe on a cube of side 5 to 8. The [module page](crate::line3d) has the rules.
///
/// ```
/// use boardrules::{Line3dLarge, MoveError, Moves, Position};
///
/// let position = Line3dLarge::leaflet(3)?;
/// assert_eq!(position.legal_moves().len(), 64);
/// assert_eq!(position.parse_move("Bh8"), Err(MoveError::Unsupported));
/// # Ok::<(), boardrules::PositionError>(())
/// ```
pub type Line3dLarge = LinePosition<Large>;

/// A position of [`Line3d`] or [`Line3dLarge`], with its options.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct LinePosition<S: Size> {
    pub(super) cubes: [S; 4],
    pub(super) rules: Rules,
    pub(super) empty_cells: u16,
    pub(super) turn: u8,
    /// Whether the last move made a line.
    pub(super) won: bool,
}

/// [`Options`] that have been checked.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Rules {
    pub(super) side: u8,
    pub(super) players: u8,
    pub(super) line: u8,
    pub(super) placing: Placing,
    pub(super) cubes: u16,
    /// The cells that are empty once all cubes are placed, or zero if the board fills first.
    pub(super) spare_cells: u16,
}

impl<S: Size> LinePosition<S> {
    /// The options that the game is played with.
    #[must_use]
    pub fn options(&self) -> Options {
        let Rules { side, players, line, placing, cubes, .. } = self.rules;
        Options {
            side: side.into(),
            players: players.into(),
            line: line.into(),
            cubes: cubes.into(),
            placing,
        }
    }

    /// The player whose cube is in a cell.
    #[inline]
    #[must_use]
    pub fn owner(&self, cell: Cell) -> Option<Player> {
        let index = self.cubes.iter().position(|cubes| cubes.contains(cell))?;
        Some(Player::new(index as u8))
    }

    /// The number of cubes that a player has yet to place.
    #[must_use]
    pub fn in_hand(&self, player: Player) -> usize {
        let cubes = self.cubes[..self.players()].get(player.index());
        cubes.map_or(0, |cubes| usize::from(self.rules.cubes) - cubes.count())
    }

    /// The cells of the winning line from end to end, or of one of them if there are several.
    #[must_use]
    pub fn winning_line(&self) -> Option<Vec<Cell>> {
        let cubes = &self.cubes[self.outcome()?.winner()?.index()];
        let runs_through = |cell| {
            (0..DIRECTIONS).map(move |direction| (cell, direction, run(cubes, cell, direction)))
        };
        let runs = cubes.cells().flat_map(runs_through);
        let (cell, direction, steps) = runs.max_by_key(|(_, _, steps)| steps.len())?;
        steps.rev().map(|steps| along(cell, direction, steps)).collect()
    }

    /// The cells where a player would win with one move, if it were that player's turn. There are
    /// none once the game is over, or for a player who is not in it.
    #[must_use]
    pub fn winning_cells(&self, player: Player) -> Vec<Cell> {
        if player.index() >= self.players() {
            return Vec::new();
        }
        // That player may have run out of cubes before the others.
        let places = self.in_hand(player) > 0;
        let mut trial = Self { turn: player.index() as u8, ..self.clone() };
        trial.rules.spare_cells = if places { 0 } else { self.empty_cells };
        let (moves, cubes) = (trial.legal_moves(), trial.mover());
        let completes = |&to: &Cell| cubes.toggled(to).has_new_line(to, self.rules.line);
        // A cube that moves may be part of the very line that it was to complete.
        let wins = |m| moves.contains(m) && child(&trial, m).won;
        let can_be_played =
            |&to: &Cell| places || cubes.cells().any(|from| wins(Move::Shift(from, to)));
        moves.targets.cells().filter(completes).filter(can_be_played).collect()
    }

    #[inline(always)]
    pub(super) fn occupied(&self) -> S {
        let [x, o, y, z] = self.cubes;
        x.or(o).or(y).or(z)
    }

    /// The cells in which a cube could lie, empty or not.
    #[inline(always)]
    pub(super) fn supported(&self, occupied: S) -> S {
        let board = S::board(self.rules.side);
        match self.rules.placing {
            Placing::Free => board,
            Placing::Stack => occupied.supported().and(board),
        }
    }

    #[inline(always)]
    pub(super) fn last_mover(&self) -> u8 {
        self.turn.checked_sub(1).unwrap_or(self.rules.players - 1)
    }

    #[inline(always)]
    pub(super) fn pass_turn(&mut self) {
        self.turn = if self.turn + 1 == self.rules.players { 0 } else { self.turn + 1 };
    }

    /// Whether any cube is in hand. The hands run out in the same round, so nobody moves one before.
    #[inline(always)]
    pub(super) fn is_placing(&self) -> bool {
        self.empty_cells > self.rules.spare_cells
    }

    #[inline(always)]
    fn mover(&self) -> S {
        self.cubes[usize::from(self.turn % 4)]
    }

    /// True if a large board's stacks are lower than its least side, which saves counting columns.
    #[inline(always)]
    fn has_room_in_every_column(&self, occupied: S) -> bool {
        S::IS_LARGE && occupied.words()[*S::SIDES.start() - 1] == 0
    }

    /// The moves once all cubes are placed, given that there is a target. `playouts/large.rs` counts
    /// them in the same way.
    #[inline(always)]
    fn shifts(&self, occupied: S, targets: S, target_count: u32) -> MoveSet<S> {
        let (sources, [free, under]) = match self.rules.placing {
            Placing::Free => ([self.mover(), S::EMPTY], [self.rules.cubes.into(), 0]),
            Placing::Stack => {
                let [free, under] = self.mover().uncovered(occupied, targets);
                if self.has_room_in_every_column(occupied) {
                    // None is free. Their union is known sooner than the targets, and so than `under`.
                    let uncovered = free.or(under);
                    ([S::EMPTY, uncovered], [0, uncovered.count_columns() as u32])
                } else {
                    ([free, under], [free.count_columns() as u32, under.count_columns() as u32])
                }
            }
        };
        let len = free * target_count + under * (target_count - 1);
        let kind = if len == 0 { Kind::Pass } else { Kind::Shift };
        MoveSet {
            targets,
            sources,
            target_count,
            free_len: free * target_count,
            len: len.max(1),
            kind,
        }
    }
}

impl<S: Size> Position for LinePosition<S> {
    type Move = Move;
    type Moves = MoveSet<S>;

    const SHORTCUTS: Shortcuts<Self> = Shortcuts {
        playouts: |start, run| {
            if !S::play_in_lanes(start, run) {
                dispatch!(|_| run.one_by_one::<Self, true>(start));
            }
        },
        ..Shortcuts::NONE
    };

    #[cfg_attr(not(any(debug_assertions, unoptimized)), inline(always))]
    fn legal_moves(&self) -> MoveSet<S> {
        if self.won {
            core::hint::cold_path();
            return MoveSet::placing(S::EMPTY, 0);
        }
        let occupied = self.occupied();
        let targets = self.supported(occupied).without(occupied);
        let target_count = match self.rules.placing {
            Placing::Free => self.empty_cells.into(),
            Placing::Stack if self.has_room_in_every_column(occupied) => {
                u32::from(self.rules.side).pow(2)
            }
            Placing::Stack => targets.count_columns() as u32,
        };
        if self.is_placing() || target_count == 0 {
            return MoveSet::placing(targets, target_count);
        }
        self.shifts(occupied, targets, target_count)
    }

    #[inline(always)]
    fn apply_unchecked(&mut self, m: Move) {
        let cubes = &mut self.cubes[usize::from(self.turn % 4)];
        if let Some(to) = m.to() {
            match m.from() {
                None => self.empty_cells -= 1,
                Some(from) => cubes.toggle(from),
            }
            cubes.toggle(to);
            self.won = cubes.has_new_line(to, self.rules.line);
        }
        self.pass_turn();
    }

    #[inline]
    fn turn(&self) -> Player {
        Player::new(self.turn)
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        if self.won {
            return Some(Outcome::win(Player::new(self.last_mover()), Reason::Line));
        }
        (self.empty_cells == 0).then_some(Outcome::draw(Reason::FullBoard))
    }

    #[inline]
    fn players(&self) -> usize {
        self.rules.players.into()
    }

    fn refusal(&self, illegal: Move) -> MoveError {
        if self.outcome().is_some() {
            return MoveError::GameOver;
        }
        let Some(to) = illegal.to() else {
            return MoveError::CannotPass;
        };
        let (from, occupied) = (illegal.from(), self.occupied());
        let stacks = self.rules.placing == Placing::Stack;
        match from {
            _ if from.into_iter().chain([to]).any(|cell| !cell.fits(self.rules.side)) => {
                MoveError::OffBoard
            }
            None if !self.is_placing() => MoveError::NothingInHand,
            Some(_) if self.is_placing() => MoveError::MustPlace,
            Some(from) if !occupied.contains(from) => MoveError::NoPiece,
            Some(from) if !self.mover().contains(from) => MoveError::NotYourTurn,
            Some(from) if stacks && occupied.lowered().contains(from) => MoveError::Covered,
            _ if occupied.contains(to) => MoveError::Occupied,
            _ => MoveError::Unsupported,
        }
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        checked(self, text.parse()?)
    }

    #[inline]
    fn is_irreversible(&self, legal: Move) -> bool {
        matches!(legal, Move::Place(_))
    }

    #[inline]
    fn draw_limits(&self) -> DrawLimits {
        DrawLimits::THIRD_REPETITION
    }
}
