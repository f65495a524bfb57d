//! Setting up chess positions, and how they end.

use std::assert_matches;

use boardrules::Color::{Black, White};
use boardrules::PositionError::*;
use boardrules::chess::{
    CastlingRights, ChessPosition, Flat, Level, Piece, Role, Setup, Space, Variant,
};
use boardrules::{Chess, Color, DrawLimits, Moves, Position, Reason, SpaceChess};

use crate::checks::conformance::hash;
use crate::support::{agreed, assert_invalid, assert_malformed, play, read};

#[test]
fn invalid_positions_name_their_fault() {
    let table = [
        ("8/8/8/8/8/8/8/4K3 w - -", KingCount(Black)),
        ("4k3/8/8/8/8/8/8/8 b - -", KingCount(White)),
        ("4k3/8/8/8/8/8/8/K3K3 w - -", KingCount(White)),
        ("k3k3/8/8/8/8/8/8/4K3 w - -", KingCount(Black)),
        ("P3k3/8/8/8/8/8/8/4K3 w - -", PawnOnBackRank(read("a8"))),
        ("4k3/8/8/8/8/8/8/4K2P w - -", PawnOnBackRank(read("h1"))),
        ("4k3/8/8/8/8/8/4R3/4K3 w - -", OpponentInCheck),
        ("4k3/8/8/8/8/8/3p4/4K3 b - -", OpponentInCheck),
        ("4k3/8/8/3p4/8/8/8/4K3 w - d3", EnPassantRank(read("d3"))),
        ("4k3/8/8/3p4/8/8/8/4K3 b - d6", EnPassantRank(read("d6"))),
        ("4k3/8/8/3P4/8/8/8/4K3 w - d6", EnPassantWithoutPawn(read("d6"))),
        ("4k3/8/8/3n4/8/8/8/4K3 w - d6", EnPassantWithoutPawn(read("d6"))),
        ("4k3/3n4/8/3p4/8/8/8/4K3 w - d6", EnPassantBlocked(read("d6"))),
        ("4k3/8/8/8/3P4/3N4/8/4K3 b - d3", EnPassantBlocked(read("d3"))),
        ("", RowCount(8)),
        ("4k3/8/8/8/8/8/4K3 w - -", RowCount(8)),
        ("4k3/8/8/8/8/8/8/8/4K3 w - -", RowCount(8)),
        ("4k4/8/8/8/8/8/8/4K3 w - -", RowLength { rank: 8, files: 8 }),
        ("4k3/8/8/8/8/9/7/4K3 w - -", RowLength { rank: 2, files: 8 }),
        ("4k3/8/8/8/8/8/8/4K2 w - -", RowLength { rank: 1, files: 8 }),
    ];
    assert_invalid::<Chess>(&table);
    assert_invalid::<SpaceChess>(&table);
    assert_invalid::<Chess>(&[
        ("4k^3/8/8/8/8/8/8/4K3 w - -", LevelInChess(read("e8"))),
        ("4k3/8/8/8/8/8/8/R_3K3 w - -", LevelInChess(read("a1"))),
    ]);
    assert_invalid::<SpaceChess>(&[
        ("4k3/8/8/8/8/8/P^7/4K3 w - -", PawnOffLevel(read("a2"))),
        ("4k3/7p_/8/8/8/8/8/4K3 w - -", PawnOffLevel(read("h7"))),
        ("4k3/8/8/3p^4/8/8/8/4K3 w - d6", EnPassantWithoutPawn(read("d6"))),
        ("4k3/3n_4/8/3p4/8/8/8/4K3 w - d6", EnPassantBlocked(read("d6"))),
    ]);
}

