//! Slips of typing and pasting, and text that must line up.

use std::assert_matches;

use boardrules::{Checkers, Chess, Line3d, MoveError, Position};
use boardrules::{checkers, line3d, small};

#[test]
fn a_space_between_checkers_numbers_sets_them_apart() {
    assert_eq!("W:W21:B1 2".parse::<Checkers>().unwrap().to_string(), "W:Wa3:Bb8,d8");
    let start = Checkers::default();
    assert_eq!(start.parse_move("22 18").unwrap().to_string(), "c3-d4");
    assert!(start.parse_move("2 2-18").is_err());
}

#[test]
fn a_file_may_stand_for_the_start_of_a_checkers_move() {
    let read = |fen: &str, text| Ok(fen.parse::<Checkers>().unwrap().parse_move(text)?.to_string());
    assert_eq!(read("W:Wc3,e3:Bh8", "cd4").unwrap(), "c3-d4");
    assert_eq!(read("W:Wc3,e3:Bh8", "E-D4").unwrap(), "e3-d4");
    assert_eq!(read("W:Wc3,e3:Bh8", "ab4"), Err(MoveError::NoSuchMove));
    assert_eq!(read("W:Wa1:Bb2,c3", "ab2"), Err(MoveError::GameOver));
    assert_eq!(read("W:Wc3,e3:Bd4", "c:e5").unwrap(), "c3xe5[d4]");
    assert_matches!(read("W:Wc3,e3:Bd4", "cb4"), Err(MoveError::MustCapture(_)));
    assert!(
        matches!(read("W:WKc3,Kc5:Bh2", "cd4"), Err(MoveError::Ambiguous(both)) if both.len() == 2)
    );
}

#[test]
fn listed_victims_cannot_excuse_a_false_route() {
    let position: Checkers = "W:Wa1,Kh2:Bb2,g3,d4".parse().unwrap();
    assert!(position.parse_move("h2xc3[g3,d4]").is_ok());
    assert_matches!(position.parse_move("h2xa1xc3[g3,d4]"), Err(MoveError::Syntax(_)));
}

#[test]
fn a_no_break_space_is_a_space() {
    let chess: Chess = "4k3/8/8/8/8/8/8/4K3\u{a0}b - -".parse().unwrap();
    assert_eq!(chess.to_string(), "4k3/8/8/8/8/8/8/4K3 b - - 0 1");
    assert_eq!("W:Wa1,\u{a0}c1:Bh8".parse::<Checkers>().unwrap().to_string(), "W:Wa1,c1:Bh8");
}

#[test]
fn a_small_b_with_no_x_is_the_bishop_or_the_pawn() {
    let read = |fen: &str| fen.parse::<Chess>().unwrap().parse_move("bc4").map(|m| m.to_string());
    assert_eq!(read("4k3/8/8/8/8/8/8/4KB2 w").unwrap(), "f1c4");
    assert_eq!(read("4k3/8/8/8/2p5/1P6/8/4K3 w").unwrap(), "b3c4");
    let both = MoveError::Ambiguous(vec!["bxc4".into(), "Bxc4".into()]);
    assert_eq!(read("4k3/8/8/8/2p5/1P6/8/4KB2 w"), Err(both));
}

#[test]
fn a_mated_side_is_told_that_the_game_is_over() {
    let mated: Chess = "k1R5/8/1K6/8/8/8/8/8 b".parse().unwrap();
    assert_eq!(mated.parse_move("Ka7"), Err(MoveError::GameOver));
}

#[test]
fn a_bad_row_of_the_line_game_names_its_level() {
    let error = "4/4/4/4|4/4/4/4|4/3/4/4|4/4/4/4 x".parse::<Line3d>().unwrap_err();
    assert_eq!(error.to_string(), "level C: row 3 needs exactly 4 squares");
}

#[test]
fn a_width_pads_the_whole_move() {
    let step: checkers::Move = "c3-d4".parse().unwrap();
    let shift: line3d::Move = "Aa1-Ab1".parse().unwrap();
    let slide: small::Move = "a1-b2".parse().unwrap();
    assert_eq!(format!("{step:8}|{shift:8}|{slide:>8}"), "c3-d4   |Aa1-Ab1 |   a1-b2");
}
