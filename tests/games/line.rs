//! The 3D line game: its lines, queries, options and refusals.

use std::collections::HashSet;

use boardrules::MoveError::*;
use boardrules::PositionError as Fault;
use boardrules::line3d::{Cell, Large, LinePosition, Move, Options, Placing, Setup, Size, Small};
use boardrules::{DrawLimits, Line3d, Line3dLarge, Player, Position};

use crate::checks::{agreement, conformance};
use crate::support::{
    assert_invalid, assert_junk, assert_malformed, assert_reads, assert_refuses, for_scattered,
    play, read, sorted,
};

const X: Player = Player::new(0);
const O: Player = Player::new(1);

/// Every triple of numbers from `low` up to, but without, `high`.
fn triples(low: i8, high: i8) -> impl Iterator<Item = [i8; 3]> + Clone {
    (low..high)
        .flat_map(move |a| (low..high).flat_map(move |b| (low..high).map(move |c| [a, b, c])))
}

fn cell(at: [i8; 3]) -> Option<Cell> {
    Cell::new(at[0] as u8, at[1] as u8, at[2] as u8)
}

fn cells(side: usize) -> impl Iterator<Item = Cell> {
    triples(0, side as i8).filter_map(cell)
}

fn shifted(from: Cell, step: [i8; 3], times: i8) -> [i8; 3] {
    let from = [from.file(), from.rank(), from.level()];
    [0, 1, 2].map(|axis| from[axis] as i8 + step[axis] * times)
}

/// The position in which `x` holds these cells, and `o` as many others as `turn` needs.
fn holding<S: Size>(
    options: Options,
    held: &[Cell],
    avoided: &[Cell],
    turn: Player,
) -> LinePosition<S> {
    let others = cells(options.side).filter(|cell| !avoided.contains(cell));
    let others = others.take(held.len() - turn.index()).map(|cell| (cell, O));
    let cubes = held.iter().map(|&cell| (cell, X)).chain(others).collect();
    LinePosition::from_setup(&Setup { options, cubes, turn }).unwrap()
}

/// Counts the winning sets among all rows of cells, those that wrap around an edge included.
fn count_lines<S: Size>(side: usize, line: usize) -> usize {
    let options = Options { side, players: 2, line, cubes: 12, placing: Placing::Free };
    let mut lines = HashSet::new();
    for (start, step) in cells(side).flat_map(|start| triples(-1, 2).map(move |step| (start, step)))
    {
        let wrapped = |times| cell(shifted(start, step, times).map(|n| n.rem_euclid(side as i8)));
        let row: Vec<_> = (0..line as i8).filter_map(wrapped).collect();
        if step <= [0; 3] {
            continue;
        }
        let complete = holding::<S>(options, &row, &row, O);
        for last in 0..line {
            let before = holding::<S>(options, &[&row[..last], &row[last + 1..]].concat(), &row, X);
            assert_eq!(before.after(Move::Place(row[last])).as_ref(), Ok(&complete), "{row:?}");
        }
        if let Some(found) = complete.winning_line() {
            assert_eq!(sorted(&found), sorted(&row));
            lines.insert(sorted(found));
        }
    }
    lines.len()
}

#[test]
fn the_boards_have_their_known_numbers_of_lines() {
    assert_eq!(count_lines::<Small>(4, 4), 76);
    assert_eq!(count_lines::<Large>(5, 5), 109);
    // A cube of side n has ((3n - 2k + 2)³ - n³) / 2 lines of length k.
    assert_eq!(count_lines::<Small>(4, 3), 224);
    for (side, line) in [(5, 3), (6, 4), (6, 6), (7, 7), (8, 3), (8, 4), (8, 5), (8, 8)] {
        let expected = ((3 * side - 2 * line + 2usize).pow(3) - side.pow(3)) / 2;
        assert_eq!(count_lines::<Large>(side, line), expected, "{line} on {side}");
    }
}

/// Whether a cube in `to` would make a line with the cells that are `held`.
fn completes(to: Cell, line: usize, held: impl Fn(Cell) -> bool) -> bool {
    let run = |step, sign: i8| {
        (1..).take_while(|n| cell(shifted(to, step, n * sign)).is_some_and(&held)).count()
    };
    triples(-1, 2).any(|step| step != [0; 3] && 1 + run(step, 1) + run(step, -1) >= line)
}