#[test]
fn malformed_fen_shows_where() {
    assert_malformed::<SpaceChess>(&[
        ("k7/8/8/8/8/8/8/6XK w - -", "XK"),
        ("k7/8/8/8/8/8/8/70K w - -", "0K"),
        ("k^^7/8/8/8/8/8/8/7K w - -", "k^^7/8/8/8/8/8/8/7K"),
        ("k7^/8/8/8/8/8/8/7K w - -", "k7^/8/8/8/8/8/8/7K"),
        ("_k7/8/8/8/8/8/8/7K w - -", "_k7/8/8/8/8/8/8/7K"),
        ("k7/8/8/8/8/8/8/7K", ""),
        ("k7/8/8/8/8/8/8/7K white", "white"),
        ("k7/8/8/8/8/8/8/7K w KK -", "KK"),
        ("k7/8/8/8/8/8/8/7K w qq -", "qq"),
        ("k7/8/8/8/8/8/8/7K w Gb -", "Gb"),
        ("k7/8/8/8/8/8/8/7K w - e9", "e9"),
        ("k7/8/8/8/8/8/8/7K w - - -1 1", "-1"),
        ("k7/8/8/8/8/8/8/7K w - - 65536 1", "65536"),
        ("k7/8/8/8/8/8/8/7K w - - 0 65536", "65536"),
        ("k7/8/8/8/8/8/8/7K w - - 0 1 extra", "extra"),
    ]);
}

#[test]
fn loose_fen_is_tidied() {
    for (typed, tidy) in [
        ("\u{feff} k7/8/8/8/8/8/8/7K  W\n", "k7/8/8/8/8/8/8/7K w - - 0 1"),
        ("k7/8/8/8/8/8/8/7K B – – 3", "k7/8/8/8/8/8/8/7K b - - 3 1"),
        ("k7\\8\\8\\8\\8\\8\\8\\7K w - -", "k7/8/8/8/8/8/8/7K w - - 0 1"),
        ("k7/8/8/8/8/8/8/7K/ w - - 2 9", "k7/8/8/8/8/8/8/7K w - - 2 9"),
        ("k7/8/8/8/8/8/8/7K\u{a0}w — \u{2212} - --", "k7/8/8/8/8/8/8/7K w - - 0 1"),
        ("4k3/8/8/8/8/8/8/4K2R w K 3 7", "4k3/8/8/8/8/8/8/4K2R w K - 3 7"),
        ("k7/8/8/8/8/8/8/7K w KQkq - 0 0", "k7/8/8/8/8/8/8/7K w - - 0 1"),
        ("r3k2r/8/8/8/8/8/8/R3K2R w qkQK -", "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"),
        ("r3k^2r/8/8/8/8/8/8/R_3K2R w KQkq -", "r3k^2r/8/8/8/8/8/8/R_3K2R w K - 0 1"),
        ("4k3/8/3n^4/3pP3/8/8/8/4K3 w - d6", "4k3/8/3n^4/3pP3/8/8/8/4K3 w - - 0 1"),
    ] {
        assert_eq!(read::<SpaceChess>(typed).to_string(), tidy);
    }
}

#[test]
fn epd_gives_its_position_and_its_operations() {
    const BOARD: &str = "4k3/8/8/3pP3/8/8/8/4K2R w";
    for (rest, fields, operations) in [
        ("K -", "K - 0 1", ""),
        ("K d6 bm e6;\r\n", "K d6 0 1", "bm e6;"),
        ("- -  hmvc 7; fmvn  30; id \"a\";", "- - 7 30", "hmvc 7; fmvn  30; id \"a\";"),
        ("- - c0 \"x; hmvc 9;\";", "- - 0 1", "c0 \"x; hmvc 9;\";"),
        ("- - id \"5\\\"\"; hmvc 3;", "- - 3 1", "id \"5\\\"\"; hmvc 3;"),
        ("K - 4 5; D1 16", "K - 4 5", "; D1 16"),
        ("K -;D1 16", "K - 0 1", ";D1 16"),
        ("K am Rh8+;", "K - 0 1", "am Rh8+;"),
    ] {
        let line = format!("\u{feff}{BOARD} {rest}");
        let (position, found) = SpaceChess::from_epd(&line).unwrap();
        assert_eq!((position.to_string(), found), (format!("{BOARD} {fields}"), operations));
        let pointer = line.parse::<Chess>().map_err(|error| error.to_string().contains("from_epd"));
        assert_eq!(pointer.err(), (!operations.is_empty()).then_some(true), "{line}");
    }
    for rest in ["K e9 bm e6;", "K - hmvc x;", "K - hmvc;", "K - fmvn 65536;", "X - bm e6;"] {
        assert_matches!(Chess::from_epd(&format!("{BOARD} {rest}")), Err(Syntax(_)));
    }
}

