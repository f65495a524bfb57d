//! Data files and shorthands.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use boardrules::{Bitboard, MoveError, PositionError};

use crate::checks::agreement;
use crate::checks::subject::Subject;
pub use crate::strategies::{check, for_bytes, for_scattered};

/// The rows of a file in `tests/data`, without its header.
pub fn rows(name: &str) -> Vec<Vec<String>> {
    let path = format!("{}/tests/data/{name}.tsv", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
    let fields = |line: &str| line.split('\t').map(String::from).collect();
    let rows: Vec<_> = text.lines().skip(1).map(fields).collect();
    assert!(!rows.is_empty(), "{path}");
    rows
}

/// The words of a field, in which `-` means none.
pub fn words(field: &str) -> impl Iterator<Item = &str> {
    field.split_whitespace().filter(|&word| word != "-")
}

#[track_caller]
pub fn read<T: FromStr<Err: Debug>>(text: &str) -> T {
    text.parse().expect(text)
}

pub fn squares(names: &str) -> Bitboard {
    words(names).map(read).collect()
}

/// The items' texts, sorted and joined by spaces.
pub fn sorted(items: impl IntoIterator<Item: Display>) -> String {
    let mut texts: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    texts.sort();
    texts.join(" ")
}

/// The position, once the reference has agreed on its moves and its outcome.
#[track_caller]
pub fn agreed<P: Subject>(text: &str) -> P {
    agreement::playout(text, &[]).pop().expect(text)
}

/// The position after these moves.
pub fn play<P: Subject>(mut position: P, moves: &str) -> P {
    for text in words(moves) {
        let m = position.parse_move(text);
        position.apply(m.unwrap_or_else(|error| panic!("{text} in {position}: {error}"))).unwrap();
    }
    position
}

/// The positions of a game's test vectors.
pub fn vector_positions<P: Subject>() -> Vec<P> {
    rows(P::game()).iter().map(|row| read(&row[0])).collect()
}

/// Each text reads as the move whose `Display` stands beside it.
#[track_caller]
pub fn assert_reads<P: Subject>(position: &str, table: &[(&str, &str)]) {
    let position: P = read(position);
    for (typed, meant) in table {
        let m = position.parse_move(typed).map(|m| m.to_string());
        assert_eq!(m.as_deref(), Ok(*meant), "{typed:?} in {position}");
    }
}

/// Each text is refused with the error beside it.
#[track_caller]
pub fn assert_refuses<P: Subject>(position: &str, table: &[(&str, MoveError)]) {
    let position: P = read(position);
    for (typed, error) in table {
        assert_eq!(position.parse_move(typed).as_ref(), Err(error), "{typed:?} in {position}");
    }
}

/// Each position is refused with the error beside it.
#[track_caller]
pub fn assert_invalid<P: Subject>(table: &[(&str, PositionError)]) {
    for (text, error) in table {
        assert_eq!(text.parse::<P>().as_ref(), Err(error), "{text}");
    }
}

/// Each position breaks the notation at the text beside it.
#[track_caller]
pub fn assert_malformed<P: Subject>(table: &[(&str, &str)]) {
    for (text, found) in table {
        match text.parse::<P>() {
            Err(PositionError::Syntax(error)) => assert_eq!(error.found, *found, "{text}"),
            other => panic!("{text} gave {other:?}"),
        }
    }
}

/// No text is a move at all.
#[track_caller]
pub fn assert_junk<P: Subject>(texts: &[&str]) {
    for text in texts {
        match P::default().parse_move(text) {
            Err(MoveError::Syntax(error)) => assert_eq!(error.found, *text),
            other => panic!("{text:?} gave {other:?}"),
        }
    }
}

/// Makes a module with a test for each game, which calls a generic function with the arguments.
macro_rules! test_each_game {
    ($check:ident $arguments:tt) => {
        $crate::support::test_each_game!($check $arguments:
            space_chess SpaceChess, chess Chess, checkers Checkers, line3d Line3d,
            line3d_large Line3dLarge, tic_tac_toe TicTacToe, tapatan Tapatan,
            pong_hau_ki PongHauKi, lock_him_up LockHimUp);
    };
    ($check:ident $arguments:tt: $($test:ident $game:ident),*) => {
        mod $check {
            $(#[test]
            fn $test() {
                super::$check::<boardrules::$game> $arguments;
            })*
        }
    };
}
pub(crate) use test_each_game;
