//! Options, presets and the one validator.

use alloc::string::ToString;
use alloc::vec::Vec;

use arrayvec::ArrayVec;

use super::position::Rules;
use super::{Cell, Line3d, Line3dLarge, LinePosition, Size};
use crate::text::player_symbol;
use crate::{Player, Position, PositionError};

/// Where a cube may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Placing {
    /// In any empty cell.
    Free,
    /// On the floor or on another cube.
    Stack,
}

/// The choices that the leaflet leaves open.
///
/// ```
/// use boardrules::Line3d;
/// use boardrules::line3d::Options;
///
/// let options = Options { players: 3, line: 3, ..Line3d::qubic().options() };
/// assert!(Line3d::new(options)?.to_string().ends_with("x players=3 line=3 cubes=32 free"));
/// # Ok::<(), boardrules::PositionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Options {
    /// The side of the board: 4 for [`Line3d`], and 5 to 8 for [`Line3dLarge`].
    pub side: usize,
    /// From 2 to 4.
    pub players: usize,
    /// The length that wins, from 3 up to the side.
    pub line: usize,
    /// Each player's supply, from the length of a line up to 256.
    pub cubes: usize,
    /// Whether cubes stack.
    pub placing: Placing,
}

impl Options {
    const QUBIC: Self = Self { side: 4, players: 2, line: 4, cubes: 32, placing: Placing::Free };

    const fn leaflet(side: usize, players: usize) -> Self {
        let line = if players == 2 { 5 } else { 4 };
        Self { side, players, line, cubes: 12, placing: Placing::Stack }
    }

    /// What holds where position text gives no option.
    pub(super) const fn usual(side: usize, players: usize) -> Self {
        if side == 4 { Self { players, ..Self::QUBIC } } else { Self::leaflet(side, players) }
    }

    fn checked<S: Size>(self) -> Result<Rules, PositionError> {
        let Self { side, players, line, cubes, placing } = self;
        if !S::SIDES.contains(&side) {
            Err(PositionError::Side(side))
        } else if !(2..=4).contains(&players) {
            Err(PositionError::PlayerCount(players))
        } else if !(3..=side).contains(&line) {
            Err(PositionError::LineLength(line))
        } else if !(line..=256).contains(&cubes) {
            Err(PositionError::Supply(cubes))
        } else {
            Ok(Rules {
                side: side as u8,
                players: players as u8,
                line: line as u8,
                placing,
                cubes: cubes as u16,
                spare_cells: side.pow(3).saturating_sub(players * cubes) as u16,
            })
        }
    }
}

/// A line game position that is being set up, and need not be valid. `Default` is Qubic's start.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Setup {
    /// The options.
    pub options: Options,
    /// The cubes on the board, in any order.
    pub cubes: Vec<(Cell, Player)>,
    /// The player to move.
    pub turn: Player,
}

impl Default for Setup {
    fn default() -> Self {
        Self { options: Options::QUBIC, cubes: Vec::new(), turn: Player::new(0) }
    }
}

impl<S: Size> LinePosition<S> {
    /// The empty board.
    ///
    /// # Errors
    /// An option is outside the range that [`Options`] gives for it.
    pub fn new(options: Options) -> Result<Self, PositionError> {
        let rules = options.checked::<S>()?;
        let empty_cells = u16::from(rules.side).pow(3);
        Ok(Self { cubes: [S::EMPTY; 4], rules, empty_cells, turn: 0, won: false })
    }

    /// Checks a setup, as text and serde data are checked.
    ///
    /// # Errors
    /// An option cannot work; a cube is off the board, given twice or floating; a player is not in
    /// the game or has too many cubes; the counts do not fit the player to move while cubes are in
    /// hand; or anyone but the last player to move holds a line.
    pub fn from_setup(setup: &Setup) -> Result<Self, PositionError> {
        let side = setup.options.checked::<S>()?.side;
        let (mut cubes, mut occupied) = ([S::EMPTY; 4], S::EMPTY);
        for &(cell, owner) in &setup.cubes {
            if !cell.fits(side) || occupied.contains(cell) {
                return Err(PositionError::BadCell(cell.to_string()));
            }
            occupied.toggle(cell);
            cubes.get_mut(owner.index()).ok_or_else(|| no_such_player(owner.index()))?.toggle(cell);
        }
        Self::from_cubes(setup.options, cubes, setup.turn)
    }

