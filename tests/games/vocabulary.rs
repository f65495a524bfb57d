//! Squares, players, outcomes and errors, which all games share.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use boardrules::{
    Bitboard, Checkers, Chess, Color, Line3d, Line3dLarge, MoveError, MoveList, Moves, Outcome,
    Player, PongHauKi, Position, Reason, SpaceChess, Square, SyntaxError, TicTacToe, checkers,
    chess, line3d,
};

use crate::checks::conformance::consistent_list;
use crate::checks::subject::Subject;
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

#[test]
fn squares_ranks_and_files_have_names() {
    let mut set = Bitboard::RANKS[1];
    set &= Bitboard::FILES[2];
    set |= Square::H8;
    set ^= Square::A1;
    assert_eq!(set, squares("a1 c2 h8"));
    let colors = [0, 1, 2].map(|index| Color::try_from(Player::new(index)).ok());
    assert_eq!(colors, [Some(Color::White), Some(Color::Black), None]);
}

#[test]
fn a_width_pads_the_whole_text() {
    let draw = Outcome::draw(Reason::Line);
    let padded =
        format!("{:>9}|{:6}|{:11}|{:^7}", Player::new(0), Color::Black, draw, squares("a1 b1"));
    assert_eq!(padded, " player 1|Black |draw: line | a1,b1 ");
}

#[test]
fn every_setup_has_the_same_traits() {
    fn check<S: Clone + Debug + Default + Display + Eq + Hash + FromStr<Err: Debug>>(
        unplayable: &str,
    ) {
        assert_eq!(read::<S>(&S::default().to_string()), S::default());
        assert_eq!(read::<S>(unplayable).to_string(), unplayable);
    }
    check::<chess::Setup>("8/8/8/8/8/8/8/8 b - - 0 1");
    check::<checkers::Setup>("B:Wa2,Kb8:B");
    check::<checkers::Setup>(&format!("W:W{0}:B{0}", ["Ka1"; 70].join(",")));
    check::<line3d::Setup>("4/4/4/4|4/4/4/4|4/4/4/4|4/4/4/zzz1 x players=2 line=9 cubes=1 stack");
}

#[cfg(feature = "serde")]
#[test]
fn plain_values_are_stored() {
    use boardrules::Event;
    type Values =
        (Color, Player, chess::Piece, checkers::Piece, [Event<chess::Move>; 2], line3d::Options);
    let json = r#"["black",1,{"color":"white","role":"king","level":"high"},{"color":"white","role":"man"},["pass",{"move":"e2e4"}],{"side":4,"players":2,"line":4,"cubes":32,"placing":"free"}]"#;
    let values: Values = serde_json::from_str(json).unwrap();
    assert_eq!(
        (values.0, values.4[0], values.5),
        (Color::Black, Event::Pass, Line3d::qubic().options())
    );
    assert_eq!(serde_json::to_string(&values).unwrap(), json);
}

#[test]
fn move_indices_are_as_documented() {
    fn index<P: Subject>(position: &str, m: &str) -> [usize; 2] {
        let position: P = if position.is_empty() { P::default() } else { read(position) };
        [position.move_index(position.parse_move(m).unwrap()), position.move_index_count()]
    }
    let promotes = "4k3/8/8/8/8/8/1p6/R3K3 b";
    assert_eq!(index::<Chess>(promotes, "bxa1=R"), [4096 + 96 + 12 + 2, 4288]);
    assert_eq!(index::<SpaceChess>(promotes, "b1^=N"), [4096 + 96 + 12 + 4 + 2 * 4288, 12_864]);
    let twins = ["c1xa3xc5", "c1xe3xc5"].map(|m| index::<Checkers>("W:Wc1:Bb2,d2,b4,d4", m));
    assert_eq!(twins, [[32 + 17, 10_240], [1024 + 32 + 17, 10_240]]);
    assert_eq!(index::<Line3d>("", "Bc2"), [16 + 4 + 2, 64]);
    assert_eq!(index::<Line3dLarge>("side=5", "Ab2"), [6, 125 + 125 * 125 + 1]);
    assert_eq!(
        [index::<TicTacToe>("", "b2"), index::<PongHauKi>("", "a3-b2")],
        [[4, 9], [5 + 5 * 3 + 2, 30]]
    );
}
