//! Checkers: routes, the duty to capture, the penalty, and PDN as people type it.

use std::collections::HashSet;

use boardrules::MoveError::*;
use boardrules::PositionError::{LightSquare, ManOnFarRow, SquareGivenTwice, TooManyPieces};
use boardrules::checkers::{Move, Piece, Role};
use boardrules::{Bitboard, Checkers, Color, DrawLimits, Moves, Position, Square};

use crate::checks::{agreement, conformance};
use crate::support::{
    agreed, assert_invalid, assert_junk, assert_malformed, assert_reads, assert_refuses,
    for_scattered, read, sorted, squares, words,
};

/// Every route that a player can enter hop by hop, after the given stops.
fn routes(position: &Checkers, entered: Vec<Square>) -> Vec<Vec<Square>> {
    let hops = position.next_hops(&entered);
    if hops.is_empty() {
        return if entered.len() > 1 { vec![entered] } else { vec![] };
    }
    hops.into_iter().flat_map(|hop| routes(position, [&entered[..], &[hop]].concat())).collect()
}

/// The move that takes every enemy that a route passes.
fn move_along(position: &Checkers, route: &[Square]) -> Move {
    let passed = route.windows(2).flat_map(|hop| {
        let (low, high) = (hop[0].min(hop[1]), hop[0].max(hop[1]));
        let step = if high.file() > low.file() { 9 } else { 7 };
        (low.index()..high.index()).step_by(step).filter_map(Square::from_index)
    });
    let victims = passed.collect::<Bitboard>() & position.by_color(!position.side_to_move());
    Move::new(route[0], route[route.len() - 1], victims).unwrap()
}

#[test]
fn entering_hops_leads_to_exactly_the_legal_moves() {
    for_scattered(2000, 2, |position: &Checkers| {
        let all: Vec<_> =
            Bitboard(!0).into_iter().flat_map(|from| routes(position, vec![from])).collect();
        let entered: HashSet<_> = all.iter().map(|route| move_along(position, route)).collect();
        assert_eq!(sorted(entered), sorted(position.legal_moves()), "{position}");
        let text = |route: &[Square]| {
            let sign = if move_along(position, route).is_capture() { "x" } else { "-" };
            route.iter().map(Square::to_string).collect::<Vec<_>>().join(sign)
        };
        for route in &all {
            let m = move_along(position, route);
            assert_eq!(position.parse_move(&text(route)), Ok(m), "{route:?} in {position}");
            let shown = position.route(m).unwrap();
            assert!(all.contains(&shown) && move_along(position, &shown) == m, "{m} in {position}");
            assert_eq!(position.notation(m), text(&shown));
        }
    });
}

#[test]
fn every_route_of_a_move_can_be_entered() {
    for (position, entered, hops) in [
        ("W:WKa1:Bc3,f6", "a1", "d4 e5"),
        ("W:WKa1:Bc3,f6", "a1 e5", "g7 h8"),
        ("W:WKc1:Bb2,d2,b4,d4", "c1", "a3 e3"),
        ("W:WKa1:Bc3,f4", "a1 d4", "-"),
        ("W:WKa1:Bc3,f4", "-", "-"),
        ("W:Wc3:Bh8", "c3", "b4 d4"),
    ] {
        let entered: Vec<Square> = words(entered).map(read).collect();
        assert_eq!(read::<Checkers>(position).next_hops(&entered), squares(hops), "{entered:?}");
    }
    let position: Checkers = read("W:WKa1:Bc3,f4");
    assert_eq!(["a1-b2", "a1xe5[c3]"].map(|m| position.route(read(m))), [None, None]);
}

