//! Input as a server meets it.

use std::assert_matches;

use boardrules::{Checkers, Chess, MoveError, Moves, PositionError, SpaceChess};

use crate::checks::subject::Subject;
use crate::checks::{agreement, conformance, instances};
use crate::support::{read, test_each_game};

fn huge_text_gets_a_short_error<P: Subject>() {
    for symbol in ["8", "x", " ", "é"] {
        let text = symbol.repeat(10_000_000 / symbol.len());
        let excerpt = format!("{}…", &text[..40]);
        let Err(PositionError::Syntax(error)) = text.parse::<P>() else { panic!("{symbol}") };
        assert_eq!((error.expected, &error.found), ("a position of at most 4096 bytes", &excerpt));
        let Err(MoveError::Syntax(error)) = P::default().parse_move(&text) else {
            panic!("{symbol}")
        };
        assert_eq!((error.expected, &error.found), ("a move of at most 256 bytes", &excerpt));
        assert_eq!(text.parse::<P::Move>(), Err(error));
    }
}
test_each_game!(huge_text_gets_a_short_error());

fn the_limits_on_length_are_exact<P: Subject>() {
    let start = P::default();
    let m = start.legal_moves().get(0).unwrap();
    let (position, typed) = (start.to_string(), m.to_string());
    assert_eq!(format!("{position:4096}").parse().as_ref(), Ok(&start));
    assert_matches!(format!("{position:4097}").parse::<P>(), Err(PositionError::Syntax(_)));
    assert_eq!(start.parse_move(&format!("{typed:256}")), Ok(m));
    assert_matches!(start.parse_move(&format!("{typed:257}")), Err(MoveError::Syntax(_)));
}
test_each_game!(the_limits_on_length_are_exact());

fn a_foreign_letter_anywhere_is_refused<P: Subject>() {
    let start = P::default();
    let (position, m) = (start.to_string(), start.legal_moves().get(0).unwrap().to_string());
    for letter in ["é", "ж", "８", "🨀", "\0"] {
        let spoil = |text: &str| -> Vec<_> {
            (0..=text.len()).map(|at| [&text[..at], letter, &text[at..]].concat()).collect()
        };
        for text in spoil(&position) {
            assert_matches!(text.parse::<P>(), Err(PositionError::Syntax(_)), "{text:?}");
        }
        for text in spoil(&m) {
            assert_matches!(start.parse_move(&text), Err(MoveError::Syntax(_)), "{text:?}");
        }
    }
}
test_each_game!(a_foreign_letter_anywhere_is_refused());

fn plays_correctly<P: Subject>(text: &str) {
    let visited = agreement::playout::<P>(text, &[7; 6]);
    instances::agree(&visited);
    conformance::conforms(&visited[0]);
    assert_eq!(visited[0], read(text));
}

#[test]
fn boards_full_of_queens_play_correctly() {
    for fen in [
        "kqqqqqqq/qqqqqqqq/qqqqqqqq/qqqqqqqq/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQK w - -",
        "kBQQQQQQ/BR5Q/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/QQQQQQQK w - -",
        "qqqqqqqk/q6q/q6q/q6q/q6q/q6q/br5q/Kbqqqqqq b - -",
        "n1n1n1n1/PPPPPPPP/8/8/k6K/8/pppppppp/1N1N1N1N w - -",
    ] {
        plays_correctly::<Chess>(fen);
        plays_correctly::<SpaceChess>(fen);
    }
    // The longest FEN: every square has a letter and a mark.
    let rows = |first: &str, queen: &str| {
        format!("{first}{}/", queen.repeat(7)) + &vec![queen.repeat(8); 3].join("/")
    };
    let fen = format!("{}/{} w - - 65535 65535", rows("k^", "q^"), rows("K_", "Q_"));
    plays_correctly::<SpaceChess>(&fen);
    assert_eq!(read::<SpaceChess>(&fen).to_string(), fen);
    plays_correctly::<Checkers>(&read::<Checkers>("W:WK21-32:BK1-12").to_string());
}
