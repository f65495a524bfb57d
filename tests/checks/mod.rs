//! Properties of every game, as plain functions that panic on failure.
//!
//! The test suite and the fuzz targets both include this module, so it needs only `boardrules`,
//! `std` and `crate::reference`. The four entry points take any bytes. The first byte picks the game:
//! it indexes [`GAMES`], wrapping around.

pub mod agreement;
pub mod conformance;
pub mod dice;
pub mod instances;
pub mod random_games;
pub mod scatter;
pub mod search_calls;
pub mod subject;

use dice::Dice;
use subject::{GAMES, Subject, with_game};

/// Runs a check on the game that the first byte picks, with the other bytes.
macro_rules! on_picked_game {
    ($data:expr, $check:ident) => {
        if let [game, rest @ ..] = $data {
            with_game!(GAMES[usize::from(*game) % GAMES.len()], $check(rest))
        }
    };
}

/// The bytes are a position's text. What is accepted must round trip and be playable.
pub fn position_text(data: &[u8]) {
    fn check<P: Subject>(text: &[u8]) {
        let mut dice = Dice::new(text);
        dice.truncate(12);
        match String::from_utf8_lossy(text).parse::<P>() {
            Ok(start) => conformance::playout(start, &mut dice),
            Err(error) => assert!(error.to_string().len() < 500, "a long message: {error}"),
        }
    }
    on_picked_game!(data, check);
}

/// The bytes are a move's text, which may follow a position and a newline. Without a valid position
/// it is read at the start. Only legal moves may come out.
pub fn move_text(data: &[u8]) {
    fn check<P: Subject>(text: &[u8]) {
        let text = String::from_utf8_lossy(text);
        let (position, typed) = text.split_once('\n').unwrap_or(("", &text));
        conformance::typed_move(&position.parse::<P>().unwrap_or_default(), typed);
    }
    on_picked_game!(data, check);
}

/// The bytes choose the start or a scattered position, and then the moves of a playout, with moves
/// from elsewhere mixed in. Every position must conform.
pub fn playout(data: &[u8]) {
    fn check<P: Subject>(choices: &[u8]) {
        let mut dice = Dice::new(choices);
        let scattered = if dice.one_in(2) { P::scatter(&mut dice).parse().ok() } else { None };
        conformance::playout::<P>(scattered.unwrap_or_default(), &mut dice);
    }
    on_picked_game!(data, check);
}

/// The bytes choose a setup, which need not be valid, and then moves. The crate must agree with the
/// reference, and each instruction set with the others.
pub fn differential(data: &[u8]) {
    fn check<P: Subject>(choices: &[u8]) {
        let mut dice = Dice::new(choices);
        let text = P::scatter(&mut dice);
        let pick = || (!dice.is_spent()).then(|| dice.below(1 << 16));
        let picks: Vec<_> = std::iter::from_fn(pick).take(12).collect();
        instances::agree(&agreement::playout::<P>(&text, &picks));
    }
    on_picked_game!(data, check);
}
