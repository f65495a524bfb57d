//! What the checks need to know about a game.

use boardrules::chess::{self, ChessPosition, Level, Role, Variant};
use boardrules::line3d::{self, Cell, LinePosition, Size};
use boardrules::small::{self, Rules, SmallGame};
use boardrules::{AnyPosition, Checkers, Square, checkers};

use super::dice::Dice;
use super::scatter;

/// The games' names, in the order in which an entry point's first byte picks them.
pub const GAMES: [&str; 9] = [
    "space-chess",
    "chess",
    "checkers",
    "line3d",
    "line3d-large",
    "tic-tac-toe",
    "tapatan",
    "pong-hau-ki",
    "lock-him-up",
];

/// Calls a generic function with the position type of the named game.
macro_rules! with_game {
    ($name:expr, $function:ident($($argument:expr),*)) => {
        match $name {
            "space-chess" => $function::<boardrules::SpaceChess>($($argument),*),
            "chess" => $function::<boardrules::Chess>($($argument),*),
            "checkers" => $function::<boardrules::Checkers>($($argument),*),
            "line3d" => $function::<boardrules::Line3d>($($argument),*),
            "line3d-large" => $function::<boardrules::Line3dLarge>($($argument),*),
            "tic-tac-toe" => $function::<boardrules::TicTacToe>($($argument),*),
            "tapatan" => $function::<boardrules::Tapatan>($($argument),*),
            "pong-hau-ki" => $function::<boardrules::PongHauKi>($($argument),*),
            "lock-him-up" => $function::<boardrules::LockHimUp>($($argument),*),
            other => panic!("no game is named {other}"),
        }
    };
}
pub(crate) use with_game;

/// A game under test.
pub trait Subject: AnyPosition {
    /// The name by which the reference knows the game.
    fn game() -> &'static str;

    /// Well-formed text of an arbitrary setup, which the rules may refuse.
    fn scatter(dice: &mut Dice) -> String;

    /// Any value of the move type, even one that leaves the board.
    fn any_move(dice: &mut Dice) -> Self::Move;

    /// The counts of legal moves, by the game's call for many positions if it has one.
    fn count_all(_positions: &[Self]) -> Option<Vec<u32>> {
        None
    }

    /// Checks the calls that only this game has.
    fn check_own_calls(&self) {}

    /// The illegal move that the text names, in a game that lets one stand for a penalty.
    fn offence(&self, _text: &str) -> Option<Self::Move> {
        None
    }
}

fn has_levels<V: Variant>() -> bool {
    "K^7/8/8/8/8/8/8/7k w - -".parse::<ChessPosition<V>>().is_ok()
}

fn any_square(dice: &mut Dice, side: usize) -> Square {
    Square::new(dice.below(side) as u8, dice.below(side) as u8).unwrap()
}

impl<V: Variant> Subject for ChessPosition<V> {
    fn game() -> &'static str {
        if has_levels::<V>() { "space-chess" } else { "chess" }
    }

    fn scatter(dice: &mut Dice) -> String {
        scatter::chess(dice, has_levels::<V>())
    }

    fn any_move(dice: &mut Dice) -> chess::Move {
        let m = chess::Move::new(any_square(dice, 8), any_square(dice, 8));
        let m = m.with_level(dice.pick(&Level::ALL));
        m.with_promotion(dice.pick(&Role::ALL)).unwrap_or(m)
    }

    fn count_all(positions: &[Self]) -> Option<Vec<u32>> {
        Some(Self::count_legal_moves(positions))
    }

    fn check_own_calls(&self) {
        super::search_calls::agree(self);
    }
}

impl Subject for Checkers {
    fn game() -> &'static str {
        "checkers"
    }

    fn scatter(dice: &mut Dice) -> String {
        scatter::checkers(dice)
    }

    fn any_move(dice: &mut Dice) -> checkers::Move {
        let (from, to) = (scatter::dark_square(dice), scatter::dark_square(dice));
        let victims = (0..dice.below(3)).map(|_| scatter::dark_square(dice)).collect();
        checkers::Move::new(from, to, victims).unwrap()
    }

    fn offence(&self, text: &str) -> Option<checkers::Move> {
        self.parse_offence(text).ok()
    }
}

impl<S: Size> Subject for LinePosition<S> {
    fn game() -> &'static str {
        if Self::default().options().side == 4 { "line3d" } else { "line3d-large" }
    }

    fn scatter(dice: &mut Dice) -> String {
        let side = if Self::game() == "line3d" { 4 } else { 5 + dice.below(4) };
        scatter::line(dice, side)
    }

    fn any_move(dice: &mut Dice) -> line3d::Move {
        let side = dice.pick(&[4, 8]);
        let [from, to] = [(); 2].map(|()| {
            let square = any_square(dice, side);
            Cell::new(square.file(), square.rank(), dice.below(side) as u8).unwrap()
        });
        dice.pick(&[line3d::Move::Place(to), line3d::Move::Shift(from, to), line3d::Move::Pass])
    }
}

impl<R: Rules> Subject for SmallGame<R> {
    fn game() -> &'static str {
        R::NAME
    }

    fn scatter(dice: &mut Dice) -> String {
        scatter::three_by_three(dice)
    }

    fn any_move(dice: &mut Dice) -> small::Move {
        let side = dice.pick(&[3, 3, 8]);
        let (from, to) = (any_square(dice, side), any_square(dice, side));
        dice.pick(&[small::Move::Place(to), small::Move::Slide(from, to)])
    }
}