#[test]
fn queries_fit_the_pieces_and_the_moves() {
    for_scattered(1000, 2, |position: &Checkers| {
        let (moves, setup) = (position.legal_moves(), position.to_setup());
        assert_eq!(moves.iter().len(), moves.len());
        let capturers: Bitboard = moves.iter().filter(|m| m.is_capture()).map(Move::from).collect();
        assert_eq!(position.must_capture(), capturers, "{position}");
        assert_eq!(Checkers::from_setup(&setup).as_ref(), Ok(position));
        assert_eq!(position.turn(), position.side_to_move().into());

        let queens = position.by_role(Role::Queen);
        assert_eq!(queens.len(), position.to_string().matches('K').count());
        for square in Bitboard(!0) {
            let color =
                Color::ALL.into_iter().find(|&color| position.by_color(color).contains(square));
            let role = [Role::Man, Role::Queen]
                .into_iter()
                .find(|&role| position.by_role(role).contains(square));
            assert_eq!(color.is_some(), role.is_some());
            assert_eq!(
                position.piece_at(square),
                color.zip(role).map(|(color, role)| Piece { color, role })
            );
        }
        for m in moves {
            let quiet_queen = m.victims().is_empty() && queens.contains(m.from());
            assert_eq!(position.is_irreversible(m), !quiet_queen, "{m} in {position}");
        }
    });
    let limits = DrawLimits {
        repetitions: Some(3),
        claimable_repetitions: None,
        reversible_plies: Some(150),
    };
    assert_eq!(Checkers::default().draw_limits(), limits);
    assert_eq!(read::<Checkers>("W:Wa1:Bb2,c3").outcome(), Some(read("player 2 wins: no moves")));
}

#[test]
fn a_long_list_of_captures_is_complete() {
    let text = "W:WKe1,Kg1,Kh2,Kh6,Ka7,Kh8:BKb2,Kd2,Kf2,Kb4,Kd4,Kf4,Kc7,Ke7,Kg7";
    let position = agreed::<Checkers>(text);
    assert_eq!(conformance::conforms(&position).len(), 68);
}

#[test]
fn captures_that_meet_on_a_square_agree_with_the_reference() {
    const STEPS: [(i8, i8); 4] = [(1, 1), (-1, 1), (-1, -1), (1, -1)];
    // Two pieces jump to `meeting`, and a third enemy may stand next to it.
    let setup = |meeting: Square, [a, b, onward]: [usize; 3], role: &str| {
        let away = |direction: usize, times: i8| {
            let (files, ranks) = STEPS[direction];
            let file = meeting.file().wrapping_add_signed(files * times);
            Square::new(file, meeting.rank().wrapping_add_signed(ranks * times))
        };
        let ours = format!("{role}{},{role}{}", away(a, 2)?, away(b, 2)?);
        let mut theirs = format!("K{},K{}", away(a, 1)?, away(b, 1)?);
        if onward != a && onward != b {
            theirs += &format!(",K{}", away(onward, 1)?);
        }
        Some([format!("W:W{ours}:B{theirs}"), format!("B:W{theirs}:B{ours}")])
    };
    for meeting in squares("c1 d4 e5 f8") {
        for (a, b) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
            for (onward, role) in (0..4).flat_map(|onward| [(onward, ""), (onward, "K")]) {
                for text in setup(meeting, [a, b, onward], role).into_iter().flatten() {
                    let visited = agreement::playout::<Checkers>(&text, &[]);
                    assert_eq!(visited.len(), 1, "{text}");
                }
            }
        }
    }
}

#[test]
fn an_unfinished_capture_is_an_offence_that_reads_back() {
    for_scattered(2000, 2, |position: &Checkers| {
        for route in position.legal_moves().iter().filter_map(|m| position.route(m)) {
            for m in (2..route.len()).map(|stops| move_along(position, &route[..stops])) {
                let expected = if position.is_legal(m) { Err(NoBreach) } else { Ok(m) };
                assert_eq!(position.parse_offence(&position.notation(m)), expected, "{position}");
            }
        }
    });
}

#[test]
fn penalties_let_the_move_stand_and_remove_a_capturer() {
    for (start, offence, removed, result) in [
        ("W:Wa1,e3:Bf4,h8", "a1-b2", "e3", "B:Wb2:Bf4,h8"),
        ("W:Wa1,e3:Bf4,h8", "e3-d4", "e3", "B:Wa1:Bf4,h8"),
        ("W:Wa1,e3:Bf4,h8", "e3-d4", "d4", "B:Wa1:Bf4,h8"),
        ("W:Wa3,e3:Bb4,f4", "e3-d4", "a3", "B:Wd4:Bb4,f4"),
        ("W:Wa1,e3:Bf4,f6", "e3xg5", "g5", "B:Wa1:Bf6"),
        ("W:Wa1,Kh2:Bb2,g3,h8", "a1xc3", "h2", "B:Wc3:Bg3,h8"),
        ("W:Wa1,Kh2:Bb2,g3,d4", "a1xe5", "h2", "B:We5:Bg3"),
        ("W:WKa1,g1:Bc3,f4", "a1xd4", "a1", "B:Wg1:Bf4"),
        ("B:Wc3:Bh2,d4", "h2-g1", "d4", "W:Wc3:BKg1"),
    ] {
        let mut position: Checkers = read(start);
        let m = position.parse_offence(offence).unwrap();
        assert_eq!(position.apply(m), Err(MustCapture(position.must_capture())));
        assert_eq!(position.apply_penalty(m, read(removed)), Ok(()), "{offence} in {start}");
        assert_eq!(position, read(result));
    }
}

