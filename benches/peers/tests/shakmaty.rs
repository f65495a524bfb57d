//! Chess against shakmaty.

#[allow(dead_code, unused_macros, unused_imports, reason = "the crate's own tests use the rest")]
#[path = "../../../tests/checks"]
mod checks {
    pub mod dice;
    pub mod scatter;
    pub mod search_calls;
    pub mod subject;
}

#[path = "../../../tests/strategies/mod.rs"]
mod strategies;

use std::cell::Cell;
use std::collections::HashSet;

use boardrules::{Chess, Color, Moves, Position};
use shakmaty::fen::Fen;
use shakmaty::san::SanPlus;
use shakmaty::{CastlingMode, EnPassantMode, Position as _, PositionError};

use crate::checks::dice::Dice;
use crate::strategies::{for_bytes, for_scattered};

fn sorted(texts: impl Iterator<Item = String>) -> Vec<String> {
    let mut texts: Vec<_> = texts.collect();
    texts.sort();
    texts
}

/// The same position in shakmaty, unless it is beyond what that supports.
fn peer_of(position: &Chess) -> Option<shakmaty::Chess> {
    // Its counters run on where ours stop, and its list of moves has a limit.
    let counter = position.halfmove_clock().max(position.fullmove_number());
    if counter == u16::MAX || position.legal_moves().len() > 218 {
        return None;
    }
    let peer = position.to_string().parse::<Fen>().unwrap().into_position(CastlingMode::Standard);
    peer.or_else(PositionError::ignore_too_much_material).ok()
}

fn compare(position: &Chess, peer: &shakmaty::Chess) {
    let coordinates = |m: &shakmaty::Move| m.to_uci(CastlingMode::Standard).to_string();
    let moves = peer.legal_moves();
    assert_eq!(
        sorted(position.legal_moves().iter().map(|m| m.to_string())),
        sorted(moves.iter().map(coordinates)),
        "{position}"
    );
    for theirs in moves {
        let (m, mut after) = (coordinates(&theirs).parse().unwrap(), peer.clone());
        let san = SanPlus::from_move_and_play_unchecked(&mut after, theirs).to_string();
        assert_eq!(position.notation(m), san, "{position}");
        assert_eq!(position.parse_move(&san), Ok(m), "{position}");
        let fen = Fen::from_position(&after, EnPassantMode::Legal).to_string();
        assert_eq!(position.after(m).unwrap().to_string(), fen, "{m} in {position}");
    }
    assert_eq!(position.is_dead_material(), peer.is_insufficient_material(), "{position}");
    for (color, theirs) in
        Color::ALL.into_iter().zip([shakmaty::Color::White, shakmaty::Color::Black])
    {
        // Beyond the material, `cannot_mate` may miss a case, but must never be wrongly true.
        let says_so = position.cannot_mate(color);
        if says_so || peer.has_insufficient_material(theirs) {
            assert_eq!(says_so, !can_mate(peer, theirs), "{color} in {position}");
        }
    }
}

/// Whether any play leads to a mate by this side.
fn can_mate(start: &shakmaty::Chess, side: shakmaty::Color) -> bool {
    let (mut seen, mut open) = (HashSet::new(), vec![start.clone()]);
    while let Some(position) = open.pop() {
        if position.is_checkmate() && position.turn() != side {
            return true;
        }
        if !position.has_insufficient_material(side) && seen.insert(position.clone()) {
            open.extend(position.legal_moves().iter().map(|&m| position.clone().play(m).unwrap()));
        }
    }
    false
}

#[test]
fn chess_agrees_with_shakmaty_in_play() {
    for_bytes(20, 300, |bytes| {
        let (mut position, mut dice) = (Chess::default(), Dice::new(bytes));
        while let Some(m) = dice.legal_move(&position) {
            position.apply(m).unwrap();
            compare(&position, &peer_of(&position).unwrap());
        }
    });
}

#[test]
fn chess_agrees_with_shakmaty_on_scattered_setups() {
    let compared = Cell::new(0);
    for_scattered(4000, 2, |position: &Chess| {
        if let Some(peer) = peer_of(position) {
            compare(position, &peer);
            compared.set(compared.get() + 1);
        }
    });
    assert!(compared.get() > 2000, "{compared:?}");
}
