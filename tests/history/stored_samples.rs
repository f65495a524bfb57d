//! What each version of the stored forms looks like. Every later release must read these samples, so
//! add rows to the files but never change one.

use std::collections::BTreeMap;
use std::time::Duration;

use boardrules::chess::Clock;
use boardrules::{
    AnyGame, Checkers, Chess, Color, Game, Line3d, Line3dLarge, LockHimUp, Outcome, PongHauKi,
    Position, Reason, SpaceChess, Square, Tapatan, TicTacToe, checkers, chess, line3d, small,
};

use super::playing::{MUST_CAPTURE, SHUFFLE, THREE_PLAYERS, only_record, played, win};
use crate::support::{play, read, rows};

fn bytes(hex: &str) -> Vec<u8> {
    let byte = |at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap();
    (0..hex.len()).step_by(2).map(byte).collect()
}

/// Each sample's JSON and postcard bytes, by its name.
pub fn samples() -> BTreeMap<String, (String, Vec<u8>)> {
    let sample = |row: Vec<String>| (row[0].clone(), (row[1].clone(), bytes(&row[2])));
    (1..=3).flat_map(|version| rows(&format!("stored/version-{version}"))).map(sample).collect()
}

/// Each named sample reads as the value, and the value is written as the sample.
macro_rules! assert_samples {
    ($($name:tt: $type:ty = $value:expr;)*) => {
        let samples = samples();
        $(let (value, (json, binary)): ($type, _) = ($value, &samples[$name]);
        assert_eq!(serde_json::from_str::<$type>(json).unwrap(), value, "{}", $name);
        assert_eq!(postcard::from_bytes::<$type>(binary).unwrap(), value, "{}", $name);
        assert_eq!(&serde_json::to_string(&value).unwrap(), json);
        assert_eq!(&postcard::to_allocvec(&value).unwrap(), binary, "{}", $name);)*
    };
}

/// Each named sample of an earlier version reads as the value, clock and all, and so does its twin in
/// version 3, which is what is written.
macro_rules! assert_games {
    ($($name:literal: $type:ty = $value:expr;)*) => {$(
        let ((json, binary), value): (_, $type) = (&samples()[$name], $value);
        let opened: [$type; 2] =
            [serde_json::from_str(json).unwrap(), postcard::from_bytes(binary).unwrap()];
        for game in opened.into_iter().chain([value]) {
            assert_samples! { { concat!($name, ", version 3") }: $type = game; }
        }
    )*};
}

/// What a `TimedGame` stored.
#[derive(Debug, serde::Deserialize)]
#[serde(transparent)]
pub struct Timed(
    #[serde(deserialize_with = "Game::<SpaceChess>::deserialize_timed")] Game<SpaceChess>,
);

#[test]
fn positions() {
    assert_samples! {
        "space-chess": SpaceChess = play(Default::default(), "Nf3^ e6_");
        "chess": Chess = play(Default::default(), "e4 a6 e5 d5");
        "checkers": Checkers = play(read("W:Wa1,c7:Bf4,h8"), "c7-d8");
        "line3d": Line3d = play(read(THREE_PLAYERS), "Aa1 Ba1");
        "line3d-large": Line3dLarge = play(Default::default(), "Ah8");
        "tic-tac-toe": TicTacToe = play(Default::default(), "b2 a1");
        "tapatan": Tapatan = play(Default::default(), "a3");
        "pong-hau-ki": PongHauKi = Default::default();
        "lock-him-up": LockHimUp = Default::default();
    }
}

#[test]
fn moves_and_other_small_values() {
    let capture = read::<Checkers>("W:WKh2:Bd4,g3").parse_move("h2xe5xc3").unwrap();
    assert_samples! {
        "chess move": chess::Move = read("a7a8^q");
        "checkers move": checkers::Move = capture;
        "line moves": [line3d::Move; 3] = ["Ab4", "Ab4-Cc1", "pass"].map(read);
        "small moves": [small::Move; 2] = ["b2", "a1-b2"].map(read);
        "outcomes": [Outcome; 2] = [win(2, Reason::Line), Outcome::draw(Reason::Stalemate)];
        "square": Square = Square::new(4, 3).unwrap();
        "cell": line3d::Cell = line3d::Cell::new(1, 3, 2).unwrap();
    }
}

