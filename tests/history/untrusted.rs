//! Properties of reading untrusted bytes. The fuzz targets include this file, so it needs only `laws.rs`.
//!
//! The first byte picks the game, and the rest is the input.

use std::time::Duration;

use boardrules::chess::Clock;
use boardrules::{AnyGame, Game, GameVisitor, Outcome, Reason, Record, Recordable, Square};
use boardrules::{checkers, chess, line3d, small};

/// Asserts that a value comes back equal from JSON and postcard, and then writes the same bytes.
/// As a macro it needs no serde traits, which a fuzz crate would have to depend on.
macro_rules! stable {
    ($value:expr, $type:ty) => {{
        let value: &$type = $value;
        let bytes = postcard::to_allocvec(value).unwrap();
        let json = serde_json::to_vec(value).unwrap();
        let from_json: $type = serde_json::from_slice(&json).unwrap();
        for back in [from_json, postcard::from_bytes(&bytes).unwrap()] {
            assert_eq!(&back, value);
            assert_eq!(postcard::to_allocvec(&back).unwrap(), bytes);
        }
    }};
}

/// Reads the input as each type in both formats. What is accepted must be stable.
macro_rules! read_as {
    ($input:expr, $($type:ty),+) => {{$(
        let from_json = serde_json::from_slice::<$type>($input);
        for value in from_json.into_iter().chain(postcard::from_bytes($input)) {
            stable!(&value, $type);
        }
    )+}};
}

/// Any bytes give records or errors, by the reader's laws, and a record that was read can be stored.
pub fn records(data: &[u8]) {
    if let Some((mut game, input)) = pick_game(data) {
        game.visit(Records(input));
    }
}

/// Any bytes, as JSON or postcard, give an error or a value that is stored and read back as it is.
pub fn serde_input(data: &[u8]) {
    let Some((game, input)) = pick_game(data) else { return };
    match game {
        AnyGame::SpaceChess(_) => {
            read_as!(input, boardrules::SpaceChess, Clock);
            let (json, binary) = (
                &mut serde_json::Deserializer::from_slice(input),
                &mut postcard::Deserializer::from_bytes(input),
            );
            let opened =
                Game::deserialize_timed(json).into_iter().chain(Game::deserialize_timed(binary));
            for mut timed in opened.chain(serde_json::from_slice(input)) {
                timed.advance(Duration::from_secs(100));
                assert_stable(&timed);
                while timed.undo().is_some() {}
                assert_eq!(timed.history().len(), 0);
            }
        }
        AnyGame::Chess(_) => read_as!(input, boardrules::Chess, chess::Move),
        AnyGame::Checkers(_) => read_as!(input, boardrules::Checkers, checkers::Move),
        AnyGame::Line3d(_) => read_as!(input, boardrules::Line3d, line3d::Move),
        AnyGame::Line3dLarge(_) => read_as!(input, boardrules::Line3dLarge, line3d::Cell),
        AnyGame::TicTacToe(_) => read_as!(input, boardrules::TicTacToe, Square),
        AnyGame::Tapatan(_) => read_as!(input, boardrules::Tapatan, small::Move),
        AnyGame::PongHauKi(_) => read_as!(input, boardrules::PongHauKi, Outcome),
        _ => read_as!(input, boardrules::LockHimUp, Reason),
    }
    read_as!(input, AnyGame);
}

/// Asserts that a game comes back as it is from JSON and postcard.
pub fn assert_stable<P: Recordable>(game: &Game<P>) {
    stable!(game, Game<P>);
}

/// Asserts that a record comes back as it is from JSON and postcard.
pub fn assert_stable_record<P: Recordable>(record: &Record<P>) {
    stable!(record, Record<P>);
}

fn pick_game(data: &[u8]) -> Option<(AnyGame, &[u8])> {
    let (&first, input) = data.split_first()?;
    let name = AnyGame::NAMES[usize::from(first) % AnyGame::NAMES.len()];
    Some((AnyGame::new(name, None).unwrap(), input))
}

struct Records<'a>(&'a [u8]);

impl GameVisitor for Records<'_> {
    type Output = ();

    fn visit<P: Recordable>(self, _: &mut Game<P>) {
        super::laws::hold::<P>(self.0);
        for record in Record::<P>::read_all(self.0).flatten() {
            assert_stable(record.game());
            assert_stable_record(&record);
        }
    }
}
