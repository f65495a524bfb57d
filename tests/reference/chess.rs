//! Space chess, and chess as the case in which no piece leaves the middle level.

use std::ops::RangeInclusive;

use super::grid::{Square, square_name, squares};
use super::{Reference, Verdict, boxed, fen};

pub const WHITE: usize = 0;
pub const BLACK: usize = 1;
/// The level on which all pieces start.
pub const MIDDLE: i32 = 2;

const STRAIGHT: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
const DIAGONAL: [(i32, i32); 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
const LEAPS: [(i32, i32); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Piece {
    pub owner: usize,
    pub kind: Kind,
    pub level: i32,
}

pub struct Castling {
    pub letter: char,
    owner: usize,
    rook: Square,
}

pub const CASTLINGS: [Castling; 4] = [
    Castling { letter: 'K', owner: WHITE, rook: (7, 0) },
    Castling { letter: 'Q', owner: WHITE, rook: (0, 0) },
    Castling { letter: 'k', owner: BLACK, rook: (7, 7) },
    Castling { letter: 'q', owner: BLACK, rook: (0, 7) },
];

#[derive(Clone)]
pub struct Position {
    /// Whether there are three levels.
    pub space: bool,
    /// By rank, then file. A square holds at most one piece, which knows its level.
    pub board: [[Option<Piece>; 8]; 8],
    pub turn: usize,
    /// In the order of `CASTLINGS`.
    pub rights: [bool; 4],
    pub en_passant: Option<Square>,
    pub quiet_plies: u16,
    pub move_number: u16,
}

pub fn forward(player: usize) -> i32 {
    if player == WHITE { 1 } else { -1 }
}

pub fn pawn_rank(player: usize) -> i32 {
    if player == WHITE { 1 } else { 6 }
}

impl Position {
    /// The piece on a square, at any level.
    pub fn on(&self, (file, rank): Square) -> Option<Piece> {
        self.board[rank as usize][file as usize]
    }

    pub fn in_cell(&self, square: Square, level: i32) -> Option<Piece> {
        self.on(square).filter(|piece| piece.level == level)
    }

    pub fn stands_in_middle(&self, square: Square, owner: usize, kind: Kind) -> bool {
        self.in_cell(square, MIDDLE).is_some_and(|piece| piece.owner == owner && piece.kind == kind)
    }

    pub fn set(&mut self, (file, rank): Square, piece: Option<Piece>) {
        self.board[rank as usize][file as usize] = piece;
    }

    fn pieces(&self, owner: usize) -> impl Iterator<Item = (Square, Piece)> {
        squares(8)
            .filter_map(|square| Some((square, self.on(square)?)))
            .filter(move |(_, piece)| piece.owner == owner)
    }

    fn levels(&self) -> RangeInclusive<i32> {
        if self.space { 1..=3 } else { MIDDLE..=MIDDLE }
    }

    fn has_cell(&self, (file, rank): Square, level: i32) -> bool {
        (0..8).contains(&file) && (0..8).contains(&rank) && self.levels().contains(&level)
    }

    /// The cells in which the piece would capture an enemy, whatever their squares hold now.
    fn attacks(&self, from: Square, piece: Piece) -> Vec<(Square, i32)> {
        let ahead = forward(piece.owner);
        let (steps, slopes, range) = match piece.kind {
            Kind::Pawn => (vec![(-1, ahead), (1, ahead)], -1..=1, 1),
            // Two up or down takes a knight from any level to any other.
            Kind::Knight => (LEAPS.to_vec(), -2..=2, 1),
            Kind::Bishop => (DIAGONAL.to_vec(), -1..=1, 7),
            Kind::Rook => (STRAIGHT.to_vec(), -1..=1, 7),
            Kind::Queen => ([STRAIGHT, DIAGONAL].concat(), -1..=1, 7),
            Kind::King => ([STRAIGHT, DIAGONAL].concat(), -1..=1, 1),
        };
        let mut cells = Vec::new();
        for (files, ranks) in steps {
            for slope in slopes.clone() {
                for distance in 1..=range {
                    let square = (from.0 + files * distance, from.1 + ranks * distance);
                    let level = piece.level + slope * distance;
                    if !self.has_cell(square, level) {
                        break;
                    }
                    cells.push((square, level));
                    if self.in_cell(square, level).is_some() {
                        break;
                    }
                }
            }
        }
        cells
    }

    fn is_attacked(&self, square: Square, level: i32, by: usize) -> bool {
        self.pieces(by).any(|(from, piece)| self.attacks(from, piece).contains(&(square, level)))
    }

    pub fn in_check(&self, player: usize) -> bool {
        self.pieces(player).any(|(square, piece)| {
            piece.kind == Kind::King && self.is_attacked(square, piece.level, 1 - player)
        })
    }

    /// Drops the castling rights and the en passant square that cannot be used.
    ///
    /// Doing this after every move is also what ends a right when its king or rook leaves home.
    pub fn normalised(mut self) -> Self {
        for (i, Castling { owner, rook, .. }) in CASTLINGS.into_iter().enumerate() {
            self.rights[i] &= self.stands_in_middle((4, rook.1), owner, Kind::King)
                && self.stands_in_middle(rook, owner, Kind::Rook);
        }
        let captures = self.en_passant_captures();
        if captures.iter().all(|(_, next)| next.in_check(self.turn)) {
            self.en_passant = None;
        }
        self
    }

    /// Moves one piece and passes the turn. The caller adds what a special move does besides.
    fn shift(&self, from: Square, to: Square, level: i32) -> (String, Self) {
        let piece = self.on(from).unwrap();
        let mut next = self.clone();
        next.set(from, None);
        next.set(to, Some(Piece { level, ..piece }));
        next.turn = 1 - self.turn;
        next.en_passant = None;
        next.quiet_plies = if piece.kind == Kind::Pawn || self.on(to).is_some() {
            0
        } else {
            self.quiet_plies.saturating_add(1)
        };
        if self.turn == BLACK {
            next.move_number = self.move_number.saturating_add(1);
        }
        let text = square_name(from) + &square_name(to) + fen::level_mark(level);
        (text, next)
    }

    fn holds_enemy(&self, square: Square, level: i32) -> bool {
        self.in_cell(square, level).is_some_and(|piece| piece.owner != self.turn)
    }

    fn piece_moves(&self, from: Square, piece: Piece) -> Vec<(String, Self)> {
        self.attacks(from, piece)
            .into_iter()
            .filter(|&(to, level)| self.on(to).is_none() || self.holds_enemy(to, level))
            .map(|(to, level)| self.shift(from, to, level))
            .collect()
    }

    fn pawn_moves(&self, from: Square, pawn: Piece) -> Vec<(String, Self)> {
        let mut cells = self.attacks(from, pawn);
        cells.retain(|&(to, level)| self.holds_enemy(to, level));
        let ahead = (from.0, from.1 + forward(self.turn));
        for level in self.levels() {
            if (level - pawn.level).abs() <= 1 && self.on(ahead).is_none() {
                cells.push((ahead, level));
            }
        }

        let mut moves = Vec::new();
        for (to, level) in cells {
            let (text, mut next) = self.shift(from, to, level);
            if to.1 == 0 || to.1 == 7 {
                for kind in [Kind::Queen, Kind::Rook, Kind::Bishop, Kind::Knight] {
                    next.set(to, Some(Piece { kind, level, ..pawn }));
                    moves.push((format!("{text}{}", fen::letter(kind)), next.clone()));
                }
            } else {
                moves.push((text, next));
            }
        }

        let beyond = (ahead.0, ahead.1 + forward(self.turn));
        if from.1 == pawn_rank(self.turn)
            && self.in_cell(ahead, MIDDLE).is_none()
            && self.on(beyond).is_none()
        {
            let (text, mut next) = self.shift(from, beyond, MIDDLE);
            next.en_passant = Some(ahead);
            moves.push((text, next));
        }
        moves
    }

    fn en_passant_captures(&self) -> Vec<(String, Self)> {
        let mut moves = Vec::new();
        let Some(to) = self.en_passant.filter(|&to| self.on(to).is_none()) else {
            return moves;
        };
        for (from, piece) in self.pieces(self.turn) {
            if piece.kind == Kind::Pawn && self.attacks(from, piece).contains(&(to, MIDDLE)) {
                let (text, mut next) = self.shift(from, to, MIDDLE);
                next.set((to.0, from.1), None);
                moves.push((text, next));
            }
        }
        moves
    }

    fn castle(&self, rook: Square) -> Option<(String, Self)> {
        let rank = rook.1;
        let (mut between, step) = if rook.0 == 7 { (5..=6, 1) } else { (1..=3, -1) };
        let (king, rook_to, king_to) = ((4, rank), (4 + step, rank), (4 + 2 * step, rank));
        if between.any(|file| self.in_cell((file, rank), MIDDLE).is_some())
            || self.on(rook_to).is_some()
            || self.on(king_to).is_some()
            || [king, rook_to, king_to]
                .into_iter()
                .any(|square| self.is_attacked(square, MIDDLE, 1 - self.turn))
        {
            return None;
        }
        let (text, mut next) = self.shift(king, king_to, MIDDLE);
        next.set(rook_to, self.on(rook));
        next.set(rook, None);
        Some((text, next))
    }

    /// The legal moves, with positions that are not yet normalised.
    fn legal_moves(&self) -> Vec<(String, Self)> {
        let mut moves = self.en_passant_captures();
        for (from, piece) in self.pieces(self.turn) {
            moves.extend(match piece.kind {
                Kind::Pawn => self.pawn_moves(from, piece),
                _ => self.piece_moves(from, piece),
            });
        }
        for (castling, held) in CASTLINGS.iter().zip(self.rights) {
            if held && castling.owner == self.turn {
                moves.extend(self.castle(castling.rook));
            }
        }
        moves.retain(|(_, next)| !next.in_check(self.turn));
        moves
    }

    fn has_dead_material(&self) -> bool {
        let others: Vec<(Square, Piece)> = self
            .pieces(WHITE)
            .chain(self.pieces(BLACK))
            .filter(|(_, piece)| piece.kind != Kind::King)
            .collect();
        let one_knight = others.len() == 1 && others[0].1.kind == Kind::Knight;
        // True of bare kings as well.
        let only_bishops_on = |colour| {
            others.iter().all(|((file, rank), piece)| {
                piece.kind == Kind::Bishop && (file + rank) % 2 == colour
            })
        };
        one_knight || only_bishops_on(0) || only_bishops_on(1)
    }
}

impl Reference for Position {
    fn text(&self) -> String {
        fen::write(self)
    }

    fn moves(&self) -> Vec<(String, Box<dyn Reference>)> {
        self.legal_moves()
            .into_iter()
            .map(|(text, next)| (text, boxed(next.normalised())))
            .collect()
    }

    fn verdict(&self) -> Verdict {
        let stuck = self.legal_moves().is_empty();
        if stuck && self.in_check(self.turn) {
            Verdict::Win(1 - self.turn)
        } else if stuck || self.has_dead_material() || self.quiet_plies >= 2 * 75 {
            Verdict::Draw
        } else {
            Verdict::Ongoing
        }
    }
}
