//! Stored data goes through the validator, and what is wrong with it is named.

use std::time::Duration;

use boardrules::chess::Clock;
use boardrules::{AnyGame, Checkers, Chess, Color, Game, MAX_PLIES, Outcome};

use super::own_game::{Nim, longest};
use super::stored_samples::{Timed, samples};

/// A sample's JSON, with the first `old` replaced.
#[track_caller]
fn tampered(name: &str, old: &str, new: &str) -> String {
    let json = &samples()[name].0;
    assert!(json.contains(old), "{old} in {json}");
    json.replacen(old, new, 1)
}

/// Each change to the named sample is refused with a message that starts as given.
macro_rules! assert_refused {
    ($type:ty, $name:literal: $($old:expr => $new:expr, $message:expr;)*) => {$(
        let error = serde_json::from_str::<$type>(&tampered($name, $old, $new)).unwrap_err();
        assert!(error.to_string().starts_with($message), "{error}");
    )*};
}

#[test]
fn texts() {
    assert_refused!(Chess, "chess": "QKB" => "Q1B", "White needs exactly one king";);
    assert_refused!(Chess, "square": "\"e4\"" => "7", "invalid type: integer `7`, expected a string";);
    assert_refused!(Checkers, "checkers": "a1" => "a2", "a2 is a light square";);
    assert_refused!([Outcome; 2], "outcomes": "line" => "luck", "expected the reason for a result";);
}

#[test]
fn games() {
    assert_refused! { Game<Chess>, "declared end":
        ":1," => ":4,", "this release reads format versions up to 3, not 4";
        ":1," => ":2,", "format version 1 has no clock, and version 2 needs one";
        "\"chess" => "\"tapatan", "the stored game is \"tapatan\", not \"chess\"";
        "QKB" => "Q1B", "the start position: White needs exactly one king";
        "e7e5" => "e7e4", "ply 2: ";
        "e7e5\"]" => &format!("{}\",", "e".repeat(257)), "expected a move of at most 256 bytes";
        "[\"e2e4\",\"e7e5\"]" => "0", "invalid type: integer `0`, expected a list";
        "draw:" => "player 3 wins:", "the declared end: there is no such player in this game";
        "\"e2e4\",\"e7e5\"" => r#""f3","e5","g4","Qh4""#, "the declared end: the game is over";
        "played_on" => "extra", "unknown field `extra`";
    }
    assert_refused!(Game<Chess>, "played on": "true" => "false", "ply 17: the game is over";);
    assert_refused!(Game<Chess>, "overruled draw": "true" => "false", "the declared end: the game is over";);
    assert_refused! { AnyGame, "penalty":
        "checkers" => "go", "there is no game \"go\"";
        "/e3" => "/a1", "ply 1: the penalty removes one of e3";
    }
}

#[test]
fn the_longest_game_is_stored_and_no_longer_one() {
    let json = serde_json::to_string(&longest()).unwrap();
    assert_eq!(serde_json::from_str::<Game<Nim>>(&json).unwrap().history().len(), MAX_PLIES);
    for (more, message) in [("[\"0\",", "ply 100001: a game has"), ("[\"0\",\"0\",", "a game has")]
    {
        let error = serde_json::from_str::<Game<Nim>>(&json.replace('[', more)).unwrap_err();
        assert!(error.to_string().starts_with(message), "{error}");
    }
}

#[test]
fn clocks() {
    let malformed = "expected seconds with up to nine decimals";
    assert_refused! { Clock, "clock":
        "60.000000000" => "0", "the time per move must be more than zero";
        "60.000000000" => "60.000000001", "the waiting side has less than the time per move";
        "9.750000000" => "15.000000001", "the warning was given too early";
        "9.750000000" => "9.7500000000", malformed;
        "9.750000000" => "9.+5", malformed;
        "9.750000000" => "-1", malformed;
    }
    for (text, millis) in [("15", 15_000), ("1.25", 1250)] {
        let clock: Clock = serde_json::from_str(&tampered("clock", "9.750000000", text)).unwrap();
        assert_eq!(clock.remaining(Color::White), Duration::from_millis(millis));
    }
    let misfit = "the clock readings do not fit the game";
    assert_refused! { Timed, "timed game":
        "\"player 2 wins: resignation\"" => "null", misfit;
        "60.000000000" => "61", "the waiting side";
        "\"white_runs\":true,\"warned\":false" => "\"white_runs\":false,\"warned\":false", "the waiting side";
        "\"white_runs\":false" => "\"white_runs\":true", misfit;
    }
}