#[test]
fn reasons() {
    use Reason::*;
    assert_samples! {
        "reasons": [Reason; 18] = [
            Checkmate, Stalemate, DeadMaterial, FiftyMoves, SeventyFiveMoves, Repetition,
            ClaimedRepetition, NoProgress, TheoreticalDraw, NoMoves, Line, FullBoard, Agreement,
            Resignation, Forfeit, Timeout, Adjudication, Unstated,
        ];
    }
}

#[test]
fn games() {
    let mut timed = super::clock::timed("g1f3^");
    timed.advance(Duration::from_millis(160_250));
    let mut resigned = timed.clone();
    resigned.resign(Color::White).unwrap();
    let mut penalised = played::<Checkers>(MUST_CAPTURE, "");
    penalised.apply_penalty(read("a1-b2"), read("e3")).unwrap();
    let mut agreed = played::<Chess>("", "e4 e5");
    agreed.agree_draw().unwrap();
    let mut without_clock = played::<SpaceChess>("", "g1f3^");
    without_clock.pass().unwrap();
    let past_draw = |end| only_record(SHUFFLE.repeat(4) + end).into_game();
    assert_samples! { "clock": Clock = timed.clock().unwrap().clone(); }
    assert_games! {
        "game with a clock": Game<SpaceChess> = timed.clone();
        "pass": Game<SpaceChess> = without_clock;
        "penalty": Game<Checkers> = penalised.clone();
        "penalty": AnyGame = penalised.into();
        "declared end": Game<Chess> = agreed;
        "played on": Game<Chess> = past_draw("e4");
        "overruled draw": Game<Chess> = past_draw("1-0");
        "any game": AnyGame = played::<TicTacToe>("", "b2 a1").into();
    }
    let (json, binary) = &samples()["timed game"];
    for Timed(game) in [serde_json::from_str(json).unwrap(), postcard::from_bytes(binary).unwrap()]
    {
        assert_eq!(
            serde_json::to_string(&game).unwrap(),
            serde_json::to_string(&resigned).unwrap()
        );
    }
}

#[test]
fn a_checkers_game_that_thirty_quiet_plies_drew_stays_drawn() {
    let ((json, binary), drawn) =
        (&samples()["thirty quiet plies"], Outcome::draw(Reason::NoProgress));
    for game in
        [serde_json::from_str::<AnyGame>(json).unwrap(), postcard::from_bytes(binary).unwrap()]
    {
        assert_eq!((game.history().len(), game.outcome()), (30, Some(drawn)));
        let again: AnyGame = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
        assert_eq!((&again, again.outcome()), (&game, Some(drawn)));
    }
    let outcome = |json: String| serde_json::from_str::<AnyGame>(&json).unwrap().outcome();
    assert_eq!(outcome(json.replace(":1,", ":3,")), None);
    assert_eq!(outcome(json.replace(",\"h4-e1\"", "")), None);
}

/// Bitcode stores each field of all games in a column, and so cannot leave one out.
#[test]
fn a_format_that_needs_every_field_holds_games_of_all_versions() {
    let mut agreed = played::<Chess>("", "e4 e5");
    agreed.agree_draw().unwrap();
    let (timed, rows) = (super::clock::timed("g1f3^"), rows("stored/bitcode"));
    let first: Vec<Game<Chess>> = bitcode::deserialize(&bytes(&rows[0][1])).unwrap();
    assert_eq!(first, [agreed.clone(), Game::default()]);
    let second: Game<SpaceChess> = bitcode::deserialize(&bytes(&rows[1][1])).unwrap();
    assert_eq!((&second, second.clock()), (&timed, timed.clock()));

    let mut left = played::<Line3d>(THREE_PLAYERS, "Aa1");
    left.time_out(boardrules::Player::new(1)).unwrap();
    let games: Vec<AnyGame> = vec![agreed.into(), timed.clone().into(), left.into()];
    let back: Vec<AnyGame> = bitcode::deserialize(&bitcode::serialize(&games).unwrap()).unwrap();
    assert_eq!((&back, back[1].clock()), (&games, timed.clock()));
}
