//! Czech draughts, and the draw in which nothing more can be captured.

use std::collections::HashMap;

use super::grid::{Square, read_square, square_name, squares};
use super::{Reference, Verdict, boxed};

const WHITE: usize = 0;
const COLOURS: [&str; 2] = ["W", "B"];
const DIAGONALS: [(i32, i32); 4] = [(-1, 1), (1, 1), (-1, -1), (1, -1)];

/// One byte, because the search for the draw holds millions of boards.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Piece {
    WhiteMan,
    BlackMan,
    WhiteQueen,
    BlackQueen,
}

const MEN: [Piece; 2] = [Piece::WhiteMan, Piece::BlackMan];
const QUEENS: [Piece; 2] = [Piece::WhiteQueen, Piece::BlackQueen];

impl Piece {
    fn owner(self) -> usize {
        match self {
            Piece::WhiteMan | Piece::WhiteQueen => 0,
            Piece::BlackMan | Piece::BlackQueen => 1,
        }
    }

    fn is_queen(self) -> bool {
        QUEENS.contains(&self)
    }

    fn directions(self) -> &'static [(i32, i32)] {
        match self {
            Piece::WhiteMan => &DIAGONALS[..2],
            Piece::BlackMan => &DIAGONALS[2..],
            Piece::WhiteQueen | Piece::BlackQueen => &DIAGONALS,
        }
    }

    /// How many free squares in a row the piece may cross or choose from.
    fn range(self) -> usize {
        if self.is_queen() { 7 } else { 1 }
    }
}

#[derive(Clone)]
struct Move {
    /// The start and every square landed on.
    route: Vec<Square>,
    victims: Vec<Square>,
}

impl Move {
    fn start(&self) -> Square {
        self.route[0]
    }

    fn end(&self) -> Square {
        self.route[self.route.len() - 1]
    }

    fn is_same_as(&self, other: &Move) -> bool {
        self.start() == other.start()
            && self.end() == other.end()
            && self.victims.len() == other.victims.len()
            && self.victims.iter().all(|at| other.victims.contains(at))
    }

    fn text(&self) -> String {
        let names: Vec<String> = self.route.iter().copied().map(square_name).collect();
        names.join(if self.victims.is_empty() { "-" } else { "x" })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Position {
    /// The four dark squares of each rank.
    board: [[Option<Piece>; 4]; 8],
    turn: usize,
}

fn is_dark((file, rank): Square) -> bool {
    (file + rank) % 2 == 0
}

fn far_row(player: usize) -> i32 {
    if player == WHITE { 7 } else { 0 }
}

/// The squares after `from` in one direction, up to the edge.
fn ray(from: Square, (files, ranks): (i32, i32)) -> impl Iterator<Item = Square> {
    (1..8)
        .map(move |distance| (from.0 + files * distance, from.1 + ranks * distance))
        .take_while(|(file, rank)| (0..8).contains(file) && (0..8).contains(rank))
}

impl Position {
    /// Reads PDN with named squares.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let read_colour = |text| COLOURS.iter().position(|&name| name == text);
        let [turn, first, second] = text.split(':').collect::<Vec<_>>()[..] else {
            return None;
        };
        let mut position = Position { board: [[None; 4]; 8], turn: read_colour(turn)? };
        for field in [first, second] {
            let (colour, list) = field.split_at_checked(1)?;
            let owner = read_colour(colour)?;
            for item in list.split_terminator(',') {
                let (piece, square) = match item.strip_prefix('K') {
                    Some(name) => (QUEENS[owner], read_square(name)?),
                    None => (MEN[owner], read_square(item)?),
                };
                if !is_dark(square)
                    || position.on(square).is_some()
                    || (!piece.is_queen() && square.1 == far_row(owner))
                {
                    return None;
                }
                position.set(square, Some(piece));
            }
            if position.pieces(owner).count() > 12 {
                return None;
            }
        }
        Some(position)
    }

    fn on(&self, (file, rank): Square) -> Option<Piece> {
        self.board[rank as usize][file as usize / 2]
    }

    fn set(&mut self, (file, rank): Square, piece: Option<Piece>) {
        self.board[rank as usize][file as usize / 2] = piece;
    }

    fn pieces(&self, owner: usize) -> impl Iterator<Item = (Square, Piece)> {
        squares(8)
            .filter(|&square| is_dark(square))
            .filter_map(|square| Some((square, self.on(square)?)))
            .filter(move |(_, piece)| piece.owner() == owner)
    }

    /// The squares on which the piece may stop, going on from `from` without a jump.
    fn free_run(
        &self,
        piece: Piece,
        from: Square,
        direction: (i32, i32),
    ) -> impl Iterator<Item = Square> {
        ray(from, direction).take(piece.range()).take_while(|&square| self.on(square).is_none())
    }

    /// Every finished capture that adds at least one jump to `so_far`.
    ///
    /// The piece has been lifted, so its start is free. Its victims are still on the board.
    fn continuations(&self, piece: Piece, so_far: &Move) -> Vec<Move> {
        let mut moves = Vec::new();
        for &direction in piece.directions() {
            let nearest = ray(so_far.end(), direction)
                .take(piece.range())
                .find_map(|square| Some((square, self.on(square)?)));
            let Some((victim, met)) = nearest else {
                continue;
            };
            if met.owner() == piece.owner() || so_far.victims.contains(&victim) {
                continue;
            }
            let (mut stopping, mut going_on) = (Vec::new(), Vec::new());
            for landing in self.free_run(piece, victim, direction) {
                let mut jump = so_far.clone();
                jump.route.push(landing);
                jump.victims.push(victim);
                going_on.extend(self.continuations(piece, &jump));
                stopping.push(jump);
            }
            // She may stop behind this victim only if no square there lets her go on.
            moves.extend(if going_on.is_empty() { stopping } else { going_on });
        }
        moves
    }

    /// The captures by the mover's pieces of one kind, with one route for each.
    fn captures(&self, kind: Piece) -> Vec<Move> {
        let mut moves: Vec<Move> = Vec::new();
        for (from, piece) in self.pieces(self.turn).filter(|&(_, piece)| piece == kind) {
            let mut lifted = *self;
            lifted.set(from, None);
            let start = Move { route: vec![from], victims: Vec::new() };
            for capture in lifted.continuations(piece, &start) {
                if !moves.iter().any(|known| known.is_same_as(&capture)) {
                    moves.push(capture);
                }
            }
        }
        moves
    }

    fn legal_moves(&self) -> Vec<Move> {
        for kind in [QUEENS[self.turn], MEN[self.turn]] {
            let captures = self.captures(kind);
            if !captures.is_empty() {
                return captures;
            }
        }
        let mut moves = Vec::new();
        for (from, piece) in self.pieces(self.turn) {
            for &direction in piece.directions() {
                for to in self.free_run(piece, from, direction) {
                    moves.push(Move { route: vec![from, to], victims: Vec::new() });
                }
            }
        }
        moves
    }

    fn after(&self, played: &Move) -> Self {
        let mut next = *self;
        next.set(played.start(), None);
        for &victim in &played.victims {
            next.set(victim, None);
        }
        if played.end().1 == far_row(self.turn) {
            next.set(played.end(), Some(QUEENS[self.turn]));
        } else {
            next.set(played.end(), self.on(played.start()));
        }
        next.turn = 1 - self.turn;
        next
    }
}

impl Reference for Position {
    fn text(&self) -> String {
        let list = |owner| {
            let name = |(square, piece): (Square, Piece)| {
                let prefix = if piece.is_queen() { "K" } else { "" };
                format!("{prefix}{}", square_name(square))
            };
            self.pieces(owner).map(name).collect::<Vec<_>>().join(",")
        };
        format!("{}:W{}:B{}", COLOURS[self.turn], list(0), list(1))
    }

