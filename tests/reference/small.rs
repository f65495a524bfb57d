//! Tic-tac-toe, Tapatan, Pong Hau K'i and Lock Him Up.

use std::collections::{BTreeMap, BTreeSet};

use super::grid::{PLAYERS, read_player, read_rows, square_name, write_rows};
use super::{Reference, Verdict, boxed};

pub struct Rules {
    /// The board's straight lines, each as its points in order.
    lines: &'static [&'static [&'static str]],
    /// How many pieces a side has.
    pieces: usize,
    /// A blocking game starts with all pieces on the board, and rows mean nothing in it.
    blocking: bool,
}

const ROWS: &[&[&str]] = &[
    &["a1", "b1", "c1"],
    &["a2", "b2", "c2"],
    &["a3", "b3", "c3"],
    &["a1", "a2", "a3"],
    &["b1", "b2", "b3"],
    &["c1", "c2", "c3"],
    &["a1", "b2", "c3"],
    &["a3", "b2", "c1"],
];

/// With five pieces a side, the board is full before anyone has to slide.
pub const TIC_TAC_TOE: Rules = Rules { lines: ROWS, pieces: 5, blocking: false };

pub const TAPATAN: Rules = Rules { lines: ROWS, pieces: 3, blocking: false };

pub const PONG_HAU_KI: Rules = Rules {
    lines: &[&["a1", "c1"], &["a1", "a3"], &["c1", "c3"], &["a1", "b2", "c3"], &["a3", "b2", "c1"]],
    pieces: 2,
    blocking: true,
};

pub const LOCK_HIM_UP: Rules = Rules {
    lines: &[
        &["a1", "c1"],
        &["a2", "b2", "c2"],
        &["a1", "a2", "a3"],
        &["c1", "c2", "c3"],
        &["a1", "b2", "c3"],
        &["a3", "b2", "c1"],
    ],
    pieces: 3,
    blocking: true,
};

impl Rules {
    fn points(&self) -> BTreeSet<&'static str> {
        self.lines.concat().into_iter().collect()
    }

    fn are_neighbours(&self, a: &str, b: &str) -> bool {
        self.lines
            .iter()
            .flat_map(|line| line.windows(2))
            .any(|pair| pair == [a, b] || pair == [b, a])
    }
}

#[derive(Clone)]
pub struct Position {
    rules: &'static Rules,
    /// The owner of each occupied point.
    board: BTreeMap<&'static str, usize>,
    turn: usize,
}

impl Position {
    pub fn parse(text: &str, rules: &'static Rules) -> Option<Self> {
        let read_side = |name: &str| read_player(name).filter(|&player| player < 2);
        let (rows, turn) = text.split_once(' ')?;
        let mut position = Position { rules, board: BTreeMap::new(), turn: read_side(turn)? };
        for (square, name) in read_rows(rows, 3)? {
            let point = *rules.points().get(square_name(square).as_str())?;
            position.board.insert(point, read_side(&name)?);
        }
        let (x, o) = (position.count(0), position.count(1));
        let all_placed = x == rules.pieces && o == rules.pieces;
        // `x` starts, so he is one piece ahead exactly when `o` is to move.
        let placing = !rules.blocking && x <= rules.pieces && x == o + position.turn;
        ((all_placed || placing) && !position.has_row(position.turn)).then_some(position)
    }

    fn count(&self, player: usize) -> usize {
        self.board.values().filter(|&&owner| owner == player).count()
    }

    fn holds(&self, player: usize, point: &str) -> bool {
        self.board.get(point) == Some(&player)
    }

    fn has_row(&self, player: usize) -> bool {
        let is_held = |line: &&[&str]| line.iter().all(|point| self.holds(player, point));
        !self.rules.blocking && self.rules.lines.iter().any(is_held)
    }
}

impl Reference for Position {
    fn text(&self) -> String {
        let rows = write_rows(3, |square| {
            let owner = *self.board.get(square_name(square).as_str())?;
            Some(PLAYERS[owner].to_string())
        });
        format!("{rows} {}", PLAYERS[self.turn])
    }

    fn moves(&self) -> Vec<(String, Box<dyn Reference>)> {
        let mut moves = Vec::new();
        if self.has_row(1 - self.turn) {
            return moves;
        }
        for to in self.rules.points() {
            if self.board.contains_key(to) {
                continue;
            }
            let mut placed = self.clone();
            placed.board.insert(to, self.turn);
            placed.turn = 1 - self.turn;
            if self.count(self.turn) < self.rules.pieces {
                moves.push((to.to_string(), boxed(placed)));
                continue;
            }
            for &from in self.board.keys() {
                if self.holds(self.turn, from) && self.rules.are_neighbours(from, to) {
                    let mut slid = placed.clone();
                    slid.board.remove(from);
                    moves.push((format!("{from}-{to}"), boxed(slid)));
                }
            }
        }
        moves
    }

    fn verdict(&self) -> Verdict {
        let stuck = self.moves().is_empty();
        if self.has_row(1 - self.turn) || (stuck && self.rules.blocking) {
            Verdict::Win(1 - self.turn)
        } else if stuck {
            // A full board. In Tapatan, only a completed row can shut a player in.
            Verdict::Draw
        } else {
            Verdict::Ongoing
        }
    }
}
