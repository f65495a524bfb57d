//! Jumps, and the routes that they make.

use super::checkers_move::Route;
use super::diagonals::Diagonal;
use super::{Checkers, Move};
use crate::Color;

/// One side's men or queens, as they see the board when they capture.
#[derive(Clone, Copy)]
pub(super) struct Jumpers {
    pub(super) color: Color,
    pub(super) queens: bool,
    /// The enemies that have not been jumped. Those that have are neither here nor in `empty`.
    pub(super) enemies: u32,
    pub(super) empty: u32,
}

/// Whether a capture may end on a landing square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Landing {
    Final,
    /// Another jump follows.
    Onward,
    /// No jump follows from here, but one does from another square behind the same victim.
    Evasive,
}

impl Jumpers {
    #[inline(always)]
    pub(super) fn new(position: &Checkers, queens: bool) -> Self {
        Self { color: position.turn, queens, enemies: position.theirs, empty: position.empty() }
    }

    /// The victims that pieces on `from` meet in their `n`th direction, and the squares behind.
    #[inline(always)]
    pub(super) fn jumps(self, from: u32, n: usize) -> (u32, u32) {
        let direction = Diagonal::nth(self.color, n);
        if self.queens {
            let victims = direction.step(from | direction.slide(from, self.empty)) & self.enemies;
            (victims, direction.slide(victims, self.empty))
        } else {
            let victims = direction.step(from) & self.enemies;
            (victims, direction.step(victims) & self.empty)
        }
    }

    /// The squares from which a piece could jump: jumps are traced back from where they land.
    #[inline(always)]
    pub(super) fn takeoffs(self) -> u32 {
        let from = |n: usize| {
            let back = Diagonal::nth(!self.color, n);
            let victims = back.step(self.empty) & self.enemies;
            let run_up = if self.queens { back.slide(victims, self.empty) } else { 0 };
            back.step(victims | run_up)
        };
        from(0) | from(1) | if self.queens { from(2) | from(3) } else { 0 }
    }

    /// Visits every landing of every route of the piece on `from`, with the move so far.
    #[inline(always)]
    pub(super) fn walk(self, from: u32, visit: &mut impl FnMut(&Route, Move, Landing)) {
        // The piece has left its square, and may cross it again.
        let jumper = Self { empty: self.empty | from, ..self };
        let mut route = Route::new();
        route.push(from);
        let start = Move { from, to: from, victims: 0 };
        if self.queens {
            jumper.extend::<true>(&mut route, start, visit);
        } else {
            jumper.extend::<false>(&mut route, start, visit);
        }
    }

    fn extend<const QUEENS: bool>(
        self,
        route: &mut Route,
        so_far: Move,
        visit: &mut impl FnMut(&Route, Move, Landing),
    ) {
        let jumper = Self { queens: QUEENS, ..self };
        for n in 0..if QUEENS { 4 } else { 2 } {
            let (victim, landings) = jumper.jumps(so_far.to, n);
            if landings == 0 {
                continue;
            }
            let next = Self { enemies: jumper.enemies ^ victim, ..jumper };
            // Article 4.6: where she can go on, a queen must land so that she does.
            let onward = landings & next.takeoffs();
            // The nearest landing comes first, so a move's first route stops right behind a victim.
            let (direction, mut to) = (Diagonal::nth(self.color, n), victim);
            while direction.step(to) & landings != 0 {
                to = direction.step(to);
                let m = Move { to, victims: so_far.victims | victim, ..so_far };
                route.push(to);
                if onward & to != 0 {
                    visit(route, m, Landing::Onward);
                    next.extend::<QUEENS>(route, m, visit);
                } else {
                    visit(route, m, if onward == 0 { Landing::Final } else { Landing::Evasive });
                }
                route.pop();
            }
        }
    }
}

impl Checkers {
    /// A queen's capture goes before a man's. So this is what `jumps` finds for the queens, unless
    /// they have no jump, and then what it finds for the men.
    #[inline(always)]
    pub(super) fn queens_first<T>(&self, jumps: impl Fn(Jumpers, u32) -> (bool, T)) -> T {
        if self.our_queens() != 0
            && let (true, found) = jumps(Jumpers::new(self, true), self.our_queens())
        {
            return found;
        }
        jumps(Jumpers::new(self, false), self.our_men()).1
    }

    /// The pieces that must capture.
    #[cfg_attr(not(any(debug_assertions, unoptimized)), inline(always))]
    pub(super) fn capturers(&self) -> u32 {
        self.queens_first(
            #[inline(always)]
            |jumpers, pieces| {
                let able = pieces & jumpers.takeoffs();
                (able != 0, able)
            },
        )
    }

    /// [`Jumpers::walk`] for the mover's piece on `from`, whether or not it is the one to capture.
    #[inline(always)]
    pub(super) fn walk_captures(&self, from: u32, mut visit: impl FnMut(&Route, Move, Landing)) {
        Jumpers::new(self, self.queens & from != 0).walk(from, &mut visit);
    }
}
