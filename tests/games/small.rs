//! The four small games, and a board that a user defines.

use std::collections::{HashMap, HashSet};
use std::panic::catch_unwind;

use boardrules::MoveError::*;
use boardrules::PositionError as Fault;
use boardrules::small::{Board, Rules, SmallGame};
use boardrules::{
    Bitboard, DrawLimits, LockHimUp, Moves, Player, PongHauKi, Position, Tapatan, TicTacToe,
};

use crate::checks::subject::Subject;
use crate::checks::{conformance, dice::Dice};
use crate::support::{
    assert_invalid, assert_junk, assert_malformed, assert_reads, assert_refuses, for_bytes, play,
    read, sorted, squares, vector_positions,
};

fn children<P: Position>(position: &P) -> Vec<P> {
    position.legal_moves().iter().map(|m| position.after(m).unwrap()).collect()
}

fn reachable<P: Subject>() -> HashSet<P> {
    let (mut seen, mut open) = (HashSet::new(), vec![P::default()]);
    while let Some(position) = open.pop() {
        if seen.insert(position.clone()) {
            open.extend(children(&position));
        }
    }
    seen
}

/// The plies to the end of each decided position: odd if the mover wins, and even if he loses.
fn plies_to_win<P: Subject>() -> HashMap<P, u32> {
    let (positions, mut decided) = (reachable::<P>(), HashMap::new());
    for plies in 0.. {
        let is_decided = |position: &&P| match position.outcome() {
            Some(outcome) => outcome.winner().is_some(),
            None => {
                let mut known = children(*position).into_iter().map(|child| decided.get(&child));
                let is_lost = |plies: Option<&u32>| plies.is_some_and(|plies| plies % 2 == 0);
                if plies % 2 == 1 {
                    known.any(is_lost)
                } else {
                    known.all(|plies| plies.is_some() && !is_lost(plies))
                }
            }
        };
        let open = positions.iter().filter(|position| !decided.contains_key(*position));
        let found: Vec<_> = open.filter(is_decided).cloned().collect();
        if found.is_empty() {
            break;
        }
        decided.extend(found.into_iter().map(|position| (position, plies)));
    }
    decided
}

/// Checks the number of reachable positions and that the start is drawn or not, and returns how
/// many are won and lost for the mover.
fn walk<P: Subject>(positions: usize, start: Option<u32>) -> (usize, usize) {
    assert_eq!(reachable::<P>().len(), positions);
    assert_eq!(reachable::<P>(), vector_positions().into_iter().collect());
    let decided = plies_to_win::<P>();
    assert_eq!(decided.get(&P::default()).copied(), start);
    let won = decided.values().filter(|&plies| plies % 2 == 1).count();
    (won, decided.len() - won)
}

#[test]
fn walks_give_the_known_counts() {
    walk::<TicTacToe>(5478, None);
    walk::<Tapatan>(5390, Some(9));
    assert_eq!(walk::<PongHauKi>(56, None), (8, 4));
    assert_eq!(walk::<LockHimUp>(256, None), (72, 48));
}

#[test]
fn in_tapatan_the_centre_wins_a_corner_draws_and_an_edge_loses() {
    let decided = plies_to_win::<Tapatan>();
    let reply_wins = |m| decided.get(&play(Tapatan::default(), m)).map(|plies| plies % 2 == 1);
    assert_eq!(["b2", "a1", "b1"].map(reply_wins), [Some(false), None, Some(true)]);
}

#[test]
fn tic_tac_toe_has_its_known_games() {
    let (mut ends, mut open) = (HashMap::new(), vec![TicTacToe::default()]);
    while let Some(position) = open.pop() {
        match position.outcome() {
            Some(outcome) => *ends.entry(outcome).or_insert(0) += 1,
            None => open.extend(children(&position)),
        }
    }
    let expected = [
        ("player 1 wins: line", 131_184),
        ("player 2 wins: line", 77_904),
        ("draw: full board", 46_080),
    ];
    assert_eq!(ends, expected.map(|(outcome, games)| (read(outcome), games)).into());
}

/// A board that is neither square nor full, with a bent line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Kite;

impl Rules for Kite {
    const NAME: &str = "kite";
    const BOARD: &Board =
        &Board::blocking(&["b1-b2-b3-b5", "b2, a3, b5, d3, b2"], "b1 a3", "b5 d3");
}

#[test]
fn a_board_of_ones_own_conforms() {
    type Game = SmallGame<Kite>;
    assert_eq!(Game::points(), squares("b1 b2 a3 b3 d3 b5"));
    assert_eq!(
        ["b2", "b5", "c3"].map(|point| Game::neighbours(read(point))),
        ["b1 a3 b3 d3", "a3 b3 d3", "-"].map(squares)
    );
    let start = Game::default();
    assert_eq!(start.to_string(), "1o2/4/x2o/4/1x2 x");
    assert_eq!(
        format!("{start:#}"),
        "5     o\n4  \n3  x  .     o\n2     .\n1     x\n   a  b  c  d\nx to move"
    );
    assert_eq!(sorted(start.legal_moves()), "a3-b2 b1-b2");
    for_bytes(20, 200, |bytes| conformance::playout(start.clone(), &mut Dice::new(bytes)));
}

/// One piece against two.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Hunt;

impl Rules for Hunt {
    const NAME: &str = "hunt";
    const BOARD: &Board = &Board::blocking(&["a1 b1 c1 d1"], "a1", "c1 d1");
}

#[test]
fn the_players_may_start_with_unequal_numbers() {
    type Game = SmallGame<Hunt>;
    assert_eq!(read::<Game>("x1oo x"), Game::default());
    assert_invalid::<Game>(&[("xx1o x", Fault::PieceCounts)]);
    let end = play(Game::default(), "a1-b1");
    assert_eq!((&end, end.outcome()), (&read("1xoo o"), Some(read("player 1 wins: no moves"))));
}