fn winning_cells<S: Size>(position: &LinePosition<S>, player: Player) -> Vec<Cell> {
    let Options { side, line, cubes, placing, .. } = position.options();
    let is_taken = |from, rise| {
        cell(shifted(from, [0, 0, 1], rise)).and_then(|at| position.owner(at)).is_some()
    };
    let is_own = |at| position.owner(at) == Some(player);
    let (free, own) =
        (placing == Placing::Free, cells(side).filter(|&at| is_own(at)).collect::<Vec<_>>());
    let wins = |&to: &Cell| {
        let may_leave = |from: Cell| free || (!is_taken(from, 1) && from.square() != to.square());
        let by_shift =
            |&from: &Cell| may_leave(from) && completes(to, line, |at| at != from && is_own(at));
        let is_open = !is_taken(to, 0) && (free || to.level() == 0 || is_taken(to, -1));
        is_open && completes(to, line, is_own) && (own.len() < cubes || own.iter().any(by_shift))
    };
    cells(side).filter(|_| position.outcome().is_none()).filter(wins).collect()
}

fn check_queries<S: Size>(position: &LinePosition<S>) {
    let (setup, options) = (position.to_setup(), position.options());
    assert_eq!(LinePosition::from_setup(&setup).as_ref(), Ok(position));
    let owned = cells(8).filter_map(|cell| Some((cell, position.owner(cell)?)));
    assert_eq!(owned.collect::<HashSet<_>>(), setup.cubes.iter().copied().collect());
    assert_eq!(position.players(), options.players);
    for player in (0..6).map(Player::new) {
        let placed = setup.cubes.iter().filter(|cube| cube.1 == player).count();
        let supply = if player.index() < options.players { options.cubes } else { 0 };
        assert_eq!(position.in_hand(player), supply - placed, "{position}");
        let expected = sorted(winning_cells(position, player));
        assert_eq!(sorted(position.winning_cells(player)), expected, "{player} in {position}");
    }

    let winner = position.outcome().and_then(|outcome| outcome.winner());
    assert_eq!(position.winning_line().is_some(), winner.is_some());
    if let Some(line) = position.winning_line() {
        let is_held = |at: Option<Cell>| at.and_then(|at| position.owner(at)) == winner;
        let step = triples(-1, 2).find(|&step| cell(shifted(line[0], step, 1)) == Some(line[1]));
        let along = |times| cell(shifted(line[0], step.unwrap(), times));
        let run: Vec<_> = (0..).map(along).take_while(|&at| is_held(at)).flatten().collect();
        assert!(line == run && line.len() >= options.line && !is_held(along(-1)), "{position}");
    }
}

#[test]
fn queries_follow_the_geometry() {
    for_scattered(300, 20, check_queries::<Small>);
    for_scattered(80, 20, check_queries::<Large>);
}

#[test]
fn presets_have_their_options() {
    let small = [
        Line3d::default(),
        Line3d::qubic(),
        Line3d::score_four(),
        Line3d::leaflet(3).unwrap(),
        Line3d::leaflet(4).unwrap(),
    ];
    let large = [2, 3, 4].map(|players| Line3dLarge::leaflet(players).unwrap());
    let found = small.iter().map(Line3d::options).chain(large.iter().map(Line3dLarge::options));
    let expected = [
        (4, 2, 4, 32, Placing::Free),
        (4, 2, 4, 32, Placing::Free),
        (4, 2, 4, 32, Placing::Stack),
        (4, 3, 4, 12, Placing::Stack),
        (4, 4, 4, 12, Placing::Stack),
        (8, 2, 5, 12, Placing::Stack),
        (8, 3, 4, 12, Placing::Stack),
        (8, 4, 4, 12, Placing::Stack),
    ];
    let expected = expected.map(|(side, players, line, cubes, placing)| Options {
        side,
        players,
        line,
        cubes,
        placing,
    });
    assert_eq!(found.collect::<Vec<_>>(), expected);
    assert_eq!(Line3dLarge::default(), large[0]);
    assert_eq!(Line3d::leaflet(2), Err(Fault::LineLength(5)));
    assert_eq!(Line3dLarge::leaflet(5), Err(Fault::PlayerCount(5)));
    assert_eq!(Line3d::new(large[1].options()), Err(Fault::Side(8)));
    assert_eq!(Line3dLarge::new(small[0].options()), Err(Fault::Side(4)));
    assert_eq!(small[0].draw_limits(), DrawLimits::THIRD_REPETITION);
}

/// The small board with this floor and nothing above it.
fn floor(rows: &str, rest: &str) -> String {
    format!("{rows}|4/4/4/4|4/4/4/4|4/4/4/4 {rest}")
}

