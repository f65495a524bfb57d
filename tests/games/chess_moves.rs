//! Chess moves as people type them, and why one is refused.

use boardrules::MoveError::*;
use boardrules::chess::{Level, Move, Role};
use boardrules::{Chess, Position, SpaceChess};

use crate::support::{
    assert_junk, assert_reads, assert_refuses, for_scattered, play, read, sorted,
};

/// White can castle, promote with and without a capture, and take en passant.
const BUSY: &str = "r3k3/1P6/8/3pP3/8/8/3N3P/R3K2R w KQq d6 0 1";

#[test]
fn typed_moves_read_as_meant() {
    let spellings: [(&str, &[&str]); 9] = [
        (
            "h2h4",
            &[
                "h4",
                "H4",
                "h2h4",
                "H2H4",
                "h2-h4",
                "h2–h4",
                "h2−h4",
                " h2 h4\n",
                "Ph4",
                "♙h4",
                "\u{feff}h4",
            ],
        ),
        (
            "d2f3",
            &[
                "Nf3", "nf3", "NF3", "Ndf3", "N2f3", "Nd2f3", "Nd2-f3", "N-f3", "Nxf3", "♘f3",
                "♞f3", "Nf3+", "Nf3#!?",
            ],
        ),
        ("e1g1", &["O-O", "0-0", "o-o", "OO", "00", "O–O+", "e1g1", "Kg1"]),
        ("e1c1", &["O-O-O", "0-0-0", "ooo", "O - O - O", "e1c1"]),
        ("b7b8q", &["b8=Q", "b8Q", "b8q", "b8(Q)", "b8/Q", "b7b8q", "B7B8Q", "b8=♕+"]),
        ("b7a8n", &["bxa8=N", "ba8N", "b7xa8n", "BXA8N"]),
        ("b7b8b", &["b8=B", "b8b"]),
        (
            "e5d6",
            &[
                "exd6",
                "ed6",
                "e:d6",
                "e×d6",
                "eXd6",
                "exd6 e.p.",
                "exd6e.p",
                "exd6ep",
                "exd6+ e.p.",
                "xd6",
            ],
        ),
        ("a1a8", &["Rxa8", "Ra8", "♖:a8", "R1a8"]),
    ];
    for (meant, texts) in spellings {
        let table: Vec<_> = texts.iter().map(|&text| (text, meant)).collect();
        assert_reads::<Chess>(BUSY, &table);
        assert_reads::<SpaceChess>(BUSY, &table);
    }
}

#[test]
fn level_marks_follow_the_target() {
    let written = [("Nf3^", "d2f3^"), ("Nf3_", "d2f3_"), ("e6_", "e5e6_"), ("b8^=Q", "b7b8^q")];
    assert_reads::<SpaceChess>(BUSY, &written);
    assert_reads::<SpaceChess>(BUSY, &[("b8=Q^", "b7b8^q"), ("b7-b8_R", "b7b8_r")]);
    for (san, coordinates) in written {
        assert_eq!(read::<SpaceChess>(BUSY).notation(read(coordinates)), san);
    }
    // Only the rook on the middle level reaches the low cell, so its move needs no file.
    let rooks: SpaceChess = read("7k/8/8/8/8/8/8/R1R^4K w - -");
    assert_eq!(
        ["a1b1_", "a1b1", "c1b1^"].map(|m| rooks.notation(read(m))),
        ["Rb1_", "Rab1", "Rcb1^"]
    );
}

#[test]
fn a_leading_b_is_a_file_or_a_bishop() {
    let both = "4k3/8/8/8/8/2p5/1P6/4B1K1 w - -";
    let table = [
        ("bxc3", "b2c3"),
        ("Bxc3", "e1c3"),
        ("b3", "b2b3"),
        ("B3", "b2b3"),
        ("B2B4", "b2b4"),
        ("bf2", "e1f2"),
        ("BF2", "e1f2"),
        ("bd2", "e1d2"),
    ];
    assert_reads::<Chess>(both, &table);
    assert_refuses::<Chess>(both, &[("BXC3", Ambiguous(vec!["bxc3".into(), "Bxc3".into()]))]);
    let bishop_only = "4k3/8/8/8/8/2p5/8/4B1K1 w - -";
    assert_reads::<Chess>(bishop_only, &[("BXC3", "e1c3")]);
    assert_refuses::<Chess>(bishop_only, &[("bxc3", NoSuchMove)]);
    let pawn_only = "4k3/8/8/8/8/2p5/1P6/6K1 w - -";
    assert_reads::<Chess>(pawn_only, &[("BXC3", "b2c3")]);
    assert_refuses::<Chess>(pawn_only, &[("Bxc3", NoSuchMove), ("c3", NoSuchMove)]);
    // Both readings give one move: from b2, and by the bishop on rank 2.
    assert_reads::<Chess>("4k3/8/8/8/8/8/1B6/6K1 w - -", &[("B2C3", "b2c3")]);
}