    /// The one validator. Each player's cubes are on the board, and no cell has two.
    pub(super) fn from_cubes(
        options: Options,
        cubes: [S; 4],
        turn: Player,
    ) -> Result<Self, PositionError> {
        let mut position = Self { cubes, turn: turn.index() as u8, ..Self::new(options)? };
        let stranger = (options.players..4).find(|&index| cubes[index] != S::EMPTY);
        if let Some(index) = Some(turn.index()).filter(|&turn| turn >= options.players).or(stranger)
        {
            return Err(no_such_player(index));
        }
        let occupied = position.occupied();
        if let Some(cell) = occupied.without(position.supported(occupied)).pop() {
            return Err(PositionError::FloatingCube(cell.to_string()));
        }
        position.empty_cells -= occupied.count() as u16;
        position.check_counts()?;
        for (index, cubes) in (0..).zip(&cubes[..options.players]) {
            if cubes.has_line(position.rules.line) {
                position.won = true;
                if index != position.last_mover() {
                    return Err(PositionError::LineOutOfTurn(player_symbol(Player::new(index))));
                }
            }
        }
        Ok(position)
    }

    fn check_counts(&self) -> Result<(), PositionError> {
        let (supply, turn) = (usize::from(self.rules.cubes), usize::from(self.turn));
        let counts: ArrayVec<_, 4> = self.cubes[..self.players()].iter().map(S::count).collect();
        if let Some(index) = counts.iter().position(|&count| count > supply) {
            return Err(PositionError::TooManyCubes(player_symbol(Player::new(index as u8))));
        }
        let in_hand = counts.iter().any(|&count| count < supply);
        let in_turn = |(index, &count)| count == counts[turn] + usize::from(index < turn);
        if in_hand && !counts.iter().enumerate().all(in_turn) {
            return Err(PositionError::PieceCounts);
        }
        Ok(())
    }

    /// The position as a setup, to edit it.
    #[must_use]
    pub fn to_setup(&self) -> Setup {
        Setup {
            options: self.options(),
            cubes: cubes_with_owners(self.cubes).collect(),
            turn: self.turn(),
        }
    }

    fn preset(options: Options) -> Self {
        Self::new(options).expect("presets are valid")
    }
}

pub(super) fn cubes_with_owners<S: Size>(cubes: [S; 4]) -> impl Iterator<Item = (Cell, Player)> {
    let owned = |(index, cubes): (u8, S)| cubes.cells().map(move |cell| (cell, Player::new(index)));
    (0..).zip(cubes).flat_map(owned)
}

fn no_such_player(index: usize) -> PositionError {
    PositionError::NoSuchPlayer(player_symbol(Player::new(index as u8)))
}

impl Line3d {
    /// Qubic: two players, and any empty cell. This is the default.
    #[must_use]
    pub fn qubic() -> Self {
        Self::default()
    }

    /// Score Four: two players, and the cubes stack.
    #[must_use]
    pub fn score_four() -> Self {
        Self::preset(Options { placing: Placing::Stack, ..Options::QUBIC })
    }

    /// The leaflet's game for three or four players, with twelve stacking cubes each.
    ///
    /// # Errors
    /// Any other number of players. Two need five in a line, and so [`Line3dLarge`].
    pub fn leaflet(players: usize) -> Result<Self, PositionError> {
        Self::new(Options::leaflet(4, players))
    }
}

impl Line3dLarge {
    /// The leaflet's game on a side of 8, with twelve stacking cubes each. Two players need five in
    /// a line, and more need four. The default is the game for two.
    ///
    /// # Errors
    /// The number of players is not 2, 3 or 4.
    pub fn leaflet(players: usize) -> Result<Self, PositionError> {
        Self::new(Options::leaflet(8, players))
    }
}

impl<S: Size> Default for LinePosition<S> {
    #[inline]
    fn default() -> Self {
        Self::preset(Options::usual(*S::SIDES.end(), 2))
    }
}