#[test]
fn any_other_illegal_move_does_not_stand_and_costs_its_piece() {
    for (offence, removed, result) in [
        ("a1-c3", "a1", "B:We3:Bf4,h8"),
        ("a1-c3", "c3", "B:We3:Bf4,h8"),
        ("e3-d2", "e3", "B:Wa1:Bf4,h8"),
        ("e3-f4", "e3", "B:Wa1:Bf4,h8"),
        ("e3-e4", "e3", "B:Wa1:Bf4,h8"),
        ("e3xg5xe7", "e3", "B:Wa1:Bf4,h8"),
        ("e3xg5[h8]", "e3", "B:Wa1:Bf4,h8"),
    ] {
        let mut position: Checkers = read("W:Wa1,e3:Bf4,h8");
        position.apply_penalty(position.parse_offence(offence).unwrap(), read(removed)).unwrap();
        assert_eq!(position, read(result), "{offence}");
    }
}

#[test]
fn a_refused_penalty_changes_nothing() {
    let start: Checkers = read("W:Wa1,e3:Bf4,h8");
    for (offence, removed, error) in [
        ("a1-b2", "a1", WrongPenalty(squares("e3"))),
        ("a1-b2", "b2", WrongPenalty(squares("e3"))),
        ("a1-b2", "f4", WrongPenalty(squares("e3"))),
        ("a1-b2", "e4", WrongPenalty(squares("e3"))),
        ("e3xg5[f4]", "e3", NoBreach),
        ("a1-c3", "e3", WrongPenalty(squares("a1"))),
        ("h8-g7", "e3", NoBreach),
    ] {
        let mut position = start.clone();
        assert_eq!(position.apply_penalty(read(offence), read(removed)), Err(error), "{offence}");
        assert_eq!(position, start);
    }
    assert_eq!(start.parse_offence("e3xg5"), Err(NoBreach));
    assert_eq!(read::<Checkers>("W:WKd2:Bc3,e3,c5,e5").parse_offence("d2-d2"), Err(NoBreach));
    assert_eq!(Checkers::default().parse_offence("c3-d4"), Err(NoBreach));
}

#[test]
fn typed_moves_read_as_meant() {
    let steps = ["c3-d4", "C3-D4", "c3d4", " c3 – d4 ", "22-18", "c3-18", "c3-d4!?"];
    assert_reads::<Checkers>("W:W21-32:B1-12", &steps.map(|text| (text, "c3-d4")));
    let jumps = [
        "h2xe5xc3",
        "H2XE5XC3",
        "h2:e5:c3",
        "h2×c3",
        "h2-e5-c3",
        "h2-c3",
        "28x15x22",
        "h2xc3[d4,g3]",
    ];
    assert_reads::<Checkers>("W:Wa1,Kh2:Bb2,g3,d4", &jumps.map(|text| (text, "h2xc3[g3,d4]")));
    let round = ["c1xa3xc5xe3xc1", "c1xe3xc5xa3xc1", "c1xc1", "c1xc5xc1"];
    assert_reads::<Checkers>(
        "W:WKc1:Bb2,d2,b4,d4",
        &round.map(|text| (text, "c1xc1[b2,d2,b4,d4]")),
    );
    let whole_route_wins = [("f8xb4", "f8xb4[c5]"), ("f8xf4xb4", "f8xb4[c5,e5,g5,g7]")];
    assert_reads::<Checkers>("W:Wb2,h2,a3,e3,g3,h4,a5,Kf8:Bc5,e5,g5,g7,h8", &whole_route_wins);
    assert_junk::<Checkers>(&[
        "",
        "c3",
        "c3-",
        "c3-c4",
        "c3-d44",
        "0-5",
        "33-29",
        "100-1",
        "c3-d4 junk",
        "c3xe5[]",
        "c3xe5[d4",
        "c3xe5[d5]",
        "c3xe5[d4x]",
        "c3xe5[d4]x",
        "1x2x3x4x5x6x7x8x9x10x11x12x13x14",
    ]);
}

