//! Chess positions in which a side can never mate, although it has the material.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;

use boardrules::Reason::{DeadPosition, Resignation, Timeout};
use boardrules::chess::{ChessPosition, Flat, Level, Piece, Role, Setup, Space, Variant};
use boardrules::{AnyGame, Color, MoveError, Outcome, Position, Square};
use proptest::collection::vec;
use proptest::prelude::Strategy;
use proptest::sample::select;

use super::playing::win;
use crate::support::{check, read};

const LOCKED: &str = "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w";
const MUST_BE_TAKEN: &str = "8/8/8/8/8/8/1q6/K6k w";

#[test]
fn nobody_loses_a_dead_position_and_the_draw_can_be_claimed() {
    for name in ["chess", "space-chess"] {
        for fen in [LOCKED, MUST_BE_TAKEN] {
            let game = || AnyGame::new(name, Some(fen)).unwrap();
            assert_eq!((game().outcome(), game().claimable_draw()), (None, None));
            assert_eq!(game().claim_draw(None), Ok(Outcome::draw(DeadPosition)), "{name} {fen}");
            for color in Color::ALL {
                assert_eq!(game().resign(color), Ok(Outcome::draw(Resignation)), "{name} {fen}");
                assert_eq!(game().time_out(color), Ok(Outcome::draw(Timeout)), "{name} {fen}");
            }
        }
    }
}

#[test]
fn a_way_through_keeps_a_position_alive() {
    for name in ["chess", "space-chess"] {
        for fen in ["4k3/8/8/p1p1p3/P1P1P3/8/8/4K3 w", "8/8/8/8/8/8/2q5/K6k b"] {
            let mut game = AnyGame::new(name, Some(fen)).unwrap();
            assert_eq!(game.claim_draw(None), Err(MoveError::NoClaim));
            assert_eq!(game.resign(Color::White), Ok(win(1, Resignation)));
        }
    }
}

/// Tries all play from a position, with no limit, and knows only that a bare king gives no check. `safe`
/// has the positions from which the side is known not to mate.
fn assert_never_mates<V: Variant>(
    start: &ChessPosition<V>,
    side: Color,
    safe: &mut HashSet<ChessPosition<V>>,
) {
    let mut waiting = vec![start.clone()];
    while let Some(position) = waiting.pop() {
        if position.by_color(side).len() > 1 && safe.insert(position.clone()) {
            let winner = position.outcome().and_then(Outcome::winner);
            assert_ne!(winner, Some(side.into()), "{position} follows from {start}");
            waiting.extend(position.legal_moves().into_iter().map(|m| position.after(m).unwrap()));
        }
    }
}

/// Checks each side that is said not to mate although it has a pawn, a rook or a queen. Only the search
/// can say so. Returns their number.
fn check_claims<V: Variant>(cases: u32, setups: impl Strategy<Value = Setup>) -> u32 {
    let (claims, safe) = (Cell::new(0), RefCell::new([HashSet::new(), HashSet::new()]));
    check(cases, setups, |setup| {
        let Ok(position) = ChessPosition::<V>::from_setup(&setup) else { return };
        for side in Color::ALL {
            let has = |role| !position.pieces(side, role).is_empty();
            if [Role::Pawn, Role::Rook, Role::Queen].into_iter().any(has)
                && position.cannot_mate(side)
            {
                // What a failing case has marked is not safe, so it is put back only after a pass.
                let mut known = std::mem::take(&mut safe.borrow_mut()[side as usize]);
                assert_never_mates(&position, side, &mut known);
                safe.borrow_mut()[side as usize] = known;
                claims.set(claims.get() + 1);
            }
        }
    });
    claims.get()
}

/// Both kings and a few other pieces in a corner, where captures and stalemates are forced.
fn corners(levels: &'static [Level], most: usize) -> impl Strategy<Value = Setup> {
    let cell = || (0..3_u8, 0..4_u8, select(levels));
    let others = vec((cell(), select(&Color::ALL), select(&Role::ALL[..5])), 1..=most);
    ([cell(), cell()], others, select(&Color::ALL)).prop_map(|(kings, others, turn)| {
        let mut setup = Setup::empty();
        setup.turn = turn;
        let kings =
            kings.into_iter().zip(Color::ALL).map(|(cell, color)| (cell, color, Role::King));
        for ((file, rank, level), color, role) in others.into_iter().chain(kings) {
            setup.put(Square::new(file, rank).unwrap(), Piece { color, role, level });
        }
        setup
    })
}

/// The wall of pawns, with a pawn more or less.
fn walls() -> impl Strategy<Value = Setup> {
    (0..8_u8, 1..7_u8, select(&Color::ALL)).prop_map(|(file, rank, color)| {
        let (mut setup, square) = (read::<Setup>(LOCKED), Square::new(file, rank).unwrap());
        if setup.remove(square).is_none() {
            setup.put(square, Piece::new(color, Role::Pawn));
        }
        setup
    })
}

#[test]
fn the_search_is_never_wrongly_true() {
    let claims = [
        check_claims::<Flat>(1000, corners(&[Level::Middle], 2)),
        // A second piece could be left over, and three pieces have 14 million positions on three levels.
        check_claims::<Space>(600, corners(&Level::ALL, 1)),
        check_claims::<Flat>(100, walls()),
        check_claims::<Space>(40, walls()),
    ];
    assert!(claims.iter().all(|&count| count > 0), "{claims:?}");
}
