//! Squares, players, outcomes and errors, which all games share.

use boardrules::{
    Bitboard, Chess, Color, Line3d, MoveError, MoveList, Moves, Outcome, Player, Position, Reason,
    Square, SyntaxError, TicTacToe,
};

use crate::checks::conformance::consistent_list;
use crate::support::{read, squares};

#[test]
fn squares_run_from_a1_to_h8() {
    let names = ('1'..='8').flat_map(|rank| ('a'..='h').map(move |file| format!("{file}{rank}")));
    for (index, name) in names.enumerate() {
        let square: Square = read(&format!(" {} ", name.to_uppercase()));
        assert_eq!((square.index(), square.to_string()), (index, name));
        assert_eq!(Square::from_index(index), Some(square));
        assert_eq!(Square::new(square.file(), square.rank()), Some(square));
    }
    assert_eq!([Square::new(8, 0), Square::new(0, 8), Square::from_index(64)], [None; 3]);
    for text in ["", "a", "a0", "a9", "i1", "a11"] {
        assert_eq!(text.parse::<Square>().unwrap_err().found, text);
    }
}

#[test]
fn bitboards_are_sets() {
    let (left, right) = (squares("a1 h8 c2"), squares("c2 d2"));
    assert_eq!(
        [left & right, left | right, left ^ right],
        ["c2", "a1 c2 d2 h8", "a1 d2 h8"].map(squares)
    );
    assert_eq!(((!left).len(), left.into_iter().len(), left.first()), (61, 3, Some(read("a1"))));
    assert_eq!(format!("{left} {left:?}"), "a1,c2,h8 {a1, c2, h8}");
    assert_eq!((Bitboard(0).is_empty(), left.is_empty(), Bitboard(0).first()), (true, false, None));
}

#[test]
fn outcomes_round_trip_as_text() {
    for (outcome, text) in [
        (Outcome::win(Color::Black, Reason::Checkmate), "player 2 wins: checkmate"),
        (Outcome::win(Player::new(255), Reason::Timeout), "player 256 wins: time forfeit"),
        (Outcome::draw(Reason::SeventyFiveMoves), "draw: seventy-five moves"),
    ] {
        assert_eq!((outcome.to_string().as_str(), read(text)), (text, outcome));
    }
    assert_eq!(read::<Outcome>(" draw : Full Board ").reason(), Reason::FullBoard);
    for text in
        ["draw", "draw: luck", "player 0 wins: line", "player 257 wins: line", "x wins: line"]
    {
        assert!(text.parse::<Outcome>().is_err(), "{text}");
    }
}

#[test]
fn messages_quote_what_they_found() {
    let message = |found: &str| SyntaxError::new("a move", found).to_string();
    assert_eq!(message(""), "expected a move, found nothing");
    assert_eq!(message("a\n"), r#"expected a move, found "a\n""#);
    assert_eq!(SyntaxError::new("", "x".repeat(40)).found, "x".repeat(40));
    let ambiguous = MoveError::Ambiguous(vec!["Nbd2".into(), "Nfd2".into()]);
    assert_eq!(ambiguous.to_string(), "the move is ambiguous: it could be Nbd2 or Nfd2");
}

#[test]
fn move_sets_and_diagrams_print_for_people() {
    let cornered: Chess = read("k7/8/1K6/8/8/8/8/7Q b - -");
    assert_eq!(format!("{:?}", cornered.legal_moves()), "[a8b8]");
    assert!(format!("{cornered:#}").starts_with("8  k  .  .  .  .  .  .  .\n"));
    let diagram = "3  x  .  .\n2  .  .  .\n1  .  o  .\n   a  b  c\nx to move";
    assert_eq!(format!("{:#}", read::<TicTacToe>("x2/3/1o1 x")), diagram);
    let top =
        "level D\n4  .  .  .  x\n3  .  .  .  .\n2  .  .  .  .\n1  .  .  .  .\n   a  b  c  d\n";
    let diagram = format!("{:#}", read::<Line3d>("4/4/4/4|4/4/4/4|4/4/4/4|3x/4/4/4 o"));
    assert!(
        diagram.ends_with(&format!("{top}o to move, players=2 line=4 cubes=32 free")),
        "{diagram}"
    );
}

#[test]
fn a_plain_list_is_a_move_set() {
    let moves: MoveList<u8> = [3, 1, 2].into_iter().collect();
    assert_eq!((consistent_list(&moves), moves.contains(4)), (vec![3, 1, 2], false));
}
