//! What a view shows of the last move, checks, lines, names and choices.

use boardrules::{AnyGame, Place, Square, View};

use crate::support::{read, words};

fn view(name: &str, start: Option<&str>, moves: &str) -> View {
    let mut game = AnyGame::new(name, start).unwrap();
    words(moves).for_each(|text| game.play(text).unwrap());
    game.view()
}

fn places(squares: &str) -> Vec<Place> {
    words(squares).map(|square| read::<Square>(square).into()).collect()
}

#[test]
fn the_last_move_and_a_check_are_shown() {
    let (start, check) = (view("chess", None, ""), view("chess", None, "e4 f6 Qh5"));
    assert_eq!((start.last, start.marked), (None, vec![]));
    let last = check.last.unwrap();
    assert_eq!((&*last.text, last.path, check.marked), ("Qh5+", places("d1 h5"), places("e8")));
    let high = view("space-chess", Some("k^7/8/8/8/8/8/8/R^6K b"), "");
    assert_eq!(high.marked, [Place { file: 0, rank: 7, level: 2 }]);
}

#[test]
fn the_winning_line_is_marked() {
    assert_eq!(view("tic-tac-toe", None, "a1 a2 b2 a3").marked, []);
    assert_eq!(view("tic-tac-toe", None, "a1 a2 b2 a3 c3").marked, places("a1 b2 c3"));
    let mut marked = view("line3d", None, "Aa1 Aa2 Bb2 Aa3 Cc3 Aa4 Dd4").marked;
    marked.sort();
    assert_eq!(marked, [0, 1, 2, 3].map(|n| Place { file: n, rank: n, level: n }));
}

#[test]
fn the_players_have_their_games_names() {
    assert_eq!(view("space-chess", None, "").names, ["White", "Black"]);
    assert_eq!(view("checkers", None, "").names, ["White", "Black"]);
    assert_eq!(view("tapatan", None, "").names, ["x", "o"]);
    assert_eq!(view("line3d", Some("players=4"), "").names, ["x", "o", "y", "z"]);
}

#[test]
fn promotions_name_their_piece() {
    let moves = view("chess", Some("8/P7/8/8/8/8/8/k6K w"), "").moves;
    let (pawn, king): (Vec<_>, Vec<_>) = moves.iter().partition(|m| m.path == places("a7 a8"));
    let mut kinds: Vec<_> = pawn.iter().map(|m| m.promotion.unwrap()).collect();
    kinds.sort();
    assert_eq!(kinds, ["bishop", "knight", "queen", "rook"]);
    assert!(king.len() == 3 && king.iter().all(|m| m.promotion.is_none()));
}

#[test]
fn a_queen_may_stop_on_any_square_between_two_victims() {
    let moves = view("checkers", Some("W:WKa1:Bb2,f6"), "").moves;
    let m = moves.iter().find(|m| m.path == places("a1 c3 g7")).unwrap();
    assert_eq!(m.other_paths, [places("a1 d4 g7"), places("a1 e5 g7")]);
    assert!(view("checkers", None, "").moves.iter().all(|m| m.other_paths.is_empty()));
}
