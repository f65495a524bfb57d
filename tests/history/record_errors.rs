//! A bad game gives its line, move and cause, and the next game is still read.

use boardrules::{Checkers, Chess, Record, Recordable, SpaceChess, TicTacToe};

use super::playing::{FOOLS_MATE, summaries};

/// The text gives one error, with any line ends, and the game after it is read.
#[track_caller]
pub fn assert_fault<P: Recordable>(text: &str, message: &str) {
    for line_end in ["\n", "\r\n", "\r"] {
        let text = format!("{text}\n\n[Event \"next\"]\n{{fine}} 0-1\n").replace('\n', line_end);
        assert_eq!(summaries::<P>(text), [message, "0 0-1"]);
    }
}

#[test]
fn a_bad_move_is_named() {
    let fault = assert_fault::<Chess>;
    fault("1. e4 {a\nb} e5\n2. Nf6 d9 1-0", "line 3: move 2 \"Nf6\": no such piece can move there");
    fault("1. e4 f6 Qh5 Z0", "line 1: move 2 \"Z0\": the move leaves the king in check");
    fault(&format!("{FOOLS_MATE} a3"), "line 1: move 3 \"a3\": the game is over");
    fault(
        "[FEN \"7k/8/8/8/8/8/r7/6K1 b - - 0 40\"]\nKg7 Kg2 *",
        "line 2: move 41 \"Kg2\": the move leaves the king in check",
    );
    assert_fault::<SpaceChess>(
        "e4 f6 Qh5 --",
        "line 1: move 2 \"--\": the move leaves the king in check",
    );
    assert_fault::<TicTacToe>("b2 a1 b2", "line 1: move 2 \"b2\": the target is occupied");
    assert_fault::<Checkers>(
        "c3-d4 f6-e5 a3-b4",
        "line 1: move 2 \"a3-b4\": a capture must be made and finished, from d4",
    );
}

#[test]
fn no_word_that_may_be_a_move_is_skipped() {
    for (text, word) in [("22 18", "22"), ("c3-d4…a3-b4", "a3-b4"), ("$x", "x"), ("--", "--")] {
        let found = summaries::<Checkers>(format!("1. {text} *"));
        assert!(found[0].starts_with(&format!("line 1: move 1 {word:?}: ")), "{found:?}");
    }
    for result in ["1-1-0", "3-0", "0-0-0"] {
        assert!(summaries::<Chess>(result)[0].starts_with("line 1: move 1"), "{result}");
    }
}

#[test]
fn the_next_game_is_found_without_tags() {
    let error = "line 1: move 1 \"Nf6\": no such piece can move there";
    assert_eq!(summaries::<Chess>("1. Nf6 e5 1-0 1. d4 *"), [error, "1 *"]);
    assert_eq!(summaries::<Chess>("1. Nf6 e5 2. a3\n1. d4"), [error, "1 *"]);
}

#[test]
fn unclosed_brackets_cost_one_game() {
    let fault = assert_fault::<Chess>;
    fault("e4\n{open 1-0", "line 2: a `{` is never closed");
    fault("[A \"\"]\n\n{open e4 1-0", "line 3: a `{` is never closed");
    fault("e4\n(d4\n(c4) 1-0", "line 2: a `(` is never closed");
    fault(
        "e4 [see below\ne5 *",
        r#"line 1: expected a tag such as [Name "value"], found "[see below""#,
    );
    fault("[ \"b\"]\n*", r#"line 1: expected a tag such as [Name "value"], found "[ \"b\"]""#);
    assert_eq!(summaries::<Chess>("e4 {open"), ["line 1: a `{` is never closed"]);
    assert_eq!(summaries::<Chess>("("), ["line 1: a `(` is never closed"]);
}

#[test]
fn a_result_must_fit_the_game() {
    let fault = assert_fault::<Chess>;
    let differs = "line 3: the Result tag differs from the result after the moves";
    fault("[Result \"1-0\"]\ne4\n0-1", differs);
    let contradicts =
        "line 2: the result contradicts the final position (player 2 wins: checkmate)";
    fault(&format!("{FOOLS_MATE}\n1-0"), contradicts);
    fault(&format!("[Result \"1/2\"]\n{FOOLS_MATE}"), contradicts);
    fault("[Result \"1-0\"]\n[Result \"0-1\"]\ne4", differs);
    fault("e4\n1-0\n0-1", differs);
    fault(
        "[Result \"won\"] e4",
        "line 1: the Result tag \"won\" is no result, and none follows the moves",
    );
    fault("0-0-1", "line 1: the result names a winner who is not in the game");
}

#[test]
fn a_bad_start_is_reported_at_its_tag() {
    for moves in ["*", "e4 *", "e5 *"] {
        let text = format!("[A \"\"]\n[FEN \"k7/8/8/8/8/8/8/8 w\"]\n{moves}");
        assert_fault::<Chess>(&text, "line 2: the FEN tag: White needs exactly one king");
    }
    let two = "[FEN \"k7/8/8/8/8/8/8/K7 w\"]\n[FEN \"k7/8/8/8/8/8/8/K7 b\"] *";
    assert_fault::<Chess>(two, "line 2: the game has two FEN tags that differ");
}

#[test]
fn other_rules_are_refused_by_name_even_after_their_start() {
    assert_fault::<Chess>(
        "[FEN \"8/8/8/8/8/8/8/8 w\"]\n[Variant \"Chess960\"]\ne4 *",
        "line 2: the record is of \"Variant Chess960\", not of chess",
    );
    assert_fault::<Checkers>(
        "[FEN \"W:W31-50:B1-20\"]\n[GameType \"20\"]\n32-28 *",
        "line 2: the record is of \"GameType 20\", not of checkers",
    );
    assert_fault::<Chess>(
        "[GameType \"29\"] *",
        "line 1: the record is of \"GameType 29\", not of chess",
    );
    assert_fault::<SpaceChess>(
        "[Variant \"Standard\"] *",
        "line 1: the record is of \"Variant Standard\", not of space-chess",
    );
}

#[test]
fn the_error_has_all_the_tags_of_a_game_with_other_rules() {
    let error =
        Record::<Chess>::read_one("[Variant \"Atomic\"]\n[White \"Ann\"]\ne4 *").unwrap_err();
    assert!(error.tags().eq([("Variant", &b"Atomic"[..]), ("White", b"Ann")]));
    assert_eq!(Record::<Chess>::read_one("e4 e5 1-0 0-1").unwrap_err().moves(), ["e4", "e5"]);
}
