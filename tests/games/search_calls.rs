//! What a chess search needs beyond the conformance suite.

use std::collections::HashMap;

use boardrules::chess::{Level, Move};
use boardrules::{Chess, MoveError, Moves, Position, SpaceChess, Square};

use crate::checks::subject::Subject;
use crate::support::{assert_reads, assert_refuses, read, test_each_game};

#[test]
fn every_move_has_bits_of_its_own_that_are_not_zero() {
    let moves = (0..=u16::MAX).filter_map(|bits| Some((bits, Move::from_bits(bits)?)));
    let read_back =
        moves.inspect(|&(bits, m)| assert_eq!(read::<Move>(&m.to_string()).to_bits(), bits));
    assert_eq!(read_back.count(), 64 * 64 * 3 * 5);
    assert_eq!(Move::from_bits(0), None);
    assert_ne!(Move::new(Square::A1, Square::A1).with_level(Level::Low).to_bits(), 0);
}

#[test]
fn the_richest_known_position_is_within_the_bound() {
    let fen = "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1";
    assert_eq!(
        [read::<Chess>(fen).legal_moves().len(), read::<SpaceChess>(fen).legal_moves().len()],
        [218, 376]
    );
    assert_eq!([Chess::MAX_MOVES, SpaceChess::MAX_MOVES], [706, 1918]);
}

#[test]
fn castling_is_read_as_chess960_programs_write_it() {
    let fen = "r3k2r/8/8/8/8/8/8/R3K2R";
    assert_eq!(read::<Chess>(&format!("{fen} w HAha")), read(&format!("{fen} w KQkq")));
    assert_reads::<Chess>(&format!("{fen} w Ha"), &[("e1h1", "e1g1")]);
    assert_reads::<SpaceChess>(&format!("{fen} b Ha"), &[("e8a8", "e8c8")]);
    assert_refuses::<Chess>(&format!("{fen} w Ha"), &[("e1a1", MoveError::NoCastlingRight)]);
    assert_reads::<Chess>("k7/8/8/8/8/8/K7/4R3 w", &[("e1h1", "e1h1")]);
}

/// Neighbours in a tree differ in few bits, which is the hardest case for a quick key.
fn table_keys_are_distinct_and_spread<P: Subject>() {
    let (mut positions, mut seen) = (vec![P::default()], HashMap::new());
    for next in 0.. {
        let Some(position) = positions.get(next).cloned().filter(|_| seen.len() < 100_000) else {
            break;
        };
        for child in position.legal_moves().into_iter().map(|m| position.after(m).unwrap()) {
            match seen.insert(child.table_key(), child.clone()) {
                Some(same) => assert_eq!(same, child),
                None => positions.push(child),
            }
        }
    }
    for shift in [0, 60] {
        let mut buckets = [0; 16];
        seen.keys().for_each(|key| buckets[(key >> shift) as usize % 16] += 1);
        assert!(buckets.iter().all(|&count| count < seen.len() / 14 + 10), "{buckets:?}");
    }
}
test_each_game!(table_keys_are_distinct_and_spread());
