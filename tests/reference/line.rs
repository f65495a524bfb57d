//! The 3D line game, on cubes of side 4 to 8.

use super::grid::{PLAYERS, Square, read_player, read_rows, square_name, squares, write_rows};
use super::{Reference, Verdict, boxed};

/// A square and a level, with the floor at 0.
type Cell = (Square, i32);

#[derive(Clone)]
pub struct Position {
    side: i32,
    players: usize,
    line: usize,
    cubes: usize,
    stack: bool,
    /// The owner of each cube, by level, rank and file. Bytes, because a position can have tens of
    /// thousands of moves and each gets a copy.
    board: [[[Option<u8>; 8]; 8]; 8],
    turn: usize,
}

fn cell_name((square, level): Cell) -> String {
    format!("{}{}", char::from(b'A' + level as u8), square_name(square))
}

impl Position {
    /// Reads a position of side 5 to 8 if `large` is set, and else of side 4.
    pub fn parse(text: &str, large: bool) -> Option<Self> {
        let mut fields = text.split_whitespace();
        let levels: Vec<&str> = fields.next()?.split('|').collect();
        let sides = if large { 5..=8 } else { 4..=4 };
        if !sides.contains(&levels.len()) {
            return None;
        }
        let turn = read_player(fields.next()?)?;

        let (mut players, mut line) = (2, None);
        let (mut cubes, mut stack) = if large { (12, true) } else { (32, false) };
        for option in fields {
            match option.split_once('=') {
                Some(("players", value)) => players = value.parse().ok()?,
                Some(("line", value)) => line = Some(value.parse().ok()?),
                Some(("cubes", value)) => cubes = value.parse().ok()?,
                None if option == "stack" => stack = true,
                None if option == "free" => stack = false,
                _ => return None,
            }
        }
        let line = line.unwrap_or(if large && players == 2 { 5 } else { 4 });
        if !(2..=4).contains(&players)
            || !(3..=levels.len()).contains(&line)
            || !(line..=256).contains(&cubes)
        {
            return None;
        }

        let mut position = Position {
            side: levels.len() as i32,
            players,
            line,
            cubes,
            stack,
            board: [[[None; 8]; 8]; 8],
            turn,
        };
        for (level, rows) in (0..).zip(levels) {
            for (square, name) in read_rows(rows, position.side)? {
                position.set((square, level), Some(read_player(&name)?));
            }
        }
        position.is_valid().then_some(position)
    }

    fn is_valid(&self) -> bool {
        let floats = |cell| self.at(cell).is_some() && !self.is_supported(cell);
        self.turn < self.players
            && !(self.stack && self.cells().any(floats))
            && (self.players..PLAYERS.len()).all(|absent| self.count(absent) == 0)
            && self.counts_fit()
            && (0..self.players).all(|player| player == self.last_mover() || !self.has_line(player))
    }

    fn counts_fit(&self) -> bool {
        let counts: Vec<usize> = (0..self.players).map(|player| self.count(player)).collect();
        if counts.iter().any(|&count| count > self.cubes) {
            return false;
        }
        // Once all cubes are placed, the counts no longer tell whose turn it is.
        if counts.iter().all(|&count| count == self.cubes) {
            return true;
        }
        let rounds = counts[self.turn];
        let (have_moved, yet_to_move) = counts.split_at(self.turn);
        have_moved.iter().all(|&count| count == rounds + 1)
            && yet_to_move.iter().all(|&count| count == rounds)
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.side).flat_map(|level| squares(self.side).map(move |square| (square, level)))
    }

    /// The owner of the cube in a cell. There is none outside the board.
    fn at(&self, ((file, rank), level): Cell) -> Option<usize> {
        if [file, rank, level].iter().all(|i| (0..self.side).contains(i)) {
            self.board[level as usize][rank as usize][file as usize].map(usize::from)
        } else {
            None
        }
    }

    fn set(&mut self, ((file, rank), level): Cell, owner: Option<usize>) {
        self.board[level as usize][rank as usize][file as usize] = owner.map(|owner| owner as u8);
    }

    fn cubes_of(&self, player: usize) -> impl Iterator<Item = Cell> {
        self.cells().filter(move |&cell| self.at(cell) == Some(player))
    }

    fn count(&self, player: usize) -> usize {
        self.cubes_of(player).count()
    }

    fn last_mover(&self) -> usize {
        (self.turn + self.players - 1) % self.players
    }

    fn is_supported(&self, (square, level): Cell) -> bool {
        level == 0 || self.at((square, level - 1)).is_some()
    }

    fn is_covered(&self, (square, level): Cell) -> bool {
        self.at((square, level + 1)).is_some()
    }

    fn has_line(&self, player: usize) -> bool {
        for ((file, rank), level) in self.cubes_of(player) {
            for files in -1..=1 {
                for ranks in -1..=1 {
                    for levels in -1..=1 {
                        let cell = |i| ((file + files * i, rank + ranks * i), level + levels * i);
                        if (files, ranks, levels) != (0, 0, 0)
                            && (0..self.line as i32).all(|i| self.at(cell(i)) == Some(player))
                        {
                            return true;
                        }
                    }
                }
            }
        }
        false
    }

    /// Passes the turn, after taking the mover's cube from `from` and putting one in `to`.
    fn after(&self, from: Option<Cell>, to: Option<Cell>) -> Box<dyn Reference> {
        let mut next = self.clone();
        if let Some(from) = from {
            next.set(from, None);
        }
        if let Some(to) = to {
            next.set(to, Some(self.turn));
        }
        next.turn = (self.turn + 1) % self.players;
        boxed(next)
    }
}

impl Reference for Position {
    fn text(&self) -> String {
        let rows = |level| {
            write_rows(self.side, |square| Some(PLAYERS[self.at((square, level))?].to_string()))
        };
        format!(
            "{} {} players={} line={} cubes={} {}",
            (0..self.side).map(rows).collect::<Vec<_>>().join("|"),
            PLAYERS[self.turn],
            self.players,
            self.line,
            self.cubes,
            if self.stack { "stack" } else { "free" },
        )
    }

    fn moves(&self) -> Vec<(String, Box<dyn Reference>)> {
        let mut moves = Vec::new();
        if self.verdict() != Verdict::Ongoing {
            return moves;
        }
        let targets: Vec<Cell> = self
            .cells()
            .filter(|&cell| self.at(cell).is_none() && (!self.stack || self.is_supported(cell)))
            .collect();
        if self.count(self.turn) < self.cubes {
            for &to in &targets {
                moves.push((cell_name(to), self.after(None, Some(to))));
            }
        } else {
            for from in self.cubes_of(self.turn) {
                for &to in &targets {
                    let same_column = from.0 == to.0;
                    if self.stack && (self.is_covered(from) || same_column) {
                        continue;
                    }
                    let text = format!("{}-{}", cell_name(from), cell_name(to));
                    moves.push((text, self.after(Some(from), Some(to))));
                }
            }
        }
        if moves.is_empty() {
            moves.push(("pass".to_string(), self.after(None, None)));
        }
        moves
    }

    fn verdict(&self) -> Verdict {
        if let Some(winner) = (0..self.players).find(|&player| self.has_line(player)) {
            Verdict::Win(winner)
        } else if self.cells().all(|cell| self.at(cell).is_some()) {
            Verdict::Draw
        } else {
            Verdict::Ongoing
        }
    }
}
