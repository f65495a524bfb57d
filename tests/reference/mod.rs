//! Slow, plain implementations of every game, for the tests to compare the crate with.
//!
//! They follow the wording of the rules and share no code with the crate, so a mistake is unlikely
//! to be made in both. Keep them obvious rather than fast: boards are arrays, and a move is tested
//! by making it.

pub mod checkers;
mod chess;
mod fen;
mod grid;
mod line;
mod small;

/// The state of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Ongoing,
    Draw,
    /// The winner's index in turn order, from 0.
    Win(usize),
}

/// A position that the rules accept.
pub trait Reference {
    /// The canonical position text.
    fn text(&self) -> String;
    /// Every legal move once, with the position after it.
    fn moves(&self) -> Vec<(String, Box<dyn Reference>)>;
    /// What the position alone decides (no history).
    fn verdict(&self) -> Verdict;
}

/// Reads a position of the named game. `None` when the rules refuse the position, or when there is
/// no such game.
///
/// This judges positions, not syntax: it may accept malformed text that the crate refuses.
pub fn parse(game: &str, text: &str) -> Option<Box<dyn Reference>> {
    match game {
        "space-chess" => fen::read(text, true).map(boxed),
        "chess" => fen::read(text, false).map(boxed),
        "checkers" => checkers::Position::parse(text).map(boxed),
        "line3d" => line::Position::parse(text, false).map(boxed),
        "line3d-large" => line::Position::parse(text, true).map(boxed),
        "tic-tac-toe" => small::Position::parse(text, &small::TIC_TAC_TOE).map(boxed),
        "tapatan" => small::Position::parse(text, &small::TAPATAN).map(boxed),
        "pong-hau-ki" => small::Position::parse(text, &small::PONG_HAU_KI).map(boxed),
        "lock-him-up" => small::Position::parse(text, &small::LOCK_HIM_UP).map(boxed),
        _ => None,
    }
}

fn boxed(position: impl Reference + 'static) -> Box<dyn Reference> {
    Box::new(position)
}
