//! Position keys, which must never change.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use boardrules::{
    AnyGame, Checkers, Chess, Game, GameVisitor, Keyed, Line3d, Line3dLarge, Moves, Recordable,
    SpaceChess, Square,
};

use super::playing::{SHUFFLE, played};
use crate::support::{read, rows};

const GOLDEN_RATIO: u64 = 0x9e3779b97f4a7c15;

fn split_mix(mut z: u64) -> u64 {
    for (shift, factor) in [(30, 0xbf58476d1ce4e5b9), (27, 0x94d049bb133111eb), (31, 1)] {
        z = (z ^ z >> shift).wrapping_mul(factor);
    }
    z
}

/// The pieces of a FEN-like board whose rows are `width` bits apart, each with its level mark.
fn pieces(board: &str, width: usize) -> Vec<(u64, String)> {
    let mut found: Vec<(u64, String)> = Vec::new();
    for (rank, row) in board.rsplit('/').enumerate() {
        let mut index = rank * width;
        for sign in row.chars() {
            match sign {
                '1'..='8' => index += sign as usize - '0' as usize,
                '^' | '_' => found.last_mut().unwrap().1.push(sign),
                _ => {
                    found.push((1 << index, sign.into()));
                    index += 1;
                }
            }
        }
    }
    found
}

/// The squares of the pieces that have one of these signs.
fn set(board: &str, width: usize, signs: &str) -> u64 {
    let has_sign = |(_, piece): &(u64, String)| piece.contains(|sign| signs.contains(sign));
    pieces(board, width).into_iter().filter(has_sign).map(|(bit, _)| bit).sum()
}

fn bit(name: &str) -> u64 {
    name.parse::<Square>().map_or(0, |square| 1 << (8 * square.rank() + square.file()))
}

/// The words that the docs of `Keyed` list, taken from the position's text alone.
fn documented_words(game: &str, text: &str) -> Vec<u64> {
    let fields: Vec<_> = text.split([' ', ':']).collect();
    let turn = || "xoyz".find(fields[1]).unwrap() as u64;
    match game {
        "chess" | "space-chess" => {
            let rooks = [('K', "h1"), ('Q', "a1"), ('k', "h8"), ('q', "a8")];
            let rights =
                rooks.iter().filter(|rook| fields[2].contains(rook.0)).map(|rook| bit(rook.1));
            let sets = ["PNBRQK", "Pp", "Nn", "Bb", "Rr", "Qq", "Kk", "_", "^"];
            let sets = sets.map(|signs| set(fields[0], 8, signs));
            [&[u64::from(fields[1] == "b")], &sets[..], &[rights.sum::<u64>() + bit(fields[3])]]
                .concat()
        }
        "checkers" => {
            let side = |field: usize| fields[field][1..].split(',');
            let all = |field| side(field).map(|name| bit(name.trim_start_matches('K'))).sum();
            let queens = side(1).chain(side(2)).filter_map(|name| name.strip_prefix('K'));
            vec![u64::from(fields[0] == "B"), all(1), all(2), queens.map(bit).sum()]
        }
        "line3d" | "line3d-large" => {
            let levels: Vec<_> = fields[0].split('|').collect();
            let [players, line, cubes] =
                [2, 3, 4].map(|i| read::<u64>(fields[i].split_once('=').unwrap().1));
            let (side, stack) = (levels.len() as u64, u64::from(fields[5] == "stack"));
            let mut words = vec![
                turn()
                    + (side << 8)
                    + (players << 16)
                    + (line << 24)
                    + (stack << 32)
                    + (cubes << 40),
            ];
            for sign in &["x", "o", "y", "z"][..players as usize] {
                if side == 4 {
                    words.push(
                        (0..4).map(|level| set(levels[level], 4, sign) << (16 * level)).sum(),
                    );
                } else {
                    words
                        .extend((0..8).map(|level| set(levels.get(level).unwrap_or(&""), 8, sign)));
                }
            }
            words
        }
        _ => vec![turn(), set(fields[0], 8, "x"), set(fields[0], 8, "o")],
    }
}

struct Key;

impl GameVisitor for Key {
    type Output = u64;

    fn visit<P: Recordable + Keyed>(self, game: &mut Game<P>) -> u64 {
        game.position().key()
    }
}

#[test]
fn keys_follow_their_definition() {
    for name in AnyGame::NAMES {
        for row in rows(name) {
            let mut game = AnyGame::new(name, Some(&row[0])).unwrap();
            let words = documented_words(name, &game.position()).into_iter().zip(1..);
            let mixed =
                words.map(|(word, i)| split_mix(word.wrapping_add(GOLDEN_RATIO.wrapping_mul(i))));
            assert_eq!(game.visit(Key), mixed.fold(0, u64::wrapping_add), "{}", row[0]);
        }
    }
}

#[test]
fn golden_keys() {
    let key = |name: &&str| format!("{name} {:016x}", AnyGame::new(name, None).unwrap().visit(Key));
    let expected = [
        "space-chess 34693faa39a7b343",
        "chess 34693faa39a7b343",
        "checkers 68d30cf38987ba1d",
        "line3d aaa8cc5804d27078",
        "line3d-large c05276c911931845",
        "tic-tac-toe 575da3bc9ce078f2",
        "tapatan 575da3bc9ce078f2",
        "pong-hau-ki 5cdec089a18134d5",
        "lock-him-up 1b2a394efc08925e",
    ];
    assert_eq!(AnyGame::NAMES.iter().map(key).collect::<Vec<_>>(), expected);
}

#[test]
fn keys_are_equal_exactly_when_positions_repeat() {
    let key = |moves: &str| played::<Chess>("", moves).position().key();
    assert_eq!(key(SHUFFLE), key(""));
    assert_eq!(key("e4 e5"), key(&format!("e4 e5 {SHUFFLE}")));
    assert_ne!(key("e4 e5"), key("e4 e5 Ke2 Ke7 Ke1 Ke8"));
    assert_ne!(key("e4 a6 e5 d5"), key(&format!("e4 a6 e5 d5 {SHUFFLE}")));
    // The pawn that could take en passant is pinned.
    let pinned = "e4 c5 e5 Qb6 Nf3 Qe6 Ng1 d5";
    assert_eq!(key(pinned), key(&format!("{pinned} {SHUFFLE}")));
}

/// Positions are told apart by an unrelated hash, since ten million would not fit in memory.
fn assert_no_collisions<P: Recordable + Keyed>() {
    let (hasher, mut seen) = (RandomState::new(), HashMap::<u64, u64>::new());
    let mut random = (1..).map(|i: u64| split_mix(i.wrapping_mul(GOLDEN_RATIO)) as usize);
    while seen.len() < 10_000_000 {
        let mut position = P::default();
        for number in random.by_ref().take(150) {
            let moves = position.legal_moves();
            let Some(m) = moves.get(number % moves.len().max(1)) else { break };
            position.apply_unchecked(m);
            let identity = hasher.hash_one(&position);
            assert_eq!(*seen.entry(position.key()).or_insert(identity), identity, "{position}");
        }
    }
}

#[test]
#[ignore = "takes half a minute and 500 MB"]
fn ten_million_positions_of_each_large_game_have_distinct_keys() {
    assert_no_collisions::<SpaceChess>();
    assert_no_collisions::<Chess>();
    assert_no_collisions::<Checkers>();
    assert_no_collisions::<Line3d>();
    assert_no_collisions::<Line3dLarge>();
}