#[test]
fn counters_stop_at_their_maximum() {
    let mut position: Chess = read("k7/8/8/8/8/8/P7/7K w - - 65534 65534");
    for (m, turn, clock, number) in [
        ("Kh2", Black, 65_535, 65_534),
        ("Kb8", White, 65_535, 65_535),
        ("Kh1", Black, 65_535, 65_535),
        ("Ka8", White, 65_535, 65_535),
        ("a4", Black, 0, 65_535),
    ] {
        position = play(position, m);
        let found =
            (position.side_to_move(), position.halfmove_clock(), position.fullmove_number());
        assert_eq!(found, (turn, clock, number), "after {m}");
    }
}

#[test]
fn an_editor_builds_a_position_piece_by_piece() {
    assert_eq!(Setup::default(), Chess::default().to_setup());
    let mut setup = Setup::empty();
    assert_eq!(setup.to_string(), "8/8/8/8/8/8/8/8 w - - 0 1");
    let square = read("c5");
    let mut previous = None;
    for (color, role) in
        Color::ALL.into_iter().flat_map(|color| Role::ALL.map(|role| (color, role)))
    {
        for level in Level::ALL {
            let piece = Piece { color, role, level };
            assert_eq!(setup.put(square, piece), previous.replace(piece));
            let letter = [role.letter(), role.letter().to_ascii_lowercase()][color as usize];
            let mark = ["_", "", "^"][usize::from(level.number()) - 1];
            assert_eq!(setup, read(&format!("8/8/8/2{letter}{mark}5/8/8/8/8 w")));
        }
    }
    assert_eq!([setup.remove(square), setup.remove(square)], [previous, None]);
    assert_eq!(setup, Setup::empty());

    for (square, color, role) in
        [("e1", White, Role::King), ("e8", Black, Role::King), ("a8", Black, Role::Rook)]
    {
        setup.put(read(square), Piece::new(color, role));
    }
    setup.castling = [CastlingRights { kingside: false, queenside: true }; 2];
    (setup.turn, setup.halfmove_clock, setup.fullmove_number) = (Black, 12, 340);
    assert_eq!(format!("{setup:?}"), "r3k3/8/8/8/8/8/8/4K3 b Qq - 12 340");
    assert_eq!(
        format!("{:?}", Chess::from_setup(&setup).unwrap()),
        "r3k3/8/8/8/8/8/8/4K3 b q - 12 340"
    );
}

#[test]
fn equality_is_the_rule_on_repetition() {
    let position: SpaceChess = read("r3k3/8/8/3pP2p/8/8/8/N3K3 w q d6 0 1");
    let later: SpaceChess = read("r3k3/8/8/3pP2p/8/8/8/N3K3 w q d6 9 50");
    assert_eq!((&position, hash(&position)), (&later, hash(&later)));
    for other in [
        "r3k3/8/8/3pP2p/8/8/8/N3K3 w q -",
        "r3k3/8/8/3pP2p/8/8/8/N3K3 w - d6",
        "r3k3/8/8/3pP2p/8/8/8/N^3K3 w q d6",
        "r3k3/8/8/3pP2p/8/8/8/N_3K3 w q d6",
        "r3k3/8/8/3pP2p/8/8/8/B3K3 w q d6",
        "r3k3/8/8/3pP2p/8/8/8/n3K3 w q d6",
    ] {
        assert_ne!(position, read(other));
    }
    let unusable: SpaceChess = read("r3k3/8/8/3pP2p/8/8/8/N3K3 w q h6");
    assert_eq!(unusable, read("r3k3/8/8/3pP2p/8/8/8/N3K3 w q -"));
}

