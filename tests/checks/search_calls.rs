//! What a chess search asks, against what follows from the legal moves and the attackers.

use boardrules::chess::{ChessPosition, Level, Move, Role, Variant};
use boardrules::{Bitboard, Color, Moves, Position};

pub fn agree<V: Variant>(position: &ChessPosition<V>) {
    let (moves, turn) = (position.legal_moves(), position.side_to_move());
    assert!(moves.len() <= ChessPosition::<V>::MAX_MOVES);
    let loud = moves.iter().filter(|&m| position.is_capture(m) || m.promotion().is_some());
    assert_eq!(position.captures_and_promotions().to_vec(), loud.collect::<Vec<_>>(), "{position}");
    for m in &moves {
        let after = position.after(m).unwrap();
        let is_lost =
            |&role: &Role| after.pieces(!turn, role).len() < position.pieces(!turn, role).len();
        assert_eq!(
            position.captured_role(m),
            Role::ALL.into_iter().find(is_lost),
            "{m} in {position}"
        );
        assert_eq!(position.moved_role(m), position.piece_at(m.from()).unwrap().role);
        assert_eq!((Move::from_bits(m.to_bits()), m.to_bits() == 0), (Some(m), false));
    }
    for color in Color::ALL {
        let king = position.king(color);
        let piece = position.piece_at(king).unwrap();
        assert_eq!((piece.color, piece.role), (color, Role::King));
        let checkers = |lifted| position.attackers_without(king, piece.level, !color, lifted);
        let shields = (position.by_color(color) ^ king)
            .into_iter()
            .filter(|&square| checkers(square.into()) != checkers(Bitboard(0)));
        assert_eq!(position.pinned(color), shields.collect(), "{color} in {position}");
        assert!(color != turn || position.checkers() == checkers(Bitboard(0)), "{position}");
    }
    for from in position.occupied().into_iter().step_by(3) {
        let color = position.piece_at(from).unwrap().color;
        for level in Level::ALL {
            let attacked = (!Bitboard(0))
                .into_iter()
                .filter(|&to| position.attackers(to, level, color).contains(from));
            assert_eq!(
                position.attacks_from(from, level),
                attacked.collect(),
                "{from} in {position}"
            );
        }
    }
}
