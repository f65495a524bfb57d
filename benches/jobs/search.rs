//! An ordinary alpha-beta search, the same on every library: a table, killers, captures ordered by
//! their victims, quiescence and a cheap evaluation.

use std::cell::RefCell;

use arrayvec::ArrayVec;
use boardrules::chess::{ChessPosition, Move, Role, Variant};
use boardrules::{Chess, Color, Keyed, Position};

use super::Jobs;
use super::engine::Engine;

/// Roles are numbered from 0 for a pawn to 5 for a king.
pub trait Searchable: Engine {
    fn table_key(&self) -> u64;
    fn in_check(&self) -> bool;
    fn white_moves(&self) -> bool;
    fn squares(&self, white: bool, role: usize) -> u64;
    /// Visits all moves, or those that capture or promote, each with its role and its victim's.
    fn visit(&self, only_loud: bool, visit: impl FnMut(Self::Move, usize, Option<usize>));
    /// The start, the target from bit 6 and the promotion's role from bit 12. It breaks ties in the
    /// order of moves, so that every library searches nearly the same tree.
    fn code(m: Self::Move) -> u16;
    /// Plays a move, and keeps all that the other calls need.
    fn make(&mut self, m: Self::Move) {
        self.play_unchecked(m);
    }
}

impl<V: Variant> Searchable for ChessPosition<V> {
    #[inline(always)]
    fn table_key(&self) -> u64 {
        Keyed::table_key(self)
    }
    #[inline(always)]
    fn in_check(&self) -> bool {
        self.is_check()
    }
    fn white_moves(&self) -> bool {
        self.side_to_move() == Color::White
    }
    #[inline(always)]
    fn squares(&self, white: bool, role: usize) -> u64 {
        self.pieces(if white { Color::White } else { Color::Black }, Role::ALL[role]).0
    }
    #[inline(always)]
    fn visit(&self, only_loud: bool, mut visit: impl FnMut(Move, usize, Option<usize>)) {
        for m in if only_loud { self.captures_and_promotions() } else { self.legal_moves() } {
            visit(m, self.moved_role(m) as usize, self.captured_role(m).map(|role| role as usize));
        }
    }
    fn code(m: Move) -> u16 {
        // The outer levels take the numbers above those of the promotions.
        let level =
            if Self::MAX_MOVES > Chess::MAX_MOVES { [5, 0, 10][m.level() as usize] } else { 0 };
        (m.from().index()
            | m.to().index() << 6
            | (m.promotion().map_or(0, |role| role as usize) + level) << 12) as u16
    }
}

pub fn add<E: Searchable>(jobs: &mut Jobs, game: &str, depth: u8) {
    let input =
        || (super::play::search_roots::<E>(), RefCell::new(vec![Entry::default(); 1 << 16]));
    jobs.add(format!("{game} search"), E::NAME, input, move |(roots, table)| {
        let table = &mut table.borrow_mut()[..];
        table.fill(Entry::default());
        let mut search = Search { table, killers: [[0; 2]; MOST_PLIES], nodes: 0 };
        for root in roots {
            (1..=depth).for_each(|depth| _ = search.node(root, depth, 0, -MATE, MATE));
        }
        search.nodes
    });
}

const MATE: i32 = 30_000;
const MOST_PLIES: usize = 40;
const VALUES: [i32; 6] = [100, 310, 320, 500, 900, 0];
const CENTRE: u64 = 0x0000_3c3c_3c3c_0000;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    /// The score lies between these.
    bounds: [i16; 2],
    best: u16,
    depth: u8,
}

struct Search<'a> {
    table: &'a mut [Entry],
    killers: [[u16; 2]; MOST_PLIES],
    nodes: u64,
}

/// Material, and a little for each pawn and minor piece in the centre.
fn evaluate(position: &impl Searchable) -> i32 {
    let side = |white| {
        let material: i32 = (0..5)
            .map(|role| VALUES[role] * position.squares(white, role).count_ones() as i32)
            .sum();
        let central = (0..3).fold(0, |all, role| all | position.squares(white, role)) & CENTRE;
        material + 12 * central.count_ones() as i32
    };
    (side(true) - side(false)) * if position.white_moves() { 1 } else { -1 }
}

impl Search<'_> {
    /// At depth 0 it tries only captures and promotions, unless the king is in check.
    fn node<E: Searchable>(
        &mut self,
        position: &E,
        depth: u8,
        ply: usize,
        mut alpha: i32,
        beta: i32,
    ) -> i32 {
        self.nodes += 1;
        let key = position.table_key();
        let slot = key as usize % (1 << 16);
        let known = Some(self.table[slot]).filter(|entry| entry.key == key);
        match known
            .filter(|entry| entry.depth >= depth && ply > 0)
            .map(|entry| entry.bounds.map(i32::from))
        {
            Some([least, most]) if least >= beta || least == most => return least,
            Some([_, most]) if most <= alpha => return most,
            _ => {}
        }
        let in_check = position.in_check();
        let (is_quiescent, floor) = (depth == 0 && !in_check, alpha);
        let mut best = if is_quiescent || ply + 1 == MOST_PLIES {
            evaluate(position)
        } else {
            ply as i32 - MATE
        };
        if (is_quiescent && best >= beta) || ply + 1 == MOST_PLIES {
            return best;
        }

        let (hint, killers) = (known.map_or(0, |entry| entry.best), self.killers[ply]);
        let mut moves = ArrayVec::<_, 256>::new();
        position.visit(is_quiescent, |m, role, victim| {
            let code = E::code(m);
            let rank = match victim {
                _ if code == hint => 1000,
                Some(victim) => 100 + 8 * victim - role,
                None => usize::from(killers.contains(&code)),
            };
            moves.push(((rank as u32) << 16 | u32::from(code), m));
        });
        if moves.is_empty() && !is_quiescent && !in_check {
            return 0;
        }

        let mut best_code = 0;
        while let Some(next) = (0..moves.len()).max_by_key(|&index| moves[index].0) {
            let ((rank, m), mut child) = (moves.swap_remove(next), position.clone());
            child.make(m);
            alpha = alpha.max(best);
            let score = -self.node(&child, depth.saturating_sub(1), ply + 1, -beta, -alpha);
            if score > best {
                (best, best_code) = (score, rank as u16);
            }
            if best >= beta {
                if rank >> 16 == 0 {
                    self.killers[ply] = [best_code, killers[0]];
                }
                break;
            }
        }
        let bounds =
            [if best > floor { best } else { -MATE }, if best < beta { best } else { MATE }];
        self.table[slot] =
            Entry { key, bounds: bounds.map(|bound| bound as i16), best: best_code, depth };
        best
    }
}
