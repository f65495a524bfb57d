//! The reader's laws, on texts that are made of the pieces of records.

use boardrules::{Checkers, Chess};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::laws;
use crate::support::check;

const PIECES: &[u8] = b" | | | | | | |\n|\n|\n\n|\r\n|\r|1.|1...|2.|2|1|.|...|e4|e5|d4|Nf3|N|f6|exd6|ep|+|#|0-0|--|---|<>|\
    c3-d4|f6-e5|x|-|:|(|(|)|)|{|}|{a}|;|%|[|]|\"|\\|$1|$|!|?|=|+-|+/-|(=)|(Q)|-0.35|0.5|1-0|0-1|1/2|*|so|,|\
    \xa0|\x96|\xb1|\xc2\xbd|\xe2\x80\xa6|\xef\xbb\xbf|[A \"b\"]|[Event \"a\"]|[Event|\"a\"]|[Site a]|[Diagram]|\
    [Result \"0-0\"]|[Result \"+/-\"]|[Result \"1-0\"]|[Termination \"rain\"]|\
    \n---\n|* * *|1999.|[White b c]|[Event 'a']|Event \"a\"|[Termination \"time forfeit\"]";

fn text(pieces: usize) -> impl Strategy<Value = Vec<u8>> {
    let piece = select(PIECES.split(|&byte| byte == b'|').collect::<Vec<_>>());
    vec(piece, 0..pieces).prop_map(|pieces| pieces.concat())
}

/// Text in places where it has a good chance of being read without an error.
fn games() -> impl Strategy<Value = Vec<u8>> {
    let places = [
        ("", ""),
        ("[A \"\"]\n1. e4 ", " *\n"),
        ("[A \"\"]\n1. e4 (", ") e5\n\n"),
        ("[A \"\"] 1-0", "\n"),
    ];
    let game = (select(places.to_vec()), text(8))
        .prop_map(|((before, after), text)| [before.as_bytes(), &text, after.as_bytes()].concat());
    vec(game, 1..4).prop_map(|games| games.concat())
}

#[test]
fn what_is_read_is_written_and_reads_back() {
    check(5000, games(), |text| {
        laws::records_read_back::<Chess>(&text);
        laws::records_read_back::<Checkers>(&text);
    });
}

#[test]
fn no_word_or_sign_of_a_comment_or_an_unplayed_text_is_dropped() {
    check(2000, text(8), |text| {
        laws::nothing_is_dropped::<Chess>(&text);
        laws::nothing_is_dropped::<Checkers>(&text);
    });
}

#[test]
fn a_game_reads_the_same_after_any_other() {
    check(3000, (text(12), games()), |(moves, later)| {
        laws::games_do_not_touch::<Chess>(&moves, &later);
        laws::games_do_not_touch::<Checkers>(&moves, &later);
    });
}

#[cfg(feature = "std")]
#[test]
fn a_game_reads_the_same_in_pieces_of_any_size_and_among_skipped_games() {
    check(3000, (games(), 1..40usize), |(text, size)| {
        laws::pieces_do_not_matter::<Chess>(&text, size);
        laws::pieces_do_not_matter::<Checkers>(&text, size);
    });
}