#[test]
fn junk_is_no_move() {
    assert_junk::<Chess>(&[
        "",
        "+",
        "e",
        "e9",
        "i4",
        "-e4",
        "e2e4e5",
        "e7e8qJUNK",
        "e8=K",
        "e8=P",
        "e8QQ",
        "e8=",
        "e8(Q",
        "e8(QQ",
        "e4^^",
        "e4^_",
        "Nf3 Nf6",
        "Zf3",
        "N9f3",
        "Nif3",
        "O",
        "O-",
        "O-O-",
        "O-OO",
        "OO-",
        "O-O-O-O",
        "OxO",
        "--",
        "0000",
        "é4",
        "e4\0",
    ]);
}

#[test]
fn a_move_on_its_own_is_read_from_coordinates() {
    let m: Move = read("A7-B8_N");
    assert_eq!((m.from(), m.to()), (read("a7"), read("b8")));
    assert_eq!((m.level(), m.promotion()), (Level::Low, Some(Role::Knight)));
    assert_eq!(format!("{m:>7}|{:?}", m.with_level(Level::High)), " a7b8_n|a7b8^n");
    assert_eq!([Role::Pawn, Role::King].map(|role| m.with_promotion(role)), [None; 2]);
    for san in ["e4", "Nf3", "exd5", "O-O", "2e4"] {
        assert_eq!(san.parse::<Move>().unwrap_err().found, san);
    }
}

#[test]
fn refusals_name_their_cause() {
    assert_refuses::<Chess>(
        "r3k2r/1P6/8/8/1b6/8/2PN1P2/R3K1NR w KQkq -",
        &[
            ("a3a4", NoPiece),
            ("a8a7", NotYourTurn),
            ("c2c3^", LevelInChess),
            ("Nh3_", LevelInChess),
            ("c2c3q", CannotPromote),
            ("Nh3=Q", CannotPromote),
            ("a1a8q", CannotPromote),
            ("b7b8", PromotionNeeded),
            ("bxa8", PromotionNeeded),
            ("b7c8q", Unreachable),
            ("d2f3", KingInCheck),
            ("Ne4", KingInCheck),
            ("a1b2", Unreachable),
            ("a1a1", Unreachable),
            ("c2c5", Unreachable),
            ("c2b3", Unreachable),
            ("e1e3", Unreachable),
            ("h1g1", Occupied),
            ("e1f2", Occupied),
            ("Rg1", Occupied),
            ("h1f1", Blocked),
            ("Rf1", Blocked),
            ("Qd4", NoSuchMove),
            ("Nh5", NoSuchMove),
            ("Bc3", NoSuchMove),
        ],
    );
    let pawns = [("a2a3", Blocked), ("a2a4", Blocked), ("c2c4", Blocked), ("g2h3", Occupied)];
    assert_refuses::<Chess>("4k3/8/8/8/2p5/p6P/P1P3P1/4K3 w - -", &pawns);
    assert_refuses::<Chess>("8/8/8/r2Pp2K/8/8/8/4k3 w - e6", &[("dxe6", KingInCheck)]);
    assert_refuses::<Chess>(
        "4k3/8/8/8/8/8/8/3R1R1K b - -",
        &[("Kd8", KingInCheck), ("e1e2", NoPiece)],
    );
    // The pinned rook comes nearer to making the move than the blocked one.
    assert_refuses::<Chess>("4r1k1/8/8/8/8/8/RP2R3/4K3 w - -", &[("Rc2", KingInCheck)]);
    let knights = Ambiguous(vec!["Ne2c3".into(), "N4c3".into()]);
    assert_refuses::<Chess>("8/8/6K1/4k3/4N3/p4r2/N3N3/8 w - -", &[("Nec3", knights)]);
}