#[test]
fn missing_options_take_their_defaults() {
    for (typed, tidy) in [
        ("X", "x players=2 line=4 cubes=32 free"),
        ("x  STACK Cubes=256 line=3", "x players=2 line=3 cubes=256 stack"),
        ("x players=4", "x players=4 line=4 cubes=32 free"),
    ] {
        assert_eq!(read::<Line3d>(&floor("4/4/4/4", typed)).to_string(), floor("4/4/4/4", tidy));
    }
    let board = ["5/5/5/5/5"; 5].join("|");
    for (typed, tidy) in [("", "players=2 line=5"), ("players=3", "players=3 line=4")] {
        let position: Line3dLarge = read(&format!("{} x {typed}", board.replace('|', " | ")));
        assert_eq!(position.to_string(), format!("{board} x {tidy} cubes=12 stack"));
    }
}

#[test]
fn invalid_positions_name_their_fault() {
    for (rows, rest, error) in [
        ("4/4/4/4", "x players=1", Fault::PlayerCount(1)),
        ("4/4/4/4", "x players=258", Fault::PlayerCount(258)),
        ("4/4/4/4", "x line=2", Fault::LineLength(2)),
        ("4/4/4/4", "x line=5", Fault::LineLength(5)),
        ("4/4/4/4", "x cubes=3", Fault::Supply(3)),
        ("4/4/4/4", "x cubes=257", Fault::Supply(257)),
        ("4/4/4/4", "y", Fault::NoSuchPlayer('y')),
        ("z3/4/4/4", "x players=3", Fault::NoSuchPlayer('z')),
        ("oo2/oo2/4/4", "x line=3 cubes=3", Fault::TooManyCubes('o')),
        ("4/4/4/4", "o", Fault::PieceCounts),
        ("x3/4/4/4", "x", Fault::PieceCounts),
        ("xxxx/ooo1/o3/4", "x", Fault::LineOutOfTurn('x')),
        ("xxx1/ooo1/yy2/4", "y players=3 line=3", Fault::LineOutOfTurn('x')),
        ("4/4/4/4|1x2/4/4/4", "o", Fault::Side(5)),
        ("4/4/4", "x", Fault::OnLevel('A', Box::new(Fault::RowCount(4)))),
        ("4/4/5/4", "x", Fault::OnLevel('A', Box::new(Fault::RowLength { rank: 2, files: 4 }))),
    ] {
        assert_invalid::<Line3d>(&[(&floor(rows, rest), error)]);
    }
    let floating = "4/4/4/4|1x2/4/4/4|4/4/4/4|4/4/4/4 o stack";
    assert_invalid::<Line3d>(&[(floating, Fault::FloatingCube("Bb4".into()))]);
    assert_invalid::<Line3dLarge>(&[(floating, Fault::Side(4)), ("||||||||9 x", Fault::Side(9))]);

    for (cubes, bad) in [
        (["Aa1", "Aa1"], "Aa1"),
        (["Aa1", "Ea1"], "Ea1"),
        (["Ae1", "Aa1"], "Ae1"),
        (["Aa5", "Aa1"], "Aa5"),
    ] {
        let setup = Setup {
            cubes: vec![(read(cubes[0]), X), (read(cubes[1]), O)],
            ..Line3d::qubic().to_setup()
        };
        assert_eq!(Line3d::from_setup(&setup), Err(Fault::BadCell(bad.into())));
    }
}

#[test]
fn malformed_positions_show_where() {
    assert_malformed::<Line3d>(&[
        ("4/4/4/4 x", "4/4/4/4 x"),
        (&floor("4/4/4/3k", "x"), "k"),
        (&floor("4/4/4/4", "w"), "w"),
    ]);
    for options in [
        "side=4",
        "line",
        "line=-1",
        "free=1",
        "stack=",
        "free stack",
        "stack free",
        "line=3 line=3",
        "cubes=9 cubes=8",
        "players=2 players=3",
    ] {
        let last = options.rsplit(' ').next().unwrap();
        assert_malformed::<Line3d>(&[(&floor("4/4/4/4", &format!("x {options}")), last)]);
    }
}

/// All cubes are placed, and `x` has one that is covered.
const SHIFTING: &str = "4/4/o3/xxox|4/4/4/o3|4/4/4/4|4/4/4/4 x line=3 cubes=3 stack";

#[test]
fn typed_moves_read_as_meant() {
    assert_reads::<Line3d>(&floor("4/4/4/4", "x"), &[("Ab4", "Ab4"), (" dB4! ", "Db4")]);
    assert_reads::<Line3d>(
        SHIFTING,
        &["Ab1-Ca1", "ab1ca1", "Ab1 – Ca1"].map(|text| (text, "Ab1-Ca1")),
    );
    assert_junk::<Line3d>(&["", "b4", "Ib4", "Ai4", "Ab9", "Ab4-", "Ab4xCc1", "Ab4-Cc1x", "passe"]);
    let cell: Cell = read(" Gf2 ");
    assert_eq!((cell.file(), cell.rank(), cell.level(), cell.square()), (5, 1, 6, read("f2")));
    assert_eq!([Cell::new(8, 0, 0), Cell::new(0, 8, 0), Cell::new(0, 0, 8)], [None; 3]);
}