    fn moves(&self) -> Vec<(String, Box<dyn Reference>)> {
        self.legal_moves().iter().map(|played| (played.text(), boxed(self.after(played)))).collect()
    }

    fn verdict(&self) -> Verdict {
        if self.legal_moves().is_empty() { Verdict::Win(1 - self.turn) } else { Verdict::Ongoing }
    }
}

/// A reachable position, as much of it as the search for the draw needs.
struct Node {
    turn: usize,
    captures: bool,
    successors: Vec<usize>,
}

/// Whether neither player can force that he captures a piece, whatever he gives up on the way, or
/// that the other is left without a move.
///
/// This visits every reachable position, so it suits endings of up to about four pieces.
///
/// # Panics
/// If the rules refuse the position.
pub fn theoretical_draw(text: &str) -> bool {
    let nodes = reachable(Position::parse(text).expect("a valid checkers position"));
    !can_force(&nodes, 0) && !can_force(&nodes, 1)
}

/// The graph of all play from `start`, which is node 0. It goes on past captures, since a player
/// may give up a piece to take one.
fn reachable(start: Position) -> Vec<Node> {
    let mut found = vec![start];
    let mut numbers = HashMap::from([(start, 0)]);
    let mut nodes = Vec::new();
    while let Some(&position) = found.get(nodes.len()) {
        let moves = position.legal_moves();
        let successors = moves.iter().map(|played| {
            let next = position.after(played);
            *numbers.entry(next).or_insert_with(|| {
                found.push(next);
                found.len() - 1
            })
        });
        nodes.push(Node {
            turn: position.turn,
            captures: moves.iter().any(|played| !played.victims.is_empty()),
            successors: successors.collect(),
        });
    }
    nodes
}

/// Grows the set of nodes from which `player` gets his way until it holds node 0 or stops growing.
/// Starting from the empty set makes endless play count as failure.
fn can_force(nodes: &[Node], player: usize) -> bool {
    let mut forced = vec![false; nodes.len()];
    let mut grew = true;
    while grew && !forced[0] {
        grew = false;
        // Any order gives the same answer, but results flow back towards the start.
        for (i, node) in nodes.iter().enumerate().rev() {
            let succeeds = if node.turn == player {
                node.captures || node.successors.iter().any(|&next| forced[next])
            } else {
                // True as well of an opponent with no move.
                node.successors.iter().all(|&next| forced[next])
            };
            if succeeds && !forced[i] {
                forced[i] = true;
                grew = true;
            }
        }
    }
    forced[0]
}
