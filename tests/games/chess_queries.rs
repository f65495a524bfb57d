//! What a GUI or an engine asks of both chess games, against answers from plain geometry.

use std::collections::HashSet;

use boardrules::chess::{ChessPosition, Flat, Level, Move, Piece, Role, Space, Variant};
use boardrules::{Bitboard, Color, MoveError, Moves, Position, Square};

use crate::checks::conformance::consistent_list;
use crate::checks::dice::spread;
use crate::checks::instances::on_each;
use crate::checks::subject::Subject;
use crate::support::{for_scattered, read, sorted, vector_positions};

const BOARD: Bitboard = Bitboard(!0);

fn holding<V: Variant>(position: &ChessPosition<V>, fits: impl Fn(Piece) -> bool) -> Bitboard {
    BOARD.into_iter().filter(|&square| position.piece_at(square).is_some_and(&fits)).collect()
}

/// The pieces of a side that attack a cell, found by looking from each of them.
fn attackers<V: Variant>(
    position: &ChessPosition<V>,
    (to, level): (Square, Level),
    by: Color,
    lifted: Bitboard,
) -> Bitboard {
    let on = |square| position.piece_at(square).filter(|_| !lifted.contains(square));
    let attacks = |from: Square, piece: Piece| {
        let files = to.file() as i8 - from.file() as i8;
        let ranks = to.rank() as i8 - from.rank() as i8;
        let (rise, length) = (level as i8 - piece.level as i8, files.abs().max(ranks.abs()));
        let (straight, diagonal) = (files * ranks == 0, files.abs() == ranks.abs());
        let fits = match piece.role {
            Role::Knight => return (files * ranks).abs() == 2,
            Role::Pawn => diagonal && ranks == [1, -1][by as usize],
            Role::Bishop => diagonal,
            Role::Rook => straight,
            Role::Queen => straight || diagonal,
            Role::King => length == 1,
        };
        let is_free = |step: i8| {
            let index = from.index() as i8 + step * (ranks.signum() * 8 + files.signum());
            let height = piece.level as i8 + step * rise.signum();
            on(Square::from_index(index as usize).unwrap())
                .is_none_or(|met| met.level as i8 != height)
        };
        fits && length > 0 && (rise == 0 || rise.abs() == length) && (1..length).all(is_free)
    };
    let exists = level == Level::Middle || ChessPosition::<V>::game() == "space-chess";
    let is_attacker =
        |&from: &Square| on(from).is_some_and(|piece| piece.color == by && attacks(from, piece));
    position.occupied().into_iter().filter(|from| exists && is_attacker(from)).collect()
}

fn checkers<V: Variant>(position: &ChessPosition<V>) -> Bitboard {
    let mover = position.side_to_move();
    let king = position.pieces(mover, Role::King).first().unwrap();
    attackers(position, (king, position.piece_at(king).unwrap().level), !mover, Bitboard(0))
}

fn attacks_follow_the_geometry<V: Variant>() {
    for_scattered(150, 1, |position: &ChessPosition<V>| {
        let lifted = position.occupied().into_iter().step_by(3).collect();
        on_each(|| {
            for (square, by) in
                BOARD.into_iter().flat_map(|square| Color::ALL.map(|by| (square, by)))
            {
                for level in Level::ALL {
                    let found = [
                        position.attackers(square, level, by),
                        position.attackers_without(square, level, by, lifted),
                    ];
                    let expected = [Bitboard(0), lifted]
                        .map(|lifted| attackers(position, (square, level), by, lifted));
                    assert_eq!(found, expected, "{by} on {square} {level:?} in {position}");
                }
            }
        });
    });
}

fn piece_sets_fit_the_squares<V: Variant>() {
    for_scattered(200, 1, |position: &ChessPosition<V>| {
        assert_eq!(position.occupied(), holding(position, |_| true));
        for level in Level::ALL {
            assert_eq!(position.by_level(level), holding(position, |piece| piece.level == level));
        }
        for color in Color::ALL {
            assert_eq!(position.by_color(color), holding(position, |piece| piece.color == color));
            for role in Role::ALL {
                assert_eq!(position.by_role(role), holding(position, |piece| piece.role == role));
                let both = |piece: Piece| (piece.color, piece.role) == (color, role);
                assert_eq!(position.pieces(color, role), holding(position, both));
            }
        }
    });
}