#[test]
fn refusals_name_their_cause() {
    assert_refuses::<Line3d>(
        &floor("4/4/4/xo2", "x stack"),
        &[
            ("Ab1", Occupied),
            ("Bc1", Unsupported),
            ("Ae1", OffBoard),
            ("Aa1-Ac1", MustPlace),
            ("pass", CannotPass),
        ],
    );
    assert_refuses::<Line3d>(
        SHIFTING,
        &[
            ("Ad4", NothingInHand),
            ("Ea1-Ad4", OffBoard),
            ("Ab1-Aa5", OffBoard),
            ("Ad4-Ad3", NoPiece),
            ("Ac1-Ad4", NotYourTurn),
            ("Aa1-Ad4", Covered),
            ("Ab1-Ac1", Occupied),
            ("Ab1-Bb1", Unsupported),
            ("Ab1-Bd4", Unsupported),
        ],
    );
    assert_refuses::<Line3d>(&SHIFTING.replace("stack", "free"), &[("Aa1-Ac1", Occupied)]);
    assert_refuses::<Line3d>(&floor("xxxx/ooo1/4/4", "o"), &[("Ad3", GameOver)]);
}

#[test]
fn a_player_with_every_cube_covered_passes() {
    let text = "4/4/4/xx1x|4/4/4/oo1o|4/4/4/4|4/4/4/4 x line=3 cubes=3 stack";
    let position = agreement::playout::<Line3d>(text, &[0; 4]).remove(0);
    assert_eq!(conformance::conforms(&position), [Move::Pass]);
    assert_eq!(play(position.clone(), "PASS"), read(&text.replace(" x ", " o ")));
    let moves = [Move::Pass, read("Aa1-Ab2"), read("Aa1")];
    assert_eq!(moves.map(|m| position.is_irreversible(m)), [false, false, true]);
}

#[test]
fn a_cube_cannot_climb_its_own_column() {
    // One or two columns have room. In all but the third case, a cube of `x` tops each of them.
    for (board, options, moves) in [
        (
            "yoxy/xyyo/xyyy/xyxx|xoxx/yoxx/ooxo/yxyo|xyoy/xxyx/oxxo/xoxo|yoyo/oooy/oyoy/1yyo",
            "players=3 cubes=21",
            "pass",
        ),
        (
            "xxox/oyyy/xxyy/xoxo|xoyy/xyyx/xooy/ooxy|oxoo/xxoy/xxxo/xyxy|oyox/oyoy/ooyy/1yoy",
            "players=3 cubes=21",
            "Dd4-Da1",
        ),
        (
            "oyxo/xxyy/yxxx/yoxo|xxoo/xoxy/ooxy/xxoy|yxxy/xoyo/xxoo/yxoy|oyox/yyyo/ooyy/1oyy",
            "players=3 cubes=21",
            "Dd4-Da1",
        ),
        (
            "yyox/oyxy/ooxz/xyxy|xyzx/zoyy/yoyz/xozo|oxx1/zxzz/xxzx/1yxz|ozy1/ozzo/oozy/1yoz",
            "players=4 cubes=15",
            "Ba1-Cd4 Bd4-Ca1",
        ),
    ] {
        let text = format!("{board} x {options} stack");
        let visited = agreement::playout::<Line3d>(&text, &[1; 8]);
        assert_eq!(sorted(conformance::conforms(&visited[0])), moves);
    }
}

#[test]
fn the_largest_supplies_play_out() {
    // Every step along a line changes the stripe, so no player's stripes hold a line of eight.
    let stripe = |cell: Cell| usize::from(cell.file() + 2 * cell.rank() + 4 * cell.level()) % 8;
    for (players, supply, moves) in [(2, 256, 0), (2, 255, 255 * 2), (4, 100, 100 * 112)] {
        let options = Options { side: 8, players, line: 8, cubes: supply, placing: Placing::Free };
        let mut position = Line3dLarge::new(options).unwrap();
        for ply in 0..players * supply {
            let mut own = cells(8).filter(|&cell| stripe(cell) * players / 8 == ply % players);
            let cell = own.nth(ply / players).unwrap();
            position.apply(Move::Place(cell)).unwrap();
        }
        assert_eq!(conformance::conforms(&position).len(), moves);
        assert_eq!(position.outcome(), (moves == 0).then(|| read("draw: full board")));
    }
}