#[test]
fn endings_have_their_reasons() {
    for (fen, outcome, claim) in [
        ("k7/1Q6/1K6/8/8/8/8/8 b - - 150 99", Some("player 1 wins: checkmate"), true),
        ("K7/1q6/1k6/8/8/8/8/8 w - - 0 1", Some("player 2 wins: checkmate"), false),
        ("k7/2Q5/1K6/8/8/8/8/8 b - - 0 1", Some("draw: stalemate"), false),
        ("k7/8/8/8/8/8/8/6NK w - - 0 1", Some("draw: dead material"), false),
        ("k7/8/8/8/8/8/8/6RK w - - 99 99", None, false),
        ("k7/8/8/8/8/8/8/6RK w - - 100 99", None, true),
        ("k7/8/8/8/8/8/8/6RK w - - 149 99", None, true),
        ("k7/8/8/8/8/8/8/6RK w - - 150 99", Some("draw: seventy-five moves"), true),
    ] {
        let position: Chess = read(fen);
        assert_eq!(position.outcome(), outcome.map(read), "{fen}");
        assert_eq!(position.claimable_draw(), claim.then_some(Reason::FiftyMoves), "{fen}");
    }
    let limits =
        DrawLimits { repetitions: Some(5), claimable_repetitions: Some(3), reversible_plies: None };
    assert_eq!([Chess::default().draw_limits(), SpaceChess::default().draw_limits()], [limits; 2]);
}

#[test]
fn a_piece_pinned_on_a_slope_does_not_lift_a_stalemate() {
    for fen in ["1r_5k/1r6/8/8/8/r^7/N7/K_7 w - - 0 1", "k^7/n7/R_7/8/8/8/1R6/1R^5K b - - 0 1"] {
        assert_eq!(agreed::<SpaceChess>(fen).outcome(), Some(read("draw: stalemate")), "{fen}");
    }
}

#[test]
fn a_cell_attacked_both_along_its_level_and_by_a_long_slope_is_closed_to_the_king() {
    for (fen, m) in [
        ("8/8/8/4r^3/4k_3/8/4K3/8 w - - 0 1", "e2e3_"),
        ("8/8/2b_5/3p^4/8/5K2/8/k7 w - - 0 1", "f3e4^"),
        ("k3r_3/8/8/8/4r^3/4K_3/8/8 w - - 0 1", "e3e2_"),
    ] {
        assert!(!agreed::<SpaceChess>(fen).legal_moves().contains(read(m)), "{m} in {fen}");
    }
}

/// Beside each position stands whether White cannot mate, and whether Black cannot.
#[track_caller]
fn assert_cannot_mate<V: Variant>(table: &[(&str, bool, bool)]) {
    for &(fen, white, black) in table {
        let position: ChessPosition<V> = read(fen);
        assert_eq!(Color::ALL.map(|color| position.cannot_mate(color)), [white, black], "{fen}");
    }
}

#[test]
fn on_one_level_a_lone_knight_needs_an_enemy_other_than_a_queen_to_mate() {
    assert_cannot_mate::<Flat>(&[
        ("kq6/8/8/8/8/8/8/6NK w - -", true, false),
        ("kn6/8/8/8/8/8/8/5QQK w - -", false, true),
        ("kr6/8/8/8/8/8/8/6NK w - -", false, false),
        ("kqr5/8/8/8/8/8/8/6NK w - -", false, false),
        ("kq6/8/8/8/8/8/8/5NNK w - -", false, false),
    ]);
}

#[test]
fn on_three_levels_only_a_bare_king_or_dead_material_cannot_mate() {
    assert_cannot_mate::<Space>(&[
        ("k7/8/8/8/8/8/8/6RK w - -", false, true),
        ("k7/8/8/8/8/8/8/6NK w - -", true, true),
        ("kb6/8/8/8/8/8/8/6B^K w - -", true, true),
        ("kr6/8/8/8/8/8/8/6BK w - -", false, false),
        ("kq6/8/8/8/8/8/8/6NK w - -", false, false),
        // Black is mated here, and a move before that could still mate.
        ("8/8/8/8/3B^4/1K6/8/k^r_6 b - -", false, true),
        ("8/8/8/2B^5/8/1K6/8/k^r_6 w - -", false, false),
    ]);
}

#[test]
fn a_side_that_has_mated_can_mate() {
    // Two bishops on one colour cannot both give check in play, but a setup may have it so.
    let position: Chess = read("7K/8/8/8/8/B3B3/8/1rkr4 b - -");
    assert!(position.outcome().is_none() && position.cannot_mate(White));
    let mated: Chess = read("7K/8/8/8/8/B3B3/2r5/1rkr4 b - -");
    assert_eq!(mated.outcome(), Some(read("player 1 wins: checkmate")));
    assert!(!mated.cannot_mate(White));
}
