//! Jumps, and the routes that they make.

use super::checkers_move::Route;
use super::diagonals::Diagonal;
use super::{Checkers, Move};
use crate::Color;

/// One side's men or queens, as they see the board when they capture.
#[derive(Clone, Copy)]
pub(super) struct Hunters {
    pub(super) color: Color,
    pub(super) queens: bool,
    /// The enemies that have not been jumped. Those that have are neither here nor in `empty`.
    pub(super) prey: u32,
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

impl Hunters {
    #[inline(always)]
    pub(super) fn new(position: &Checkers, queens: bool) -> Self {
        Self { color: position.turn, queens, prey: position.theirs, empty: position.empty() }
    }

    /// The victims that pieces on `from` meet in their `n`th direction, and the squares behind.
    #[inline(always)]
    pub(super) fn jumps(self, from: u32, n: usize) -> (u32, u32) {
        let direction = Diagonal::nth(self.color, n);
        if self.queens {
            let victims = direction.step(from | direction.slide(from, self.empty)) & self.prey;
            (victims, direction.slide(victims, self.empty))
        } else {
            let victims = direction.step(from) & self.prey;
            (victims, direction.step(victims) & self.empty)
        }
    }

    /// The squares from which a piece could jump: jumps are traced back from where they land.
    #[inline(always)]
    pub(super) fn takeoffs(self) -> u32 {
        let from = |n: usize| {
            let back = Diagonal::nth(!self.color, n);
            let victims = back.step(self.empty) & self.prey;
            let run_up = if self.queens { back.slide(victims, self.empty) } else { 0 };
            back.step(victims | run_up)
        };
        from(0) | from(1) | if self.queens { from(2) | from(3) } else { 0 }
    }

    /// Visits every landing of every route of the piece on `from`, with the move so far.
    #[inline(always)]
    pub(super) fn walk(self, from: u32, visit: &mut impl FnMut(&Route, Move, Landing)) {
        // The piece has left its square, and may cross it again.
        let hunter = Self { empty: self.empty | from, ..self };
        let mut route = Route::new();
        route.push(from);
        let start = Move { from, to: from, victims: 0 };
        if self.queens {
            hunter.extend::<true>(&mut route, start, visit);
        } else {
            hunter.extend::<false>(&mut route, start, visit);
        }
    }

    fn extend<const QUEENS: bool>(
        self,
        route: &mut Route,
        so_far: Move,
        visit: &mut impl FnMut(&Route, Move, Landing),
    ) {
        let hunter = Self { queens: QUEENS, ..self };
        for n in 0..if QUEENS { 4 } else { 2 } {
            let (victim, landings) = hunter.jumps(so_far.to, n);
            if landings == 0 {
                continue;
            }
            let next = Self { prey: hunter.prey ^ victim, ..hunter };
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
    /// The pieces that must capture: queens if any can, and else men.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn capturers(&self) -> u32 {
        let able = |pieces, queens| {
            if pieces == 0 { 0 } else { pieces & Hunters::new(self, queens).takeoffs() }
        };
        match able(self.our_queens(), true) {
            0 => able(self.our_men(), false),
            queens => queens,
        }
    }

    /// [`Hunters::walk`] for the mover's piece on `from`, whether or not it is the one to capture.
    #[inline(always)]
    pub(super) fn walk_captures(&self, from: u32, mut visit: impl FnMut(&Route, Move, Landing)) {
        Hunters::new(self, self.queens & from != 0).walk(from, &mut visit);
    }
}