#[test]
fn a_faulty_board_panics_with_its_cause() {
    for (lines, x, o, cause) in [
        (&[][..], "", "", "a board needs a line"),
        (&["a1 a9"], "", "", "points are named a1 to h8"),
        (&["a1 a"], "", "", "points are named a1 to h8"),
        (&["a1 a1"], "", "", "a point follows itself"),
        (&["a1 a2"], "a1", "a1", "two pieces start on one point"),
        (&["a1 a2"], "a1 a1", "a2", "two pieces start on one point"),
        (&["a1 a2"], "a3", "a1", "a piece starts off the lines"),
        (&["a1 a2"], "a1", "a3", "a piece starts off the lines"),
    ] {
        let panic = catch_unwind(|| Board::blocking(lines, x, o)).unwrap_err();
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        assert_eq!(formatted.or(panic.downcast_ref().copied()), Some(cause));
    }
}

#[test]
fn queries_fit_the_text() {
    let players = [0, 1, 2, 3].map(Player::new);
    for turn in ["x", "o"] {
        let position: Tapatan = read(&format!("xo1/oxo/1x1 {turn}"));
        let pieces = ["a3 b2 b1", "b3 a2 c2", "-", "-"].map(squares);
        assert_eq!(players.map(|player| position.pieces(player)), pieces);
        let owners = ["a3", "b3", "c3", "h8"].map(|point| position.owner(read(point)));
        assert_eq!(owners, [Some(players[0]), Some(players[1]), None, None]);
        assert_eq!(["b2", "a1-b2"].map(|m| position.is_irreversible(read(m))), [true, false]);
    }
    assert_eq!(Tapatan::default().draw_limits(), DrawLimits::THIRD_REPETITION);
    assert_eq!(read::<LockHimUp>("2o/oox/x1x x").outcome(), Some(read("player 2 wins: no moves")));
}

#[test]
fn invalid_positions_name_their_fault() {
    assert_invalid::<TicTacToe>(&[
        ("3/3/3 o", Fault::PieceCounts),
        ("xx1/3/3 x", Fault::PieceCounts),
        ("xox/xoo/oxx x", Fault::PieceCounts),
        ("xxx/oo1/o2 x", Fault::LineOutOfTurn('x')),
        ("xxx/ooo/x2 o", Fault::LineOutOfTurn('o')),
        ("y2/3/3 x", Fault::NoSuchPlayer('y')),
        ("z2/3/3 x", Fault::NoSuchPlayer('z')),
        ("3/3/3 y", Fault::NoSuchPlayer('y')),
        ("3/3 x", Fault::RowCount(3)),
        ("3/2/3 x", Fault::RowLength { rank: 2, files: 3 }),
    ]);
    assert_invalid::<Tapatan>(&[("xox/xoo/1x1 o", Fault::PieceCounts)]);
    assert_invalid::<PongHauKi>(&[
        ("xx1/3/o1o x", Fault::OffThePoints(read("b3"))),
        ("x2/3/o1o x", Fault::PieceCounts),
    ]);
    assert_malformed::<TicTacToe>(&[
        ("3/3/3", ""),
        ("3/3/3 xo", "xo"),
        ("3/3/3 x 1", "1"),
        ("3/3/2. x", "."),
    ]);
    let both = squares("b2");
    assert_eq!(
        Tapatan::from_pieces(both, both, Player::new(0)),
        Err(Fault::SquareGivenTwice(read("b2")))
    );
    let outside = squares("d4");
    assert_eq!(
        Tapatan::from_pieces(outside, outside, Player::new(0)),
        Err(Fault::OffThePoints(read("d4")))
    );
    assert_eq!(
        Tapatan::from_pieces(Bitboard(0), Bitboard(0), Player::new(9)),
        Err(Fault::NoSuchPlayer('?'))
    );
}

#[test]
fn typed_moves_read_as_meant() {
    assert_reads::<TicTacToe>(" X2/3/3  O ", &[(" B2 ", "b2"), ("c1!", "c1")]);
    assert_reads::<PongHauKi>(
        "x1x/3/o1o x",
        &["a3-b2", "A3B2", "a3 — b2"].map(|text| (text, "a3-b2")),
    );
    assert_junk::<Tapatan>(&["", "b", "b9", "b2-", "a1xb2", "a1-b2-c3", "pass"]);
}

#[test]
fn refusals_name_their_cause() {
    assert_refuses::<Tapatan>(
        "xo1/3/3 x",
        &[("a3", Occupied), ("b3", Occupied), ("d1", OffBoard), ("a3-a2", MustPlace)],
    );
    assert_refuses::<Tapatan>(
        "xo1/oxo/1x1 x",
        &[
            ("c1", NothingInHand),
            ("a1-c1", NoPiece),
            ("a2-a1", NotYourTurn),
            ("b2-b3", Occupied),
            ("a3-c3", Unreachable),
            ("d1-c1", OffBoard),
            ("d1-d1", OffBoard),
        ],
    );
    assert_refuses::<PongHauKi>("x1x/3/o1o x", &[("a3-b3", OffBoard), ("b2", NothingInHand)]);
    assert_refuses::<TicTacToe>("xxx/oo1/3 o", &[("c2", GameOver)]);
}

#[test]
fn small_games_count_the_pieces_in_hand() {
    let players = [0, 1, 2].map(Player::new);
    assert_eq!(players.map(|player| TicTacToe::default().in_hand(player)), [5, 4, 0]);
    let tapatan: Tapatan = "3/1x1/3 o".parse().unwrap();
    assert_eq!(players.map(|player| tapatan.in_hand(player)), [2, 3, 0]);
}