#[test]
fn refusals_on_three_levels_name_their_cause() {
    let passing = [
        ("a1c1", TakenOnAnotherLevel),
        ("a1c1_", Unreachable),
        ("a1e1", Occupied),
        ("e1g1^", Unreachable),
    ];
    assert_refuses::<SpaceChess>("4k3/8/8/8/8/8/8/R1n_1K3 w - -", &passing);
    assert_refuses::<SpaceChess>("4k3/8/8/8/8/8/P7/R_3K3 w - -", &[("Ra3^", Blocked)]);
    assert_refuses::<SpaceChess>(
        "4r2k/8/8/8/8/3p^1p_2/4P3/4K3 w - -",
        &[
            ("exd3", TakenOnAnotherLevel),
            ("exf3^", TakenOnAnotherLevel),
            ("exd3^", KingInCheck),
            ("exf3_", KingInCheck),
            ("e3^", KingInCheck),
            ("e2e4^", Unreachable),
        ],
    );
    // The victim's level must not make a reach of two levels look possible.
    let far = [("e3d4^", Unreachable), ("g3h4_", Unreachable)];
    assert_refuses::<SpaceChess>("k7/8/8/8/3p^3p_/4P_1P^1/8/4K3 w - -", &far);
}

#[test]
fn refused_castling_names_its_cause() {
    for (fen, text, error) in [
        ("4k3/8/8/8/8/8/8/R3K2R w Q -", "O-O", NoCastlingRight),
        ("4k3/8/8/8/8/8/8/R3K2R w K -", "e1c1", NoCastlingRight),
        ("4k3/8/8/8/8/8/8/R2K3R w KQ -", "O-O", NoCastlingRight),
        ("r3k2r/8/8/8/8/8/8/4K3 b k -", "O-O-O", NoCastlingRight),
        ("4k3/8/8/8/8/8/8/RN2K3 w Q -", "O-O-O", Blocked),
        ("4k3/8/8/8/8/8/8/R1N^1K3 w Q -", "O-O-O", Blocked),
        ("4k3/8/8/8/8/8/8/R2N_K3 w Q -", "O-O-O", Blocked),
        ("4k3/8/8/8/8/8/8/4KB_1R w K -", "O-O", Blocked),
        ("4k3/8/8/8/8/8/8/4K1NR w K -", "O-O", Blocked),
        ("3rk3/8/8/8/8/8/8/RN^2K3 w Q -", "O-O-O", CastlingThroughCheck),
        ("4k1r1/8/8/8/8/8/8/RN2K2R w K -", "O-O", CastlingThroughCheck),
        ("k3r3/8/8/8/8/8/8/4K2R w K -", "O-O", CastlingThroughCheck),
    ] {
        assert_refuses::<SpaceChess>(fen, &[(text, error)]);
    }
}

#[test]
fn a_capture_above_the_skipped_cell_is_not_en_passant() {
    let start = read::<SpaceChess>("4k3/8/8/8/3p4/4N^3/4P3/4K3 w - -");
    assert_eq!(play(start, "e4 dxe3^").to_string(), "4k3/8/8/8/4P3/4p^3/8/4K3 w - - 0 2");
}

#[test]
fn two_pawns_on_a_file_that_reach_one_cell_are_told_apart() {
    let fen = "4k3/8/8/8/8/4P_3/4P3/4K3 w - -";
    for (coordinates, san) in [("e2e4", "e2e4"), ("e3e4", "e3e4"), ("e3e4_", "e4_")] {
        assert_eq!(read::<SpaceChess>(fen).notation(read(coordinates)), san);
        assert_reads::<SpaceChess>(fen, &[(san, coordinates)]);
    }
    assert_refuses::<SpaceChess>(fen, &[("e4", Ambiguous(vec!["e2e4".into(), "e3e4".into()]))]);
}

#[test]
fn space_chess_on_the_middle_level_is_chess() {
    for_scattered(2000, 4, |flat: &Chess| {
        let space: SpaceChess = read(&flat.to_string());
        let level_moves = space.legal_moves().into_iter().filter(|m| m.level() == Level::Middle);
        assert_eq!(sorted(level_moves), sorted(flat.legal_moves()), "{flat}");
        for m in flat.legal_moves() {
            assert_eq!(space.after(m).unwrap().to_string(), flat.after(m).unwrap().to_string());
        }
    });
}
