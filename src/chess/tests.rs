//! Tests the eight-lane layouts of AVX-512 on any CPU.

use alloc::vec::Vec;

use super::generator::attackers;
use super::lanes::{count, perft, playouts};
use super::{ChessPosition, Flat, Level, Space, Variant, move_set};
use crate::playouts::Playouts;
use crate::position::child;
use crate::vector::BATCH;
use crate::vector::eight_lanes::EightLanes;
use crate::{Moves, Position};

const STARTS: [&str; 4] = [
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
    "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
    "rnbqkbnr/1pp1pppp/p7/3pP3/8/8/PPPP1PPP/RNBQKBNR w KQkq d6 0 3",
];

/// The positions of some games, in which a stride picks the moves.
fn positions<V: Variant>() -> Vec<ChessPosition<V>> {
    let games = STARTS.iter().flat_map(|start| (1..12).map(move |stride| (start, stride)));
    let play = |(start, stride): (&&str, usize)| {
        let mut ply = 0;
        let next = move |position: &ChessPosition<V>| {
            let moves = position.legal_moves();
            ply += 1;
            position.after(moves.get((ply * stride * 7919).checked_rem(moves.len())?)?).ok()
        };
        core::iter::successors(start.parse().ok(), next).take(120)
    };
    games.flat_map(play).collect()
}

fn leaves<V: Variant>(position: &ChessPosition<V>, depth: u32) -> u64 {
    let moves = position.legal_moves();
    match depth {
        1 => moves.len() as u64,
        _ => moves.into_iter().map(|m| leaves(&child(position, m), depth - 1)).sum(),
    }
}

fn agree<V: Variant>() {
    let (wide, positions) = (EightLanes::default(), positions::<V>());
    assert!(positions.len() > 3000);
    let mut counts = Vec::new();
    for batch in positions.chunks(BATCH) {
        let (mut boards, mut found) = (count::Boards::EMPTY, [0; _]);
        batch
            .iter()
            .for_each(|position| boards.append(position.board().to_array(), 1, V::BITBOARDS));
        count::each::<V, _>(wide, &boards, batch.len(), false, &mut found);
        counts.extend_from_slice(&found[..batch.len()]);
    }
    for (seed, position) in (0..).zip(positions.iter().step_by(100)) {
        let moves = position.legal_moves().into_iter().map(|m| position.relative(m));
        assert_eq!(
            perft::leaves::<V>(wide, &position.board(), moves, 3),
            leaves(position, 3),
            "{position}"
        );
        let (mut run, halfmoves) = (Playouts::new(21, 300, seed), position.halfmove_clock());
        assert!(playouts::play::<V, _>(
            wide,
            &position.board(),
            position.side_to_move(),
            halfmoves,
            &mut run
        ));
        let mut plain = Playouts::new(21, 300, seed);
        plain.one_by_one::<_, false>(position);
        assert_eq!(run.tally, plain.tally, "{position}");
    }
    for (position, count) in positions.iter().zip(counts) {
        let moves = position.legal_moves();
        assert_eq!(
            move_set::collect::<V, _>(wide, &position.board(), !0).to_vec(),
            moves.iter().map(|m| position.relative(m)).collect::<Vec<_>>(),
            "{position}"
        );
        assert_eq!(count as usize, moves.len(), "{position}");
        for m in moves.iter().take(4) {
            let (board, level) =
                (position.board(), if V::HAS_LEVELS { m.level() } else { Level::Middle });
            let attackers = attackers::attackers::<V>(wide, &board, m.to(), level);
            assert_eq!(attackers, V::attackers(&board, m.to(), level), "{position}");
        }
    }
}

#[test]
fn eight_lanes_agree_with_the_active_instructions() {
    agree::<Flat>();
    agree::<Space>();
}