#[test]
fn a_move_on_its_own_needs_its_victims() {
    for text in ["h2xc3", "h2xe5xc3", "h2-e5-c3", "h2-c3[g3]"] {
        assert_eq!(text.parse::<Move>().unwrap_err().found, text);
    }
    for (from, to, victims) in [("a2", "c3", "-"), ("a1", "c4", "-"), ("a1", "c3", "b3")] {
        assert_eq!(Move::new(read(from), read(to), squares(victims)), None);
    }
}

#[test]
fn refusals_name_their_cause() {
    assert_refuses::<Checkers>(
        "W:WKa1,c3,b4:Bh8",
        &[
            ("e3-f4", NoPiece),
            ("h8-g7", NotYourTurn),
            ("c3-b4", Occupied),
            ("a1-d4", Blocked),
            ("c3-b2", Unreachable),
            ("c3-e5", Unreachable),
            ("c3xe5[d4]", Unreachable),
            ("c3xe5xg7", Unreachable),
        ],
    );
    assert_refuses::<Checkers>("W:WKa1:Bc3,d4", &[("a1-e5", Blocked)]);
    let duty = ["a1-b2", "e3xg5", "e3-d4", "e3xg5[f4]", "e3xc5xe7"]
        .map(|text| (text, MustCapture(squares("a3 e3"))));
    assert_refuses::<Checkers>("W:Wa1,a3,e3:Bb4,f4,f6", &duty);
    assert_refuses::<Checkers>("W:Wa1,Kh2:Bb2,g3,d4", &[("a1xc3xe5", MustCapture(squares("h2")))]);
    assert_refuses::<Checkers>("W:WKa1:Bc3,f4", &[("a1xd4", MustCapture(squares("a1")))]);
    assert_refuses::<Checkers>("W:Wa1:Bb2,c3", &[("a1-b2", GameOver)]);
    let Err(Ambiguous(choices)) = read::<Checkers>("W:Wc1:Bb2,d2,b4,d4").parse_move("c1xc5") else {
        panic!("two captures fit");
    };
    assert_eq!(sorted(choices), "c1xa3xc5 c1xe3xc5");
}

#[test]
fn typed_positions_read_as_meant() {
    assert_eq!(read::<Checkers>("W:W21-32:B1-12"), Checkers::default());
    for (typed, tidy) in [
        ("b : w k1 , 32 : b A3 .", "B:Wg1,Kb8:Ba3"),
        ("W:BK4-5:W29,", "W:Wa1:BKa7,Kh8"),
        ("W:W9-9:B", "W:Wb6:B"),
    ] {
        assert_eq!(read::<Checkers>(typed).to_string(), tidy);
    }
}

#[test]
fn invalid_positions_name_their_fault() {
    assert_invalid::<Checkers>(&[
        ("W:Wa2:Bh8", LightSquare(read("a2"))),
        ("W:Wa1,Ka1:Bh8", SquareGivenTwice(read("a1"))),
        ("W:Bc3:Wc3", SquareGivenTwice(read("c3"))),
        ("W:Wb8:Bh8", ManOnFarRow(read("b8"))),
        ("W:Wa1:Bg1", ManOnFarRow(read("g1"))),
        ("W:W20-32:B1", TooManyPieces(Color::White)),
        ("W:W32:BK1-13", TooManyPieces(Color::Black)),
    ]);
    let shapes =
        ["", "W", "W:Wa1", "X:Wa1:Bh8", "WW:Wa1:Bh8", "W:Wa1:Wc1", "W:Wa1:Bh8:", "W:Wa1:Xh8"];
    assert_malformed::<Checkers>(&shapes.map(|text| (text, text)));
    for item in ["0", "33", "K", "i1", "a11", "a1x", "9-5", "5-", "5-33", "a1-c1", "5-6-7"] {
        assert_malformed::<Checkers>(&[(&format!("W:W{item}:B"), item)]);
    }
}

#[test]
fn the_default_checkers_setup_is_the_start() {
    assert_eq!(
        Checkers::from_setup(&boardrules::checkers::Setup::default()),
        Ok(Checkers::default())
    );
    assert_eq!(
        Checkers::from_setup(&boardrules::checkers::Setup::empty()).unwrap().to_string(),
        "W:W:B"
    );
}
