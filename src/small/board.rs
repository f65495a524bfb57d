//! Points, lines and winning rows, worked out at compile time.

use core::fmt::Debug;
use core::hash::Hash;

use crate::Square;

/// Names a [`Board`] as a type, so that [`SmallGame`](super::SmallGame) can play on it.
///
/// ```
/// use boardrules::small::{Board, Rules, SmallGame};
/// use boardrules::{Moves, Position};
///
/// #[derive(Clone, Debug, PartialEq, Eq, Hash)]
/// struct Kite;
///
/// impl Rules for Kite {
///     const NAME: &str = "kite";
///     const BOARD: &Board = &Board::blocking(&["b1 b2 b3 b4", "b2 a3 b4 c3 b2"], "b1 a3", "b4 c3");
/// }
///
/// let position = SmallGame::<Kite>::default();
/// assert_eq!(position.to_string(), "1o1/x1o/3/1x1 x");
/// assert_eq!(position.legal_moves().len(), 2);
/// ```
pub trait Rules: Clone + Debug + Eq + Hash + Send + Sync + 'static {
    /// The game's name in records and stored games.
    const NAME: &'static str;
    /// The board and its start.
    const BOARD: &'static Board;
}

/// A board of points and lines, and the start of the game on it.
#[derive(Clone, Debug)]
pub struct Board {
    pub(super) files: u8,
    pub(super) ranks: u8,
    pub(super) points: u64,
    /// For each point, those that a piece can slide to.
    pub(super) neighbours: [u64; 64],
    /// The sets of points that win. Blocking games have none.
    pub(super) rows: &'static [u64],
    pub(super) start: [u64; 2],
    /// How many pieces the players place, together, before any piece slides.
    pub(super) placements: u8,
}

impl Board {
    /// A board on which pieces only slide, and a player who cannot move loses.
    ///
    /// Each line lists its points in order, such as `"a1 b2 c3"`, and may bend. The points lie on a
    /// grid from a1 up to h8. `x` and `o` list the points on which the players start.
    ///
    /// # Panics
    /// If there is no line, a point is misspelled or follows itself, or a piece starts off the lines
    /// or on another piece. In [`Rules::BOARD`] that is a compile error.
    #[must_use]
    pub const fn blocking(lines: &[&str], x: &str, o: &str) -> Self {
        let mut board = Self::from_lines(lines);
        board.start = [points(x), points(o)];
        assert!(board.start[0] & board.start[1] == 0, "two pieces start on one point");
        assert!(
            (board.start[0] | board.start[1]) & !board.points == 0,
            "a piece starts off the lines"
        );
        board
    }

    /// A board that starts empty, and on which `rows` win.
    pub(super) const fn with_rows(lines: &[&str], rows: &'static [u64], placements: u8) -> Self {
        Self { rows, placements, ..Self::from_lines(lines) }
    }

    const fn from_lines(lines: &[&str]) -> Self {
        assert!(!lines.is_empty(), "a board needs a line");
        let neighbours = [0; 64];
        let mut board = Self {
            files: 1,
            ranks: 1,
            points: 0,
            neighbours,
            rows: &[],
            start: [0; 2],
            placements: 0,
        };
        let mut i = 0;
        while i < lines.len() {
            let (mut rest, mut previous) = (lines[i].as_bytes(), None);
            while let Some((point, after)) = next_point(rest) {
                board.add(point, previous);
                (rest, previous) = (after, Some(point));
            }
            i += 1;
        }
        board
    }

    const fn add(&mut self, point: Square, joined_to: Option<Square>) {
        self.points |= point.bit();
        if point.file() >= self.files {
            self.files = point.file() + 1;
        }
        if point.rank() >= self.ranks {
            self.ranks = point.rank() + 1;
        }
        if let Some(other) = joined_to {
            assert!(other.index() != point.index(), "a point follows itself");
            self.neighbours[point.index()] |= other.bit();
            self.neighbours[other.index()] |= point.bit();
        }
    }

    /// Whether pieces get to slide, which they do unless placing them fills the board.
    pub(super) const fn slides(&self) -> bool {
        self.rows.is_empty() || (self.placements as u32) < self.points.count_ones()
    }

    #[inline(always)]
    pub(super) fn has_row(&self, pieces: u64) -> bool {
        self.rows.iter().fold(false, |found, row| found | (row & !pieces == 0))
    }
}

/// The set of the points in a list.
pub(super) const fn points(list: &str) -> u64 {
    let (mut rest, mut set) = (list.as_bytes(), 0);
    while let Some((point, after)) = next_point(rest) {
        assert!(set & point.bit() == 0, "two pieces start on one point");
        (rest, set) = (after, set | point.bit());
    }
    set
}

const fn next_point(list: &[u8]) -> Option<(Square, &[u8])> {
    match list {
        [] => None,
        [b' ' | b',' | b'-', rest @ ..] => next_point(rest),
        [file, rank, rest @ ..] => {
            Some((Square::from_ascii(*file, *rank).expect("points are named a1 to h8"), rest))
        }
        [_] => panic!("points are named a1 to h8"),
    }
}