fn fields_fit_the_fen<V: Variant>() {
    for_scattered(1000, 2, |position: &ChessPosition<V>| {
        let fen = position.to_string();
        let fields: Vec<_> = fen.split(' ').collect();
        let [white, black] = Color::ALL.map(|color| position.castling_rights(color));
        let rights = [white.kingside, white.queenside, black.kingside, black.queenside];
        assert_eq!(["w", "b"][position.side_to_move() as usize], fields[1]);
        assert_eq!(rights, ['K', 'Q', 'k', 'q'].map(|letter| fields[2].contains(letter)), "{fen}");
        assert_eq!(position.en_passant(), fields[3].parse().ok(), "{fen}");
        assert_eq!(ChessPosition::<V>::from_setup(&position.to_setup()).unwrap().to_string(), fen);

        let mut passed = position.clone();
        if checkers(position).is_empty() {
            assert_eq!(passed.pass(), Ok(()));
            let black_passed = position.side_to_move() as u16;
            let clock = read::<u16>(fields[4]).saturating_add(1);
            let number = read::<u16>(fields[5]).saturating_add(black_passed);
            let turn = ["b", "w"][usize::from(black_passed)];
            let expected = format!("{} {turn} {} - {clock} {number}", fields[0], fields[2]);
            assert_eq!(passed.to_string(), expected);
            assert_eq!(
                sorted(passed.legal_moves()),
                sorted(read::<ChessPosition<V>>(&expected).legal_moves())
            );
        } else {
            assert_eq!((passed.pass(), passed.to_string()), (Err(MoveError::KingInCheck), fen));
        }
    });
}

fn moves_are_described_by_what_they_change<V: Variant>() {
    for_scattered(1000, 2, |position: &ChessPosition<V>| {
        assert_eq!(position.checkers(), checkers(position), "{position}");
        assert_eq!(position.is_check(), !checkers(position).is_empty(), "{position}");
        let (mover, mut captures) = (position.side_to_move(), Vec::new());
        for m in position.legal_moves() {
            let after = position.after(m).unwrap();
            let victims = position.by_color(!mover) & !after.by_color(!mover);
            let moved = position.by_color(mover) & !after.by_color(mover);
            let checks = [
                (position.is_capture(m), !victims.is_empty()),
                (position.is_en_passant(m), !(victims & !Bitboard::from(m.to())).is_empty()),
                (position.is_castling(m), moved.len() == 2),
                (position.gives_check(m), !checkers(&after).is_empty()),
                (position.is_irreversible(m), after.halfmove_clock() == 0),
            ];
            assert_eq!(checks.map(|pair| pair.0), checks.map(|pair| pair.1), "{m} in {position}");
            let role = m.promotion().unwrap_or(position.piece_at(m.from()).unwrap().role);
            assert_eq!(
                after.piece_at(m.to()),
                Some(Piece { color: mover, role, level: m.level() })
            );
            captures.extend(victims.first().map(|_| m));
        }
        assert_eq!(
            sorted(consistent_list(&position.legal_captures())),
            sorted(captures),
            "{position}"
        );
    });
}

fn subsets_hold_only_their_moves<V: Variant>() {
    for_scattered(500, 1, |position: &ChessPosition<V>| {
        let (all, captures) = (position.legal_moves(), position.legal_captures());
        assert_eq!(all.iter().len(), all.len());
        assert!(all.iter().all(|m| captures.contains(m) == position.is_capture(m)), "{position}");
        let singles = position.occupied().into_iter().map(Bitboard::from);
        for starts in singles.chain([Bitboard(0), BOARD, Bitboard(0x0f0f_0f0f_f0f0_f0f0)]) {
            let subset = position.moves_from(starts);
            let expected = all.iter().filter(|m| starts.contains(m.from()));
            assert_eq!(
                sorted(consistent_list(&subset)),
                sorted(expected),
                "{starts} in {position}"
            );
            assert!(all.iter().all(|m| subset.contains(m) == starts.contains(m.from())));
        }
    });
}

fn only_listed_moves_are_legal<V: Variant>() {
    let pairs =
        BOARD.into_iter().flat_map(|from| BOARD.into_iter().map(move |to| Move::new(from, to)));
    let every_move: HashSet<_> = pairs
        .flat_map(|m| Level::ALL.map(|level| m.with_level(level)))
        .flat_map(|m| Role::ALL.map(|role| m.with_promotion(role).unwrap_or(m)))
        .collect();
    assert_eq!(every_move.len(), 64 * 64 * 3 * 5);
    let sweep = |position: &ChessPosition<V>| {
        let legal = every_move.iter().filter(|&&m| position.is_legal(m));
        assert_eq!(sorted(legal), sorted(position.legal_moves()), "{position}");
    };
    spread(&vector_positions(), 30).for_each(|(_, position)| sweep(position));
    for_scattered(100, 0, sweep);
}

macro_rules! test_both_games {
    ($($check:ident),*) => {$(
        mod $check {
            #[test]
            fn chess() {
                super::$check::<super::Flat>();
            }

            #[test]
            fn space_chess() {
                super::$check::<super::Space>();
            }
        }
    )*};
}

test_both_games!(
    attacks_follow_the_geometry,
    piece_sets_fit_the_squares,
    fields_fit_the_fen,
    moves_are_described_by_what_they_change,
    subsets_hold_only_their_moves,
    only_listed_moves_are_legal
);
